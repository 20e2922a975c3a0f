"""What holds throughout random games of any ten cards, at every table size, with and without the house rules."""

from random import Random

from hypothesis import given, settings

import oriflamme
from oriflamme import game
from oriflamme.cards import CHARACTERS, VERDICTS
from oriflamme.events import Placed
from oriflamme.score import scores
from oriflamme.views import could_be, known_in_hand
from tests import laws
from tests.laws import sample_state
from tests.oriflamme.games import GAMES, moments, redealt


@given(GAMES)
@settings(max_examples=150)
def test_each_family_keeps_its_cards_and_the_line_stays_valid(played):
    for moment in moments(*played):
        state = moment.state
        pieces = [piece for stack in state.line for piece in stack]
        waiting = game.public_view(state).waiting_twins
        for seat in range(len(state.hands)):
            cards = [*state.hands[seat], *state.aside[seat], *state.out[seat], *["twin"] * (seat in waiting)]
            cards += [piece.card for piece in pieces if piece.origin == seat]
            cards += [kept.card for kept in state.reserve if kept.seat == seat]
            assert sorted(cards) == sorted([*state.cards, *["twin"] * ("prince" in state.cards)])
        assert all(len({piece.seat for piece in stack}) == 1 for stack in state.line)
        assert min(state.influence) >= 0
        assert sum(piece.verdict for piece in pieces) <= VERDICTS
        if state.step in ("place", "decide", "over"):
            assert all(piece.card in CHARACTERS for piece in pieces if piece.up)
            assert all(piece.card == "diplomat" for piece in pieces if piece.up and piece.points)
            assert state.plot is None


@given(GAMES)
def test_there_is_a_legal_move_until_the_end_which_always_comes(played):
    for moment in moments(*played):
        laws.assert_a_legal_move_until_the_end(game, moment.state)
    assert game.winners(moment.state)
    assert sum(isinstance(event, Placed) for event in moment.events) == 6 * played[0]


@given(GAMES)
@settings(max_examples=150)
def test_the_events_account_for_every_point_and_a_record_replays_to_the_same_ones(played):
    *_, end = moments(*played)
    assert {score.start for score in scores(game.public_view(end.state), end.events)} == {1}
    assert laws.replay(oriflamme, end.start, end.moves, played[2]) == (end.state, end.events)
    laws.assert_the_table_acts_on_public_facts(game, end.events, played[0])


@given(GAMES)
def test_the_position_at_the_start_of_a_round_loads_as_the_same_game(played):
    for moment in moments(*played):
        if moment.state.step == "place" and moment.state.seat == moment.state.first:
            written = oriflamme.position(moment.state)
            loaded = oriflamme.load(written, setup=played[2])
            assert (oriflamme.position(loaded), loaded.aside) == (written, moment.state.aside)
            assert oriflamme.legal_moves(loaded) == oriflamme.legal_moves(moment.state)


@given(GAMES)
@settings(max_examples=25)
def test_play_never_changes_the_state_it_is_given(played):
    for moment in moments(*played):
        laws.assert_play_changes_nothing_it_is_given(oriflamme, moment.state)


@given(GAMES)
def test_dealing_again_what_a_seat_has_not_seen_changes_nothing_that_it_knows(played):
    seats, seed, setup = played
    rng, different = Random(seed), 0
    for moment in moments(*played):
        if rng.random() < 0.3 or not moment.moves:
            viewer = rng.choice([None, *range(seats)])
            twin = laws.replay(oriflamme, *redealt(moment, viewer, rng), setup)
            assert laws.known_to(game, viewer, *twin) == laws.known_to(game, viewer, moment.state, moment.events)
            different += twin[0] != moment.state
    assert different


@given(GAMES)
def test_what_the_public_knows_of_hidden_cards_is_true_and_an_imagined_state_respects_it(played):
    rng = Random(played[1])
    for moment in moments(*played):
        seat = rng.randrange(played[0])
        view = game.view(moment.state, seat)
        imagined = sample_state(game, view, [], rng)
        assert game.view(imagined, seat) == view
        for state in (moment.state, imagined):
            for seen, stack in zip(view.table.line, state.line, strict=True):
                assert stack[-1].card in could_be(view.table, seen[-1])
            assert all(set(known_in_hand(view.table, each)) <= set(hand) for each, hand in enumerate(state.hands))
            assert not any(card in state.aside[each] for each, card in state.not_aside)
