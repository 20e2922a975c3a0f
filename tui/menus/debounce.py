"""Tells a deliberate press from a held key or a double click."""

from typing import Final

PAUSE: Final = 0.7
"""Seconds: longer than the wait before a held key starts to repeat."""
_RELEASE: Final = 0.35
"""Seconds: longer than a slow key repeat, and than a double click."""


class Debounce:
    """Times are those of the input events, so a busy screen does not blur them."""

    def __init__(self) -> None:
        self._space = self._press = float("-inf")
        self._until: float | None = None

    def lets_lift(self, time: float) -> bool:
        """A Space counts only after a pause since the last one, whether or not that one counted."""
        paused = time - self._space >= PAUSE
        self._space = time
        return paused

    def lets_confirm(self, time: float) -> bool:
        """After `arm`, an Enter or a click counts once there has been a pause, and the key has been let go."""
        gap, self._press = time - self._press, time
        if self._until is None:
            return True
        if gap < _RELEASE or time < self._until:
            return False
        self.disarm()
        return True

    def arm(self, time: float, brief: bool = False) -> None:
        """A press has changed the screen, so the next would land on something that the player has not seen.

        The `brief` pause is that of a double click.
        """
        self._until = time + (_RELEASE if brief else PAUSE)

    def disarm(self) -> None:
        """Another key was pressed: the player is in control."""
        self._until = None
