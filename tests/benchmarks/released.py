"""How often a Drapeau Noir bot beats three bots of another version on `basic`, seats rotating.

Each version keeps its own state of the same game, and shows it to its own bots. A row is ONE,THREE:

    python -m tests.benchmarks.released ../etendard-1.0 hard,normal easy,easy
"""

import argparse
import sys
from functools import cache, partial
from importlib import import_module
from random import Random

import drapeau
from drapeau.bots import BOTS
from drapeau.game import is_overlong
from tui.analysis.pool import cores, results
from tui.analysis.report import win_rate
from tui.analysis.simulation import Sample


@cache
def other_version(folder, package):
    """A game's package as it is in a folder, loaded beside this one with its bots."""

    def take_modules():
        return {name: sys.modules.pop(name) for name in list(sys.modules) if name.partition(".")[0] == package}

    ours = take_modules()
    sys.path.insert(0, folder)
    import_module(f"{package}.bots")
    if package == "oriflamme":
        import_module("oriflamme.bots.weights").learnt()
    theirs = take_modules()[package]
    sys.path.pop(0)
    sys.modules.update(ours)
    return theirs


class Table:
    """One version's state and events."""

    def __init__(self, rules, start):
        self.rules, self.events = rules, []
        self.state = rules.load(start, log=self.events.append)

    def ask(self, bot, seat, rng):
        return bot(self.rules.view(self.state, seat), [self.rules.redact(event, seat) for event in self.events], rng)

    def play(self, move):
        self.state, events = self.rules.play(self.state, self.rules.parse(str(move)))
        self.events += events


def wins(folder, one, three, seed, number):
    old, rng = other_version(folder, "drapeau"), Random(f"{seed}-{number}")
    start = drapeau.deal(4, rng)
    ours, theirs = Table(drapeau, start), Table(old, start)
    while (seat := drapeau.to_act(ours.state)) is not None and not is_overlong(ours.state):
        moves = drapeau.chances(ours.state) or drapeau.legal_moves(ours.state)
        if seat == "chance" or len(moves) == 1:
            move = rng.choice(moves)
        else:
            move = ours.ask(BOTS[one], seat, rng) if seat == number % 4 else theirs.ask(old.bots.BOTS[three], seat, rng)
        ours.play(move)
        theirs.play(move)
    return number % 4 in drapeau.winners(ours.state)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", help="a checkout of the other version")
    parser.add_argument("rows", nargs="+")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=cores())
    asked = parser.parse_args()
    for row in asked.rows:
        work, games = partial(wins, asked.folder, *row.split(","), asked.seed), asked.games
        won = sum(results(work, iter(range(games)), asked.jobs))
        rate = win_rate(Sample(games, won, games))
        print(f"{row}: {rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%}) of {games} games", flush=True)


if __name__ == "__main__":
    main()
