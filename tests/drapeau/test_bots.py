"""The bots play any deck, keep to what they may know, mix their choices, and gang up on a likely winner."""

import os
import subprocess
import sys
from collections import Counter
from itertools import islice
from random import Random
from unittest.mock import patch

import pytest

import drapeau
from drapeau import game
from drapeau.bots import BOTS, habits, search, training, weights
from drapeau.cards import SEATS
from drapeau.memory import last_seen
from drapeau.sampling import imagine
from tests import laws
from tests.drapeau.checks import collector, redealt
from tests.drapeau.random_decks import random_deck
from tests.drapeau.table import GOLD, SETUP, A, B, C, acting, drawing
from tui.games.registry import GAMES
from tui.simulation.runs import PLAYERS, Plan, play_game, play_games

THREE = "gold-1 gold-2 gold-3"
every_level = pytest.mark.parametrize("level", BOTS)
good_levels = pytest.mark.parametrize("level", ["normal", "hard"])


def hasty(view, events, rng):
    """`hard`, with a twentieth of its effort."""
    with patch.multiple(search, LAYOUTS=8, EFFORT={step: effort // 20 for step, effort in search.EFFORT.items()}):
        return search.hard(view, events, rng)


QUICK = {**BOTS, "hard": hasty}


def known(state, events, seat):
    return game.view(state, seat), [game.redact(event, seat) for event in events]


def move_of(bot, state, events, seed):
    return bot(*known(state, events, game.to_act(state)), Random(seed))


def choices(bot, table, count=10):
    return Counter(str(move_of(bot, table.state, table.events, seed)) for seed in range(count))


def decisions(seats, seed, setup, most_moves):
    moments = laws.random_game(game, seats, seed, setup, most_moves, collector)
    return (moment for moment in moments if isinstance(game.to_act(moment.state), int))


def a_game_of_every_level():
    return repr(play_game(Plan(GAMES["drapeau"].rules, tuple(QUICK.values()), 1, 5), 0).events)


@every_level
@pytest.mark.parametrize("seats", SEATS)
def test_a_bot_has_a_legal_move_wherever_random_play_leads(level, seats):
    for moment in islice(decisions(seats, 0, SETUP, 400), 0, None, 3):
        assert move_of(QUICK[level], moment.state, moment.events, 0) in game.legal_moves(moment.state)


@every_level
@pytest.mark.parametrize("seats", SEATS)
def test_a_bot_plays_any_deck(level, seats):
    for seed in range(6):
        setup = {"deck": random_deck(Random(f"{seats}-{seed}"), seats)}
        for moment in decisions(seats, seed, setup, 50):
            assert move_of(QUICK[level], moment.state, moment.events, seed) in game.legal_moves(moment.state)


@every_level
def test_twin_games_that_differ_only_in_secrets_get_the_same_move(level):
    rng, different = Random(0), 0
    for seats in SEATS:
        for moment in islice(decisions(seats, 1, {}, 80), 0, None, 4):
            twin, events = laws.replay(drapeau, *redealt(moment, moment.state.seat, rng, {}), {})
            assert move_of(QUICK[level], twin, events, 7) == move_of(QUICK[level], moment.state, moment.events, 7)
            different += twin != moment.state
    assert different > 40


def test_a_seed_gives_the_same_game_whatever_the_hash_seed():
    script = "from tests.drapeau.test_bots import a_game_of_every_level as play; print(ascii(play()))"
    here = ascii(a_game_of_every_level())
    for hash_seed in ("1", "2"):
        env = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)}
        assert subprocess.check_output([sys.executable, "-c", script], env=env, text=True).strip() == here


@every_level
@pytest.mark.parametrize("card", ["one", "four"])
def test_a_duel_claim_tells_nothing_of_the_card(level, card):
    table = acting("two | jade-1", f"{card} | ruby-1", "").play("duel 1", "commit two", f"commit {card}")
    assert 35 <= choices(BOTS[level], table, 100)["claim higher"] <= 65


@good_levels
@pytest.mark.parametrize(("card", "call"), [("one", "call true"), ("four", "call false")])
def test_an_attacker_calls_from_its_own_card(level, card, call):
    table = acting(f"{card} | jade-1", "two | ruby-1", "")
    assert set(choices(BOTS[level], table.play("duel 1", f"commit {card}", "commit two", "claim higher"))) == {call}


def after_a_lost_final(leader, second, third):
    """The leader has shown a treasure, and lost one part of it to the third pirate. The second is to act."""
    ships = [f"one four four | {GOLD}", second, third]
    table = acting(*[ships[(seat - leader) % 3] for seat in range(3)], turn=leader, flag=(leader + 2) % 3)
    table.play("pass", "commit one", "commit two", "claim higher", "call false", "luck gold-4")
    return table.play("draw adventure", "luck three", "luck three")


