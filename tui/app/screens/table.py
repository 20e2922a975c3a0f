"""The table on screen: hands keys, clicks and time to a controller, and shows what it paints."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from textual import events
from textual.timer import Timer
from textual.worker import Worker, WorkerCancelled, get_current_worker

from tui.app.screens.canvas_screen import CanvasScreen
from tui.drawing.text import Span
from tui.play.controller import Controller, Think, Wait
from tui.play.keys import COMMANDS


class TableScreen(CanvasScreen):
    def __init__(self, controller: Controller, on_close: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self.controller = controller
        self._on_close = on_close
        self._awaited: object = None
        """The scene for which a timer or a worker is running."""
        self._timer: Timer | None = None
        self._worker: Worker[None] | None = None
        self._seen_with = controller.preferences.settings

    @property
    def private_badge(self) -> Span | None:
        return self.controller.badge if self.controller.can_hide else None

    def tell(self, notice: str) -> None:
        self.controller.notice = notice

    def hide_unseen(self) -> None:
        """Drop the curtain while another screen covers this one, so that no frame of the hand comes back."""
        self.controller.command("hide")
        self.show(self.controller.paint(*self.app.size))

    def on_unmount(self) -> None:
        self._stop_waiting()
        self._on_close()

    def on_screen_resume(self) -> None:
        if self._seen_with != self.controller.preferences.settings:
            self._seen_with = self.controller.preferences.settings
            self.controller.show()
        self.redraw()

    def on_screen_suspend(self) -> None:
        self._stop_waiting()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        command = COMMANDS.get(event.key)
        if command is None or not self.is_usable:
            return
        if command == "confirm":
            self._press(event.time, partial(self.controller.command, command))
        elif command == "lift" and not self.app.debounce.lets_lift(event.time):
            if self.controller.scene.curtain is not None:
                self.controller.notice = self.controller.words("table-space-held")
        else:
            scene = self.controller.scene
            self.controller.command(command)
            if command != "lift" or self.controller.scene is not scene:
                self.app.debounce.disarm()
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        key = self.spot_under(event)
        if event.button == 1 and key and self.is_usable:
            self._press(event.time, partial(self.controller.click, key), is_click=True)
            self.redraw()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.controller.hover(self.spot_under(event)):
            self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self._wheel("up", "left")

    def on_mouse_scroll_down(self) -> None:
        self._wheel("down", "right")

    def _wheel(self, in_reader: str, on_table: str) -> None:
        if self.is_usable:
            self.controller.command(in_reader if self.controller.reader else on_table)
            self.redraw()

    def _press(self, when: float, action: Callable[[], object], is_click: bool = False) -> None:
        """An Enter or a click. One that comes hard upon a move cannot confirm anything, though it may skip ahead."""
        controller = self.controller
        scene, depth = controller.scene, controller.picker.depth
        if self.app.debounce.lets_confirm(when) or controller.picker.prompt is None:
            action()
            if controller.scene is not scene or (is_click and controller.picker.depth != depth):
                self.app.debounce.arm(when, brief=controller.scene is scene)
        else:
            controller.notice = controller.words("table-enter-held")

    def redraw(self) -> None:
        if not self.is_active:
            return
        controller = self.controller
        self.show(controller.paint(*self.app.size))
        pending = controller.pending() if self.is_usable else None
        if pending and self._awaited is controller.scene:
            return
        self._stop_waiting()
        if pending:
            self._awaited = controller.scene
        if isinstance(pending, Wait):
            self._timer = self.set_timer(pending.seconds, partial(self._go_on, controller.scene, pending.then))
        elif isinstance(pending, Think):
            work = partial(self._think, controller.scene, pending.prepare(_Breath()), pending.then)
            self._worker = self.run_worker(work, name="thinking", description="thinking", thread=True)

    def _stop_waiting(self) -> None:
        if self._timer:
            self._timer.stop()
        if self._worker:
            self._worker.cancel()
        self._awaited = self._timer = self._worker = None

    def _think(self, scene: object, work: Callable[[], Any], then: Callable[[Any], object]) -> None:
        try:
            result = work()
        except WorkerCancelled:
            return
        self.call_later(self._go_on, scene, partial(then, result))

    def _go_on(self, scene: object, then: Callable[[], object]) -> None:
        if self._awaited is scene:
            self._stop_waiting()
            then()
            self.redraw()


class _Breath:
    """Called often by a thinking thread. A short sleep every two milliseconds lets the screen answer keys."""

    def __init__(self) -> None:
        self._due = 0.0

    def __call__(self) -> None:
        if time.perf_counter() > self._due:
            if get_current_worker().is_cancelled:
                raise WorkerCancelled
            time.sleep(0.0001)
            self._due = time.perf_counter() + 0.002
