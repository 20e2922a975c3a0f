"""`kill -9` at random moments, while bots play and save as fast as they can. Each save must open, up to date."""

import argparse
import signal
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from tests.terminal.driver import Terminal
from tui.games.registry import GAMES
from tui.match.saves import Save

WITNESSED = """
import os
from tui.cli import main
from tui.match.match import Match

play, tally = Match.play, os.open("begun", os.O_WRONLY | os.O_CREAT | os.O_APPEND)

def counted(self, move):
    os.write(tally, b".")
    return play(self, move)

Match.play = counted
main()
"""
"""The command, leaving a mark in a file as each move begins."""


def kill_once(home, rng):
    """How many of the moves begun are missing from the save."""
    home.mkdir()
    game, begun = rng.choice(list(GAMES)), home / "begun"
    arguments = ("play", game, "--players", ",".join(["bot:random"] * 5), "--pace", "instant")
    with Terminal(home, *arguments, command=(sys.executable, "-c", WITNESSED)) as terminal:
        terminal.wait_until(lambda: begun.exists() and begun.stat().st_size)
        terminal.watch(rng.uniform(0, 0.4))
        terminal.child.kill(signal.SIGKILL)
        terminal.wait_for_exit()
    (path,) = (home / "saves").glob("*.json")
    with closing(Save.open(path, GAMES)) as save:
        return begun.stat().st_size - len(save.match.record.moves)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    rng = Random(1)
    with tempfile.TemporaryDirectory() as folder:
        behind = Counter(kill_once(Path(folder, str(number)), rng) for number in range(parser.parse_args().kills))
    print(f"{behind.total()} saves opened; by moves behind: {dict(sorted(behind.items()))}")
    sys.exit(max(behind) > 1)


if __name__ == "__main__":
    main()