@every_level
@pytest.mark.parametrize("leader", [A, C])
def test_a_bot_attacks_the_pirate_who_is_about_to_win(level, leader):
    """The missing part is sunk for all to see, so that the leader has only to fetch it from the island."""
    table = after_a_lost_final(leader, "two sink-treasure | jade-1 jade-2", "two four sink-treasure")
    table.play(f"play sink-treasure at {(leader + 2) % 3}", "luck gold-4", "draw adventure", "luck one", "luck three")
    moves = [move_of(BOTS[level], table.state, table.events, seed) for seed in range(10)]
    assert sum(move.seat == leader for move in moves) >= 9


@every_level
@pytest.mark.parametrize("leader_attacks", [False, True])
def test_a_bot_rallies_against_the_pirate_who_is_about_to_win(level, leader_attacks):
    table = after_a_lost_final(A, "two four | jade-1", "two four | ruby-1")
    if leader_attacks:
        table.play("pass", "draw adventure", "luck one", "luck one", "pass", "draw adventure", "luck one", "luck one")
    table.play("board 1" if leader_attacks else "board 0", "fight")
    assert table.to_act == C
    assert choices(BOTS[level], table)["join defender" if leader_attacks else "join attacker"] >= 9


@every_level
def test_a_bot_takes_the_part_that_completes_its_treasure(level):
    table = drawing(f"one | {THREE}", "", "", island="gold-4 jade-1 ruby-1").play("draw island")
    assert set(choices(BOTS[level], table)) == {"take gold-4"}


@every_level
def test_a_bot_with_a_complete_treasure_seizes_the_flag(level):
    table = acting(f"two seize-flag | {GOLD}", "one | jade-1", "one | ruby-1")
    assert set(choices(BOTS[level], table, 5)) == {"play seize-flag"}


@good_levels
def test_a_bot_goes_back_for_a_part_that_it_saw_on_the_island(level):
    table = drawing("one | gold-1 gold-2", "", "", island="gold-3 gold-4 jade-1")
    table.play("draw island", "take gold-3", "pass", *["draw adventure", "luck two", "luck three", "pass"] * 2)
    assert set(choices(BOTS[level], table, 5)) == {"draw island"}


@pytest.mark.parametrize("seats", SEATS)
def test_an_imagined_state_keeps_every_card_and_all_that_is_certain(seats):
    rng, certain = Random(seats), 0
    for moment in islice(decisions(seats, 2, {}, 900), 0, None, 9):
        view, events = known(moment.state, moment.events, rng.randrange(seats))
        state = imagine(view, events, rng)
        assert game.view(state, view.seat) == view
        down = [laid.card for each in state.laid for laid in each if not laid.up]
        adventure = sum([*state.hands, *state.permanents], (*state.adventure_pile, *state.discard, *down))
        assert sorted(adventure) == sorted(state.deck.adventure_cards())
        places = dict(enumerate(state.holds)) | {"island": state.island, "pile": state.treasure_pile}
        assert sorted(sum(places.values(), ())) == sorted(state.deck.treasure_cards(seats))
        for card, seen in last_seen(view, events).items():
            assert card in places[seen.place] or not seen.certain
            certain += seen.certain and seen.place != view.seat
    assert certain > 10


def test_a_card_that_left_a_hold_unseen_is_imagined_only_where_it_can_be():
    table = acting("see-holds", "| jade-1 ruby-1", "sink-treasure | silk-1", "")
    table.play("play see-holds", "draw adventure", "luck one", "luck one", "pass")
    table.play("draw adventure", "luck one", "luck one", "play sink-treasure at 1", "luck jade-1")
    imagined = [imagine(*known(table.state, table.events, A), Random(seed)) for seed in range(20)]
    assert {(*state.holds[B], *state.island) for state in imagined} == {("jade-1", "ruby-1"), ("ruby-1", "jade-1")}


@pytest.mark.parametrize(("level", "games"), [("easy", 12), ("normal", 12), ("hard", 4)])
def test_a_bot_beats_random_play(level, games):
    tally = play_games(
        Plan(GAMES["drapeau"].rules, (QUICK[level], "random", "random", "random"), games, 1), range(games)
    )
    wins = tally.sample(PLAYERS, "1")
    assert wins.amount >= 0.75 * wins.occasions


def test_two_bots_get_out_of_a_rut():
    """In this game, each keeps searching the island for a part that is in the pile."""
    plan = Plan(GAMES["drapeau"].rules, ("normal", "normal"), 1, 1)
    with patch.object(habits, "RESTLESS", 0):
        assert not game.winners(play_game(plan, 494).state)
    assert game.winners(play_game(plan, 494).state)


@pytest.mark.parametrize(("table", "shipped"), [("leanings", weights.LEANINGS), ("prospects", weights.PROSPECTS)])
def test_training_learns_the_tables_that_ship(table, shipped):
    learnt = training.LESSONS[table](12, Random(0))
    assert set(learnt) <= set(shipped)
    assert sum(map(bool, learnt.values())) > len(shipped) / 2
