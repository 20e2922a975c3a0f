"""Oriflamme on screen: this module fits the presenter protocol."""

from oriflamme.cards import ROUNDS
from tui.games.oriflamme.board.results import draw as results
from tui.games.oriflamme.board.table import draw
from tui.games.oriflamme.lookups import OriflammePerspective
from tui.games.oriflamme.text.descriptions import describe, landmarks, memory
from tui.games.oriflamme.text.narration import tell
from tui.games.oriflamme.text.prompts import prompt
from tui.scenes.presenter import Board, Prepare
from tui.scenes.prompts import Prompt

__all__ = ["describe", "draw", "landmarks", "memory", "overview", "preparation", "prompt", "results", "status", "tell"]


def status(perspective: OriflammePerspective) -> str:
    step = perspective.table.step
    phase = step if step in ("place", "over") else "resolve"
    return perspective.words(f"oriflamme-status-{phase}", round=perspective.table.round, rounds=ROUNDS)


def overview(perspective: OriflammePerspective) -> Board | None:
    """The Line is always on screen."""
    return None


def preparation(perspective: OriflammePerspective, prepare: Prepare) -> Prompt | None:
    """No card is played out of turn."""
    return None
