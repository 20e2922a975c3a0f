"""Oriflamme on screen: this module fits the presenter protocol."""

from oriflamme.cards import ROUNDS
from tui.oriflamme.board import draw
from tui.oriflamme.descriptions import describe, landmarks, memory
from tui.oriflamme.prompts import prompt
from tui.oriflamme.results import draw as results
from tui.oriflamme.seeing import OriflammeSight
from tui.oriflamme.story import tell
from tui.play.presenter import Board, Prepare
from tui.play.prompts import Prompt

__all__ = ["describe", "draw", "landmarks", "memory", "overview", "preparation", "prompt", "results", "status", "tell"]


def status(sight: OriflammeSight) -> str:
    step = sight.table.step
    phase = step if step in ("place", "over") else "resolve"
    return sight.words(f"oriflamme-status-{phase}", round=sight.table.round, rounds=ROUNDS)


def overview(sight: OriflammeSight) -> Board | None:
    """The Line is always on screen."""
    return None


def preparation(sight: OriflammeSight, prepare: Prepare) -> Prompt | None:
    """No card is played out of turn."""
    return None
