"""A review on screen: the chart of everyone's chances, the remarks, and the moves marked on the table."""

from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Final

from tui.drawing.canvas import Area, Focus
from tui.drawing.notes import badge_of, colour, draw_paragraphs, paragraph_rows, tag
from tui.drawing.palette import livery, mix
from tui.drawing.pixels import wash
from tui.drawing.text import Span, cut, width
from tui.table.chart import MOMENT, VERDICT, Chart, Remark
from tui.table.scene import Scene

_MARKS: Final = {
    "played": ("×", "bad lit"),
    "better": ("+", "good lit"),
    "tried": ("*", "coach lit"),
    "sound": ("•", "gold lit"),
}
_SHADES: Final = "░▒"
"""What bands are made of, in turn, where there are no pictures."""
_PICTURE: Final = 8
"""The columns that a label keeps to on a wide thing, whose words are on its right."""
_LEAST_BOARD, _ROOMY_BOARD = 12, 20
_STRIP: Final = range(5, 17)
"""The rows of a chart under the table, with its axis."""


def draw_review(area: Area, scene: Scene, focus: Focus, draw_table: Callable[[Area, Focus], int]) -> None:
    """All that lies above the question."""
    chart = scene.chart
    assert chart is not None
    notes = [_paragraph(scene, note) for note in chart.notes if note.text]
    rows = paragraph_rows(notes, area.width - 2)
    if chart.cursor is None:
        _draw_summary(area.part(1, 0, area.width - 2), scene, chart, notes, focus)
        return
    rows = min(max(rows, 3 if chart.is_explored or not chart.chances else 0) + 1, area.height - _LEAST_BOARD)
    room = area.height - rows
    strip = max(room - _ROOMY_BOARD, min(_STRIP[0] + 1, room - _LEAST_BOARD) * chart.is_explored)
    strip = min(strip, _STRIP[-1]) if chart.chances and (chart.is_explored or strip >= _STRIP[0]) else 0
    marked = frozenset(key for note in chart.notes for key in note.keys)
    draw_table(area.part(0, 0, None, room - strip), replace(focus, offered=focus.offered | marked))
    _mark_moves(area, scene, chart.notes)
    if strip:
        _draw_chart(area.part(1, room - strip, area.width - 2, strip), scene, chart)
    foot = area.part(0, room)
    wash(foot, "panel")
    foot.rule(0, cut(chart.title, foot.width - 4), "coach", "coach bold")
    draw_paragraphs(foot.part(1, 1, foot.width - 2), notes)


def _paragraph(scene: Scene, note: Remark) -> tuple[Span, str]:
    if note.seat is not None:
        return badge_of(note.seat), f"{scene.perspective.name(note.seat)} {note.text}"
    return _MARKS[note.role] if note.role else (" ", ""), note.text


def _draw_summary(area: Area, scene: Scene, chart: Chart, notes: Sequence[tuple[Span, str]], focus: Focus) -> None:
    """Under the chart, a line for each player that the cursor can go to, or the progress so far."""
    below = max(paragraph_rows(notes, area.width), len(scene.perspective.players), 2)
    y = max(area.height - below - (area.height > 24), 4)
    area.put(0, 0, chart.title, "gold bold")
    if chart.marks:
        area.right(0, f"◆ {scene.perspective.words('review-legend')}", "dim")
    _draw_chart(area.part(0, 1, None, y - 1), scene, chart)
    if scene.progress is not None:
        label = f"{scene.perspective.words('review-progress')} {scene.progress:4.0%} "
        bar = area.part(0, y + 1, None, 1).middle(width(label) + 30)
        done = round(30 * scene.progress)
        bar.line(0, 0, [(label, "dim"), ("═" * done, ""), ("─" * (30 - done), "faint")])
    for seat, note in enumerate(notes):
        line = area.part(0, y, None, paragraph_rows([note], area.width))
        y += draw_paragraphs(line, [note])
        line.spot(key := f"{VERDICT}{seat}")
        if key == focus.cursor:
            line.part(2, 0).restyle("cursor")


