"""How long the standings of 2,000 saves take: `python -m tests.benchmarks.season [OTHER_COMMAND…]`.

Each command is run as `COMMAND players --json`, with no cache and then with it. The times are CPU time, start included.
"""

import os
import resource
import shlex
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from tests.tui.tables import NAMES, advance, dealt
from tui.games.registry import GAMES
from tui.match.players import Player
from tui.match.record_files import record_text

SAVES = 2_000
OURS = [sys.executable, "-c", "import tui.cli; tui.cli.main()"]
START = """
from tui.match.settings import Settings
from tui.menus.context import Menu
from tui.screen.app import EtendardApp

async def leave(pilot):
    pilot.app.exit()

EtendardApp(Menu(), Settings(), {}).run(headless=True, auto_pilot=leave)
"""


def write_saves(folder):
    """Twenty games of each kind, of two to five people, each saved again with other names and dates."""
    rng = Random(1)
    games = [advance(dealt(game, NAMES[: 2 + n % 4], n), lambda match: False) for game in GAMES for n in range(20)]
    folder.mkdir()
    for number in range(SAVES):
        match = games[number % len(games)]
        record, date = match.record, datetime(2020, 1, 1, tzinfo=UTC) + timedelta(days=number)
        record.players = [*map(Player, rng.sample(NAMES, len(record.players)))]
        record.notes.started = record.notes.saved = date.isoformat()
        (folder / f"{number}.json").write_text(record_text(match), encoding="utf-8")


def seconds(command, home):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, env=os.environ | {"ETENDARD_HOME": home}, cwd=home, capture_output=True, check=True)
    assert done.stderr == b"", done.stderr
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - sum(before[:2])


def main():
    with TemporaryDirectory() as home:
        write_saves(folder := Path(home, "saves"))
        for command in (OURS, *map(shlex.split, sys.argv[1:])):
            for cache in folder.glob(".*"):
                cache.unlink()
            first, *later = (seconds([*command, "players", "--json"], home) for _ in range(6))
            print(f"{shlex.join(command)}: {first:.1f} s at first, then {median(later):.2f} s", flush=True)
        start = median(seconds([sys.executable, "-c", START], home) for _ in range(5))
        print(f"the app's start, to its menu: {start:.2f} s")


if __name__ == "__main__":
    main()
