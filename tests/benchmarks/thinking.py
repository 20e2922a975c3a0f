"""The CPU time that `hard` takes for a decision, at every player count, against `normal` bots.

Moves with no alternative are left out, as they would flatter the mean.
"""

import argparse
import sys
import time
from statistics import fmean

from tui.games.registry import GAMES
from tui.simulation.runs import Plan, play_games

MEAN_ALLOWED = 0.35
MOST_ALLOWED = 1.0


def thinking_times(game, seats, games, seed):
    hard, times = GAMES[game].rules().bot("hard"), []

    def timed(view, events, rng):
        began = time.process_time()
        move = hard(view, events, rng)
        if len(view.legal) > 1:
            times.append(time.process_time() - began)
        return move

    play_games(Plan(GAMES[game].rules, (timed, *["normal"] * (seats - 1)), games, seed), range(games))
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append")
    parser.add_argument("--games", type=int, default=10, help="for each player count")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    slow = False
    for game in asked.game or GAMES:
        for seats in GAMES[game].rules().SEATS:
            times = thinking_times(game, seats, asked.games, asked.seed)
            mean, most = fmean(times), max(times)
            print(f"{game:9} {seats} players: mean {mean:.2f} s, most {most:.2f} s; {len(times)} decisions", flush=True)
            slow |= mean > MEAN_ALLOWED or most > MOST_ALLOWED
    sys.exit(slow)


if __name__ == "__main__":
    main()