def _mark_moves(area: Area, scene: Scene, notes: Sequence[Remark]) -> None:
    """Each is marked on what sets it apart. A tall thing gets a label, and one written on a line the sign alone."""
    screen, words, taken = area.canvas.area, scene.perspective.words, set[str]()
    for note in notes:
        others = {key for other in notes if other is not note for key in other.keys}
        for key in [key for key in note.keys if key not in others] or note.keys:
            if not (note.role and (rect := area.canvas.spots.get(key))):
                continue
            (sign, style), thing = _MARKS[note.role], screen.part(*rect)
            label = f"{sign}{words(f'review-mark-{note.role}')}"
            if rect.height > 2:
                picture = thing.part(0, 0, _PICTURE if rect.width > 2 * rect.height + _PICTURE else None)
                middle = area.canvas.cells[rect.y + rect.height // 2][rect.x : rect.x + rect.width]
                is_gap = "+" in middle and key not in others  # Its own sign would pass for the better move's.
                y = rect.height // 2 - (key not in taken and not is_gap)
                picture.centre(y, label if width(label) <= picture.width else sign, style)
            else:
                thing.put(rect.width - 1 if key in taken else 0, 0, sign, style)
            taken.add(key)


def _draw_chart(area: Area, scene: Scene, chart: Chart) -> None:
    """The bands, with seat A at the top, over the axis. A click on a column explores its moment."""
    count, bands = len(chart.chances), area.part(0, 0, None, area.height - 1)
    moments = [(2 * x + 1) * count // (2 * area.width) for x in range(area.width)]
    moments[-1] = count - 1
    columns = [_column(chart.chances[moment], 2 * bands.height) for moment in moments]
    for x, seats in enumerate(columns):
        area.part(x, 0, 1).spot(f"{MOMENT}{moments[x]}:{x}")
        if not seats:
            bands.part(x, 0, 1).fill("·", "faint")
        for y, (upper, lower) in enumerate(zip(seats[::2], seats[1::2], strict=True)):
            if area.pictures:
                bands.put(x, y, " " if upper == lower else "▄", _band(lower), on=_band(upper))
            else:
                bands.put(x, y, _SHADES[lower % 2], colour(lower))

    def column_of(moment: int) -> int:
        return min((2 * moment + 1) * area.width // (2 * count), area.width - 1)

    axis = area.part(0, bands.height)
    end = axis.put(0, 0, f"{chart.axis} ", "dim") - 1
    for moment, number in chart.rounds.items():
        x = max(moment * area.width // count, end + 1 if end <= width(chart.axis) else 0)
        is_under_cursor = chart.cursor is not None and 0 <= column_of(chart.cursor) - x < len(str(number))
        if x > end and x + len(str(number)) <= area.width and not is_under_cursor:
            end = axis.put(x, 0, str(number), "dim") + (len(chart.rounds) > 12)
    if chart.cursor is not None:
        x = column_of(chart.cursor)
        for y in range(bands.height):
            bands.put(x, y, "│", "white bold" if area.pictures else "gold bold")
        axis.put(x, 0, "▲" * (x > width(chart.axis)), "gold bold")
    for x in map(column_of, chart.marks):
        bands.put(x, bands.height - 1, "◆", "white bold" if area.pictures else "gold bold")
        del columns[x][-2:]  # No name may cover it.
    for seat in range(len(scene.perspective.players)):
        _name_band(bands, tag(scene.perspective, seat)[0], seat, columns)


def _band(seat: int) -> str:
    return mix(f"{livery(seat)}-dark", "slate", 0.4)


def _column(shares: Sequence[float] | None, height: int) -> list[int]:
    """The seat of each half row; none until the chances are known."""
    bounds = list(accumulate(shares or ()))[:-1]
    return [bisect(bounds, (half + 0.5) / height) for half in range(height)] if shares else []


def _name_band(area: Area, name: str, seat: int, columns: Sequence[Sequence[int]]) -> None:
    """Where the band has room for it, from the left; failing that, its letter alone."""
    rows = [{y for y in range(len(seats) // 2) if seats[2 * y] == seats[2 * y + 1] == seat} for seats in columns]
    for text in (f" {cut(name, 16)} ", name[0]):
        for x in range(len(rows) - width(text)):
            if free := sorted(set.intersection(*rows[x : x + width(text)])):
                area.put(x, free[len(free) // 2], text, "white bold" if area.pictures else f"{colour(seat)} lit")
                return
