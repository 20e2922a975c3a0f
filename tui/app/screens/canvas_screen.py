"""A screen that is one painted canvas."""

from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from tui.app.widgets.canvas_view import CanvasView
from tui.drawing.canvas import Canvas
from tui.drawing.text import Span
from tui.play import chrome

if TYPE_CHECKING:
    from tui.app.app import EtendardApp


class CanvasScreen(Screen[None], inherit_bindings=False):
    BLANK = True  # The canvas covers it all, and Textual would keep its background long after it has gone.

    if TYPE_CHECKING:
        app: EtendardApp

    def __init__(self) -> None:
        super().__init__()
        self._view = CanvasView()

    @property
    def canvas(self) -> Canvas:
        return self._view.canvas

    @property
    def is_usable(self) -> bool:
        """Keys do nothing to a screen that cannot be seen."""
        return self.is_active and not chrome.is_too_small(*self.app.size)

    @property
    def private_badge(self) -> Span | None:
        """Who may look, if this screen shows secrets or leads straight back to them."""
        return None

    def compose(self) -> ComposeResult:
        yield self._view

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        """Paint the screen afresh, and `show` it."""
        raise NotImplementedError

    def tell(self, notice: str) -> None:
        """Say that something went wrong."""
        raise NotImplementedError

    def show(self, canvas: Canvas) -> None:
        self._view.show(canvas, self.app.settings.theme)

    def spot_under(self, event: events.MouseEvent) -> str | None:
        return self.canvas.spot_at(event.screen_x, event.screen_y)
