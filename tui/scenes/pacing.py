"""The pace of the narration. An event stays in the log to be read, so only a surprise holds the table for long."""

from typing import Final

from tui.scenes.presenter import EventText, Weight
from tui.storage.settings import Pace

_SECONDS: Final[dict[Weight, float]] = {"brief": 0.25, "heading": 0.3, "plain": 0.65, "grand": 1.6}
_FAST: Final = 0.4


def seconds(told: EventText, pace: Pace) -> float | None:
    """How long an event stays on screen; `None` when it waits for a key."""
    if pace == "step":
        return None
    return _SECONDS[told.weight] * (_FAST if pace == "fast" else 1)
