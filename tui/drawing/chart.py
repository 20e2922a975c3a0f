"""The review's chart: each player's chance of winning as a band, from the first move to the last."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate

from tui.drawing.canvas import Area
from tui.drawing.notes import badge_of, colour, draw_paragraphs, paragraph_rows, tag
from tui.drawing.text import width
from tui.table.chart import Chart
from tui.table.presenter import letter
from tui.table.scene import Scene


def draw_chart(area: Area, scene: Scene, chart: Chart, focus: object = None, draw_table: object = None) -> int:
    """Under it, the progress so far, or a line for each player. Returns the rows used."""
    page, perspective = area.middle(min(area.width - 2, 140)), scene.perspective
    notes = [(badge_of(note.seat or 0), f"{perspective.name(note.seat or 0)} {note.text}") for note in chart.notes]
    below = max(paragraph_rows(notes, page.width), len(perspective.players))
    rows = min(max(page.height - below - 2, 3), 24)
    page.put(0, 0, chart.title, "gold bold")
    _draw_bands(page.part(0, 1, None, rows), chart.chances)
    for moment in chart.marks:
        page.put(min(moment * page.width // len(chart.chances), page.width - 1), rows + 1, "▲", "gold bold")
    foot = page.part(0, rows + 2)
    if notes:
        draw_paragraphs(foot, notes)
    elif scene.progress is not None:
        _draw_progress(foot, scene, scene.progress)
    return area.height


def _draw_bands(area: Area, chances: Sequence[Sequence[float] | None]) -> None:
    """Seat A is at the top. A band is made of its letter where there are no pictures."""
    for x in range(area.width):
        shares = chances[round(x * (len(chances) - 1) / max(area.width - 1, 1))]
        if not shares:
            area.part(x, 0, 1).fill("·", "faint")
            continue
        bounds = list(accumulate(shares))[:-1]
        seats = [bisect(bounds, (half + 0.5) / (2 * area.height)) for half in range(2 * area.height)]
        for y, (upper, lower) in enumerate(zip(seats[::2], seats[1::2], strict=True)):
            if not area.pictures:
                area.put(x, y, letter(lower), colour(lower))
            elif x == 0 and upper == lower and (y == 0 or seats[2 * y - 2] != upper):
                area.put(x, y, *badge_of(upper))
            else:
                area.put(x, y, "▄", colour(lower), on=colour(upper))


def _draw_progress(area: Area, scene: Scene, done: float) -> None:
    figure = f" {done:4.0%}"
    room = area.width - width(figure)
    area.line(0, 0, [("█" * int(done * room), "gold"), ("░" * (room - int(done * room)), "faint"), (figure, "dim")])
    x = 0
    for seat in range(len(scene.perspective.players)):
        x = area.line(x, 1, [tag(scene.perspective, seat)]) + 2
