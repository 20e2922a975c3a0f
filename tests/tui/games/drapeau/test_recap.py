"""The recap has a line for each turn, which says who did what to whom."""

from random import Random

import pytest

from tests.drapeau.random_decks import random_deck
from tests.drapeau.table import GOLD, HIGH_SEAS, SETUP, A, B, C, position, with_cards
from tests.tui.tables import NAMES, dealt, started
from tui.games.drapeau.text.presenter import recap
from tui.table.curtain import Curtain
from tui.table.presenter import perspective_of
from tui.text.catalogue import LANGUAGES, Words

DIG = ["draw treasure", "luck ruby-4"]


def lines(match, viewer=None, language="en", since=0):
    perspective = perspective_of(match, match.state, len(match.events), Curtain(viewer), Words(language))
    return [each.text for each in recap(perspective, since)]


def played(ships, *moves, names=NAMES[:3]):
    return started("drapeau", position(*ships), moves, names, SETUP)


@pytest.mark.parametrize(
    ("moves", "line"),
    [
        (["pass"], "Léa digs up a part, then passes."),
        (
            ["board 1", "flee", "jettison jade-1"],
            "Léa digs up a part, then boards Tom, who flees. Tom throws a part overboard.",
        ),
        (["play see-holds"], "Léa digs up a part, then plays see-holds."),
        (
            ["duel 1", "commit one", "commit two", "claim lower", "call false", "luck jade-1"],
            "Léa digs up a part, then duels Tom and wins. Léa takes a part from Tom.",
        ),
        (
            ["board 1", "fight", "join attacker", "ready", "ready", "loot permanent dig", "loot nothing"],
            "Léa (with Zoé) boards Tom and wins a tie at 0. Léa takes dig from Tom.",
        ),
    ],
)
def test_the_table_is_told_a_turn_in_one_line(moves, line):
    assert lines(played(("one see-holds", "two | jade-1 | dig", ""), *DIG, *moves)) == [line]


def test_a_card_that_a_power_moves_is_told_with_its_cause():
    setup = with_cards(pirates='zed.power = { when = "enemy flees", do = "salvage", what = "treasure" }')
    moves = [*DIG, "board 1", "flee", "jettison jade-1", "take jade-1"]
    match = started("drapeau", position("zed:", "| jade-1", ""), moves, NAMES[:3], setup)
    assert lines(match) == ["Léa boards Tom, who flees. zed: Léa fishes out a part."]


def test_only_the_turns_since_the_last_look_are_told():
    match = played(("", "", ""), *DIG, "pass", "draw treasure", "luck gold-1", "pass")
    assert lines(match, since=match.marks[3]) == ["Tom digs up a part, then passes."]


def test_a_secret_is_told_to_those_who_learnt_it_however_long_the_line():
    names = ["Marie-Christine Roux", "Jean-Baptiste Dubois", "Anne-Charlotte Morel"]
    moves = ["duel 1", "commit one", "commit two", "claim lower", "call false", "luck jade-1"]
    match = played(("one", "two | jade-1", ""), *DIG, *moves, names=names)
    assert ["jade 1" in lines(match, seat)[0] for seat in (A, B, C, None)] == [True, True, False, False]
    match = played(("see-holds", f"| {GOLD}", "| jade-1"), *DIG, "play see-holds", names=names)
    assert ["gold 1+2+3+4" in lines(match, seat)[0] for seat in (A, C, None)] == [True, False, False]


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_moment_of_any_game_can_be_told(language):
    for seed in range(6):
        rng = Random(seed)
        match = dealt("drapeau", NAMES[:3], seed, {"deck": random_deck(rng, 3)} if seed > 1 else HIGH_SEAS)
        while match.to_act is not None and len(match.record.moves) < 150:
            match.play(rng.choice(match.game.legal_moves(match.state)))
            if rng.random() < 0.3:
                since = rng.choice(match.marks[-12:])
                for text in lines(match, rng.choice([None, A]), language, since):
                    assert "  " not in text.strip() == text
        assert match.state.turns - 1 <= len(lines(match, None, language)) <= match.state.turns
