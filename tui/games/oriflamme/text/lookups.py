"""What a perspective shows of Oriflamme, and the keys of the things on its table."""

from typing import TypeAlias

from oriflamme.views import PublicView, SeenPiece, View
from tui.scenes.perspective import Perspective

OriflammePerspective: TypeAlias = Perspective[PublicView, View]


def stack_at(perspective: OriflammePerspective, slot: int) -> tuple[SeenPiece, ...]:
    """A slot's cards from bottom to top, named as far as the perspective allows."""
    stack = perspective.table.line[slot - 1]
    view = perspective.views.get(stack[0].seat)
    return view.line[slot - 1] if view else stack


def top_at(perspective: OriflammePerspective, slot: int) -> SeenPiece:
    return stack_at(perspective, slot)[-1]


def slot_key(slot: int) -> str:
    return f"slot:{slot}"


def gap_key(gap: int) -> str:
    """Gap 0 is the left end, and gap G lies just right of slot G."""
    return f"gap:{gap}"


def family_key(seat: int) -> str:
    return f"family:{seat}"


def hand_key(card: str) -> str:
    return f"hand:{card}"
