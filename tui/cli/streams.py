"""The standard streams, which may be pipes, closed, or short of characters."""

import codecs
import io
import os
import sys
from contextlib import suppress

from tui.text.problems import Problem
from tui.text.sanitize import to_ascii


def prepare_streams() -> None:
    """Make what a stream cannot encode come out as its nearest ASCII, rather than as an error."""
    codecs.register_error("etendard", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="etendard")


def say(text: str) -> None:
    """Print a line of a command's result."""
    print(text, flush=True)


def complain(line: str) -> None:
    """Print a line on standard error, if there is still one."""
    if sys.stderr:
        with suppress(OSError):
            print(f"etendard: {line}", file=sys.stderr, flush=True)


def abandon_output() -> None:
    """After a failed write: Python would try again on its way out, and print the error."""
    with suppress(OSError, ValueError, AttributeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def terminal_fault() -> Problem | None:
    """Why the screens cannot be drawn. Textual draws on standard error, and spins if its input is not a terminal."""
    if not _is_terminal():
        return Problem("cli-no-terminal")
    if os.environ.get("TERM", "").lower() in ("dumb", "unknown"):
        return Problem("cli-dumb-terminal", name=os.environ["TERM"])
    return None


def draws_unicode() -> bool:
    return codecs.lookup(sys.stderr.encoding).name == "utf-8"


def _is_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return to_ascii(error.object[error.start : error.end]).encode("ascii", "replace").decode(), error.end
