"""How long one person waits between decisions against three bots, by the narration's own clock.

A wait runs from one of their decisions to the next, and counts only if a bot decided meanwhile. No key skips ahead.
"""

import argparse
from statistics import mean, quantiles

from tests.tui.tables import as_played, dealt, seated
from tui.games.registry import GAMES
from tui.match.match import thought
from tui.match.players import BOT_NAMES, Player
from tui.table.prompts import Command
from tui.table.table import DEADLINES


def waits(game, seed, level="normal", pace="normal"):
    players = ["Léa", *(Player(name, level) for name in BOT_NAMES[:3])]
    table = seated(dealt(game, players, seed, as_played(game)), seed, pace=pace)
    viewer, waited, since_move, bot_moved = table.viewer, 0, 0, False
    while viewer.stage != "over":
        if telling := table.scene.telling:
            waited, since_move = waited + telling.seconds, since_move + telling.seconds
            table.send(Command.NEXT)
        elif viewer.stage == "waiting":
            waited, since_move, bot_moved = waited + max(DEADLINES[level] - since_move, 0), 0, True
            table.play_bot()
        else:
            if bot_moved:
                yield waited
            waited, since_move, bot_moved = 0, 0, False
            table.play(thought(viewer.match, "normal", seed)())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    games = parser.parse_args().games
    for game in GAMES:
        seconds = [wait for seed in range(games) for wait in waits(game, seed)]
        ninth = quantiles(seconds, n=10)[-1]
        print(f"{game}: {len(seconds)} waits, mean {mean(seconds):.1f} s, nine in ten under {ninth:.1f} s")


if __name__ == "__main__":
    main()
