"""The bots' weights are those that training makes, and training finds what wins."""

from random import Random

import pytest

from drapeau.bots import weights
from drapeau.bots.policy import normal
from drapeau.bots.profile import profile_of
from drapeau.bots.training import leanings, prospects
from drapeau.bots.training.__main__ import write
from drapeau.bots.training.games import play
from drapeau.bots.value_net import WIDTH, Prospects, _packed_rows
from drapeau.cards import STARTING_HAND
from drapeau.decks import DECK_NAMES, builtin_deck, builtin_tables
from drapeau.views import view
from tests.drapeau.table import drawing

every_deck = pytest.mark.parametrize("deck", DECK_NAMES)


def style_of(deck):
    return profile_of(builtin_deck(deck)).style


@every_deck
def test_training_learns_the_leanings_that_ship(deck):
    learnt, shipped = {}, weights.leanings(style_of(deck))
    leanings.learn(builtin_tables(deck), 6, learnt, Random(0))
    assert len(set(learnt) & set(shipped)) > 0.6 * max(len(learnt), len(shipped))


@every_deck
def test_the_shipped_prospects_know_the_signs_that_games_show(deck):
    learnt, shipped = prospects.learn(builtin_tables(deck), 12, Random(0)), weights.prospects(style_of(deck))
    assert len(learnt) > 100
    assert set(learnt) <= set(shipped)
    assert {len(row) for row in [*learnt.values(), *shipped.values()]} == {WIDTH}


def test_the_prospects_learn_how_often_a_position_wins(monkeypatch):
    state = drawing("one | gold-1 gold-2", "two | jade-1").state
    rows = prospects.fit([([state], set(), [0.0, 1.0] if game % 4 == 0 else [1.0, 0.0]) for game in range(600)])
    monkeypatch.setattr(weights, "prospects", lambda style: rows)
    monkeypatch.setattr("drapeau.bots.value_net._packed_rows", _packed_rows.__wrapped__)
    assert 0.7 < Prospects(profile_of(state.deck)).chances(state)[0] < 0.8


def test_training_goes_on_from_the_known_rows_and_keeps_those_that_it_does_not_meet():
    state = drawing("one | gold-1 gold-2", "two | jade-1").state
    known = {"never shown": [7] * WIDTH, "waits 0 of 2": [500] * WIDTH}
    rows = prospects.fit([([state], set(), [0.0, 1.0])] * 200, known)
    assert rows["never shown"] == known["never shown"]
    assert 450 < rows["waits 0 of 2"][0] < 500
    assert "waits 1 of 2" in rows


def test_a_result_teaches_nothing_about_a_turn_that_a_slip_spoilt():
    state = drawing("one | gold-1 gold-2", "two | jade-1").state

    def learnt(slips, result):
        return prospects.fit([([state], slips, result)] * 50)

    assert learnt({1}, [1.0, 0.0]) == learnt({1}, [0.0, 1.0])
    assert learnt(set(), [1.0, 0.0]) != learnt(set(), [0.0, 1.0])


def test_a_lean_game_starts_with_hands_of_every_size():
    def decide(state, moves, events):
        return normal(view(state, state.seat), events, rng)

    rng, tables = Random(0), builtin_tables("basic")
    starts = [play(tables, decide, rng, lean=True)[0][0] for _ in range(12)]
    assert {len(hand) for start in starts for hand in start.hands} == set(range(STARTING_HAND + 1))


@every_deck
@pytest.mark.parametrize("table", ["leanings", "prospects"])
def test_a_table_is_written_as_it_ships(deck, table, tmp_path):
    write(tmp_path / "table.json", getattr(weights, table)(style_of(deck)))
    assert (tmp_path / "table.json").read_text("utf-8") == weights.path(table, style_of(deck)).read_text("utf-8")
