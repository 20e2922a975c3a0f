"""The title screen: a picture over the main menu."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content

from tui.app.screens.form import FormScreen
from tui.app.widgets.canvas_view import CanvasView, can_show_pictures
from tui.drawing.canvas import Canvas
from tui.drawing.text import Line, pad
from tui.drawing.title import draw_title_picture
from tui.forms.context import Context
from tui.forms.menu import MainMenu
from tui.text.sanitize import to_ascii


class _Picture(CanvasView):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self._painted: object = None

    def on_resize(self) -> None:
        settings = self.context.settings
        if not self.size or self._painted == (self.size, settings):
            return
        self._painted = self.size, settings
        canvas = Canvas(*self.size, settings.pictures and not settings.ascii and can_show_pictures(self.app))
        if settings.ascii:
            canvas.area.centre(canvas.height // 2, " ".join(to_ascii(self.app.title.upper())), "gold bold")
        else:
            draw_title_picture(canvas.area)
        self.show(canvas, settings.theme)


class MenuScreen(FormScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", show=False),
        Binding("ctrl+q", "app.quit", "keys-quit", key_display="keys-label-quit"),
    ]

    def __init__(self, context: Context, menu: MainMenu) -> None:
        super().__init__(context, menu)
        self._picture = _Picture(context)

    def body(self) -> ComposeResult:
        yield self._picture
        yield self._intro
        yield HorizontalGroup(self._rows.add_class("panel"), id="choices")

    def update(self) -> None:
        super().update()
        self._detail.border_title = Content(f" {self.form.title()} ")
        self._picture.on_resize()

    def action_back(self) -> None:
        self._rows.action_last()

    def _intro_lines(self, room: int) -> list[Line]:
        return [[(pad(self.form.intro(), room, "^"), "coach bold")]]
