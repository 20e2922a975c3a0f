"""The curtain, the wipe, and twin games."""

import io
import re
from contextlib import redirect_stdout
from random import Random
from types import SimpleNamespace

import pytest

from tests.tui.evenings import kind_of, one_of_each_kind
from tests.tui.lines.listener import PAIR, TO_RESOLUTION, Sitting, at_random, choices
from tests.tui.table.test_twins import games, with_a_peek
from tests.tui.twins import fork, plant_a_leak, twin_of
from tui.games.registry import GAMES
from tui.lines.console import WIPE, Console
from tui.lines.signals import Leave
from tui.lines.table_page import TablePage
from tui.match.settings import Settings
from tui.menus.context import Context
from tui.table.controller import Dialogue

QUESTIONS = [
    "table", "score", "journal all", "memory", "preview", "card", "slot 1", "slot 2", "ship Léa", "ship Tom",
    "nonsense", "flip gunner", "place heir", "repeat", "hand",
]  # fmt: skip


def public_parts(text):
    return [part.partition("PRIVATE")[0] for part in text.split(WIPE)]


def test_the_curtain_opens_for_its_name_alone():
    sitting = Sitting(*PAIR, typist=["", "1", "Tom", "hand", "table", "place heir left", " LEA "])
    assert "PRIVATE" not in "".join(sitting.said[:7])
    assert "Set aside" not in "".join(sitting.said[:7])
    assert sitting.said[7].startswith("PRIVATE: Léa\nRound 1 of 6.\nLéa, which card")


@pytest.mark.parametrize(
    ("players", "wrong", "right"), [("Léa,Lea", "lea", "léa"), ("quit,Tom", "Tom", "quit"), ("🦊,🐸", "🐸", "🦊")]
)
def test_odd_names_open_their_own_curtain_only(players, wrong, right):
    sitting = Sitting("play", "oriflamme", "--players", players, typist=[wrong, right])
    assert ["PRIVATE" in said for said in sitting.said[1:3]] == [False, True]


@pytest.mark.parametrize(
    "leaving", [["1", "1"], ["hide"], ["quit"], [], ["back", "main menu"], ["back", "seats"], ["rules"]]
)
def test_a_visit_is_wiped_however_it_ends(leaving):
    sitting = Sitting(*PAIR, typist=["Léa", "hand", *leaving], wipes=True)
    assert "Set aside" in sitting.after("hand")
    assert sitting.text.partition("PRIVATE")[2].count(WIPE) == 1
    assert not {"Soldier", "Heir", "Spy"} & set(sitting.on_screen.replace(",", " ").split())


def test_the_table_hears_after_the_wipe_what_was_played_in_private():
    sitting = Sitting(
        "play", "drapeau", "--players", "Léa,Tom", "--seed", 1, typist=["Léa", "treasure", "pass"], wipes=True
    )
    assert re.search(r"^Léa .*, then passes\.$", sitting.on_screen, re.MULTILINE)
    assert "finds" in sitting.after("treasure")
    assert "finds" not in sitting.on_screen


def test_hand_on_a_public_prompt_goes_through_the_curtain_and_back():
    sitting = Sitting(*PAIR, typist=[*TO_RESOLUTION, "hand", "léa", "back", "peek tom", "tom", ""], wipes=True)
    assert sitting.after("hand").endswith("Léa, type your name to see your cards, or back.\n")
    assert "Face down: " in sitting.after("léa")
    assert choices(sitting.after("léa")) == choices(sitting.after("back")) == ["Wait", "Reveal"]
    assert sitting.after("back").startswith(WIPE)
    assert sitting.after("tom").startswith("PRIVATE: Tom\nHand: ")
    assert sitting.after("").startswith(WIPE)


def test_several_people_are_warned_before_the_first_curtain_and_one_is_not():
    wiped, unwiped = (Sitting(*PAIR, typist=TO_RESOLUTION, wipes=wipes) for wipes in (True, False))
    assert ("headphones" in wiped.said[0], "wiped" in wiped.text) == (True, False)
    assert ("wiped" in unwiped.said[0], "\x1b" in unwiped.text, unwiped.text.count("headphones")) == (True, False, 1)
    alone = Sitting("play", "oriflamme", "--players", "Léa,bot:easy", typist=at_random(1), wipes=True)
    assert ("headphones" in alone.text, "\x1b" in alone.text) == (False, False)


def test_a_lone_players_hand_is_wiped_when_someone_joins():
    lines = ["hand", "menu", "seats", "2", "give it to a person", "Tom", "we all agree", ""]
    sitting = Sitting("play", "oriflamme", "--players", "Léa,bot", "--seed", 1, typist=lines, wipes=True)
    assert "Set aside" not in sitting.on_screen
    assert "headphones" in sitting.on_screen
    assert "Tom takes the seat" in sitting.on_screen


def test_games_in_which_other_cards_were_placed_sound_the_same_in_public():
    def placing(card, seed):
        lines = ["Léa", card, "1", "Tom", card, "1", "wait", "wait", "table", "journal all", "memory", "slot 1"]
        return Sitting("play", "oriflamme", "--players", "Léa,Tom", "--seed", seed, typist=lines, wipes=True).text

    ours, theirs = placing("1", 1), placing("5", 2)
    assert ours != theirs
    assert public_parts(ours) == public_parts(theirs)


def all_that_is_said(table, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(QUESTIONS)))
    context = Context(Settings(), {}, lambda place: None, spoken=True)
    table.controller.preferences = context
    host = SimpleNamespace(dialogue=Dialogue(table.controller), entry=GAMES[table.viewer.match.game.NAME])
    page = TablePage(context, Console(context, True), host, False)
    with redirect_stdout(io.StringIO()) as out, pytest.raises(Leave):  # noqa: PT012
        while True:
            page.step()
    return out.getvalue()


def compare_twins(game, count, monkeypatch):
    rng, kinds = Random(1), set()
    for table in one_of_each_kind(games(game, count)):
        for seen in with_a_peek(table) if table.viewer.stage != "over" else ():
            kinds.add(kind_of(seen))
            assert all_that_is_said(fork(seen), monkeypatch) == all_that_is_said(twin_of(seen, rng), monkeypatch)
    return kinds


@pytest.mark.parametrize(("game", "least"), [("oriflamme", 7), ("drapeau", 18)])
def test_twins_give_the_same_words_at_every_kind_of_decision(game, least, monkeypatch):
    assert len(compare_twins(game, 3, monkeypatch)) >= least


@pytest.mark.parametrize("game", GAMES)
def test_a_planted_leak_is_heard(game, monkeypatch):
    plant_a_leak(monkeypatch)
    with pytest.raises(AssertionError, match="Hand"):
        compare_twins(game, 1, monkeypatch)
