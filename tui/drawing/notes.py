"""The journal and the memory aid, as styled lines of a given width."""

from collections.abc import Iterable

from tui.drawing.seats import badge_of, colour
from tui.drawing.text import Line, pad, width, wrap
from tui.scenes.journal import Entry
from tui.scenes.notes import Grid, Note, Paragraph
from tui.scenes.perspective import AnyPerspective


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
