"""Things written side by side after a label, in as many rows as they need, scrolling if they get fewer."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from tui.drawing.canvas import Area
from tui.drawing.focus import Focus
from tui.drawing.text import Span, flow, width


class Bit(NamedTuple):
    text: str
    style: str = ""
    key: str = ""
    """With a key, the cursor can go there, and the text takes two more cells."""


Item: TypeAlias = Sequence[Bit]
"""Bits that stay on one row."""


def item_width(item: Item) -> int:
    return sum(width(bit.text) + 2 * bool(bit.key) for bit in item)


def draw_item(area: Area, x: int, y: int, item: Item, focus: Focus) -> int:
    """Write an item, and return the column after it."""
    for text, style, key in item:
        if key:
            text, style = focus.bracket(key, text), focus.style(key, style)
            area.part(x, y, width(text), 1).spot(key)
        x = area.put(x, y, text, style)
    return x


class Flow:
    def __init__(self, label: Span, items: Sequence[Item], room: int, indent: int = 0) -> None:
        """The items start at column `indent`, or after the label. They line up in columns if that costs no row."""
        self._label, self._items = label, items
        self._indent = max(indent, width(label[0]) + 1)
        room -= self._indent + 1
        sizes = [item_width(item) for item in items]
        self._places = flow(sizes, room)
        self.rows = self._places[-1][1] + 1 if items else 0
        if self.rows > 1 and (columns := flow([max(sizes)] * len(sizes), room))[-1][1] < self.rows:
            self._places = columns

    def draw(self, area: Area, focus: Focus) -> int:
        """Keep the cursor in view, and return the rows used."""
        rows = min(self.rows, area.height)
        if not rows:
            return 0
        keys = [(bit.key, y) for item, (_, y) in zip(self._items, self._places, strict=True) for bit in item if bit.key]
        top = max(next((y for key, y in keys if key == focus.cursor), 0) - rows + 1, 0)
        area.line(0, 0, [self._label])
        for item, (x, y) in zip(self._items, self._places, strict=True):
            if top <= y < top + rows:
                draw_item(area, self._indent + x, y - top, item, focus)
        for beyond, y, arrow in ((top - 1, 0, "▲"), (top + rows, rows - 1, "▼")):
            if 0 <= beyond < self.rows:
                sign = area.part(area.width - 1 - (rows == 1 and arrow == "▲"), y, 1, 1)
                sign.put(0, 0, arrow, "key")
                sign.spot(f"scroll:{next((key for key, row in keys if row == beyond), '')}")
        return rows


def share_rows(wanted: Sequence[int], room: int) -> list[int]:
    """Rows for each of several shelves; while there are too few, the tallest gives one up."""
    room = max(room, 0)
    rows = [min(each, room) for each in wanted]
    while sum(rows) > room:
        rows[rows.index(max(rows))] -= 1
    return rows
