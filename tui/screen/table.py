"""The table on screen: hands keys, clicks and time to a `TableView`, and shows what it paints."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any, Final

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.timer import Timer
from textual.widget import Widget
from textual.worker import Worker, WorkerCancelled, get_current_worker

from tui.drawing import chrome
from tui.drawing.canvas import Canvas
from tui.drawing.keys import key_name
from tui.drawing.table_view import TableView
from tui.drawing.text import Span
from tui.menus.context import Context
from tui.screen.canvas_view import CanvasView, can_show_pictures
from tui.screen.frame_throttle import MotionClock
from tui.table.prompts import BotMove, Command
from tui.table.scene import Scene
from tui.table.table import BotTurn


class BotThread:
    def __init__(self, owner: Widget, on_ready: Callable[[], object]) -> None:
        self._owner, self._on_ready = owner, on_ready
        self._decision: int | None = None
        self._worker: Worker[None] | None = None
        self._timer: Timer | None = None
        self._move: Any = None

    @property
    def move(self) -> Any:
        """The move, once it has been found and the deadline has come; `None` before."""
        return None if self._timer else self._move

    def follow(self, turn: BotTurn | None) -> None:
        """Think about this turn, unless that has begun; drop any other."""
        decision = turn.decision if turn else None
        if decision == self._decision:
            return
        if self._timer:
            self._timer.stop()
        if self._worker:
            self._worker.cancel()
        self._decision, self._timer, self._worker, self._move = decision, None, None, None
        if turn:
            self._timer = self._owner.set_timer(turn.deadline, partial(self._deadline, turn.decision))
            work = partial(self._think, turn.decision, turn.prepare(_Breath()))
            self._worker = self._owner.run_worker(work, name="thinking", description="thinking", thread=True)

    def _think(self, decision: int, work: Callable[[], Any]) -> None:
        try:
            move = work()
        except WorkerCancelled:
            return
        self._owner.call_later(self._found, decision, move)

    def _found(self, decision: int, move: Any) -> None:
        if decision == self._decision:
            self._move = move
            if not self._timer:
                self._on_ready()

    def _deadline(self, decision: int) -> None:
        if decision == self._decision:
            self._timer = None
            self._on_ready()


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


_POLL: Final = 0.4
"""Seconds between two looks at work that is going on."""


class TableScreen(Screen[None], inherit_bindings=False):
    BLANK = True  # The canvas covers it all, and Textual would keep its background long after it has gone.

    def __init__(self, context: Context, table: TableView, on_close: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self.context, self.table, self._on_close = context, table, on_close
        self._view = CanvasView()
        self._bot = BotThread(self, self.redraw)
        self._clock = MotionClock(self, self._paint)
        self._timer: Timer | None = None
        self._timed: Scene | None = None
        """The scene for which the timer is running."""
        self._seen_with = context.settings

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
        self._paint()

    def compose(self) -> ComposeResult:
        yield self._view

    def on_unmount(self) -> None:
        self._bot.follow(None)
        self._on_close()

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        if self._seen_with != self.context.settings:
            self._seen_with = self.context.settings
            self.table.send(Command.RESUME)
        self.redraw()

    def on_screen_suspend(self) -> None:
        self._time(None)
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
        """Play a bot's move if its time has come, paint the table, and start whatever it waits for."""
        if not self.is_active:
            return
        table, controller = self.table, self.table.dialogue.controller
        self._bot.follow(controller.bot_turn())
        if self._runs and table.scene.awaits_bot and self._bot.move is not None:
            table.send(BotMove(self._bot.move))
            self._bot.follow(controller.bot_turn())
        self._paint()
        is_working = table.scene.progress is not None and not table.pager
        self._time(table.scene if self._runs or is_working else None)

    @property
    def _runs(self) -> bool:
        return self.is_usable and not self.table.is_paused

    def _paint(self) -> None:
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

    def _time(self, scene: Scene | None) -> None:
        """Have a scene that tells an event, or shows work going on, give way to the next after its time."""
        if scene is self._timed:
            return
        if self._timer:
            self._timer.stop()
        self._timed, self._timer = scene, None
        if scene and scene.telling and scene.telling.seconds is not None:
            self._timer = self.set_timer(scene.telling.seconds, partial(self._go_on, scene, Command.NEXT))
        elif scene and scene.progress is not None:
            self._timer = self.set_timer(_POLL, partial(self._go_on, scene, Command.RESUME))

    def _go_on(self, scene: Scene, command: Command) -> None:
        if scene is self._timed:
            self.table.send(command)
            self.redraw()
