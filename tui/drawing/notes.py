"""Words as styled lines: players' marks, labelled rows, paragraphs, the journal and the memory aid."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from tui.drawing.canvas import Area, Focus
from tui.drawing.text import Line, Span, flow, pad, width, wrap, wrap_within
from tui.table.journal import Entry
from tui.table.presenter import AnyPerspective, Grid, Note, Paragraph, letter


def colour(seat: int) -> str:
    return f"seat{seat % 6}"


def badge_of(seat: int) -> Span:
    """A player's letter on their colour."""
    return letter(seat), f"{colour(seat)} lit"


def tag(perspective: AnyPerspective, seat: int, style: str = "") -> Span:
    """A player's letter and name, in their colour."""
    return f"{letter(seat)} {perspective.name(seat)}", f"{colour(seat)} {style}"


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


def paragraph_rows(paragraphs: Sequence[tuple[Span, str]], room: int) -> int:
    return sum(len(wrap(text, room - 2)) for _, text in paragraphs)


def draw_paragraphs(area: Area, paragraphs: Sequence[tuple[Span, str]]) -> int:
    """The longest are cut short if rows are few. Returns the rows used."""
    y, wanted = 0, [paragraph_rows([paragraph], area.width) for paragraph in paragraphs]
    for (mark, text), rows in zip(paragraphs, share_rows(wanted, area.height), strict=True):
        for row, line in enumerate(wrap_within(text, area.width - 2, rows)):
            area.line(0, y, [("  ", "") if row else mark])
            area.put(2, y, line)
            y += 1
    return y


def entry_lines(entry: Entry, perspective: AnyPerspective, room: int, style: str = "") -> list[Line]:
    told = entry.told
    if told.weight == "heading":
        return [[(text, f"{style or 'gold'} bold")] for text in wrap(told.text, room)]
    text = perspective.words("table-secret", text=told.text) if entry.secret else told.text
    bullet = ("• ", "faint" if told.seat is None else colour(told.seat))
    style = style or ("gold" if entry.secret else "")
    return [[("  ", "") if row else bullet, (line, style)] for row, line in enumerate(wrap(text, room - 2))]


def note_lines(notes: Iterable[Note], perspective: AnyPerspective, room: int) -> list[Line]:
    lines: list[Line] = []
    for note in notes:
        if isinstance(note, Grid):
            lines += [[]] * bool(lines) + grid_lines(note, room)
        else:
            lines += _paragraph_lines(note, perspective, room)
    return lines


def grid_lines(grid: Grid, room: int) -> list[Line]:
    """In as many blocks of columns as it takes."""
    size = max(*map(width, grid.columns), *(width(cell.text) for _, cells in grid.rows for cell in cells), 2) + 1
    indent = max(width(grid.title), *(width(label) for label, _ in grid.rows))
    indent = min(indent, max(room - size * len(grid.columns), room // 3), 24)
    across = (room - indent) // size
    lines: list[Line] = []
    for start in range(0, len(grid.columns), across):
        heading = "".join(pad(column, size, ">") for column in grid.columns[start : start + across])
        lines.append([(pad(grid.title, indent), "dim"), (heading, "gold bold")])
        for label, cells in grid.rows:
            line = [(pad(label, indent), "")]
            for cell in cells[start : start + across]:
                style = "faint" if not cell.text else "" if cell.seat is None else f"{colour(cell.seat)} bold"
                line.append((pad(cell.text or "·", size, ">"), style))
            lines.append(line)
    return lines


def _paragraph_lines(paragraph: Paragraph, perspective: AnyPerspective, room: int) -> list[Line]:
    seat, style = paragraph.seat, "dim" if paragraph.quiet else ""
    if seat is None:
        return [[(text, style)] for text in wrap(paragraph.text, room)]
    name: Line = [badge_of(seat), (f" {perspective.name(seat)}", f"{colour(seat)} bold")]
    return [name, *([(f"  {text}", style)] for text in wrap(paragraph.text, room - 2))]
