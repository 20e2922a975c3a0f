"""Whether games of Drapeau Noir among `easy` bots, and among `normal` ones, all end.

Oriflamme always ends after six rounds. The games of `hard` are counted by `strength`.
"""

import argparse
import sys

from drapeau.cards import SEATS
from tests.simulated import simulate
from tui.analysis.report import median_of
from tui.analysis.simulation import Plan
from tui.games.registry import GAMES

LEVELS = ("easy", "normal")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--deck", default="high-seas", help="a name or a file")
    asked = parser.parse_args()
    setup = GAMES["drapeau"].variants().from_options({"deck": asked.deck}, "simulate")
    unfinished = 0
    for level in LEVELS:
        for seats in SEATS:
            tally = simulate(Plan(GAMES["drapeau"].rules, (level,) * seats, asked.games, asked.seed, setup), asked.jobs)
            print(
                f"{seats} pirates, {level}: {tally.unfinished} unfinished in {tally.games};",
                f"median {median_of(tally.by_progress)} turns, longest {max(tally.by_progress)}",
                flush=True,
            )
            unfinished += tally.unfinished
    sys.exit(unfinished > 0)


if __name__ == "__main__":
    main()
