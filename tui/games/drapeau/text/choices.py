"""Turning a move into a choice. The rules say whether it is legal, and why not."""

from collections.abc import Callable

from drapeau import guards
from drapeau.legality import why_not
from drapeau.masked_state import sketch
from drapeau.moves import BARE, Move
from drapeau.powers import Threat
from tui.games.drapeau.text.lookups import DrapeauPerspective, source_name
from tui.scenes.prompts import Choice

THREATS: dict[str, Threat] = {"duel": "duel", "board": "boarding", "play": "special"}
"""What an action or an effect is to its target, by its verb."""


def ask(perspective: DrapeauPerspective, key: str, **details: str | int) -> str:
    """A question to the decider."""
    return perspective.words(f"drapeau-ask-{key}", name=perspective.name(perspective.table.seat), **details)


def button(perspective: DrapeauPerspective, notation: str, detail: str, **details: str) -> Choice:
    """A move that takes no card and no seat."""
    label = perspective.words(f"drapeau-do-{notation.replace(' ', '-')}", **details)
    return Choice(notation, label, detail, move=BARE[notation])


def refusal(perspective: DrapeauPerspective, move: Move) -> str:
    """Why the decider cannot make a move; empty if they can. A card left unaimed is one with nothing to aim at."""
    state = sketch(perspective.view or perspective.table)
    reason = why_not(state, move)
    if reason == "needs-target":
        return perspective.words("drapeau-cannot-aim")
    guarded = reason == "target-guarded" and move.seat is not None
    if source := guards.standing(state, move.seat or 0, THREATS[move.verb]) if guarded else None:
        return perspective.words("drapeau-cannot-reach", source=source_name(perspective, source))
    return perspective.words(f"drapeau-why-{reason}") if reason else ""


def offer(perspective: DrapeauPerspective, move: Move, key: str, label: str, preview: Callable[[], str]) -> Choice:
    """The move with its preview, or greyed with the reason."""
    if reason := refusal(perspective, move):
        return Choice(key, label, why_not=reason)
    return Choice(key, label, preview(), move=move)
