"""How honest the review is: its chances against what happened, and its grades against a far longer search."""

import argparse
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from tests.tui.analysis.reviews import check_against_record, evening, played, text
from tests.tui.tables import NAMES, as_played, dealt
from tui.analysis.review import Analysis, chances_at, decision_at
from tui.analysis.story import Story, lessons
from tui.games.registry import GAMES
from tui.match.match import Match, Timeline, automatic_move, thought
from tui.table.hints import hint_text

LEVELS = ("random", "easy", "normal", "hard")
CURSORY = 0.1
"""About the least effort that a decision of a usual game gets."""
LONGER = 8
"""How many times the review's full effort the longer search gets."""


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
                    grade = decision_at(match, judge, state, moment, 0).graded(move, CURSORY).grade
                    flagged["lose 20 points" if loss >= 0.2 else "lose nothing"].append(grade != "sound")
    for kind, found in flagged.items():
        print(f"  of {len(found)} moves that {kind}, {sum(found)} are flagged")


def reviews(game, seeds):
    """Each review is printed as a loser reads it. Its lessons are checked, then graded again under another seed."""
    held, seconds = [], []
    for seed in seeds:
        analysis, spent = timed(evening(game, seed))
        said, story, match = text(analysis), Story(analysis), analysis.match
        seconds.append(spent)
        print(f"\n  Game {seed}, {len(match.record.moves)} moves")
        for seat, player in enumerate(match.record.players):
            print(f"  {player.name} {said.verdict(story, seat)}")
        for moment in lessons(analysis):
            check_against_record(analysis, moment)
            again = decision_at(match, analysis.judge, analysis.timeline.state(moment), moment, 1)
            held.append(again.graded(match.record.moves[moment]).grade != "sound")
            print(f"  {'+' if held[-1] else '-'} {said.name(moment)}, {said.when(moment)}. {said.decision(moment)}")
        for swing in story.turning_points:
            print(f"  ◆ {said.when(swing.start)}. {said.swing(swing, swing.most_moved)}")
        print(f"  {said.bluff(story.best_bluff) if story.best_bluff else 'No bluff.'}", flush=True)
    print(f"\n  {sum(held)} of {len(held)} lessons are at least an inaccuracy under another seed")
    for name, each in zip(("the lessons", "the whole", "a second opening"), zip(*seconds, strict=True), strict=True):
        print(f"  CPU seconds for {name}: median {median(each):.2f}, most {max(each):.2f}")


def hints(game, seeds):
    """Three decisions of each game."""
    for seed in seeds:
        analysis = Analysis(evening(game, seed), GAMES[game])
        for moment in Random(seed).sample(sorted(analysis.people), 3):
            began, state = time.process_time(), analysis.timeline.state(moment)
            advice = decision_at(analysis.match, analysis.judge, state, moment, 0).advice()
            print(f"  {time.process_time() - began:.1f} s: {hint_text(text(analysis).commentary(moment), advice)}")


def longest(game, seeds):
    """People who move at random, and in Drapeau Noir take moves back until the game has 3,000."""
    for seed in seeds:
        match, rng = dealt(game, NAMES[:5], seed, as_played(game)), Random(seed)
        while game == "drapeau" and len(match.record.moves) < 3000:
            match.play(automatic_move(match, seed) or rng.choice(match.game.legal_moves(match.state)))
            if match.to_act is None:
                match = Match(match.game, replace(match.record, moves=match.record.moves[: -rng.randrange(10, 80)]))
        match = match if game == "drapeau" else played(game, ["random"] * 5, seed)
        _, (first, whole, again) = timed(match)
        print(f"  {len(match.record.moves)} moves: lessons {first:.0f} s, whole {whole:.0f} s, again {again:.2f} s")


def timed(match):
    """An analysis on one core, with the CPU time to its lessons, to its end, and to open it again."""
    with TemporaryDirectory() as cache:
        opened = partial(Analysis, match, GAMES[match.game.NAME], jobs=1, cache=Path(cache))
        began, analysis = time.process_time(), opened()
        times = [time.process_time() - began for _ in analysis.steps() if analysis.has_lessons]
        began = time.process_time()
        assert opened().is_complete
        return analysis, (times[0], times[-1], time.process_time() - began)


def main():
    parts = {calibration: 600, losses: 40, flags: 60, reviews: 20, hints: 10, longest: 1}
    parts = {measure.__name__: (measure, games) for measure, games in parts.items()}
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
