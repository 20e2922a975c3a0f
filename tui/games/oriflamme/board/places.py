"""The places where a card may go, its ghost in the one under the cursor, and the ends of a Line that scrolls."""

from oriflamme.views import SeenPiece
from tui.drawing.canvas import Area
from tui.drawing.cards import put_card
from tui.drawing.faces import Size
from tui.drawing.focus import Focus
from tui.drawing.pixels import block
from tui.drawing.surfaces import put_letter
from tui.games.oriflamme.board.faces import side_shown
from tui.games.oriflamme.board.geometry import END, Geometry
from tui.games.oriflamme.board.staging import Piles
from tui.games.oriflamme.text.lookups import OriflammePerspective, gap_key, hand_key, slot_key, top_at


def ghost_of(perspective: OriflammePerspective, focus: Focus) -> SeenPiece | None:
    """The card for which a place is being chosen."""
    table, view = perspective.table, perspective.view
    if table.step == "twin" and table.to_act is not None:
        return SeenPiece("twin", table.to_act, True, 0)
    if not focus.chosen:
        return None
    if view and table.step == "place":
        return next((SeenPiece(card, view.seat, True, 0) for card in view.hand if hand_key(card) in focus.chosen), None)
    moved = [slot for slot in range(1, len(table.line) + 1) if slot_key(slot) in focus.chosen]
    return top_at(perspective, moved[0]) if moved and table.step == "shift" else None


def draw_places(
    area: Area,
    geometry: Geometry,
    perspective: OriflammePerspective,
    focus: Focus,
    piles: Piles,
    ghost: SeenPiece | None,
) -> None:
    size, places, gap = geometry.size, geometry.places, int(area.pictures)

    def draw_place(x: int, columns: int, key: str) -> None:
        if key not in focus.offered:
            return
        place = area.part(x, 1, columns, size.height)
        if key == focus.cursor and ghost:
            put_card(area, x, 1, Size(columns, size.height), side_shown(perspective.words, ghost), "ghost")
        else:
            place.frame("gold", "dashed").centre((size.height - 2) // 2, "+", "gold bold")
        if key == focus.cursor:
            area.part(x, 0, columns).centre(0, "▼▼▼"[: 2 + columns % 2], "cursor")
        place.spot(key)

    if not places:
        if gap_key(0) not in focus.offered:
            area.centre(1 + size.height // 2, perspective.words("oriflamme-empty-line"), "dim")
        draw_place((area.width - size.width) // 2, size.width, gap_key(0))
        return
    first, last = next(iter(places)), next(reversed(places))
    left, right = places[first][0] - gap, sum(places[last]) + gap
    columns = min(size.width, left, area.width - right)
    for slot, end, x, arrows in ((first, min(piles), left - columns, "◀◀"), (last, max(piles), right, "▶▶")):
        key = gap_key(0 if arrows == "◀◀" else end)
        if slot == end:
            draw_place(x, columns, key)
        else:
            target = key if key in focus.offered else slot_key(end)
            _draw_far_end(area.part(max(x, 0), 0, END - gap), end, piles[end][-1].seat, arrows, target)
    for slot, (x, wide) in places.items():
        if slot != last and gap_key(slot) in focus.offered:
            _draw_gap(area, x + wide - 1 + gap, size, gap_key(slot), focus)
            if ghost and gap_key(slot) == focus.cursor and size.width >= 12:
                narrow = Size(9, size.height - 1)
                put_card(area, x + wide + gap - 5, 2, narrow, side_shown(perspective.words, ghost), "ghost")


def _draw_gap(area: Area, x: int, size: Size, key: str, focus: Focus) -> None:
    """A place between two cards."""
    is_pointed = key == focus.cursor
    area.put(x, 0, "▼" if is_pointed else "+", "cursor" if is_pointed else "gold bold")
    block(area, x, 2, 1, 2 * size.height, "highlight" if is_pointed else "rail")
    area.part(x, 0, 1, 1 + size.height * area.pictures).spot(key)


def _draw_far_end(area: Area, slot: int, seat: int, arrows: str, target: str) -> None:
    """The Line's last slot on one side, while it is out of view."""
    area.centre(0, str(slot), "dim")
    area.centre(2, arrows, "gold bold")
    put_letter(area, 1, 3, seat)
    area.spot(f"scroll:{target}")
