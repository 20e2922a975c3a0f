"""How honest the review is: its chances against what happened, and its grades against a far longer search."""

import argparse
import time
from collections import defaultdict
from random import Random
from statistics import fmean, stdev

from msgspec.structs import replace

from tests.tui.review.reviews import played
from tui.analysis.review import Analysis, chances_at, decision_at
from tui.games.registry import GAMES
from tui.match.match import Match, Timeline, thought

LEVELS = ("random", "easy", "normal", "hard")
LONGER = 12
"""How many times the review's effort the longer search gets."""


def calibration(game, seeds):
    """Five moments of each game of three to five normal bots."""
    tenths, judge = defaultdict(list), GAMES[game].judge()
    for seed in seeds:
        match, rng = played(game, ["normal"] * (3 + seed % 3), seed), Random(seed)
        winners, timeline = match.game.winners(match.state), Timeline(match)
        for moment in rng.sample(range(len(match.record.moves)), 5):
            for seat, chance in enumerate(chances_at(match.game, judge, timeline.state(moment), seed)):
                tenths[min(int(chance * 10), 9)].append((chance, (seat in winners) / max(len(winners), 1)))
    for tenth, pairs in sorted(tenths.items()):
        said, won = (100 * fmean(each) for each in zip(*pairs, strict=True))
        print(f"  {tenth}0s: said {said:4.1f}, won {won:4.1f}, off by {won - said:+4.1f} ({len(pairs)} chances)")


def losses(game, seeds):
    """Every level is asked the same four decisions of each game, so that they differ by their moves alone."""
    by_level, judge = defaultdict(list), GAMES[game].judge()
    for seed in seeds:
        match = played(game, ["normal"] * 4, seed)
        for moment in Random(seed).sample(list(Timeline(match).choices), 4):
            then = Match(match.game, replace(match.record, moves=match.record.moves[:moment]))
            moves = {level: str(thought(then, level, seed)()) for level in LEVELS}
            lost = {
                move: decision_at(then, judge, then.state, moment, 0).graded(move).loss for move in {*moves.values()}
            }
            for level, move in moves.items():
                by_level[level].append(100 * lost[move])
    for level in LEVELS:
        lost = by_level[level]
        print(f"  {level}: {fmean(lost):.2f} ± {2 * stdev(lost) / len(lost) ** 0.5:.2f} points ({len(lost)} decisions)")


def flags(game, seeds):
    """Every move of some late decisions is tried as the one played. The longer search has its own seed."""
    judge, flagged = GAMES[game].judge(), {"lose 20 points": [], "lose nothing": []}
    for seed in seeds:
        match, rng = played(game, ["normal"] * (2 + seed % 3), seed), Random(seed)
        timeline = Timeline(match)
        for moment in rng.sample(list(timeline.choices)[-12:], 2):
            state = timeline.state(moment)
            longer = decision_at(match, judge, state, moment, 1)
            best, *others = longer.ranked(LONGER / 4)
            for move in {best, *others[:1], others[-1]}:
                loss = 0 if move == best else longer.compare(best, move, LONGER).loss
                if loss >= 0.2 or loss < 0.005:
                    grade = decision_at(match, judge, state, moment, 0).graded(move).grade
                    flagged["lose 20 points" if loss >= 0.2 else "lose nothing"].append(grade != "sound")
    for kind, found in flagged.items():
        print(f"  of {len(found)} moves that {kind}, {sum(found)} are flagged")


def duration(game, seeds):
    for seed in seeds:
        analysis, began = Analysis(played(game, ["normal"] * 4, seed), GAMES[game], jobs=1), time.process_time()
        list(analysis.steps())
        print(f"  {len(analysis.grades)} decisions in {time.process_time() - began:.0f} s of one core")


def main():
    parts = {"calibration": (calibration, 600), "losses": (losses, 40), "flags": (flags, 60), "duration": (duration, 2)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append")
    parser.add_argument("--part", choices=parts, action="append")
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=1_100_000, help="the chances were tuned from 700,000 to 1,001,000")
    asked = parser.parse_args()
    for game in asked.game or GAMES:
        for name in asked.part or parts:
            measure, games = parts[name]
            print(f"{game}, {name}", flush=True)
            measure(game, range(asked.seed, asked.seed + (asked.games or games)))


if __name__ == "__main__":
    main()
