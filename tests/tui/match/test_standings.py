"""Ratings, places, rivals, periods and records, from made-up outcomes; and two spellings of one person."""

import json
import shutil
from datetime import datetime
from random import Random

import pytest
from msgspec.structs import replace

from tests.tui.match.samples import FIXTURES
from tests.tui.match.seasons import outcome
from tui.match.aliases import Aliases, alike
from tui.match.settings import aliases_file
from tui.match.standings import START, Tally, records, standings, start_of
from tui.text.problems import Problem

pytestmark = pytest.mark.usefixtures("home")
HOUR = 3600


def table(*orders):
    return {each.name: each for each in standings([outcome(order) for order in orders])}


def points(*orders):
    return {name: each.rating and each.rating.points for name, each in table(*orders).items()}


def test_a_standing_adds_up_a_persons_games_whatever_the_case_of_their_name():
    found = table("léa Tom normal", "LÉA=Tom easy", "hard Léa")
    lea = found["Léa"]
    assert (len(found), Tally.of(lea.parts), lea.places, lea.strongest_bot) == (2, (3, 1.5), [2], "normal")
    assert [(each.name, each.won, each.lost) for each in (*lea.rivals, *found["Tom"].rivals)] == [
        ("Tom", 1, 0),
        ("LÉA", 0, 1),
    ]


def test_every_place_counts_for_the_rating_and_head_to_head():
    found = table("A B C D E")
    assert list(found) == [*"ABCDE"]
    assert len({each.rating.points for each in found.values()}) == 5
    assert found["B"].rating.points > START > found["E"].rating.points
    assert [(each.won, each.lost) for each in found["B"].rivals] == [(0, 1), (1, 0), (1, 0), (1, 0)]


def test_those_who_share_a_place_move_together():
    found = points("A B=C=D")
    assert found["A"] > START > found["B"] == found["C"] == found["D"]


def test_beating_stronger_bots_counts_for_more_and_losing_to_them_for_less():
    for order in ("A B {}", "{} A B"):
        moved = [points(order.format(level))["A"] for level in ("random", "easy", "normal", "hard")]
        assert moved == sorted(set(moved))


def test_games_alone_are_kept_apart():
    found = table("A B", "hard A", "hard A", "A easy", "C hard")
    assert (found["A"].rating, found["A"].places) == (table("A B")["A"].rating, [1])
    assert found["A"].alone == {"easy": (1, 1), "hard": (2, 0)}
    assert (list(found), found["C"].rating) == (["A", "B", "C"], None)


def test_each_game_has_its_own_ratings():
    found = standings([outcome("A B"), outcome("B A", game="drapeau")])
    assert [(each.game, each.name) for each in found][::2] == [("drapeau", "B"), ("oriflamme", "A")]
    assert found[0].rating == found[2].rating


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_ratings_settle_in_ten_games_or_so_and_find_the_stronger_players(seats):
    rng, names = Random(seats), "ABCDE"[:seats]
    orders = [" ".join(sorted(names, key=lambda name: rng.gauss(names.index(name), 1))) for _ in range(60)]
    found = table(*orders)
    assert "".join(found) == names
    for each in found.values():
        assert 5 <= sum(part.rating.provisional for part in each.parts) <= 20
        assert (each.curve[0][1], each.change) == (pytest.approx(START), round(each.rating.points) - START)


def test_tonight_lasts_through_midnight_until_a_long_break():
    now = datetime(2026, 1, 1, 2).timestamp()
    outcomes = [outcome("A B", now - hours * HOUR) for hours in (30, 8, 3, 1)]
    assert start_of("tonight", outcomes, now) == now - 8 * HOUR
    assert start_of("tonight", outcomes, now + 6 * HOUR) > outcomes[-1].time
    assert start_of("year", outcomes, now) == now - 2 * HOUR


