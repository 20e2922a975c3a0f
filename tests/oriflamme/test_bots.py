"""The bots play legally, keep to what they may know, mix their choices, and see the obvious."""

import json
import os
import subprocess
import sys
from collections import Counter
from functools import partial
from importlib.resources import files
from random import Random

import pytest
from hypothesis import given, settings

from oriflamme import deal, game, legal_moves, load, parse, play, position, redact, to_act, view, winners
from oriflamme.bots import BOTS, hard, playouts, training, weights
from oriflamme.bots.features import describe
from oriflamme.bots.playouts import Beliefs
from oriflamme.positions import OPTIONS
from oriflamme.sampling import sample_state
from tests.oriflamme.games import GAMES, moments
from tests.oriflamme.table import line, placement

QUICK = {**BOTS, "hard": partial(hard.choose, effort=100)}
every_level = pytest.mark.parametrize("level", BOTS)
hard_in_a_sweep = pytest.mark.parametrize("level", ["easy", "normal", pytest.param("hard", marks=pytest.mark.sweep)])
good_levels = pytest.mark.parametrize("level", ["normal", "hard"])


def at_random(seen, events, rng):
    return rng.choice(seen.legal)


def turns(players, seed, house_rules=False, box="base"):
    """Each state of a game, the last included, with the events as the seat to act knows them."""
    rng, events = Random(seed), []
    state = load(
        deal(len(players), rng, setup={"box": box}),
        setup={"options": dict.fromkeys(OPTIONS, house_rules)},
        log=events.append,
    )
    while (seat := to_act(state)) is not None:
        known = [redact(event, seat) for event in events]
        yield state, known
        state, happened = play(state, players[seat](view(state, seat), known, rng))
        events += happened
    yield state, events


def resolution(*line, round_=6, influence=(5, 5, 5), out=((), (), ())):
    """A resolution about to begin. Each card is `(name, seat, up, points)`; hands hold what is left."""
    spare = ("decree", "shapeshifter", "spy", "archer", "assassination", "heir")
    hands = [[card for card in spare if (card, seat) not in [piece[:2] for piece in line]] for seat in range(3)]
    return load(
        {
            "round": round_,
            "phase": "resolve",
            "first": 0,
            "influence": list(influence),
            "hands": [hand[: 7 - round_] for hand in hands],
            "out": [list(cards) for cards in out],
            "line": [[dict(zip(("card", "seat", "up", "points"), piece, strict=True))] for piece in line],
        }
    )


def choices(level, state, count=10):
    return Counter(str(QUICK[level](view(state, state.seat), [], Random(seed))) for seed in range(count))


@hard_in_a_sweep
@given(played=GAMES)
@settings(max_examples=15)
def test_a_bot_has_a_legal_move_wherever_random_play_with_any_ten_cards_leads(level, played):
    for moment in moments(*played):
        seat = to_act(moment.state)
        if seat is not None and (level != "hard" or moment.state.ability or len(moment.moves) % 8 == 0):
            known = [redact(event, seat) for event in moment.events]
            assert QUICK[level](view(moment.state, seat), known, Random(0)) in legal_moves(moment.state)


@every_level
def test_a_bot_copes_with_the_largest_numbers_that_a_position_may_hold(level):
    line = ("soldier", 0, False, 10**6), ("lord", 1, False, 10**6), ("lord", 0, True, 0)
    state = resolution(*line, round_=2, influence=(0, 10**6, 0))
    assert set(choices(level, state, 3)) <= {"wait", "reveal"}


@every_level
def test_a_plot_with_a_heap_of_points_does_not_hold_a_bot_up(level):
    assert set(choices(level, line("A:?plot+1000000 A:queen", round=3).state, 2)) <= {"wait", "reveal"}


@given(GAMES)
def test_a_family_in_a_playout_reads_only_its_own_secrets(played):
    for moment in moments(*played):
        state = moment.state
        twin = sample_state(view(state, state.seat), [], Random(0))
        assert describe(twin, legal_moves(twin)) == describe(state, legal_moves(state))


@pytest.mark.sweep
def test_a_seed_gives_the_same_game_whatever_the_hash_seed():
    script = (
        "from tests.oriflamme.test_bots import QUICK, position, turns;"
        "print([position(state) for state, _ in turns(list(QUICK.values()), 5, box='mixed')])"
    )
    here = [position(state) for state, _ in turns(list(QUICK.values()), 5, box="mixed")]
    for hash_seed in ("1", "2"):
        env = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)}
        assert subprocess.check_output([sys.executable, "-c", script], env=env, text=True).strip() == str(here)


@hard_in_a_sweep
def test_a_bot_opens_the_same_hand_in_several_ways(level):
    """With its whole effort, since a hurried `hard` only follows its policy."""
    seen = view(load(deal(4, Random(0))), 0)
    opened = Counter(BOTS[level](seen, [], Random(seed)) for seed in range(12))
    assert max(opened.values()) <= 9


@hard_in_a_sweep
def test_a_long_wait_is_not_always_an_ambush(level):
    patient = Counter(
        piece.card
        for seed in range(8 if level == "hard" else 20)
        for state, _ in turns([QUICK[level]] * 4, seed)
        for *_, piece in state.line
        if piece.points >= 2
    )
    assert len(patient) >= 3


@every_level
def test_a_conspiracy_is_cashed_in_the_last_round(level):
    assert set(choices(level, resolution(("conspiracy", 0, False, 3), ("lord", 1, True, 0)))) == {"reveal"}


@every_level
def test_a_soldier_spares_its_own_family(level):
    state = resolution(("lord", 0, True, 0), ("soldier", 0, True, 0), ("lord", 1, True, 0), round_=4)
    assert set(choices(level, state)) == {"target 3"}


