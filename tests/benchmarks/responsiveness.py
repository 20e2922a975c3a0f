"""Start-up, key latency and memory in a real pseudo-terminal, beside a minimal Textual app in the same run (Linux)."""

import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import pexpect

from tests.terminal.driver import Terminal
from tests.tui.match.samples import endless
from tests.tui.tables import LONG_NAMES, advance, dealt, long_line
from tui.saves.writing import record_text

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
SIZE = (100, 40)
STARTS, ROUNDS, KEYS, REMATCHES = 15, 5, 12, 20


def start_time(open_terminal, last_words):
    began = time.perf_counter()
    with open_terminal() as terminal:
        data = b""
        while last_words not in data:
            data += terminal.child.read_nonblocking(1 << 16, 30)
        return time.perf_counter() - began


def key_time(terminal):
    """From a cursor key to the last byte of the repaint. The emulator is left out, as a terminal's drawing would be."""
    began = time.perf_counter()
    terminal.send("right")
    terminal.child.read_nonblocking(1 << 16, 5)
    last = time.perf_counter()
    while terminal.child.expect([r"(?s).+", pexpect.TIMEOUT], timeout=0.08) == 0:
        last = time.perf_counter()
    return last - began


def resident(terminal):
    """In MiB."""
    pages = int(Path(f"/proc/{terminal.child.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGESIZE") / 2**20


def cpu_seconds(terminal):
    fields = Path(f"/proc/{terminal.child.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def at_the_table(home, name, match):
    """A game resumed, with the curtain lifted."""
    path = home / f"{name}.json"
    path.write_text(record_text(match), encoding="utf-8")
    terminal = Terminal(home, "resume", path, "--pace", "instant", size=SIZE)
    terminal.wait_for("Press Space")
    terminal.lift()
    return terminal


def tables(home):
    def acting_after(moves):
        return advance(
            endless(moves, seats=6), lambda match: match.state.step == "act" and match.state.hands[match.to_act]
        )

    sea = advance(
        dealt("drapeau", LONG_NAMES), lambda match: len(match.record.moves) > 200 and match.state.step == "act"
    )
    line = at_the_table(home, "line", long_line())
    line.confirm()  # The cursor goes from the hand to the Line.
    return {
        "five families, 18 slots": line,
        "six pirates": at_the_table(home, "sea", sea),
        "six pirates, move 20": at_the_table(home, "early", acting_after(20)),
        "six pirates, move 2,000": at_the_table(home, "late", acting_after(2000)),
    }


def rematches(home):
    """The memory after each game among bots."""
    sizes = []
    with Terminal(
        home, "play", "oriflamme", "--players", "bot:easy,bot:easy,bot:easy", "--pace", "instant", size=SIZE
    ) as terminal:
        for _ in range(REMATCHES + 1):
            terminal.wait_for("Rematch")
            sizes.append(resident(terminal))
            terminal.confirm()
            terminal.wait_until(lambda: "Rematch" not in terminal.text)
    return sizes


def main(home):
    def minimal():
        return Terminal(home, command=(sys.executable, "-c", MINIMAL), size=SIZE)

    def menu():
        return Terminal(home, size=SIZE)

    starts = [(start_time(minimal, b"ready"), start_time(menu, b"quit")) for _ in range(STARTS + 1)][1:]
    base, ours = (median(times) for times in zip(*starts, strict=True))
    print(f"start: minimal {base * 1000:.0f} ms, menu {ours * 1000:.0f} ms ({ours / base:.2f}x)")

    terminals = {"minimal": minimal(), **tables(home)}
    times = {name: [] for name in terminals}
    for _ in range(ROUNDS):
        for name, terminal in terminals.items():
            terminal.watch(0.3)
            times[name] += [key_time(terminal) for _ in range(KEYS)]
    busy = {name: cpu_seconds(terminal) for name, terminal in terminals.items()}
    time.sleep(10)
    base, base_size = median(times["minimal"]), resident(terminals["minimal"])
    for name, terminal in terminals.items():
        with terminal:
            key, size, idle = median(times[name]), resident(terminal), cpu_seconds(terminal) - busy[name]
        print(
            f"{name}: key {key * 1000:.1f} ms ({key / base:.2f}x), {size:.1f} MiB ({size / base_size:.2f}x),",
            f"{idle:.2f} s of CPU in 10 idle seconds",
        )
    print("MiB after 0, 5, 10, 15 and 20 rematches:", *(f"{size:.1f}" for size in rematches(home)[::5]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
