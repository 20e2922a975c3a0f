"""A `normal` pirate who always passes in the action step, against `normal` ones. It should not get a fair share."""

import argparse
import sys

from drapeau.bots import BOTS
from drapeau.cards import SEATS
from drapeau.moves import Move
from tests.simulated import simulate
from tui.analysis.report import win_rate
from tui.analysis.simulation import PLAYERS, Plan
from tui.games.registry import GAMES


def passer(view, events, rng):
    return Move("pass") if view.table.step == "act" else BOTS["normal"](view, events, rng)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pirates", type=int, choices=SEATS, action="append")
    parser.add_argument("--against", choices=BOTS, default="normal")
    parser.add_argument("--deck", default="high-seas", help="a name or a file")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    setup = GAMES["drapeau"].variants().from_options({"deck": asked.deck}, "simulate")
    flawed = False
    for seats in asked.pirates or SEATS:
        players = (passer, *[asked.against] * (seats - 1))
        tally = simulate(Plan(GAMES["drapeau"].rules, players, asked.games, asked.seed, setup), asked.jobs)
        rate = win_rate(tally.sample(PLAYERS, "1"))
        print(
            f"{seats} pirates: {rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%}), fair share {1 / seats:.1%};",
            f"{tally.games} games, {tally.unfinished} unfinished",
            flush=True,
        )
        flawed |= rate.against(1 / seats) != "low"
    sys.exit(flawed)


if __name__ == "__main__":
    main()