@good_levels
def test_a_pile_is_fair_game_once_that_family_has_lost_its_ambush(level):
    line = ("lord", 2, True, 0), ("soldier", 0, True, 0), ("conspiracy", 1, False, 4)
    assert set(choices(level, resolution(*line, out=((), ("ambush",), ())))) == {"target 3"}


@every_level
@pytest.mark.parametrize(
    ("table", "move"),
    [
        (line("B:felon A:cutthroat B:queen C:queen", seats=3, round=4), "target 3"),
        (line("A:diplomat+6 B:?spy"), "cash"),
        (line("A:judge A:empress! B:empress!", round=3), "target 3"),
        (line("A:?plot A:felon A:queen").play("reveal"), "activate 2"),
        (line("A:?bribery A:queen B:queen", round=3).play("reveal"), "target 3"),
        (line("A:informer B:?deal+4"), "gain"),
        (line("A:?deal+3 B:fanatic"), "reveal"),
        (line("A:empress A:?rebellion+1 A:fanatic", round=3), "wait"),
    ],
    ids=lambda value: value if isinstance(value, str) else value.line,
)
def test_a_bot_sees_the_obvious_with_the_cards_of_the_sequels(level, table, move):
    assert choices(level, table.state)[move] >= 9


def test_hard_stops_the_only_family_that_can_beat_it():
    line = ("assassination", 0, False, 0), ("lord", 2, True, 0), ("heir", 1, True, 0)
    state = resolution(*line, influence=(10, 1, 11))
    state, _ = play(state, parse("reveal"))
    assert set(choices("hard", state)) == {"target 2"}


@pytest.mark.parametrize("seed", range(3))
def test_believed_deals_give_the_very_view(seed):
    *states, _ = turns([at_random] * (3 + seed), seed, house_rules=True, box="alliance")
    for state, known in states:
        seen = view(state, state.seat)
        dealt, careless = Beliefs(seen, known, weights.learnt()).deal(Random(seed))
        assert view(dealt, state.seat) == seen
        assert not careless[state.seat]


def test_a_long_wait_makes_an_ambush_or_a_conspiracy_likelier():
    def suspicion(points):
        seen = view(resolution(("lord", 0, False, 0), ("lord", 1, False, points), round_=4), 0)
        beliefs, rng = Beliefs(seen, [], weights.learnt()), Random(0)
        return sum(beliefs.deal(rng)[0].line[1][0].card in ("ambush", "conspiracy") for _ in range(300))

    assert suspicion(3) > 2 * suspicion(0)


def test_a_family_that_plays_at_random_is_found_out():
    """Before any move, one family in twenty is suspected. A game gives about fifteen moves to judge by."""
    suspected = Counter()
    for seed in range(20):
        *_, (state, known), _ = turns([at_random, *[BOTS["normal"]] * 3], seed)
        beliefs, rng = Beliefs(view(state, 3), known, weights.learnt()), Random(seed)
        for _ in range(50):
            suspected.update(seat for seat, careless in enumerate(beliefs.deal(rng)[1]) if careless)
    assert suspected[0] > 1000 / 5
    assert max(suspected[1], suspected[2]) < 1000 / 20


def test_hard_spends_the_same_effort_whatever_its_hidden_card(monkeypatch):
    def counted(*arguments):
        ends, effort = playouts.try_in_a_new_world(*arguments)
        spent[card] += effort
        return ends, effort

    spent = Counter()
    monkeypatch.setattr(hard, "try_in_a_new_world", counted)
    for card in ("conspiracy", "ambush", "soldier", "archer"):
        hard.choose(view(line(f"A:?{card} B:?heir+1 C:lord", seats=3, round=2).state, 0), [], Random(0))
    assert all(hard.EFFORT <= effort < 1.05 * hard.EFFORT for effort in spent.values())


def test_hard_stops_at_once_when_asked_and_still_has_a_legal_move(monkeypatch):
    def counted(*arguments):
        tried.append(arguments)
        return playouts.try_in_a_new_world(*arguments)

    tried, seen = [], view(load(deal(5, Random(0))), 0)
    monkeypatch.setattr(hard, "try_in_a_new_world", counted)
    assert game.bot("hard", lambda: len(tried) >= 2)(seen, [], Random(0)) in seen.legal
    assert len(tried) == 2


def test_the_seats_chances_add_up_to_one_and_favour_the_leader():
    chances = playouts.seat_chances(placement("A:queen", seats=3, influence=[12, 1, 1]).state, Random(0), 500)
    assert sum(chances) == pytest.approx(1)
    assert chances[0] > 0.6
    assert playouts.seat_chances(line("A:queen").state, Random(0), 500) == [1, 0]


@pytest.mark.parametrize(("level", "games", "least"), [("easy", 60, 27), ("normal", 60, 40), ("hard", 12, 8)])
def test_a_bot_beats_random_play(level, games, least):
    wins = 0
    for seed in range(games):
        *_, (end, _) = turns([QUICK[level] if seat == seed % 4 else at_random for seat in range(4)], seed, box="mixed")
        wins += seed % 4 in winners(end)
    assert wins >= least


def test_training_learns_the_tables_that_ship():
    trained = json.loads(weights.dumps(training.train(100, Random(0))))
    shipped = json.loads(files("oriflamme.bots").joinpath("weights.json").read_text(encoding="utf-8"))
    assert set(trained) <= set(shipped) == {name for readers in weights.READERS.values() for name, _ in readers}
    assert trained["reveal: last"]["1"] > 0
    assert json.loads(weights.dumps(weights.loads(json.dumps(trained)))) == trained
