"""What the screens away from the table share: a title bar, a body, a footer of keys, and how input reaches them."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events

from tui.app import routes
from tui.app.screens.canvas_screen import CanvasScreen
from tui.drawing.canvas import Area, Canvas
from tui.drawing.field import Field
from tui.drawing.text import Span
from tui.play import chrome
from tui.play.keys import key_name
from tui.text.catalogue import Words


class Page(CanvasScreen):
    """A subclass draws itself from the current settings each time, so a change of language shows at once."""

    def __init__(self) -> None:
        super().__init__()
        self.notice = ""
        """What went wrong, shown until the next key."""
        self.badge: Span | None = None

    @property
    def words(self) -> Words:
        return self.app.words

    @property
    def private_badge(self) -> Span | None:
        return self.badge

    def heading(self) -> str:
        raise NotImplementedError

    def draw(self, body: Area) -> None:
        raise NotImplementedError

    def footer(self) -> Sequence[str]:
        return ["up:choose", "confirm", "back"]

    def field(self) -> Field | None:
        """Where typing goes now, if anywhere."""
        return None

    def command(self, command: str) -> None:
        """One of the commands of `keys.KEYS`, or a digit."""
        if command == "back":
            self.leave()
        elif command == "help":
            routes.open_help(self.app, None, {})
        elif command == "hide" and self.badge:
            routes.hide(self.app)

    def point(self, key: str) -> None:
        """The mouse is over a spot."""

    def click(self, key: str) -> None:
        self.point(key)
        self.command("confirm")

    def leave(self) -> None:
        """Go back to the screen underneath, or else to the menu."""
        routes.back(self.app)

    def tell(self, notice: str) -> None:
        self.notice = f"{self.notice} {notice}".strip()

    def redraw(self) -> None:
        if not self.is_active:
            return
        canvas = Canvas(*self.app.size)
        screen = canvas.area
        if chrome.is_too_small(canvas.width, canvas.height):
            chrome.draw_too_small(screen, self.words)
        else:
            chrome.draw_title(screen.part(0, 0, None, 1), self.words, self.heading(), self.badge)
            self.draw(screen.part(0, 1, None, canvas.height - 2))
            keys = [*self.footer(), *["hide"] * bool(self.badge and not self.field())]
            hints = [(key.split(":")[0], self.words(f"keys-{key.split(':')[-1]}")) for key in keys]
            chrome.draw_footer(screen.part(0, canvas.height - 1), self.words, hints)
        self.show(canvas)

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if not self.is_usable:
            return
        command, field = key_name(event.key), self.field()
        if command == "confirm":
            self._press(event.time, partial(self.command, command))
            return
        self.notice = ""
        self.app.debounce.disarm()
        if field and event.is_printable and event.character and command != "help":
            field.type(event.character)
        elif command and not (field and field.edit(event.key)):
            self.command(command)
        elif field and not command:
            field.edit(event.key)
        self.redraw()

    def on_paste(self, event: events.Paste) -> None:
        if self.is_usable and (field := self.field()):
            field.type(event.text)
            self.redraw()

    def on_click(self, event: events.Click) -> None:
        key = self.spot_under(event)
        if event.button == 1 and key and self.is_usable:
            kind, _, name = key.partition(":")
            self._press(event.time, partial(self.command, name) if kind == "key" else partial(self.click, key))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.is_usable and not self.field() and (key := self.spot_under(event)):
            self.point(key)
            self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self._wheel("up")

    def on_mouse_scroll_down(self) -> None:
        self._wheel("down")

    def _wheel(self, command: str) -> None:
        if self.is_usable:
            self.command(command)
            self.redraw()

    def _press(self, when: float, action: Callable[[], object]) -> None:
        """An Enter or a click. Held or doubled, it does not act on the next screen too."""
        guard = self.app.debounce
        if guard.lets_confirm(when):
            self.notice = ""
            action()
            if not self.is_active:
                guard.arm(when, brief=isinstance(self.app.screen, Page))
            self.redraw()
