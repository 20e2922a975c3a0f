"""The one widget that shows a painted canvas. One widget repaints several times faster than one for each card."""

from functools import partial
from typing import Any

from rich.segment import Segment
from textual.app import App
from textual.color import Color
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tui.drawing.ansi import changes
from tui.drawing.canvas import Canvas
from tui.drawing.palette import COLOURS, Palette, rich_style
from tui.screen.internals import write_directly
from tui.text.width import with_room


def can_show_pictures(app: App[Any]) -> bool:
    """Whether the terminal has colours enough. If not, or by a setting, canvases keep to line drawings."""
    return app.console.color_system in ("truecolor", "256") and not app.no_color


class CanvasView(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)
        self._look: tuple[object, ...] = ()
        self._palette = Palette()
        self._strips: dict[int, Strip] = {}

    def show(self, canvas: Canvas, theme: str) -> None:
        """Repaint what differs."""
        old, self.canvas = self.canvas, canvas
        self._palette = Palette(theme, self.app.console.color_system == "256")
        look = (canvas.width, canvas.height, canvas.pictures, self._palette, *self.get_line_filters())
        if look != self._look:
            self._look, self._strips = look, {}
            self.refresh()
            return
        changed = [y for y in range(canvas.height) if canvas.row(y) != old.row(y)]
        for y in changed:
            self._strips.pop(y, None)
        if not changed:
            return
        # Textual would send each changed row from its start, with both colours for every cell: ten times as much.
        is_whole = canvas.pictures and self.size == (canvas.width, canvas.height)
        if not (is_whole and write_directly(self, partial(changes, old, canvas, self._palette))):
            self.refresh(*(Region(0, y, canvas.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual's own cache of lines is bypassed: it is slower, and outlives the widget."""
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        canvas, palette = self.canvas, self._palette
        strip = self._strips.get(y)
        if strip is None:
            spans = canvas.spans(y) if y < canvas.height else [(" " * canvas.width, "", "paper")]
            segments = [Segment(with_room(text), rich_style(palette, style, paper)) for text, style, paper in spans]
            for each in () if canvas.pictures else self.get_line_filters():
                segments = each.apply(segments, Color.parse(COLOURS[palette.theme]["paper"]))
            strip = self._strips[y] = Strip(segments, canvas.width)
        return strip if canvas.width == self.size.width else strip.adjust_cell_length(self.size.width)
