"""What holds throughout seeded random games, at every table size, with and without the house rules."""

from random import Random

import pytest

import oriflamme
from oriflamme import game
from oriflamme.cards import CARDS, CHARACTERS
from oriflamme.events import Placed
from oriflamme.moves import Place
from oriflamme.score import scores
from tests import laws

pytestmark = [
    pytest.mark.parametrize("seats", [2, 3, 4, 5]),
    pytest.mark.parametrize("setup", [{}, {"options": dict.fromkeys(game.OPTIONS, True)}], ids=["plain", "house"]),
]


def moments(seats, setup, games):
    for seed in range(games):
        yield from laws.random_game(game, seats, seed, setup)


def test_each_family_keeps_its_ten_cards_and_the_line_stays_valid(seats, setup):
    for moment in moments(seats, setup, 15):
        state = moment.state
        pieces = [piece for stack in state.line for piece in stack]
        for seat in range(seats):
            placed = [piece.card for piece in pieces if piece.seat == seat]
            assert sorted([*state.hands[seat], *state.aside[seat], *state.out[seat], *placed]) == sorted(CARDS)
        assert all(len({piece.seat for piece in stack}) == 1 for stack in state.line)
        assert min(state.influence) >= 0
        if state.step in ("place", "decide", "over"):
            assert all(piece.card in CHARACTERS and not piece.points for piece in pieces if piece.up)


def test_there_is_a_legal_move_until_the_end_which_always_comes(seats, setup):
    for seed in range(10):
        for moment in laws.random_game(game, seats, seed, setup):
            laws.assert_a_legal_move_until_the_end(game, moment.state)
        assert game.winners(moment.state)
        assert sum(isinstance(move, Place) for move in moment.moves) == 6 * seats


def test_the_events_account_for_every_point(seats, setup):
    for moment in moments(seats, setup, 5):
        assert [score.start for score in scores(game.public_view(moment.state), moment.events)] == [1] * seats


def test_a_record_replays_to_the_same_state_and_events(seats, setup):
    for seed in range(10):
        *_, end = laws.random_game(game, seats, seed, setup)
        assert laws.replay(oriflamme, end.start, end.moves, setup) == (end.state, end.events)


def test_the_position_at_the_start_of_a_round_loads_as_the_same_game(seats, setup):
    for moment in moments(seats, setup, 5):
        if moment.state.step == "place" and moment.state.seat == moment.state.first:
            written = oriflamme.position(moment.state)
            loaded = oriflamme.load(written, setup=setup)
            assert (oriflamme.position(loaded), loaded.aside) == (written, moment.state.aside)
            assert oriflamme.legal_moves(loaded) == oriflamme.legal_moves(moment.state)


def test_play_never_changes_the_state_it_is_given(seats, setup):
    for moment in moments(seats, setup, 3):
        laws.assert_play_changes_nothing_it_is_given(oriflamme, moment.state)


def redealt(moment, viewer, rng):
    """The same record, with each other family's cards that were never shown swapped among themselves."""
    state, swaps = moment.state, []
    for seat, (hand, aside) in enumerate(zip(state.hands, state.aside, strict=True)):
        down = [piece.card for stack in state.line for piece in stack if piece.seat == seat and not piece.up]
        hidden = [] if seat == viewer else [*hand, *aside, *down]
        swaps.append(dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True)))
    hands = [[swaps[seat].get(card, card) for card in hand] for seat, hand in enumerate(moment.start["hands"])]
    placers = (event.seat for event in moment.events if isinstance(event, Placed))
    moves = [
        Place(swaps[next(placers)].get(move.card, move.card), move.where) if isinstance(move, Place) else move
        for move in moment.moves
    ]
    return moment.start | {"hands": hands}, moves


def test_dealing_again_what_a_seat_has_not_seen_changes_nothing_that_it_knows(seats, setup):
    rng, twins, different = Random(seats), 0, 0
    for moment in moments(seats, setup, 2):
        viewer = rng.choice([None, *range(seats)])
        state, events = laws.replay(oriflamme, *redealt(moment, viewer, rng), setup)
        assert laws.known_to(game, viewer, state, events) == laws.known_to(game, viewer, moment.state, moment.events)
        twins, different = twins + 1, different + (state != moment.state)
    assert different > 0.8 * twins


def test_undo_and_news_rest_on_public_facts(seats, setup):
    *_, end = laws.random_game(game, seats, 0, setup)
    laws.assert_the_table_acts_on_public_facts(game, end.events, seats)


def test_an_imagined_state_gives_the_same_view(seats, setup):
    rng = Random(seats)
    for moment in moments(seats, setup, 2):
        seat = rng.randrange(seats)
        view = game.view(moment.state, seat)
        imagined = game.imagine(view, [game.redact(event, seat) for event in moment.events], rng)
        assert game.view(imagined, seat) == view