def test_a_record_stays_with_whoever_set_it_first_in_company():
    def game(order, time, **feats):
        made = outcome(order, time)
        return replace(made, results=[replace(made.results[0], feats=feats), *made.results[1:]])

    solo, better = game("C easy", 0, high=99), {"high": 1, "low": -1, "never": 1}
    games = [solo, game("A B", 1, high=5, low=9), game("B A", 2, high=5, low=7), game("B A", 3, high=4, low=8)]
    assert records(standings(games), better) == [("high", 5, "A", 1), ("low", 7, "B", 2)]
    assert records(standings([solo]), better) == [("high", 99, "C", 0)]


GAMES = [outcome(order) for order in ("Léa Tom", "Tom Lea", "Leah Zoé")]


def names(games=GAMES):
    return [[each.name for each in Aliases().applied(game).results] for game in games]


def test_a_merge_is_kept_in_a_versioned_file_follows_on_and_is_undone():
    assert Aliases().merge("leah", "LEA", GAMES) == ("Leah", "Lea")
    Aliases().merge("Lea", "Léa", GAMES)
    assert json.loads(aliases_file().read_text("utf-8")) == json.loads((FIXTURES / "aliases-1.json").read_text("utf-8"))
    assert names() == [["Léa", "Tom"], ["Tom", "Léa"], ["Léa", "Zoé"]]
    Aliases().unmerge("Lea")
    assert names() == [["Léa", "Tom"], ["Tom", "Lea"], ["Lea", "Zoé"]]


def test_merging_the_other_way_turns_the_merge_round():
    Aliases().merge("Lea", "Léa", GAMES)
    Aliases().merge("Léa", "Lea", GAMES)
    assert Aliases().merged == {"Léa": "Lea"}


@pytest.mark.parametrize(
    ("name", "into", "why"),
    [
        ("Mia", "Léa", "standings-merge-unknown"),
        ("léa", "Léa", "standings-merge-same"),
        ("Tom", "Léa", "standings-merge-met"),
        ("Zoé", "Léa", "standings-merge-met"),
        ("Tom", " ", "common-name-empty"),
    ],
)
def test_a_merge_that_cannot_be_right_is_refused_and_changes_nothing(name, into, why):
    shutil.copyfile(FIXTURES / "aliases-1.json", aliases_file())
    aliases = Aliases()
    with pytest.raises(Problem, match=why):
        aliases.merge(name, into, GAMES)
    assert aliases.merged == Aliases().merged == {"Lea": "Léa", "Leah": "Lea"}


def test_two_merged_names_that_later_meet_are_two_people_in_that_game_and_a_bot_is_nobody():
    shutil.copyfile(FIXTURES / "aliases-1.json", aliases_file())
    with_bot = outcome("Tom Léa easy")
    with_bot.results[2] = replace(with_bot.results[2], name="Lea")
    assert names([outcome("Lea Léa"), with_bot]) == [["Lea", "Léa"], ["Tom", "Léa", "Lea"]]


@pytest.mark.parametrize(
    "text", ["{", '{"merged": {"Lea": "Léa", "léa": "Lea"}}', '{"merged": {"Lea": null, "Tom": " "}}']
)
def test_a_damaged_file_merges_nothing(text):
    aliases_file().write_text(text, "utf-8")
    assert names() == [[each.name for each in game.results] for game in GAMES]


def test_a_file_of_a_newer_format_is_left_alone():
    aliases_file().write_text(text := '{"format": 2, "merged": []}')
    with pytest.raises(Problem, match="saves-stored-unsaved"):
        Aliases().merge("Lea", "Léa", GAMES)
    assert aliases_file().read_text() == text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Lea", ["Léa"]),
        ("jean luc", ["Jean-Luc"]),
        ("Tomm", ["Tom"]),
        ("Léo", []),
        ("LÉA", []),
        ("Tom 2", []),
        ("?", []),
    ],
)
def test_names_that_are_nearly_the_same(typed, meant):
    assert alike(typed, ["Léa", "Jean-Luc", "Tom", "!"]) == meant
