"""Start-up, keys, frames and memory in a real pseudo-terminal, beside a minimal Textual app in the same run (Linux)."""

import os
import sys
import tempfile
import time
from contextlib import suppress
from math import nan
from pathlib import Path
from statistics import median

import pexpect

from tests.terminal.driver import Terminal
from tests.tui.match.samples import endless
from tests.tui.tables import LONG_NAMES, advance, dealt, long_line
from tui.games.registry import GAMES
from tui.match.record_files import record_text
from tui.screen.frame_throttle import ANSWER, QUESTION

MINIMAL = """
from textual.app import App
from textual.widgets import Static

class Minimal(App):
    count = 0
    def compose(self):
        yield Static("ready")
    def on_key(self):
        self.count += 1
        self.query_one(Static).update(f"key {self.count}")

Minimal().run()
"""
SIZES = ((80, 24), (160, 45))
COLOURS = {"COLORTERM": "truecolor"}
"""True colour sends the most."""
STARTS, ROUNDS, REMATCHES, WATCHED = 9, 5, 20, 25
KEYS = ["right", "right", "left", "left"] * 3
BOTS = "bot:easy,bot:easy,bot:easy,bot:easy,bot:easy"


def cpu_seconds(terminal):
    tasks = Path(f"/proc/{terminal.child.pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def drained(terminal, silence):
    """What comes until a silence, and when its last byte did. The emulator is left out, as a terminal's drawing is."""
    data, last = b"", time.perf_counter()
    with suppress(pexpect.TIMEOUT):
        while True:
            data += terminal.child.read_nonblocking(1 << 16, silence)
            last = time.perf_counter()
    return data, last


def start_time(open_terminal, last_words):
    """To the first full frame: in seconds, and in seconds of CPU."""
    began = time.perf_counter()
    with open_terminal() as terminal:
        data = b""
        while last_words not in data:
            data += terminal.child.read_nonblocking(1 << 16, 30)
        return time.perf_counter() - began, cpu_seconds(terminal)


def key_cost(terminal, key):
    """From a cursor key to the last byte of the repaint: seconds, seconds of CPU, and bytes."""
    began, used = time.perf_counter(), cpu_seconds(terminal)
    terminal.send(key)
    first = terminal.child.read_nonblocking(1 << 16, 5)
    rest, last = drained(terminal, 0.08)
    return last - began, cpu_seconds(terminal) - used, len(first + rest)


def frame_cost(home, game, size):
    """Seconds of CPU and bytes for a frame, over a game among bots. Their moves and the narration are counted in."""
    with Terminal(home, "play", game, "--players", BOTS, "--seed", 1, size=size, **COLOURS) as terminal:
        terminal.wait_for("Help")
        data, used, end = b"", cpu_seconds(terminal), time.monotonic() + WATCHED
        while time.monotonic() < end:
            with suppress(pexpect.TIMEOUT):
                data += (more := terminal.child.read_nonblocking(1 << 16, 0.1))
                terminal.child.send(ANSWER * more.count(QUESTION.encode()))
        frames = data.count(QUESTION.encode()) or nan
        return (cpu_seconds(terminal) - used) / frames, len(data) / frames


def resident(terminal):
    """In MiB."""
    pages = int(Path(f"/proc/{terminal.child.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGESIZE") / 2**20


def at_the_table(home, name, match, size):
    """A game resumed, with the curtain lifted and the cursor on the first choice."""
    path = home / f"{name}-{size[0]}.json"
    path.write_text(record_text(match), encoding="utf-8")
    terminal = Terminal(home, "resume", path, "--pace", "instant", size=size, **COLOURS)
    terminal.wait_for("Press Space")
    terminal.lift()
    terminal.send("home")
    return terminal


def tables(home, size):
    def acting_after(moves):
        return advance(
            endless(moves, seats=6), lambda match: match.state.step == "act" and match.state.hands[match.to_act]
        )

    sea = advance(
        dealt("drapeau", LONG_NAMES), lambda match: len(match.record.moves) > 200 and match.state.step == "act"
    )
    line = at_the_table(home, "line", long_line(), size)
    line.confirm()  # The cursor goes from the hand to the Line.
    line.send("home")
    return {
        "a hand of seven": at_the_table(home, "hand", dealt("oriflamme"), size),
        "five families, 18 slots": line,
        "six pirates": at_the_table(home, "sea", sea, size),
        "six pirates, move 2,000": at_the_table(home, "late", acting_after(2000), size),
    }


def rematches(home):
    """The memory after each game among bots."""
    sizes = []
    with Terminal(home, "play", "oriflamme", "--players", BOTS, "--pace", "instant", size=SIZES[-1]) as terminal:
        for _ in range(REMATCHES + 1):
            terminal.wait_for("Rematch")
            sizes.append(resident(terminal))
            terminal.send("r")
            terminal.wait_until(lambda: "Rematch" not in terminal.text)
    return sizes


def compared(ours, base):
    return f"{ours * 1000:.1f} ms ({ours / base:.2f}x)"


def measure(home, size):
    def minimal():
        return Terminal(home, command=(sys.executable, "-c", MINIMAL), size=size, **COLOURS)

    def menu():
        return Terminal(home, size=size, **COLOURS)

    starts = [(*start_time(minimal, b"ready"), *start_time(menu, b"quit")) for _ in range(STARTS + 1)][1:]
    base, base_cpu, ours, ours_cpu = map(median, zip(*starts, strict=True))
    print(f"start: minimal {base * 1000:.0f} ms, menu {compared(ours, base)}, CPU {compared(ours_cpu, base_cpu)}")

    terminals = {"minimal": minimal(), **tables(home, size)}
    costs = {name: [] for name in terminals}
    for _ in range(ROUNDS):
        for name, terminal in terminals.items():
            drained(terminal, 0.4)
            costs[name] += [key_cost(terminal, key) for key in KEYS]
    busy = {name: cpu_seconds(terminal) for name, terminal in terminals.items()}
    time.sleep(10)
    (base, base_cpu, _), base_size = map(median, zip(*costs["minimal"], strict=True)), resident(terminals["minimal"])
    for name, terminal in terminals.items():
        with terminal:
            (times, cpu, sent), size_now = zip(*costs[name], strict=True), resident(terminal)
            print(
                f"{name}: key {compared(median(times), base)}, CPU {compared(median(cpu), base_cpu)},",
                f"{max(sent)} bytes at most, {size_now:.1f} MiB ({size_now / base_size:.2f}x),",
                f"{cpu_seconds(terminal) - busy[name]:.3f} s of CPU in 10 idle seconds",
            )
    for game in GAMES:
        cpu, sent = frame_cost(home, game, size)
        print(f"a frame of {game}: CPU {compared(cpu, base_cpu)}, {sent:.0f} bytes")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for each in SIZES:
            print("At {}×{}:".format(*each))
            measure(Path(folder), each)
        print("MiB after 0, 5, 10, 15 and 20 rematches:", *(f"{mib:.1f}" for mib in rematches(Path(folder))[::5]))
