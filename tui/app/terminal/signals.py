"""Signals and job control. Windows has neither, so there all of this does nothing."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress

Handlers = Mapping[str, Callable[[], object]]
"""By the signal's name."""


def listen(handlers: Handlers) -> None:
    if sys.platform != "win32":
        for name, handler in handlers.items():
            asyncio.get_running_loop().add_signal_handler(signal.Signals[name], handler)


def stop_process(handlers: Handlers, whole_job: bool) -> None:
    """Stop, and return once in the foreground again. Meanwhile, `kill` ends the process as it would any other.

    Ctrl+Z stops the `whole_job`, with any launcher that started us. The system ignores that where no shell could
    bring the job back.
    """
    if sys.platform != "win32":
        import termios

        for name in handlers:
            asyncio.get_running_loop().remove_signal_handler(signal.Signals[name])
        if whole_job:
            os.killpg(0, signal.SIGTSTP)
        else:
            os.kill(os.getpid(), signal.SIGSTOP)
        with suppress(termios.error):
            termios.tcdrain(0)  # After `bg`, this stops us again until `fg`.
        listen(handlers)
