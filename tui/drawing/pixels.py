"""Pixels on a canvas, the surfaces that things lie on, and large figures. A cell is two pixels: `▄` and its paper.

Here `y` and `height` count pixels, two to a row. On a canvas without pictures nothing is painted, and a surface is a
rule or a frame.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Final, NamedTuple

from tui.drawing.canvas import Area, Canvas
from tui.drawing.palette import livery
from tui.drawing.sprites import CLEAR, COMMON, SHADE, Sprite, layered, shaded
from tui.table.presenter import letter

HALF: Final = "▄"
_SEE_THROUGH: Final = (CLEAR, SHADE)


class _Run(NamedTuple):
    """Cells that hide all that is under them, ready to be copied."""

    x: int
    cells: tuple[str, ...]
    styles: tuple[str, ...]
    papers: tuple[str, ...]


class _Row(NamedTuple):
    runs: list[_Run]
    edges: list[tuple[int, str, str]]
    """The cells that depend on what is under them: a column and two pixels."""


def paint(area: Area, x: int, y: int, sprite: Sprite) -> None:
    """Paint a sprite with its top left corner at a pixel. What falls outside the area is lost."""
    canvas = area.canvas
    if not canvas.pictures:
        return
    first, last, left = area.x, area.x + area.width, area.x + x
    for row, (runs, edges) in enumerate(_rows(sprite, y % 2), y // 2):
        if not 0 <= row < area.height:
            continue
        cells, styles, papers = canvas.row(area.y + row)
        for offset, own_cells, own_styles, own_papers in runs:
            start = left + offset
            end = start + len(own_cells)
            if start < first or end > last:
                kept = slice(max(first - start, 0), max(last - start, 0))
                own_cells, own_styles, own_papers = own_cells[kept], own_styles[kept], own_papers[kept]
                start, end = max(start, first), min(end, last)
            if start < end:
                _split_wide(cells, start, end)
                cells[start:end], styles[start:end], papers[start:end] = own_cells, own_styles, own_papers
        for offset, upper, lower in edges:
            if first <= left + offset < last:
                _blend(canvas, left + offset, area.y + row, upper, lower)


def block(area: Area, x: int, y: int, width: int, height: int, colour: str) -> None:
    """Paint a rectangle of one colour, or of `SHADE`."""
    left, right = max(x, 0), min(x + width, area.width)
    if not area.pictures or left >= right or height <= 0:
        return
    start, end, size = area.x + left, area.x + right, right - left
    for row in range(max(y // 2, 0), min((y + height + 1) // 2, area.height)):
        upper, lower = (colour if y <= 2 * row + half < y + height else CLEAR for half in (0, 1))
        cells, styles, papers = area.canvas.row(area.y + row)
        is_flat = cells[start:end].count(" ") == size == papers[start:end].count(papers[start])
        if is_flat or upper == lower not in _SEE_THROUGH:
            cell, style, paper = _cell(_over(upper, papers[start]), _over(lower, papers[start]))
            _split_wide(cells, start, end)
            cells[start:end], styles[start:end], papers[start:end] = [cell] * size, [style] * size, [paper] * size
        else:
            for column in range(start, end):
                _blend(area.canvas, column, area.y + row, upper, lower)


def wash(area: Area, colour: str) -> None:
    """Make the whole area a surface of one colour. Text written there afterwards lies on it."""
    block(area, 0, 0, area.width, 2 * area.height, colour)


def _cell(upper: str, lower: str) -> tuple[str, str, str]:
    return (" ", "", upper) if upper == lower else (HALF, lower, upper)


def _over(colour: str, under: str) -> str:
    return shaded(under) if colour == SHADE else colour or under


def _blend(canvas: Canvas, x: int, y: int, upper: str, lower: str) -> None:
    cells, styles, papers = canvas.cells[y], canvas.styles[y], canvas.papers[y]
    cell, paper = cells[x], papers[x]
    if cell not in (" ", HALF):
        if upper in _SEE_THROUGH and lower in _SEE_THROUGH:
            return  # A shadow does not rub out a letter.
        _split_wide(cells, x, x + 1)
    cells[x], styles[x], papers[x] = _cell(_over(upper, paper), _over(lower, styles[x] if cell == HALF else paper))


def _split_wide(cells: list[str], start: int, end: int) -> None:
    """Half of a wide character cannot stay."""
    if not cells[start]:
        cells[start - 1] = " "
    if end < len(cells) and not cells[end]:
        cells[end] = " "


@lru_cache(maxsize=128)
def _rows(sprite: Sprite, lowered: int) -> list[_Row]:
    """A sprite as rows of cells; `lowered` is 1 if it starts at the lower pixel of its first row."""
    blank = (CLEAR,) * sprite.width
    pixels = [*[blank] * lowered, *sprite.rows, blank]
    rows = []
    for uppers, lowers in zip(pixels[::2], pixels[1::2], strict=False):
        row = _Row([], [])
        columns = zip(range(sprite.width), uppers, lowers, strict=True)
        for is_edge, group in groupby(columns, lambda each: each[1] in _SEE_THROUGH or each[2] in _SEE_THROUGH):
            run = list(group)
            if is_edge:
                row.edges.extend(each for each in run if each[1] or each[2])
            else:
                row.runs.append(_Run(run[0][0], *zip(*(_cell(*each[1:]) for each in run), strict=True)))
        rows.append(row)
    return rows


def cloth(area: Area, rails: bool) -> None:
    """A table cloth. Its wooden rails take the outer pixel of the first row and of the last."""
    wash(area, "cloth")
    if rails:
        block(area, 0, 0, area.width, 1, "rail")
        block(area, 0, 2 * area.height - 1, area.width, 1, "rail")


def box(area: Area, title: str, title_style: str = "gold bold") -> Area:
    """A panel with a title; returns the area for its text."""
    if area.pictures:
        wash(area, "panel")
        area.put(2, 0, title, title_style)
    else:
        area.frame("faint")
        area.put(1, 0, f" {title} ", "dim")
    return area.part(2, 1, area.width - 4, area.height - 2 + area.pictures)


def gradient(area: Area, y: int, height: int, colours: Sequence[str]) -> None:
    """Level bands of equal height, from a pixel down: a sky, a sea."""
    for place, colour in enumerate(colours):
        top, bottom = (y + height * each // len(colours) for each in (place, place + 1))
        block(area, 0, top, area.width, bottom - top, colour)


def put_letter(area: Area, x: int, y: int, seat: int, padded: bool = False) -> int:
    """Write a seat's letter on its colour, and return the column after it."""
    text, owner = letter(seat).center(3 if padded else 1), livery(seat)
    if area.pictures:
        return area.put(x, y, text, f"{owner}-ink bold", f"{owner}-body")
    return area.put(x, y, text, f"{owner} lit")


@lru_cache(maxsize=64)
def figures(text: str, colour: str, small: bool = False) -> Sprite:
    """Digits, `+`, `-` and `?` as a sprite 7 pixels high, or 5 if small."""
    glyphs = [COMMON[f"figure-{char}"][small].recoloured(lambda _: colour) for char in text]
    step = glyphs[0].width + 1
    layers = [(glyph, place * step, 0) for place, glyph in enumerate(glyphs)]
    return layered(len(glyphs) * step - 1, glyphs[0].height, layers)
