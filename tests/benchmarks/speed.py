"""Moves a second in a simulation of four random bots on one core, as the command runs it."""

import time
from statistics import median

from tests.simulated import simulate
from tui.analysis.simulation import Plan
from tui.games.registry import GAMES

ROUNDS = 9
GAMES_A_ROUND = {"oriflamme": 800, "drapeau": 16}


def rate(game, seed):
    """With the deal, the events and the counting for the balance report."""
    plan = Plan(GAMES[game].rules, ("random",) * 4, GAMES_A_ROUND[game], seed, count=GAMES[game].balance().count)
    began = time.process_time()
    return simulate(plan, jobs=1).moves / (time.process_time() - began)


if __name__ == "__main__":
    for game in GAMES_A_ROUND:
        print(f"{game}: {median(rate(game, seed) for seed in range(ROUNDS)):,.0f} moves a second of CPU time")
