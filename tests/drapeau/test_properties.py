"""What holds throughout seeded random games, at every table size, with the two decks that ship and with another."""

from random import Random

import pytest

import drapeau
from drapeau import game
from drapeau.cards import most_parts
from tests import laws
from tests.drapeau.checks import assert_cards_and_limits, collector, redealt, reshuffled
from tests.drapeau.table import HIGH_SEAS, SETUP
from tests.laws import sample_state

SETUPS = {"basic": {}, "other": SETUP, "high-seas": HIGH_SEAS}
QUICK = {(2, "other"), (4, "high-seas")}
pytestmark = pytest.mark.parametrize(
    ("seats", "setup"),
    [
        pytest.param(seats, setup, id=f"{seats}-{name}", marks=() if (seats, name) in QUICK else pytest.mark.sweep)
        for seats in range(2, 7)
        for name, setup in SETUPS.items()
    ],
)


def random_game(seats, setup, seed, most_moves):
    return laws.random_game(game, seats, seed, setup, most_moves, collector)


def test_cards_are_conserved_and_limits_kept(seats, setup):
    for seed in range(2):
        for moment in random_game(seats, setup, seed, 600):
            assert_cards_and_limits(moment.state)


def test_there_is_a_legal_move_until_the_end(seats, setup):
    for seed in range(2):
        for moment in random_game(seats, setup, seed, 600):
            laws.assert_a_legal_move_until_the_end(game, moment.state)


def test_a_record_replays_to_the_same_state_and_events_at_its_end(seats, setup):
    *_, end = random_game(seats, setup, 0, 100_000)
    (winner,) = game.winners(end.state)
    assert most_parts(end.state.holds[winner]) == 4
    assert laws.replay(drapeau, end.start, end.moves, setup) == (end.state, end.events)
    laws.assert_a_legal_move_until_the_end(game, end.state)
    laws.assert_the_table_acts_on_public_facts(game, end.events, seats)


def test_the_position_at_the_start_of_a_turn_loads_as_the_same_game(seats, setup):
    for moment in random_game(seats, setup, 0, 200):
        if moment.state.step == "draw":
            written = drapeau.position(moment.state)
            loaded = drapeau.load(written, setup=setup)
            assert drapeau.position(loaded) == written
            assert (loaded.adventure_pile, loaded.treasure_pile) == (
                moment.state.adventure_pile,
                moment.state.treasure_pile,
            )


def test_play_never_changes_the_state_it_is_given(seats, setup):
    for moment in random_game(seats, setup, 0, 300):
        laws.assert_play_changes_nothing_it_is_given(drapeau, moment.state)


def test_a_view_and_the_curtain_do_not_depend_on_the_cards_out_of_sight(seats, setup):
    rng = Random(seats)
    for moment in random_game(seats, setup, 0, 600):
        viewer = rng.choice([None, *range(seats)])
        twin = reshuffled(moment.state, viewer, rng)
        assert laws.known_to(game, viewer, twin, []) == laws.known_to(game, viewer, moment.state, [])


def test_dealing_again_what_a_seat_has_never_seen_changes_nothing_that_it_knows(seats, setup):
    rng, twins, different = Random(seats), 0, 0
    for seed in range(3):
        for moment in random_game(seats, setup, seed, 80):
            if rng.random() < 0.2:
                viewer = rng.choice([None, *range(seats)])
                twin = laws.replay(drapeau, *redealt(moment, viewer, rng, setup), setup)
                assert laws.known_to(game, viewer, *twin) == laws.known_to(game, viewer, moment.state, moment.events)
                twins, different = twins + 1, different + (twin[0] != moment.state)
    assert different > 0.8 * twins


def test_an_imagined_state_gives_the_same_view(seats, setup):
    rng = Random(seats)
    for moment in random_game(seats, setup, 0, 120):
        seat = rng.randrange(seats)
        view = game.view(moment.state, seat)
        imagined = sample_state(game, view, [game.redact(event, seat) for event in moment.events], rng)
        assert game.view(imagined, seat) == view
