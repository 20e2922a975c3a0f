"""Moves a second in a simulation of four random bots on one core, against RLCard's UNO in the same run.

RLCard is not a dependency. To keep it out of the project's environment:

    python -m pip install --target ../rlcard rlcard
    PYTHONPATH=../rlcard python -m tests.benchmarks.speed
"""

import argparse
import sys
import time
from importlib.metadata import version
from random import Random
from statistics import median

from tests.simulated import simulate
from tui.analysis.simulation import Plan
from tui.games.registry import GAMES

GOALS = {"oriflamme": 3.0, "drapeau": 1.5}
GAMES_A_ROUND = {"uno": 250, "oriflamme": 800, "drapeau": 16}
"""About half a second each, so that a change in the machine's load reaches all three alike."""


def uno(rlcard, seed):
    env, rng, moves = rlcard.make("uno", config={"seed": seed}), Random(seed), 0
    for _ in range(GAMES_A_ROUND["uno"]):
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            moves += 1
    return moves


def ours(game, seed):
    """As the command does it: with the deal, the events and the counting for the balance report."""
    count = GAMES[game].balance().count
    return simulate(Plan(GAMES[game].rules, ("random",) * 4, GAMES_A_ROUND[game], seed, count=count), jobs=1).moves


def rate(run, *args):
    began = time.process_time()
    return run(*args) / (time.process_time() - began)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=9)
    rounds = parser.parse_args().rounds
    try:
        import rlcard
    except ImportError:
        sys.exit(__doc__)
    rates = {name: [] for name in GAMES_A_ROUND}
    for seed in range(rounds):
        rates["uno"].append(rate(uno, rlcard, seed))
        for game in GOALS:
            rates[game].append(rate(ours, game, seed))
    print(f"Moves a second of CPU time, median of {rounds} interleaved rounds")
    print(f"{'uno':10} {median(rates['uno']):8,.0f}  RLCard {version('rlcard')}")
    missed = False
    for game, goal in GOALS.items():
        ratios = [own / baseline for own, baseline in zip(rates[game], rates["uno"], strict=True)]
        spread = f"rounds from {min(ratios):.1f} to {max(ratios):.1f}"
        print(f"{game:10} {median(rates[game]):8,.0f}  {median(ratios):.1f} times UNO ({spread}; goal {goal})")
        missed |= median(ratios) < goal
    sys.exit(missed)


if __name__ == "__main__":
    main()
