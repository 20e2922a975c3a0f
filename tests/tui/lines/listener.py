"""Runs the real command in this process, for someone who has nothing but its text."""

import io
import re
from contextlib import redirect_stdout
from math import inf
from random import Random
from unittest.mock import patch

from tui.cli import main
from tui.lines.console import WIPE

PAIR = ("play", "oriflamme", "--players", "Léa,Tom", "--seed", 1)
TO_RESOLUTION = ["Léa", "1", "1", "Tom", "1", "2"]
CHOICE = re.compile(r"^(\d+)\. (.*)$", re.MULTILINE)
CURTAIN = re.compile(r"(?:^|\. )([^.\n]+), (?:type your name|tapez votre nom).*\n\Z", re.MULTILINE)


class Sitting:
    """`said` has what came before each line typed, then what came after the last."""

    def __init__(self, *args, typist=(), wipes=False):
        """`typist` is the lines to type, or a function from what was just said to a line, or to `None` to stop."""
        lines = None if callable(typist) else iter(typist)
        self._typist = typist if lines is None else lambda said: next(lines, None)
        self._out, self.said, self.typed = io.StringIO(), [], []
        with (
            patch("sys.stdin", self),
            patch("tui.cli.common.takes_escape_codes", lambda: wipes),
            redirect_stdout(self._out),
        ):
            try:
                main([*map(str, args), "--plain"])
            except SystemExit as end:
                self.status = end.code
        self._listen()
        self.text = "".join(self.said)

    def isatty(self):
        return False

    def readline(self, limit):
        line = self._typist(self._listen())
        self.typed.append(line)
        return "" if line is None else f"{line}\n"

    def after(self, line):
        return self.said[self.typed.index(line) + 1]

    @property
    def on_screen(self):
        return self.text.rpartition(WIPE)[2]

    def _listen(self):
        self.said.append(self._out.getvalue())
        self._out.seek(0)
        self._out.truncate()
        return self.said[-1]


def listed(said):
    """The last list in a text, by number. A list rises, but for 0, which ends it."""
    found, last = {}, inf
    for number, label in CHOICE.findall(said):
        rank = int(number) or inf
        found, last = (found if rank > last else {}) | {int(number): label}, rank
    return found


def choices(said):
    """The labels of the last list, without the facts that follow them."""
    return [re.split(r"\s?: ", label)[0] for label in listed(said).values()]


def at_random(seed, limit=3000):
    """Types the name that a curtain asks for, and otherwise any number on offer."""
    rng, left = Random(seed), iter(range(limit))

    def typist(said):
        if next(left, None) is None:
            return None
        return curtain[1] if (curtain := CURTAIN.search(said)) else rng.choice([*listed(said)])

    return typist
