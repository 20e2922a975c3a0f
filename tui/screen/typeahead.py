"""Hands input to the screens one event at a time.

Textual sends a key to the widget that has the focus when the key is read. Keys that come together would all go to the
field, or the screen, that the first of them leaves.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from itertools import takewhile
from math import inf
from typing import Final

from textual import events
from textual.app import App
from textual.message_pump import MessagePump

from tui.drawing.keys import key_name
from tui.menus.context import Context
from tui.menus.debounce import PAUSE
from tui.screen.forms import Page

_ORDERED: Final = (events.Key, events.Paste, events.MouseDown, events.MouseUp)
_AT_ONCE: Final = ("ctrl+c", "ctrl+z", "ctrl+backslash", "ctrl+l")
_DOUBLE_CLICK: Final = 0.35
_CLOSED: Final = 0.01
"""Seconds between two looks at whether a node that is awaited has closed."""
_REPEAT: Final = (0.015, 0.17)
"""The least and the most seconds between two repeats of a held key. Keys typed ahead come closer together."""


class TypeAhead:
    def __init__(self, app: App[None], context: Context, deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app, self._context, self._deliver = app, context, deliver
        self._waiting: deque[events.Event] = deque()
        self._busy = False
        self._table_shown = self._screen_clicked = -inf
        self._enter = -inf
        """When the last key came, if it was Enter."""
        self._is_held = False

    def takes(self, event: events.Event) -> bool:
        """Queue an event if it is input whose order matters."""
        if not isinstance(event, _ORDERED) or event.is_forwarded or getattr(event, "key", "") in _AT_ONCE:
            return False
        self._waiting.append(event)
        if not self._busy:
            self._busy = True
            self._app.run_worker(self._drain(), name="input", description="input")
        return True

    @property
    def is_busy(self) -> bool:
        return self._busy

    def discard(self) -> None:
        """A table is about to be shown: nothing typed so far may play a move or lift its curtain."""
        self._table_shown = events.Event().time

    async def _drain(self) -> None:
        while self._waiting:
            event, screen = self._waiting.popleft(), self._app.screen
            command = key_name(event.key) if isinstance(event, events.Key) else None
            follows_enter = self._note(event, command == "confirm")
            if event.time < self._table_shown and command != "hide":
                if command == "confirm":  # So that a key held while a slow table opens is still known as held.
                    self._context.debounce.lets_confirm(event.time)
                continue
            if isinstance(screen, Page):
                is_repeat = follows_enter and await self._repeats(event)
                if is_repeat or not self._admits(screen, event, command):
                    continue
            await self._deliver(event)
            await self._settle()
            if self._app.screen is not screen:
                clicked = isinstance(event, events.MouseEvent)
                self._screen_clicked = event.time if clicked else self._screen_clicked
                if (clicked or command == "confirm") and not isinstance(self._app.screen, Page):
                    self._context.debounce.arm(event.time)
        self._busy = False

    def _note(self, event: events.Event, is_enter: bool) -> bool:
        """True for an Enter that closely follows another."""
        gap = event.time - self._enter if is_enter else inf
        self._enter = event.time if is_enter else -inf
        self._is_held &= gap < _DOUBLE_CLICK
        return gap < PAUSE

    async def _repeats(self, enter: events.Event) -> bool:
        """Whether an Enter that follows another is the key held down. Only what comes next can tell."""
        soonest, latest = (enter.time + seconds for seconds in _REPEAT)
        if not self._is_held:
            await asyncio.sleep(latest - events.Event().time)
            enters = takewhile(lambda event: getattr(event, "key", "") == "enter", self._waiting)
            self._is_held = any(soonest < event.time < latest for event in enters)
        return self._is_held

    def _admits(self, page: Page, event: events.Event, command: str | None) -> bool:
        """A page takes everything but the second half of a double click, and an Enter held since a move."""
        if not page.is_usable:
            return False
        if isinstance(event, events.MouseEvent):
            if event.time - self._screen_clicked < _DOUBLE_CLICK:
                return False
        elif command != "confirm":
            self._context.debounce.disarm()
        elif not self._context.debounce.lets_confirm(event.time):
            return False
        page.dismiss_notice()
        return True

    async def _settle(self) -> None:
        """Wait while a key rises to its binding, its action's messages rise in turn, and the focus comes to rest."""
        app, calm = self._app, 0
        while calm < 2 and app.screen_stack:
            start = app.focused or app.screen
            for node in start.ancestors_with_self:
                await _flushed(node)
            calm = calm + 1 if app.screen_stack and start is (app.focused or app.screen) else 0


async def _flushed(node: MessagePump) -> None:
    """Wait until a node has handled the messages that it has now, or has closed."""
    handled = asyncio.get_running_loop().create_future()
    if node.is_running and node.call_later(handled.set_result, None):
        while node.is_running and not handled.done():
            await asyncio.wait([handled], timeout=_CLOSED)
