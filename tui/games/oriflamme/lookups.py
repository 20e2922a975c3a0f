"""What a sight shows of Oriflamme, and the keys of the things on its table."""

from typing import TypeAlias

from oriflamme.views import PublicView, SeenPiece, View
from tui.scenes.perspective import Sight

OriflammeSight: TypeAlias = Sight[PublicView, View]


def stack_at(sight: OriflammeSight, slot: int) -> tuple[SeenPiece, ...]:
    """A slot's cards from bottom to top, named as far as the sight allows."""
    stack = sight.table.line[slot - 1]
    view = sight.views.get(stack[0].seat)
    return view.line[slot - 1] if view else stack


def top_at(sight: OriflammeSight, slot: int) -> SeenPiece:
    return stack_at(sight, slot)[-1]


def slot_key(slot: int) -> str:
    return f"slot:{slot}"


def gap_key(gap: int) -> str:
    """Gap 0 is the left end, and gap G lies just right of slot G."""
    return f"gap:{gap}"


def family_key(seat: int) -> str:
    return f"family:{seat}"


def hand_key(card: str) -> str:
    return f"hand:{card}"
