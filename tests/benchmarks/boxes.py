"""How often one Oriflamme bot beats three others with a box, seats rotating, and how long it thinks.

A row is BOX,ONE,THREE. A player is a level, or `hard@1000` for another effort:

    python -m tests.benchmarks.boxes ablaze,hard,normal mixed,normal,easy
"""

import argparse
import time
from functools import partial
from statistics import fmean

from oriflamme.bots import BOTS, hard
from tui.analysis.report import win_rate
from tui.analysis.simulation import PLAYERS, Plan, play_games
from tui.games.registry import GAMES


def player(name):
    if name.startswith("hard@"):
        return partial(hard.choose, effort=int(name.removeprefix("hard@")))
    return (lambda view, events, rng: rng.choice(view.legal)) if name == "random" else BOTS[name]


def measure(row, asked):
    box, one, three = row.split(",")
    bot, times = player(one), []

    def timed(view, events, rng):
        began = time.process_time()
        move = bot(view, events, rng)
        times.append(time.process_time() - began)
        return move

    entry = GAMES["oriflamme"]
    setup = entry.variants().from_options({"box": box}, "simulate")
    plan = Plan(entry.rules, (timed, *[player(three)] * 3), asked.games, asked.seed, setup)
    rate = win_rate(play_games(plan, range(asked.games)).sample(PLAYERS, "1"))
    return (
        f"{box:8} {one} against {three}: {rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%}) of {asked.games} games; "
        f"thinks {1000 * fmean(times):.1f} ms, at most {1000 * max(times):.0f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rows", nargs="+")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    for row in asked.rows:
        print(measure(row, asked), flush=True)


if __name__ == "__main__":
    main()
