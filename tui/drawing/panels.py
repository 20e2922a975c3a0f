"""What lies under the board: the question or the event being told, the coach, and the curtain."""

from collections.abc import Sequence
from typing import Final

from tui.drawing.banners import banner, drape
from tui.drawing.canvas import Area, Focus, Rect
from tui.drawing.cursor import Cursor
from tui.drawing.palette import livery, mix
from tui.drawing.pixels import HALF, block, paint, wash
from tui.drawing.sprites import mirrored
from tui.drawing.text import Span, cut, flow, width, wrap, wrap_within
from tui.table.chart import VERDICT
from tui.table.scene import Coaching, Scene

PANEL_ROWS: Final = 4
"""What the board always leaves: the question, a row of buttons and two of detail."""


class Panel:
    """One question at one width. It is as tall as its longest detail, so that it keeps still as the cursor moves."""

    def __init__(self, cursor: Cursor, message: str, columns: int) -> None:
        room, prompt = columns - 2, cursor.prompt
        self._room, self._buttons = room, cursor.buttons
        self._question = wrap_within(prompt.question if prompt else message, room, 2 if prompt else 3)
        labels = (
            f"{number} {each.label}" if number < 10 else each.label for number, each in enumerate(self._buttons, 1)
        )
        self._labels = [cut(label, room - 2) for label in labels]
        choices = prompt.choices if prompt else ()
        drawn = (
            [each for each in choices if each not in self._buttons and VERDICT not in each.key] if self._buttons else []
        )
        self._drawn = {each.key: cut(f"▲ {each.label}", room // 3) for each in drawn}
        """Beside buttons, the choices that are on the board: the row names the one that Enter would confirm."""
        lead = [max(map(width, self._drawn.values())) + 2] if drawn else []
        self._places = flow([*lead, *(width(label) + 2 for label in self._labels)], room + 1)[len(lead) :]
        self._button_rows = self._places[-1][1] + 1 if self._places else 0
        details = (len(wrap(each.why_not, room)) + len(wrap(each.detail, room)) for each in choices)
        self._head = len(self._question) + self._button_rows
        self.rows = max(self._head + max(details, default=1), 3)

    def rows_for(self, detail: Sequence[Span]) -> int:
        """The fewest that show this detail whole."""
        return self._head + sum(len(wrap(text, self._room)) for text, _ in detail)

    def rows_with(self, detail: Sequence[Span]) -> int:
        return max(self.rows_for(detail), self.rows)

    def draw(self, area: Area, focus: Focus, detail: Sequence[Span], silent: bool) -> None:
        """If `silent`, the event's words are not there yet."""
        wash(area, "panel")
        if silent:
            return
        area = area.part(0, area.height > self.rows_with(detail) + 1)
        for y, line in enumerate(self._question):
            area.put(1, y, line, "bold")
        y = len(self._question)
        y += self._draw_buttons(area.part(1, y, None, min(self._button_rows, max(area.height - y - 1, 1))), focus)
        lines, rows = [(line, style) for text, style in detail for line in wrap(text, self._room)], area.height - y
        if len(lines) > rows > 0:
            lines[rows - 1 :] = [(cut(" ".join(line for line, _ in lines[rows - 1 :]), self._room), lines[-1][1])]
        for row, (line, style) in enumerate(lines, y):
            area.put(1, row, line, style)

    def _draw_buttons(self, area: Area, focus: Focus) -> int:
        """They scroll to keep the cursor in view."""
        placed = list(zip(self._buttons, self._labels, self._places, strict=True))
        top = max(next((row for choice, _, (_, row) in placed if choice.key == focus.cursor), 0) - area.height + 1, 0)
        if focus.cursor in self._drawn:
            area.put(0, 0, f"[{self._drawn[focus.cursor]}]", "cursor")
        for choice, label, (x, row) in placed:
            if top <= row < top + area.height:
                style = "good lit" if choice.wins else focus.style(choice.key, "gold")
                area.put(x, row - top, focus.bracket(choice.key, label), style, "weave")
                area.part(x, row - top, width(label) + 2, 1).spot(choice.key)
        return area.height


COACH_ROWS: Final = 4
"""A title, and three rows of text."""


def draw_coach(area: Area, coaching: Coaching) -> None:
    """Once the board is drawn."""
    wash(area, "panel")
    area.rule(0, coaching.title, "coach", "coach bold")
    for y, line in enumerate(wrap_within(coaching.text, area.width - 2, COACH_ROWS - 1), 1):
        area.put(1, y, line, "coach")
    screen = area.canvas.area
    for key in coaching.veiled:
        if rect := area.canvas.spots.get(key):
            _veil(screen.part(*rect))
    for key in coaching.pointed:
        if rect := area.canvas.spots.get(key):
            thing = screen.part(*rect)
            if rect.height > 2:
                _bracket(screen, rect)
            else:
                thing.part(0, 0, None, 1).restyle("coach lit")
                _flank(screen, rect)


def _bracket(screen: Area, rect: Rect) -> None:
    """Put marks beside a tall thing, or on its very edge where something is written beside it."""
    rows, end = (rect.y + rect.height // 2 - 1, rect.y + rect.height // 2), rect.x + rect.width
    for mark, beside, edge in (("»", rect.x - 1, rect.x), ("«", end, end - 1)):
        is_free = 0 <= beside < screen.width and all(screen.canvas.cells[y][beside] in (" ", HALF) for y in rows)
        for y in rows:
            screen.put(beside if is_free else edge, y, mark, "coach lit")


def _flank(screen: Area, rect: Rect) -> None:
    """Put a mark on each side of a thing written on one row, wherever there is a blank for it."""
    row, end = screen.canvas.cells[rect.y], rect.x + rect.width
    for mark, places in (("»", (rect.x, rect.x - 1)), ("«", (end - 1, end))):
        for x in [x for x in places if 0 <= x < len(row) and row[x] == " "][:1]:
            screen.put(x, rect.y, mark, "coach lit")


def _veil(thing: Area) -> None:
    """Write a question mark over each number, and take away the coins that could be counted instead."""
    for y, row in enumerate(thing.canvas.cells[thing.y : thing.y + thing.height]):
        cells = row[thing.x : thing.x + thing.width]
        digits = {x for x, cell in enumerate(cells) if cell.isdigit()}
        for x in digits:
            thing.put(x, y, " " if x - 1 in digits else "?", "coach lit")
        for x, cell in enumerate(cells):
            if cell == "●" and x + 1 not in digits:
                thing.put(x, y, " ")


CURTAIN_ROWS: Final = 4


def curtain_rows(room: int, log: int) -> int:
    """How many of the rows under the board it takes. Some are left to the log, which asks for so many."""
    return min(max(min(room * 3 // 5, room - log), CURTAIN_ROWS), 14, room)


def draw_curtain(area: Area, scene: Scene, seat: int, detail: Sequence[Span]) -> None:
    """A detail takes the place of the last line."""
    owner = livery(seat)
    inks = ("white bold", "yellow bold", "steel") if area.pictures else (f"{owner} bold", "gold bold", "dim")
    last = (detail[0][0], "white" if area.pictures else detail[0][1]) if detail else (scene.aside, inks[2])
    said = [(scene.message, inks[0]), (scene.perspective.words("table-lift"), inks[1]), last]
    page = _paint(area, seat, [text for text, _ in said]) if area.pictures else _outline(area, owner)
    spaced = page.height >= 9
    lines = [(line, style) for text, style in said for line in (*wrap(text, page.width), *[""] * spaced)]
    for y, (line, style) in enumerate(lines, max((page.height - len(lines) + 1) // 2, 0)):
        page.centre(y, line, style)


def _paint(area: Area, seat: int, texts: Sequence[str]) -> Area:
    """Returns the area for the words. If they are many, the banner makes room for them, and then the drapes."""
    owner, height = livery(seat), 2 * area.height
    wash(area, mix(f"{owner}-deep", "black", 0.5))
    side, flag = min(height * 3 // 4, area.width // 8), min(max(height - 4, 10), 18)

    def fits(room: int) -> bool:
        return sum(len(wrap(text, room)) for text in texts) < area.height

    if not fits(area.width - 2 * side - flag - 4):
        flag = 0
        side = side if fits(area.width - 2 * side - 4) else 2
    paint(area, 0, 0, drape(seat, side, height))
    paint(area, area.width - side, 0, mirrored(drape(seat, side, height)))
    block(area, 0, 0, area.width, 1, "brass")
    room = min(area.width - 2 * side - flag - 4, max(map(width, texts)))
    left = (area.width - room - flag - 2) // 2
    if flag:
        paint(area, left, 0, banner(seat, flag, min(height - 1, flag + 6)))
    return area.part(left + flag + 2, int(area.height < 9), room)


def _outline(area: Area, owner: str) -> Area:
    inside = area.frame(owner, "heavy")
    for x in (0, inside.width - 2):
        inside.part(x, 0, 2).fill("▒", owner)
    return inside.part(3, 0, inside.width - 6)
