"""The one widget that shows a painted canvas. One widget repaints several times faster than one for each card."""

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tui.drawing.canvas import Canvas
from tui.drawing.palette import rich_style


class CanvasView(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)
        self._theme = "dark"

    def show(self, canvas: Canvas, theme: str) -> None:
        """Repaint the rows that differ."""
        old, self.canvas = self.canvas, canvas
        if (old.width, old.height, self._theme) != (canvas.width, canvas.height, theme):
            self._theme = theme
            self.refresh()
            return
        changed = [
            Region(0, y, canvas.width, 1)
            for y in range(canvas.height)
            if old.cells[y] != canvas.cells[y] or old.styles[y] != canvas.styles[y]
        ]
        if changed:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        canvas, theme = self.canvas, self._theme
        if y >= canvas.height:
            return Strip.blank(self.size.width, rich_style(theme, ""))
        strip = Strip([Segment(text, rich_style(theme, style)) for text, style in canvas.spans(y)], canvas.width)
        return strip.adjust_cell_length(self.size.width, rich_style(theme, ""))
