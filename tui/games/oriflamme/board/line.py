"""Drawing the Influence Line. Cards shrink to fit before it scrolls, and both ends stay findable."""

from typing import Final

from oriflamme.views import SeenPiece
from tui.drawing.canvas import Area
from tui.drawing.cards import draw_back, draw_card, draw_face
from tui.drawing.focus import Focus
from tui.drawing.seats import badge_of, colour
from tui.drawing.text import pad
from tui.games.oriflamme.board.faces import face
from tui.games.oriflamme.lookups import OriflammePerspective, gap_key, slot_key, stack_at
from tui.scenes.perspective import letter

_END: Final = 4
"""The columns kept at each end, for a new card or a sign that the Line goes on."""
_NARROWEST: Final = 4


def draw_line(area: Area, perspective: OriflammePerspective, focus: Focus) -> None:
    """The slot numbers take the first row, and the cursor the last."""
    count = len(perspective.table.line)
    widest = 15 if area.height > 9 else 12
    size = max(min(widest, (area.width - 2 * _END) // max(count, 1)), _NARROWEST)
    shown = min(count, (area.width - 2 * _END) // size)
    first = min(max(_centre(perspective, focus) - shown // 2, 1), count - shown + 1)
    left = (area.width - shown * size) // 2
    for place, slot in enumerate(range(first, first + shown)):
        _draw_slot(area.part(left + place * size, 0, size), perspective, focus, slot)
    for place, gap in enumerate(range(first, first + shown - 1), 1):
        _draw_gap(area.part(left + place * size - 1, area.height - 1, 2, 1), gap_key(gap), focus)
    if not count:
        _draw_empty(area, perspective, focus)
        return
    last = first + shown - 1
    _draw_end(area.part(left - _END, 0, _END), perspective, focus, first - 1, 1 if first > 1 else None)
    _draw_end(area.part(left + shown * size, 0, _END), perspective, focus, last, count if last < count else None)


def _centre(perspective: OriflammePerspective, focus: Focus) -> int:
    """The slot to keep in view."""
    for key in (focus.cursor or "", *sorted(focus.lit)):
        kind, _, number = key.partition(":")
        if kind in ("slot", "gap"):
            return int(number)
    return perspective.table.slot or 1


def _draw_slot(area: Area, perspective: OriflammePerspective, focus: Focus, slot: int) -> None:
    stack, key = stack_at(perspective, slot), slot_key(slot)
    piece, style = stack[-1], colour(stack[-1].seat)
    acting = slot == perspective.table.slot
    area.centre(0, f"▼{slot}" if acting else str(slot), "gold bold" if acting else "dim")
    card = area.part(0, 1, None, area.height - 2)
    inside = draw_card(card, key, focus, style, "plain" if piece.up or not piece.card else "dashed")
    _draw_piece(inside, perspective, piece, style)
    card.put(1, 0, letter(piece.seat), f"{style} lit")
    if len(stack) > 1:
        covered = f"+{len(stack) - 1}"
        card.put(card.width - len(covered) - (card.width > 4), 0, covered, f"{style} bold")
    if piece.points:
        coins = "●" * piece.points if piece.points <= min(inside.width - 2, 3) else f"●{piece.points}"
        card.centre(card.height - 1, coins, "gold bold")
    foot = area.part(0, area.height - 1)
    if len(stack) > 1:
        foot.put(0, 0, "╰" + "─" * inside.width + "╯", style)
    if key == focus.cursor:
        foot.centre(0, "▲▲", "gold bold")
    elif key in focus.offered:
        foot.centre(0, "^^", "gold")


def _draw_piece(inside: Area, perspective: OriflammePerspective, piece: SeenPiece, style: str) -> None:
    if not piece.up:
        draw_back(inside, style)
    if piece.card:
        # A card that only its owner sees keeps a band of its back.
        front = inside if piece.up else inside.part(0, 1)
        front.fill(" ")
        draw_face(front, face(perspective.words, piece.card, front, style))


def _draw_gap(area: Area, key: str, focus: Focus) -> None:
    if key in focus.offered:
        area.put(0, 0, "▲▲" if key == focus.cursor else "/\\", "cursor" if key == focus.cursor else "gold")
        area.spot(key)


def _draw_end(area: Area, perspective: OriflammePerspective, focus: Focus, gap: int, beyond: int | None) -> None:
    """`beyond` is the Line's end slot on this side, when it is out of view."""
    if beyond is None:
        _draw_place(area, gap_key(gap), focus)
        return
    seat = stack_at(perspective, beyond)[0].seat
    area.put(0, 0, pad(str(beyond), _END, "^"), "dim")
    area.put(0, 2, " ◀◀ " if beyond == 1 else " ▶▶ ", "gold bold")
    area.centre(3, *badge_of(seat))
    end = gap_key(0 if beyond == 1 else beyond)
    area.spot(f"scroll:{end if end in focus.offered else slot_key(beyond)}")


def _draw_place(area: Area, key: str, focus: Focus) -> None:
    if key in focus.offered:
        inside = draw_card(area.part(0, 1, None, area.height - 2), key, focus, "gold", "dashed")
        inside.centre(inside.height // 2, "▼▼" if key == focus.cursor else "++", "gold")
        if key == focus.cursor:
            area.centre(area.height - 1, "▲▲", "gold bold")


def _draw_empty(area: Area, perspective: OriflammePerspective, focus: Focus) -> None:
    if gap_key(0) in focus.offered:
        _draw_place(area.part(area.width // 2 - 5, 0, 10), gap_key(0), focus)
    else:
        area.centre(area.height // 2, perspective.words("oriflamme-empty-line"), "dim")
