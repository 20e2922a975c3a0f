"""Bots against bots: seats, seeds, secrets and processes."""

import errno
import multiprocessing
import os
import signal
import sys
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

import oriflamme
from drapeau.events import Drew
from tests.simulated import simulate
from tui.analysis.pool import results
from tui.analysis.report import build_report
from tui.analysis.simulation import Plan, batches, play_game, play_games
from tui.games.registry import GAMES
from tui.text.problems import Problem


def bidding():
    """A third game: each bids once, and the highest bids share the win."""
    return SimpleNamespace(
        NAME="bidding",
        deal=lambda seats, rng, first, setup: seats,
        load=lambda seats, setup, log: [None] * seats,
        to_act=lambda bids: bids.index(None) if None in bids else None,
        apply=lambda bids, bid, log: bids.__setitem__(bids.index(None), bid),
        winners=lambda bids: tuple(seat for seat, bid in enumerate(bids) if bid == max(bids)),
        view=lambda bids, seat: seat,
        bot=lambda level: lambda seat, events, rng: {"low": 0, "high": 1, "early": int(seat == 0)}[level],
        resolve=lambda bids, bid: bid,
        check=lambda bids, bid: None,
        progress=lambda bids: 1,
        is_forced=lambda bids: False,
        is_overlong=lambda bids: False,
    )


def report(plan):
    return build_report(plan, simulate(plan, jobs=1), 1.0, plan.players)


def first_move(view, events, rng):
    return view.legal[0]


def wasteful_first_move(view, events, rng):
    rng.random()
    return view.legal[0]


def dying(view, events, rng):
    os._exit(1)


def test_wins_follow_the_players_while_their_seats_rotate():
    result = report(Plan(bidding, ("low", "high", "low"), 6, seed=0))
    assert (result.games, result.wins, result.moves) == (6, [0, 6, 0], 18)
    assert [row.total for row in result.tables["order"].rows] == [2, 2, 2]


def test_wins_by_order_of_play_follow_the_seats():
    result = report(Plan(bidding, ("early",) * 3, 30, seed=0))
    assert [(row.total, row.mark) for row in result.tables["order"].rows] == [(30, "high"), (0, "low"), (0, "low")]
    assert [(row.total, row.mark) for row in result.tables["players"].rows] == [(10, None)] * 3


def test_a_shared_win_is_split():
    assert report(Plan(bidding, ("high", "low", "high"), 3, seed=0)).wins == [1.5, 0, 1.5]


def test_an_overlong_game_is_stopped_after_100_turns_a_pirate_and_won_by_nobody():
    plan = Plan(GAMES["drapeau"].rules, (first_move, first_move), 2, seed=0)
    assert play_game(plan, 0).state.turns == 2 * 100 + 1
    result = report(plan)
    assert (result.games, result.unfinished, result.wins, result.length["moves"].games) == (2, 2, [0, 0], {})
    assert [row.mark for row in result.tables["players"].rows] == [None, None]


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_result_whatever_the_number_of_processes(game):
    plan = Plan(GAMES[game].rules, ("easy", "random", first_move), 13, seed=5)
    assert simulate(plan, jobs=1) == simulate(plan, jobs=3) == play_games(plan, reversed(range(13)))
    assert simulate(plan, jobs=1) != simulate(Plan(plan.game, plan.players, 13, seed=6), jobs=1)


@pytest.mark.parametrize("game", GAMES)
def test_one_seats_use_of_randomness_shifts_neither_chance_nor_another_seat(game):
    frugal, wasteful = (
        Plan(GAMES[game].rules, (bot, "random", "easy"), 1, 0) for bot in (first_move, wasteful_first_move)
    )
    assert play_game(frugal, 0) == play_game(wasteful, 0)


def test_a_bot_gets_its_own_view_and_every_event_as_its_seat_saw_it():
    game, shown = GAMES["drapeau"].rules(), []

    def watcher(view, events, rng):
        shown.append((view.seat, list(events)))
        return rng.choice(view.legal)

    outcome = play_game(Plan(GAMES["drapeau"].rules, ("easy", watcher), 1, seed=0), 0)
    redacted = [game.redact(event, 1) for event in outcome.events]
    assert all(seat == 1 and events == redacted[: len(events)] for seat, events in shown)
    assert Drew(0, None) in shown[-1][1]
    assert len(shown[-1][1]) > len(shown[0][1])


def test_a_bots_illegal_move_is_not_played():
    with pytest.raises(oriflamme.IllegalMoveError):
        play_game(Plan(GAMES["oriflamme"].rules, (lambda *_: oriflamme.parse("wait"), "random"), 1, seed=0), 0)


def test_stopping_early_leaves_no_process():
    with closing(batches(Plan(GAMES["oriflamme"].rules, ("random", "random"), 10**9, seed=0), jobs=2)) as work:
        assert next(work).games == 1
        assert len(multiprocessing.active_children()) == 2
    assert multiprocessing.active_children() == []


def test_a_lost_process_is_reported_rather_than_waited_for():
    with pytest.raises(Problem, match="simulate-worker-lost"):
        simulate(Plan(GAMES["oriflamme"].rules, (dying, "random"), 4, seed=0), jobs=2)
    assert multiprocessing.active_children() == []


def test_a_worker_that_cannot_write_its_record_says_why(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Problem, match="record-in-file"):
        simulate(Plan(GAMES["oriflamme"].rules, ("random", "random"), 4, seed=0, records=tmp_path / "file"), jobs=2)


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked")
def test_ctrl_c_while_the_workers_start_is_not_lost(monkeypatch):
    fork, before = os.fork, signal.signal(signal.SIGINT, signal.default_int_handler)
    monkeypatch.setattr(os, "fork", lambda: signal.raise_signal(signal.SIGINT) or fork())
    try:
        with pytest.raises(KeyboardInterrupt):
            simulate(Plan(GAMES["oriflamme"].rules, ("random", "random"), 4, seed=0), jobs=2)
    finally:
        signal.signal(signal.SIGINT, before)
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize("fresh", [False, True])
def test_closing_stops_a_task_that_is_under_way(fresh):
    with closing(results(time.sleep, iter([0, 3600, 3600]), 2, fresh)) as answers:
        assert next(answers) is None
    assert multiprocessing.active_children() == []


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked")
@pytest.mark.parametrize("refused", ["multiprocessing.synchronize.SemLock.__init__", "os.fork"])
def test_where_no_pool_can_start_this_process_does_the_work(monkeypatch, refused):
    def refuse(*arguments, **keywords):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(refused, refuse)
    assert list(results(abs, iter([-1, -2, -3]), 2)) == [1, 2, 3]
