"""Loading modules: quickly, and without losing a Ctrl+C."""

import gc
import signal
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def importing() -> Iterator[None]:
    """Hold Ctrl+C back until the block ends: inside an import, it can be lost or come out as another error.

    Modules stay for good, so the garbage collector is kept from going through them, during the block and after.
    """
    pressed: list[object] = []
    held = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    try:
        if held:
            signal.signal(signal.SIGINT, lambda *arguments: pressed.append(arguments))
    except ValueError:  # Not the main thread, which alone gets signals.
        held = False
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
        if held:
            signal.signal(signal.SIGINT, signal.default_int_handler)
    if pressed:
        raise KeyboardInterrupt
