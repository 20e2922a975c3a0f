"""The one widget that shows a painted canvas. One widget repaints several times faster than one for each card."""

from rich.segment import Segment
from textual.color import Color
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tui.drawing.canvas import Canvas
from tui.drawing.palette import COLOURS, rich_style


class CanvasView(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)
        self._look: tuple[object, ...] = ()
        self._theme = "dark"
        self._strips: dict[int, Strip] = {}

    def show(self, canvas: Canvas, theme: str) -> None:
        """Repaint each row that differs, as far as it differs."""
        old, self.canvas, self._theme = self.canvas, canvas, theme
        look = (canvas.width, canvas.height, theme, *self.get_line_filters())
        if look != self._look:
            self._look, self._strips = look, {}
            self.refresh()
            return
        changed = [Region(0, y, end, 1) for y in range(canvas.height) if (end := canvas.differs_until(old, y))]
        for region in changed:
            self._strips.pop(region.y, None)
        if changed:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual's own cache of lines is bypassed: it is slower, and outlives the widget."""
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        canvas, theme = self.canvas, self._theme
        strip = self._strips.get(y)
        if strip is None:
            spans = canvas.spans(y) if y < canvas.height else [(" " * canvas.width, "")]
            segments = [Segment(text, rich_style(theme, style)) for text, style in spans]
            for each in self.get_line_filters():
                segments = each.apply(segments, Color.parse(COLOURS[theme]["paper"]))
            strip = self._strips[y] = Strip(segments, canvas.width)
        return strip if canvas.width == self.size.width else strip.adjust_cell_length(self.size.width)
