"""The standings, the ratings on the results, and the evening."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from tests.tui.match.seasons import TRIO, finished, game_until, order_of, saved, table
from tests.tui.menus.guest import Guest
from tui.match.players import Player
from tui.match.saves import Save
from tui.match.settings import saves_folder
from tui.menus.context import OpenSave, Resume, Standings

NOW = datetime.now().astimezone()
TITLES = {"oriflamme": "Oriflamme", "drapeau": "Drapeau Noir"}


def playing(game="oriflamme", players=TRIO):
    return Guest(Resume(Save.create(game_until(1, game, players), saves_folder())))


def test_the_standings_have_a_period_and_keep_games_alone_apart():
    saved(finished(), at=NOW - timedelta(days=400))
    saved(finished(seed=2), at=NOW)
    saved(finished(players=["Mia", Player("Gaston", "hard")]), at=NOW)
    with Guest(Standings(), spoken=True) as guest:
        company, alone = guest.text.split("Alone against bots")
        assert (company.count(" of 2"), "Mia" in company) == (3, False)
        assert re.search("Mia  hard: won . of 1\nRecords  \nHighest score", alone)
        for period in ("year", "tonight"):
            guest.row("Period").choose(period)
            assert len(re.findall(r"provisionally rated \d+  (up|down) \d+  won . of 1", guest.text)) == 3
        guest.row("Game").choose("drapeau")
        assert "Nobody has finished this game tonight." in guest.text


def test_two_spellings_are_merged_and_parted_again_and_no_save_changes():
    paths = [saved(finished(players=[name, "Tom", "Ali"], seed=seed)) for seed, name in enumerate(["Léa", "Lea"], 1)]
    before = [path.read_bytes() for path in paths]
    with Guest(Standings()) as guest:
        apart = guest.page.rows()
        guest.pick("Lea", "Merge")
        assert guest.page.rows()[0].label == "Léa"
        assert "Lea's games now count under Léa." in guest.pick("Léa")
    with Guest(Standings()) as guest:
        assert guest.row("Léa").note.endswith("of 2")
        guest.pick("Lea counts as Léa", "Yes")
        assert [(row.label, row.note) for row in guest.page.rows()] == [(row.label, row.note) for row in apart]
    assert [path.read_bytes() for path in paths] == before


def test_the_results_show_how_the_game_moved_each_rating_even_long_after():
    saved(finished(seed=2), at=NOW - timedelta(days=2))
    before = {name: round(each.rating.points) for name, each in table().items()}
    with playing() as guest:
        text, path = guest.finish(), guest.page.save.path
    after = {name: round(each.rating.points) for name, each in table().items()}
    names = [TRIO[seat] for seat in order_of()]
    said = "Ratings: " + ", ".join(f"{name} {after[name]}? ({after[name] - before[name]:+})" for name in names)
    assert said in text
    saved(finished(seed=3), at=NOW + timedelta(days=1))
    with Guest(OpenSave(path)) as guest:
        assert said in guest.text


def test_the_results_of_a_game_alone_show_the_progress_against_its_level():
    with playing(players=["Léa", Player("Gaston", "easy"), Player("Margot", "hard")]) as guest:
        assert f"Alone against hard bots: won {int(order_of()[0] == 0)} of 1." in guest.finish()


def test_the_results_do_not_wait_for_many_saves_and_catch_up_in_the_standings(monkeypatch):
    saved(finished(seed=2), at=NOW - timedelta(days=2))
    monkeypatch.setattr("tui.menus.standings._PATIENCE", -1)
    with playing() as guest:
        assert "Open the standings" in guest.finish()
        assert "Among friends" in guest.pick("Standings")
        assert "Ratings: " in guest.back()


def test_leaving_after_one_game_goes_to_the_menu_and_after_several_shows_the_evening_once():
    saved(finished(seed=2), at=NOW - timedelta(days=2))
    with playing() as guest:
        guest.finish()
        assert "Play Oriflamme" in guest.pick("Menu")
    with playing("drapeau") as guest:
        tally = re.search("Wins this evening: (.*)", guest.finish())[1]
        assert sum(map(int, re.findall(r"\d", tally))) == 2
        text = guest.pick("Menu")
        assert text.startswith("This evening: 2 games")
        assert all(f"{title}: {TRIO[order_of(game)[0]]} won" in text for game, title in TITLES.items())
        assert len(re.findall(r"won \d of 2  Drapeau Noir [-+]\d+  Oriflamme [-+]\d+", text)) == 3
        assert "New records" in text
        assert "Play Oriflamme" in guest.pick("Léa")
    assert guest.parting == ""


def test_quitting_after_several_games_prints_the_evening():
    saved(finished(seed=2))
    with playing() as guest:
        guest.finish()
    assert guest.parting.startswith("This evening: 2 games\n")
    assert re.search(r"\nLéa: won \d of 2, Oriflamme [-+]\d+\n", guest.parting)


@pytest.mark.parametrize(
    "at", [datetime.min, datetime.max, datetime(1, 1, 1, 12, tzinfo=UTC), datetime(9999, 12, 31, tzinfo=UTC)]
)
def test_a_date_at_the_end_of_time_stops_nothing(at):
    saved(finished(seed=2), at=at)
    with playing() as guest:
        guest.finish()
        assert "of 2" in guest.pick("Standings")
