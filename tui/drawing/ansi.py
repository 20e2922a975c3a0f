"""Canvases as escape sequences. Only the cells that changed are sent, and only the colours that differ."""

from functools import lru_cache
from itertools import compress
from operator import ne
from sys import intern
from typing import Final

from tui.drawing.canvas import Canvas
from tui.drawing.palette import Palette, meaning, resolve
from tui.text.width import is_disputed, with_room

_ATTRIBUTES: Final = {"bold": "1", "italic": "3", "underline": "4"}


def changes(old: Canvas, new: Canvas, palette: Palette, left: int = 0, top: int = 0) -> str:
    """What turns one canvas into another of the same size, on a screen where its corner is at `left` and `top`."""
    pen = _Pen(palette)
    for y in range(new.height):
        before, after = old.row(y), new.row(y)
        if before == after:
            continue
        if is_disputed("".join(before[0] + after[0])):  # Such a name cannot be written cell by cell.
            pen.parts.append(f"\x1b[{top + y + 1};{left + 1}H")
            for text, style, paper in new.spans(y):
                pen.write(with_room(text), style, paper)
            continue
        changed: set[int] = set()
        for was, now in zip(before, after, strict=True):
            changed.update(compress(range(new.width), map(ne, was, now)))
        cells, styles, papers = after
        reached = -1
        for x in sorted({x - (not cells[x]) for x in changed}):
            if x != reached:
                pen.parts.append(f"\x1b[{top + y + 1};{left + x + 1}H" if reached < 0 else f"\x1b[{left + x + 1}G")
            pen.write(cells[x], styles[x], papers[x])
            reached = x + 1 + (cells[x + 1 : x + 2] == [""])
    return pen.finish()


def printed(canvas: Canvas, palette: Palette) -> str:
    """The whole canvas, as lines to print."""
    lines = []
    for y in range(canvas.height):
        pen = _Pen(palette)
        for text, style, paper in canvas.spans(y):
            pen.write(text, style, paper)
        lines.append(pen.finish())
    return "\n".join(lines)


class _Pen:
    def __init__(self, palette: Palette) -> None:
        self.parts: list[str] = []
        self._palette = palette
        self._attributes = self._ink = self._paper = ""

    def write(self, text: str, style: str, paper_name: str) -> None:
        attributes, ink, paper = _codes(self._palette, style, paper_name)
        codes = []
        if text != " " or "4" in attributes + self._attributes:  # Only an underline shows on a blank.
            if attributes != self._attributes:
                codes.append(attributes)
                self._attributes, self._ink, self._paper = attributes, "", ""
            if ink != self._ink:
                codes.append(ink)
                self._ink = ink
        if paper != self._paper:
            codes.append(paper)
            self._paper = paper
        self.parts.append(f"\x1b[{';'.join(codes)}m{text}" if codes else text)

    def finish(self) -> str:
        return "".join(self.parts) + "\x1b[0m" if self.parts else ""


@lru_cache(maxsize=1024)
def _codes(palette: Palette, style: str, paper: str) -> tuple[str, str, str]:
    """The attributes, which start with a reset, then the ink and the paper."""
    ink, paper, attributes = meaning(style, paper)
    codes = ("0", *(code for name, code in _ATTRIBUTES.items() if name in attributes))
    return intern(";".join(codes)), _colour(palette, ink, True), _colour(palette, paper, False)


@lru_cache(maxsize=512)
def _colour(palette: Palette, name: str, is_ink: bool) -> str:
    return ";".join(resolve(palette, name).get_ansi_codes(is_ink))
