"""The row above the Line: slot numbers, how far the resolution has come, and what a card can reach."""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal

from oriflamme.moves import Place
from oriflamme.preview import reach, reach_once_placed
from tui.drawing.canvas import Area
from tui.drawing.focus import Focus
from tui.games.oriflamme.board.geometry import Geometry
from tui.games.oriflamme.text.lookups import OriflammePerspective, gap_key, hand_key, slot_key


def draw_track(
    area: Area, geometry: Geometry, perspective: OriflammePerspective, focus: Focus, in_reach: Collection[int]
) -> None:
    places, acting = geometry.places, perspective.table.slot
    if acting and places:
        start, end = min(x for x, _ in places.values()), max(x + columns for x, columns in places.values())
        done = (
            places[acting][0] + places[acting][1] // 2 if acting in places else end if acting > max(places) else start
        )
        area.put(start, 0, "━" * (done - start), "gold")
        area.put(done, 0, "·" * (end - done), "faint")
    for slot, (x, columns) in places.items():
        key = slot_key(slot)
        if key == focus.cursor:
            marks, style = "▼▼", "cursor"
        elif key in focus.offered:
            marks, style = "[]", "gold bold"
        elif slot in in_reach:
            marks, style = "><", "bad lit"
        elif slot == acting:
            marks, style = "▶ ", "gold lit"
        else:
            marks, style = "  " if columns > 5 else "", "dim"
        label = f"{marks[:1]}{slot}{marks[1:]}"
        area.put(x + (columns - len(label)) // 2, 0, label, style)


def reached(perspective: OriflammePerspective, focus: Focus) -> Collection[int]:
    """The slots within reach of the card that is inspected, about to be placed, or asked to wait or be revealed."""
    table, view, cursor = perspective.table, perspective.view, focus.cursor or ""
    kind, _, number = cursor.partition(":")
    if view and table.step == "place" and cursor in focus.offered and kind != "hand":
        end: Literal["left", "right"] = "left" if cursor == gap_key(0) else "right"
        where = int(number) if kind == "slot" else end
        card = next((card for card in view.hand if hand_key(card) in focus.chosen), None)
        return _reach_once_placed(view, Place(card, where)) if card and kind in ("slot", "gap") else ()
    if kind == "slot" and cursor not in focus.offered:
        return _reach(view or table, int(number))
    return _reach(view or table, table.slot) if table.step == "decide" and table.slot and focus.offered else ()


_reach = lru_cache(maxsize=4)(reach)
_reach_once_placed = lru_cache(maxsize=8)(reach_once_placed)
