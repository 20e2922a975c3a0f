"""The installed command in a real pseudo-terminal, with a terminal emulator to read its screen."""

import os
import signal
import sysconfig
import time
from collections import deque
from contextlib import suppress
from pathlib import Path

import pexpect
import pyte

from tui.menus.debounce import PAUSE

COMMAND = os.environ.get("ETENDARD_COMMAND") or str(Path(sysconfig.get_path("scripts")) / "etendard")
"""The command installed beside this interpreter, unless the variable names another, such as a wheel's."""
PATIENCE = 40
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
        self._space, self._text = 0.0, None
        arguments = [*command[1:], *map(str, args)]
        self.child = pexpect.spawn(
            command[0], arguments, env=env, dimensions=size[::-1], cwd=cwd or home, preexec_fn=_heed_interrupts
        )
        self.child.delaybeforesend = None
        self.child.delayafterclose = self.child.ptyproc.delayafterclose = 0.01
        self.screen.write_process_input = self._answer
        self.lag = 0.0
        """The seconds that the terminal takes to answer a question, such as the request for a receipt."""
        self.answers = deque()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.child.close(force=True)

    @property
    def text(self):
        """Read from the cells, which is much quicker than the emulator's own `display`."""
        if self._text is None:
            rows, columns = (self.screen.buffer[y] for y in range(self.screen.lines)), range(self.screen.columns)
            self._text = "\n".join("".join([row[x].data for x in columns]).rstrip() for row in rows)
        return self._text

    def read(self, seconds):
        """Take in what comes within so many seconds; false if nothing does."""
        try:
            data = self.child.read_nonblocking(1 << 16, seconds)
        except (pexpect.TIMEOUT, pexpect.EOF):
            data = b""
        if data:
            self.written += data
            self.show(data)
        while self.answers and self.answers[0][0] + self.lag <= time.monotonic():
            with suppress(OSError):
                self.child.send(self.answers.popleft()[1])
        return bool(data)

    def show(self, data):
        self._stream.feed(data)
        self._text = None

    def _answer(self, text):
        self.answers.append((time.monotonic(), text))

    def watch(self, seconds):
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.read(min(left, 0.05))

    def wait_until(self, condition, wanted=""):
        end = time.monotonic() + PATIENCE
        while not condition():
            going = self.read(0.02) or self.child.isalive()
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
        self._text = None
        self.child.setwinsize(rows, columns)

    def wait_for_exit(self):
        self.wait_until(lambda: not self.child.isalive())
        while self.read(0.01):
            pass
        return self.child.exitstatus

    def ends_unread(self):
        """Whether the program ends, though nothing that it writes is read any more."""
        end = time.monotonic() + PATIENCE
        while self.child.isalive() and time.monotonic() < end:
            time.sleep(0.02)
        return not self.child.isalive()
