"""A review's words."""

from typing import Protocol

from tui.analysis.judge import Judge


class Commentator(Judge, Protocol):
    """A game's judge, with the words for what it finds."""
