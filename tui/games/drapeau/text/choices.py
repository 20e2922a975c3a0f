"""Turning a move into a choice. The rules say whether it is legal, and why not."""

from collections.abc import Callable

from drapeau.legality import why_not
from drapeau.masked_state import sketch
from drapeau.moves import Move
from tui.games.drapeau.lookups import DrapeauPerspective
from tui.scenes.prompts import Choice


def refusal(perspective: DrapeauPerspective, move: Move) -> str:
    """Why the decider cannot make a move; empty if they can. A card left unaimed is one with nothing to aim at."""
    reason = why_not(sketch(perspective.view or perspective.table), move)
    if reason == "needs-target":
        return perspective.words("drapeau-cannot-aim")
    return perspective.words(f"drapeau-why-{reason}") if reason else ""


def offer(perspective: DrapeauPerspective, move: Move, key: str, label: str, preview: Callable[[], str]) -> Choice:
    """The move with its preview, or greyed with the reason."""
    if reason := refusal(perspective, move):
        return Choice(key, label, why_not=reason)
    return Choice(key, label, preview(), move=move)
