"""Training makes the kind of weights that ship, the same ones from a seed, and finds what wins."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from drapeau.bots import weights
from drapeau.bots.policy import choose
from drapeau.bots.profile import profile_of
from drapeau.bots.training import td_learning
from drapeau.bots.training.__main__ import train, write
from drapeau.bots.training.self_play import play
from drapeau.bots.value_net import WIDTH, ValueNet, pack
from drapeau.cards import STARTING_HAND
from drapeau.decks import DECK_NAMES
from tests.drapeau.table import drawing

every_deck = pytest.mark.parametrize("deck", DECK_NAMES)
STATE = drawing("one | gold-1 gold-2", "two | jade-1").state


def fitted(games):
    """The rows learnt from games of one position, each given as its explored turns and its result."""
    data = td_learning.Dataset()
    data.extend(td_learning.episode([STATE], explored, result) for explored, result in games)
    return td_learning.fit(data, Random(0))


@every_deck
@pytest.mark.sweep
def test_a_seed_gives_the_same_weights_however_the_games_are_shared_out_and_they_are_those_that_ship(deck):
    with ThreadPoolExecutor(1) as one, ThreadPoolExecutor(2) as two:
        policy, value = train(one, deck, 20, seed=3)
        assert train(two, deck, 20, seed=3) == (policy, value)
    assert len(set(policy) & set(weights.policy(deck))) > 0.6 * len(policy) > 0
    assert len(set(value) & set(weights.value(deck))) > 0.9 * len(value) > 50
    assert {len(row) for row in [*value.values(), *weights.value(deck).values()]} == {WIDTH}


@pytest.mark.sweep
def test_the_value_network_learns_how_often_a_position_wins():
    rows = fitted((set(), [0.0, 1.0] if game % 4 == 0 else [1.0, 0.0]) for game in range(1600))
    assert 0.7 < ValueNet(profile_of(STATE.deck), pack(rows)).chances(STATE)[0] < 0.8


def test_a_result_teaches_nothing_about_a_turn_that_a_random_move_spoilt():
    assert fitted([({1}, [1.0, 0.0])] * 50) == fitted([({1}, [0.0, 1.0])] * 50)
    assert fitted([(set(), [1.0, 0.0])] * 50) != fitted([(set(), [0.0, 1.0])] * 50)


def test_a_lean_game_starts_with_hands_of_every_size():
    rng = Random(0)
    starts = [play("basic", lambda *asked: choose(*asked, rng), rng, lean=True)[0][0] for _ in range(8)]
    assert {len(hand) for start in starts for hand in start.hands} == set(range(STARTING_HAND + 1))


@every_deck
@pytest.mark.parametrize("table", ["policy", "value"])
def test_a_table_is_written_as_it_ships(deck, table, tmp_path):
    write(tmp_path / "table.json", getattr(weights, table)(deck))
    assert (tmp_path / "table.json").read_text("utf-8") == weights.path(table, deck).read_text("utf-8")
