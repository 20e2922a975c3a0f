"""What can be done with a saved game, and what the main menu makes of the saves."""

from pathlib import Path

import pytest

from tests.tui.match.samples import as_object, played, write
from tests.tui.match.seasons import finished, game_until, saved
from tests.tui.menus.guest import Guest
from tests.tui.tables import dealt
from tui.games.registry import GAMES
from tui.match.players import Player
from tui.match.record_files import read_match
from tui.menus.context import Play, SavedGames
from tui.text.problems import Problem


def test_a_game_is_deleted_only_after_confirmation():
    path = saved(played())
    with Guest(SavedGames()) as guest:
        assert "for good?" in guest.pick("Léa", "Delete")
        guest.pick(guest.page.rows()[guest.page.cursor].label)
        assert path.exists()
        assert "has been deleted" in guest.pick("Léa", "Delete", "Yes")
    assert not path.exists()


def test_a_game_is_exported_where_one_says(home, monkeypatch):
    before = saved(played()).read_bytes()
    monkeypatch.chdir(home)
    with Guest(SavedGames()) as guest:
        guest.pick("Léa", "Export")
        with pytest.raises(Problem) as refusal:
            guest.enter("no/such")
        assert str(Path("no/such")) in refusal.value.word(guest.context.words)
        assert "has been copied" in guest.enter("a.json")
    assert (home / "a.json").read_bytes() == before


def test_a_game_with_an_illegal_move_goes_on_in_a_copy(home):
    (home / "saves").mkdir()
    record = as_object(played(moves=4))
    path = write(home / "saves" / "bad.json", record | {"moves": [*record["moves"], "target 9"]})
    before = path.read_bytes()
    with Guest(SavedGames()) as guest:
        assert "move 5" in guest.pick("Léa")
        guest.pick("Go on in a copy", "Go on in a copy")
        assert guest.match.record.moves[:4] == record["moves"]
    assert path.read_bytes() == before


def test_what_is_done_from_the_saved_games_is_told_once_when_the_game_resumes(home):
    saved(dealt("oriflamme"))
    with Guest(SavedGames()) as guest:
        guest.pick("Léa", "Seats", "Zoé", "bot: hard", "We all agree", "Léa", "Export")
        assert "the table will be told" in guest.enter(str(home))
        assert "Before you play on:" in guest.pick("Léa", "Resume")
        told = guest.page.dialogue.prompt.choices[0].detail
        assert ("Someone exported this game." in told, "Zoé leaves." in told) == (True, True)
        guest.pick("Play on")
        guest.match.play(guest.match.game.legal_moves(guest.match.state)[0])
    with Guest() as guest:
        assert "Before you play on" not in guest.pick("Continue")


def test_a_stopped_game_is_not_offered_again():
    saved(dealt("oriflamme"))
    with Guest() as guest:
        guest.pick("Continue")
        guest.back()
        assert "Continue" not in guest.pick("Give up", "The whole table", "Yes, stop", "Menu")


def test_one_entry_starts_a_game_alone_under_the_last_such_name():
    saved(finished("drapeau", players := [Player("Mia"), Player("Gaston", "easy")]))
    with Guest() as guest:
        guest.row("Play alone").turn(1)
        guest.pick("Play alone")
        assert (guest.match.game.NAME, guest.match.record.players) == ("oriflamme", players)


def test_a_match_of_both_games_rotates_the_first_player_and_survives_quitting():
    with Guest(Play("oriflamme", None, 1, {})) as guest:
        guest.page.seating.fill([*map(Player, ("Léa", "Tom", "Zoé"))])
        guest.row("Length").choose("all 2")
        guest.start()
        guest.match.rest = game_until(0).record.moves[:]
        score = guest.finish().partition("Match, first to 2 wins:")[2].splitlines()[0]
        path = guest.page.save.path
    assert ("(1)" in score, read_match(path, GAMES).to_act) == (True, None)
    with Guest() as guest:
        assert "the match goes on" in guest.row("Continue").detail
        assert score in guest.pick("Continue")
        assert "Pass the device to Tom" in guest.pick("Next game")
        series = guest.match.record.notes.series
        assert (guest.match.game.NAME, series.games, sum(series.wins)) == ("drapeau", ["drapeau", "oriflamme"], 1)
        guest.back()
        guest.pick("Give up", "The whole table", "Yes, stop", "Next game")
        assert (guest.match.game.NAME, sum(guest.match.record.notes.series.wins)) == ("oriflamme", 1)
