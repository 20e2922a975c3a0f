"""The installed command in a real pseudo-terminal, with a terminal emulator to read its screen."""

import os
import signal
import sysconfig
import time
from pathlib import Path

import pexpect
import pyte

from tui.menus.debounce import PAUSE

COMMAND = os.environ.get("ETENDARD_COMMAND") or str(Path(sysconfig.get_path("scripts")) / "etendard")
"""The command installed beside this interpreter, unless the variable names another, such as a wheel's."""
PATIENCE = 60
"""Seconds to wait for a screen. It only bounds a failure, so a slow machine passes."""
BYTES = {
    "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "home": "\x1b[H", "end": "\x1b[F",
    "confirm": "\r", "back": "\x1b", "lift": " ", "look": "\t", "quit": "\x03",
}  # fmt: skip


def _heed_interrupts():
    """Tests run in a shell's background ignore SIGINT, and the program would inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Terminal:
    def __init__(self, home, *args, size=(80, 24), command=(COMMAND,), cwd=None, **environment):
        kept = {name: value for name, value in os.environ.items() if name in ("PATH", "HOME", "TMPDIR")}
        env = kept | {"TERM": "xterm-256color", "LANG": "C.UTF-8", "ETENDARD_HOME": str(home)} | environment
        self.screen = pyte.Screen(*size)
        self.written = b""
        """All that the program has sent to the terminal."""
        self._stream = pyte.ByteStream(self.screen)
        self._space = 0.0
        arguments = [*command[1:], *map(str, args)]
        self.child = pexpect.spawn(
            command[0], arguments, env=env, dimensions=size[::-1], cwd=cwd or home, preexec_fn=_heed_interrupts
        )
        self.child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def read(self, seconds):
        """Take in what comes within so many seconds; false if nothing does."""
        try:
            data = self.child.read_nonblocking(1 << 16, seconds)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.written += data
        self._stream.feed(data)
        return True

    def watch(self, seconds):
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.read(left)

    def wait_until(self, condition, wanted=""):
        end = time.monotonic() + PATIENCE
        while not condition():
            going = self.read(0.1) or self.child.isalive()
            assert (going and time.monotonic() < end) or condition(), f"wanted:\n{wanted}\nbut saw:\n{self.text}"

    def wait_for(self, phrase):
        self.wait_until(lambda: phrase in " ".join(self.text.split()), phrase)

    def send(self, *keys):
        """Commands of `BYTES`, or text to type."""
        self.child.send("".join(BYTES.get(key, key) for key in keys))

    def confirm(self):
        """A deliberate Enter: another key comes first, so it is not taken for a held one."""
        self.send("\x1b[6~", "confirm")

    def lift(self):
        """A deliberate Space."""
        self.watch(self._space + PAUSE + 0.1 - time.monotonic())
        before = self.text
        self.send("lift")
        self.wait_until(lambda: self.text != before)
        self._space = time.monotonic()

    def mouse(self, x, y, clicks=1):
        """Move the mouse to a cell, and click there."""
        at = f"{x + 1};{y + 1}"
        self.send(f"\x1b[<35;{at}M" + f"\x1b[<0;{at}M\x1b[<0;{at}m" * clicks)

    def find(self, phrase):
        return next((line.index(phrase), y) for y, line in enumerate(self.screen.display) if phrase in line)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def wait_for_exit(self):
        self.wait_until(lambda: not self.child.isalive())
        while self.read(0.05):
            pass
        return self.child.exitstatus
