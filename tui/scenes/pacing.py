"""The pace of the narration."""

from typing import Final

from tui.scenes.presenter import EventText
from tui.storage.settings import Pace

_SECONDS: Final = {"brief": 0.5, "heading": 0.7, "plain": 0.8, "grand": 2.0}
_CHARACTERS_A_SECOND: Final = 55
_FAST: Final = 0.35


def seconds(told: EventText, pace: Pace) -> float | None:
    """How long an event stays on screen; `None` when it waits for a key."""
    if pace == "step":
        return None
    reading = 0 if told.weight in ("brief", "heading") else len(told.text) / _CHARACTERS_A_SECOND
    return (_SECONDS[told.weight] + reading) * (_FAST if pace == "fast" else 1)
