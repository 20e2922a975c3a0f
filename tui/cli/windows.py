"""What a Windows console needs before anything is printed. Elsewhere, none of this does anything."""

import atexit
import io
import os
import stat
import sys
from contextlib import suppress
from functools import cache
from typing import Final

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
