"""What the commands that draw hand over to the app."""

import os

import pytest

from tests.tui.match.samples import EN, as_object, names_in, played, write
from tui.games.registry import GAMES
from tui.match.players import Player
from tui.match.saves import Save
from tui.match.settings import Settings, save_settings
from tui.menus.context import Menu, Play, Salvage, Tutorial


def saved(folder, name, minute, record):
    (folder / "saves").mkdir(exist_ok=True)
    path = write(folder / "saves" / name, record)
    os.utime(path, (1_700_000_000 + 60 * minute,) * 2)
    return path


def test_options_are_handed_over_apart_from_the_settings(run, app):
    save_settings(Settings(pace="fast"))
    assert run("--pace", "step", "--lang", "en", "tutorial", "Drapeau", "--ascii", "--lang", "fr").status == 0
    assert (app.opening, app.settings, app.notice) == (Tutorial("drapeau"), Settings(pace="fast"), None)
    assert app.overrides == {"pace": "step", "language": "fr", "ascii": True}


def test_no_command_opens_the_menu_and_exits_as_the_app_does(run, app):
    app.status = 1
    assert run().status == 1
    assert (app.opening, app.overrides) == (Menu(), {})


def test_the_notice_of_damaged_settings_waits_for_the_app(run, app, tmp_path):
    (tmp_path / "settings.json").write_text("{")
    assert run("--help").err == ""
    run()
    assert "damaged" in app.notice.word(EN)


def test_a_dumb_terminal_is_refused(run, app, monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    assert run() == (
        2,
        "",
        "etendard: This terminal cannot draw the game (TERM=dumb). Add --plain to play in lines of text.\n",
    )


def test_play_seats_the_players_and_names_the_bots(run, app):
    run(
        "play", "oriflamme", "--players", "bot, gaston ,BOT:Hard,Botticelli", "--seed", -3, "--rule", "decree-may-stack"
    )
    players = [Player("Margot", "normal"), Player("gaston"), Player("Blanche", "hard"), Player("Botticelli")]
    assert app.opening == Play("oriflamme", players, -3, {"options": {"decree_may_stack": True}})


@pytest.mark.parametrize(
    "typed", [["Drapeau Noir"], ["Drapeau", "Noir"], ["drapeau-noir"], ["DRAPEAU_NOIR"], ["drapeaunoir"]]
)
def test_a_game_may_be_called_by_its_title(run, app, typed):
    assert run("Play", *typed, "--seed", 1).status == 0
    assert app.opening.game == "drapeau"


@pytest.mark.parametrize(
    ("typed", "seats"),
    [
        (["Léa,bot hard,Bot-Easy,hard bot"], ["Léa", "*hard", "*easy", "*hard"]),
        (["Léa,robot difficile,bot (facile),robot"], ["Léa", "*hard", "*easy", "*normal"]),
        (['"Smith, J",Tom'], ["Smith, J", "Tom"]),
        (['« Roux, A » , “bot”,"a ""b"""'], ["Roux, A", "bot", 'a "b"']),
        (['"Ace" Bob,O\'Neil,Hard,Bot-Anne,Robot Rock'], ['"Ace" Bob', "O'Neil", "Hard", "Bot-Anne", "Robot Rock"]),
        (["Léa; Tom;"], ["Léa", "Tom"]),
        (["Léa,Tom;Zoé,"], ["Léa", "Tom;Zoé"]),
        (["美咲，李娜"], ["美咲", "李娜"]),
        (["Léa,", "Tom", ",", "bot"], ["Léa", "Tom", "*normal"]),
    ],
)
def test_players_are_seated_as_they_were_meant(run, app, typed, seats):
    assert run("play", "--players", *typed, "oriflamme").status == 0
    assert [f"*{player.bot}" if player.bot else player.name for player in app.opening.players] == seats


def test_the_plain_locale_means_ascii(run, app, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    run()
    assert app.overrides == ({} if os.name == "nt" else {"ascii": True})


def test_play_without_players_asks_for_the_set_up(run, app, tmp_path):
    (tmp_path / "deck.toml").write_text(run("deck", "export").out.replace("Gunner", "Gunsmith"), encoding="utf-8")
    run("play", "drapeau", "--deck", "deck.toml")
    assert (app.opening.players, app.opening.seed) == (None, None)
    assert app.opening.setup["deck"]["crew"]["gunner"]["en"] == "Gunsmith"


def test_resume_takes_the_latest_unfinished_game_and_lets_go_of_it(run, app, tmp_path):
    saved(tmp_path, "old.json", 0, as_object(played()))
    wanted = saved(tmp_path, "new.json", 1, as_object(played()))
    over = saved(tmp_path, "over.json", 2, as_object(played(moves=500)))
    assert run("resume").status == 0
    assert (app.opening.save.path, app.notice) == (wanted, None)
    run("resume", over)
    assert app.opening.save.match.to_act is None
    assert names_in(tmp_path / "saves") == [".dates-1", "new.json", "old.json", "over.json"]


def test_resume_tells_of_a_damaged_save_that_is_newer(run, app, tmp_path):
    saved(tmp_path, "bad.json", 1, {"format": 1})
    status, _, err = run("resume")
    assert (status, "bad.json" in err) == (2, True)
    wanted = saved(tmp_path, "old.json", 0, as_object(played()))
    run("resume")
    assert app.opening.save.path == wanted
    assert "bad.json" in app.notice.word(EN)


def test_resume_refuses_a_game_that_is_open(run, app, tmp_path):
    save = Save.create(played(), tmp_path / "saves")
    status, _, err = run("resume")
    save.close()
    assert (status, "another window" in err) == (2, True)


LINE = "etendard: game.json: move 1 (“wait”): A card must be placed now.\n"


@pytest.mark.parametrize(("status", "err"), [(0, ""), (2, LINE)])
def test_an_illegal_move_is_offered_for_salvage_and_printed_if_declined(run, app, tmp_path, status, err):
    write(tmp_path / "game.json", as_object(played()) | {"moves": ["wait"]})
    app.status = status
    assert run("resume", "game.json") == (status, "", err)
    assert isinstance(app.opening, Salvage)


def test_without_a_terminal_the_illegal_move_is_what_is_told(run, tmp_path):
    write(tmp_path / "game.json", as_object(played()) | {"moves": ["wait"]})
    assert run("resume", "game.json") == (2, "", LINE)


def test_a_game_that_is_open_can_be_replayed(run, app, tmp_path):
    save = Save.open(write(tmp_path / "game.json", as_object(played())), GAMES)
    run("replay", save.path)
    save.close()
    assert (app.opening.path, app.opening.match.state) == (save.path, save.match.state)
