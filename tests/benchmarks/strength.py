"""How often one bot beats three of a lower level, seats rotating. A fair share is 25%.

The rows with `hard` take long: choose rows with --game and --level.
"""

import argparse
import sys

from tests.simulated import simulate
from tui.analysis.report import win_rate
from tui.analysis.simulation import PLAYERS, Plan
from tui.games.registry import GAMES

GOALS = [
    ("oriflamme", "easy", "random", 0.45),
    ("oriflamme", "normal", "easy", 0.38),
    ("oriflamme", "hard", "normal", 0.45),
    ("oriflamme", "hard", "random", 0.90),
    ("drapeau", "easy", "random", 0.90),
    ("drapeau", "normal", "easy", 0.36),
    ("drapeau", "hard", "normal", 0.40),
]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append")
    parser.add_argument("--level", choices=["easy", "normal", "hard"], action="append", help="of the one bot")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--deck", default="high-seas", help="for Drapeau Noir: a name or a file")
    asked = parser.parse_args()
    missed = False
    for game, one, three, goal in GOALS:
        if game in (asked.game or GAMES) and one in (asked.level or [one]):
            setup = GAMES[game].variants().from_options({"deck": asked.deck} if game == "drapeau" else {}, "simulate")
            plan = Plan(GAMES[game].rules, (one, three, three, three), asked.games, asked.seed, setup)
            tally = simulate(plan, asked.jobs)
            rate = win_rate(tally.sample(PLAYERS, "1"))
            print(
                f"{game:9} {one:6} against {three:6} {rate.value:6.1%} ({rate.low:.1%} to {rate.high:.1%}),",
                f"goal {goal:.0%}; {tally.games} games, {tally.unfinished} unfinished",
                flush=True,
            )
            missed |= rate.value < goal
    sys.exit(missed)


if __name__ == "__main__":
    main()
