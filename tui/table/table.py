"""A bot's turn at the table. Its move shows at a deadline, so that the time it took gives nothing away."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

DEADLINES: Final = {"random": 0.005, "easy": 0.05, "normal": 0.15, "hard": 0.7}
"""Seconds from the move before, by level. The events of that move are told meanwhile."""


@dataclass(frozen=True)
class BotTurn:
    decision: int
    """Tells this turn from every other of the session."""
    deadline: float
    prepare: Callable[[Callable[[], object] | None], Callable[[], Any]]
    """Gives the thinking, to run in any thread. Its argument is then called often, and may pause it or raise."""
