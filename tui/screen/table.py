"""The table on screen: hands keys, clicks and time to a `TableView`, and shows what it paints."""

from collections.abc import Callable
from functools import partial
from typing import Final

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.timer import Timer

from tui.drawing import chrome
from tui.drawing.canvas import Canvas
from tui.drawing.keys import key_name
from tui.drawing.table_view import TableView
from tui.drawing.text import Span
from tui.menus.context import Context
from tui.menus.hosts import Host
from tui.screen.canvas_view import CanvasView, can_show_pictures
from tui.screen.frame_throttle import MotionClock

_SOON: Final = 0.001
"""Seconds. A timer of none would never fire."""


class TableScreen(Screen[None], inherit_bindings=False):
    BLANK = True  # The canvas covers it all, and Textual would keep its background long after it has gone.

    def __init__(self, context: Context, host: Host) -> None:
        super().__init__()
        self.context, self.table = context, TableView(host.dialogue, host.entry.board())
        self._view = CanvasView()
        self._clock = MotionClock(self, self.paint)
        self._timer: Timer | None = None

    @property
    def canvas(self) -> Canvas:
        return self._view.canvas

    @property
    def is_usable(self) -> bool:
        """Nothing happens on a screen that cannot be seen."""
        return self.is_active and not chrome.is_too_small(*self.app.size)

    @property
    def private_badge(self) -> Span | None:
        """Who may look, if the table shows secrets that the curtain can cover."""
        return chrome.badge(self.table.scene) if self.table.scene.shortcut("hide") else None

    def tell(self, notice: str) -> None:
        """Say that something went wrong."""
        self.table.dialogue.notice = notice

    def hide_unseen(self) -> None:
        """Drop the curtain even while another screen covers this one, so that no frame of the hand comes back."""
        self.table.press("hide")
        self.paint()

    def compose(self) -> ComposeResult:
        yield self._view

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_screen_suspend(self) -> None:
        self._clock.finish()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        key, table, debounce = key_name(event.key), self.table, self.context.debounce
        if not self.is_usable:
            return
        self._clock.finish()
        if key == "confirm":
            self._confirm(event.time, partial(table.press, key))
        elif key == "lift" and not debounce.lets_lift(event.time):
            if table.scene.curtain is not None:
                self.tell(self.context.words("table-space-held"))
        elif key:
            scene = table.scene
            table.press(key)
            if key != "lift" or table.scene is not scene:
                debounce.disarm()
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        key = self.canvas.spot_at(event.screen_x, event.screen_y)
        if event.button == 1 and key and self.is_usable:
            self._confirm(event.time, partial(self.table.click, key), is_click=True)
            self.redraw()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.table.hover(self.canvas.spot_at(event.screen_x, event.screen_y)):
            self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self._wheel("up", "left")

    def on_mouse_scroll_down(self) -> None:
        self._wheel("down", "right")

    def redraw(self) -> None:
        """Let the game go on by itself, paint the table, and come back when more is due."""
        if self._timer:
            self._timer.stop()
        if self.is_active:
            wait = self.table.tick(paused=not self.is_usable)
            self.paint()
            if self.table.dialogue.calls and self.context.settings.bell:
                self.app.bell()
            self.table.dialogue.calls = False
            self._timer = None if wait is None else self.set_timer(max(wait, _SOON), self.redraw)

    def paint(self) -> None:
        self.table.follow()
        table, settings = self.table, self.context.settings
        pictures = settings.pictures and not settings.ascii and can_show_pictures(self.app)
        elapsed = self._clock.elapsed(table.scene, table.motion_seconds) if settings.motion else None
        self._view.show(table.paint(*self.app.size, pictures, elapsed), settings.theme)

    def _wheel(self, on_page: str, on_table: str) -> None:
        if self.is_usable:
            self.table.press(on_page if self.table.pager else on_table)
            self.redraw()

    def _confirm(self, when: float, action: Callable[[], object], is_click: bool = False) -> None:
        """An Enter or a click. One that comes hard upon a move cannot confirm anything, though it may skip ahead."""
        dialogue, debounce = self.table.dialogue, self.context.debounce
        scene, depth = dialogue.scene, dialogue.depth
        if debounce.lets_confirm(when) or dialogue.prompt is None:
            action()
            if dialogue.scene is not scene or (is_click and dialogue.depth != depth):
                debounce.arm(when, brief=dialogue.scene is scene)
        else:
            self.tell(self.context.words("table-enter-held"))
