"""The standard streams, which may be pipes, closed, limited to a narrow encoding, or a Windows console."""

import atexit
import codecs
import errno
import io
import os
import stat
import sys
from contextlib import suppress
from functools import cache
from typing import Final, TextIO

from tui.text.problems import Problem
from tui.text.sanitize import to_ascii

_STANDARD_OUTPUT: Final = -11
_VIRTUAL_TERMINAL: Final = 0x0004


def choose_encoding(stream: io.TextIOWrapper) -> None:
    """A pipe gets the console's code page, in which `more` and PowerShell read it; a file gets UTF-8.

    Python would give both the code page of windowed programs, which is neither.
    """
    if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING") and not stream.isatty():
        import ctypes

        with suppress(OSError, ValueError, LookupError):
            if _is_lasting_file(stream.fileno()):
                stream.reconfigure(encoding="utf-8")
            elif page := ctypes.windll.kernel32.GetConsoleOutputCP():
                stream.reconfigure(encoding=f"cp{page}")


def _is_lasting_file(descriptor: int) -> bool:
    """Wine's shell makes its pipes of `.tmp` files."""
    if sys.platform == "win32" and stat.S_ISREG(os.fstat(descriptor).st_mode):
        import ctypes
        import msvcrt

        name = ctypes.create_unicode_buffer(1024)
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        ctypes.windll.kernel32.GetFinalPathNameByHandleW(handle, name, len(name), 0)
        return not name.value.lower().endswith(".tmp")
    return False


@cache
def enable_escape_codes() -> bool:
    """Have the console read escape codes until we exit; false if it cannot."""
    if sys.platform == "win32":
        import ctypes
        from ctypes import wintypes

        kernel, mode = ctypes.WinDLL("kernel32"), wintypes.DWORD()
        kernel.GetStdHandle.restype = wintypes.HANDLE
        console = wintypes.HANDLE(kernel.GetStdHandle(_STANDARD_OUTPUT))
        if not kernel.GetConsoleMode(console, ctypes.byref(mode)):
            return False
        atexit.register(kernel.SetConsoleMode, console, mode.value)
        return bool(kernel.SetConsoleMode(console, mode.value | _VIRTUAL_TERMINAL))
    return True


_PLAIN_LOCALES: Final = ("C", "POSIX")
_COERCED_LOCALES: Final = ("C.UTF-8", "C.utf8", "UTF-8")
"""What Python itself puts in `LC_CTYPE` when it finds a plain locale."""


def prepare_streams() -> None:
    """Make what a stream cannot encode come out as its nearest ASCII, rather than as an error."""
    codecs.register_error("etendard", _nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            choose_encoding(stream)
            stream.reconfigure(errors="etendard")


def say(text: str) -> None:
    """Print a line of a command's result."""
    print(text, flush=True)


def complain(line: str) -> None:
    """Print a line on standard error, if there is still one."""
    if sys.stderr:
        with suppress(OSError):
            print(f"etendard: {line}", file=sys.stderr, flush=True)


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument."""
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)


def abandon_output() -> None:
    """After a failed write: Python would try again on its way out, and print the error."""
    with suppress(OSError, ValueError, AttributeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def terminal_fault() -> Problem | None:
    """Why the screens cannot be drawn. Textual draws on standard error, and spins if its input is not a terminal."""
    if not _is_terminal():
        return Problem("cli-no-terminal")
    if _is_dumb():
        return Problem("cli-dumb-terminal", name=os.environ["TERM"])
    return None if enable_escape_codes() else Problem("cli-old-console")


def draws_unicode() -> bool:
    return is_utf8(sys.stderr) and not locale_is_ascii()


def is_utf8(stream: TextIO | None) -> bool:
    """A stream with no encoding, such as a `StringIO`, takes any character."""
    return codecs.lookup(getattr(stream, "encoding", None) or "utf-8").name == "utf-8"


def locale_is_ascii() -> bool:
    """Whether the plain C locale was asked for. The streams do not tell, as Python writes UTF-8 there too."""
    env = os.environ
    character_type = env.get("LC_CTYPE")
    if sys.flags.utf8_mode and character_type in _COERCED_LOCALES:
        character_type = None
    return sys.platform != "win32" and (env.get("LC_ALL") or character_type or env.get("LANG")) in _PLAIN_LOCALES


def prints_on_terminal() -> bool:
    return bool(sys.stdout) and sys.stdout.isatty()


def takes_styles() -> bool:
    """Whether a command's result may hold escape codes."""
    return not os.environ.get("NO_COLOR") and takes_escape_codes()


def takes_escape_codes() -> bool:
    return prints_on_terminal() and not _is_dumb() and enable_escape_codes()


def columns() -> int:
    """The width to print in. `COLUMNS` may narrow a terminal, but cannot widen it."""
    import shutil

    asked = shutil.get_terminal_size().columns
    with suppress(OSError, ValueError, AttributeError):
        return min(asked, os.get_terminal_size(sys.stdout.fileno()).columns or asked)
    return asked


def _is_dumb() -> bool:
    return os.environ.get("TERM", "").lower() in ("dumb", "unknown")


def _is_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return to_ascii(error.object[error.start : error.end]).encode("ascii", "replace").decode(), error.end
