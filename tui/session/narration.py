"""The events that have happened and have yet to be told."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from tui.match.match import Frame


class Narration:
    def __init__(self) -> None:
        self._frames: deque[Frame] = deque()
        self.before: Any = None
        """The state on screen before the event being told."""

    @property
    def frame(self) -> Frame | None:
        """The event being told."""
        return self._frames[0] if self._frames else None

    def add(self, before: Any, frames: Sequence[Frame]) -> None:
        if not self._frames:
            self.before = before
        self._frames.extend(frames)

    def advance(self) -> None:
        self.before = self._frames.popleft().state

    def clear(self) -> None:
        self._frames.clear()
