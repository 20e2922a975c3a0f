"""Phones at the real command, on loopback: how soon a move is seen, what is sent, and what waiting costs (Linux)."""

import gzip
import re
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import quantiles
from urllib.parse import urlencode

from tests.benchmarks.responsiveness import cpu_seconds
from tests.terminal.phones import PHONES, TableTerminal
from tests.tui.phones.room import Handset
from tests.tui.tables import NAMES
from tui.games.registry import GAMES

MOVES, WAITED = 60, 30
GZIP = {"Accept-Encoding": "gzip"}
_QUIET = 0.25
"""Seconds with no output, after which the terminal has finished drawing."""


class Stopwatch(TableTerminal):
    """While `held` is a list the emulator rests, since a terminal's own drawing is not counted."""

    held, drawn_at = None, 0.0

    def show(self, data):
        self.drawn_at = time.perf_counter()
        super().show(data) if self.held is None else self.held.append(data)

    def catch_up(self):
        with self._lock:
            held, self.held = self.held, None
            super().show(b"".join(held))


def polled(handset, version):
    """When an update came, and its size."""
    response = handset.send("GET", f"/?after={version}", **GZIP)
    return time.perf_counter(), len(response.body)


def timed_move(terminal, handsets, pool, rng):
    """From the confirming tap to the last screen to show it: seconds, the program's CPU seconds, the largest update."""
    deciding = next((each for each in handsets if each.get().is_turn), None)
    if not deciding:
        return None
    form = deciding.choose(rng.choice)
    polls = [pool.submit(polled, each, each.get().version) for each in handsets]
    time.sleep(_QUIET)
    terminal.held, used, began = [], cpu_seconds(terminal), time.perf_counter()
    deciding.send("POST", "/", urlencode(form))
    times, sizes = zip(*(poll.result() for poll in polls), strict=True)
    while time.perf_counter() < max(terminal.drawn_at, *times) + _QUIET:
        time.sleep(0.05)
    measured = max(terminal.drawn_at, *times) - began, cpu_seconds(terminal) - used, max(sizes)
    terminal.catch_up()
    return measured


def waiting_share(terminal, handsets, pool):
    """Of one core."""

    def wait(handset, version):
        while time.monotonic() < end:
            assert handset.send("GET", f"/?after={version}").status == 204

    versions = [each.get().version for each in handsets]
    end, used, began = time.monotonic() + WAITED, cpu_seconds(terminal), time.monotonic()
    list(pool.map(wait, handsets, versions))
    return (cpu_seconds(terminal) - used) / (time.monotonic() - began)


def first_load(handset):
    """The page, and all that it names."""
    page = handset.send("GET", "/", **GZIP).body
    files = re.findall(r'(?:src|href)="(/phone\.\w+)"', gzip.decompress(page).decode())
    return len(page) + sum(len(handset.send("GET", path, **GZIP).body) for path in files)


def measure(game):
    names, rng = NAMES[: GAMES[game].rules().SEATS[-1]], Random(1)
    arguments = "play", game, "--players", ",".join(names), "--seed", 1, "--pace", "instant", *PHONES
    with (
        tempfile.TemporaryDirectory() as home,
        Stopwatch(Path(home), *arguments, COLORTERM="truecolor") as terminal,
        ThreadPoolExecutor(len(names)) as pool,
    ):
        handsets = [Handset(terminal.address) for _ in names]
        for handset, name in zip(handsets, names, strict=True):
            handset.join(terminal.address, name)
        terminal.go_on()
        moves = [each for _ in range(MOVES) if (each := timed_move(terminal, handsets, pool, rng))]
        seconds, cpu, sizes = zip(*moves, strict=True)
        print(
            f"{game}, {len(names)} phones, {len(moves)} moves; curtains: {terminal.written.count(b'Pass the device')}"
        )
        for name, values in (("wall", seconds), ("CPU", cpu)):
            tenths = quantiles(values, n=10)
            print(
                f"  a move to every screen, {name}: median {1000 * tenths[4]:.0f} ms, 9 in 10 {1000 * tenths[8]:.0f} ms"
            )
        print(f"  first load {max(map(first_load, handsets)) / 1000:.1f} kB; largest update {max(sizes) / 1000:.1f} kB")
        print(f"  waiting: {waiting_share(terminal, handsets, pool):.2%} of a core")


if __name__ == "__main__":
    for each in GAMES:
        measure(each)
