"""The screens away from the table: what they share, any form, and the main menu."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar, Final

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input, Static

from tui.drawing import chrome
from tui.drawing.banners import draw_title_picture
from tui.drawing.canvas import Area, Canvas
from tui.drawing.keys import key_name
from tui.drawing.text import Line, Span, pad, width, wrap, wrap_within
from tui.menus.context import Back, Context, Help, Hide
from tui.menus.form import Form
from tui.screen.canvas_view import CanvasView, can_show_pictures
from tui.screen.widgets import Fitted, KeyBar, RowList, TextField
from tui.text.problems import Problem
from tui.text.sanitize import to_ascii

_TALL: Final = 34
"""From so many rows, the forms are spaced out, under a picture."""
_WIDE: Final = 120
"""From so many columns, there are cards beside a page."""


class Page(Screen[None], inherit_bindings=False):
    """It is opaque, so nothing of a hand shows through."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(0, 1)", "keys-choose", key_display="keys-label-up"),
        Binding("up", "move(0, -1)", show=False),
        Binding("left", "move(-1, 0)", show=False),
        Binding("right", "move(1, 0)", show=False),
        Binding("tab", "app.focus_next", show=False),
        Binding("shift+tab", "app.focus_previous", show=False),
        Binding("escape", "back", "keys-back", key_display="keys-label-back"),
        Binding("backspace", "back", show=False),
        Binding("h", "hide", "keys-hide"),
        Binding("f1", "help", "help-key", key_display="help-key-label"),
        Binding("question_mark", "help", "help-key"),
    ]

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.private_badge: Span | None = None
        """Who may look, if closing this screen leads straight back to secrets."""
        self.notice = ""
        """What went wrong, shown until the next key or click."""
        self._title = Static(Fitted(self._title_lines, 1), id="title")
        self._detail = Static(id="detail")
        self._too_small = Static(id="too-small", markup=False)
        self._fit(update=False)

    def heading(self) -> str:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def detail(self) -> str:
        """A few lines on whatever has the focus."""
        return getattr(self.focused, "detail", "")

    def grid(self) -> Sequence[Sequence[Widget]]:
        """The fields that the arrows move between, row by row."""
        return ()

    def update(self) -> None:
        """Show the model as it now is."""
        self._title.refresh()
        self.explain()

    def compose(self) -> ComposeResult:
        yield self._title
        yield from self.body()
        yield self._detail
        yield KeyBar(self.context)
        yield self._too_small

    @property
    def is_usable(self) -> bool:
        return not chrome.is_too_small(*self.app.size)

    def attempt(self, action: Callable[[], object]) -> None:
        """Act on the model, and show what came of it."""
        try:
            action()
        except Problem as problem:
            self.notice = problem.word(self.context.words)
        self.update()

    def tell(self, notice: str) -> None:
        self.notice = f"{self.notice} {notice}".strip()
        self.explain()

    def dismiss_notice(self) -> None:
        if self.notice:
            self.notice = ""
            self.explain()

    def explain(self) -> None:
        text, style, height = (self.notice, "bad bold", 6) if self.notice else (self.detail(), "", 3)
        resized = bool(self.notice) or self._detail.has_class("notice")
        lines = Fitted(lambda room: [[(line, style)] for line in wrap_within(text, room, height)])
        self._detail.set_class(bool(self.notice), "notice").update(lines, layout=resized)

    async def on_key(self, event: events.Key) -> None:
        """The shortcuts that are letters work whatever the layout, as they do at the table."""
        if (name := key_name(event.key)) in ("hide", "search") and await self.app.run_action(name, self):
            event.stop()

    def on_descendant_focus(self) -> None:
        self.explain()

    def on_option_list_option_highlighted(self) -> None:
        self.explain()

    def on_resize(self) -> None:
        self._fit(update=True)
        self._too_small.display = not self.is_usable
        if not self.is_usable:
            (columns, rows), least = self.app.size, chrome.MINIMUM
            sizes = {"columns": columns, "rows": rows, "least_columns": least[0], "least_rows": least[1]}
            self._too_small.update(self.context.words("table-too-small", **sizes))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.private_badge) if action == "hide" else action != "move" or bool(self.grid())

    def action_move(self, across: int, down: int) -> None:
        grid = self.grid()
        places = ((x, y) for y, row in enumerate(grid) for x, each in enumerate(row) if each is self.focused)
        x, y = next(places, (0, 0))
        row = grid[(y + down) % len(grid)]
        self.set_focus(row[(x + across) % len(row) if across else min(x, len(row) - 1)])

    def action_back(self) -> None:
        self.context.go(Back())

    def action_help(self) -> None:
        self.context.go(Help(keys_first=True))

    def action_hide(self) -> None:
        self.context.go(Hide())

    def _fit(self, update: bool) -> None:
        self.set_class(self.app.size.height >= _TALL, "-tall", update=update)
        self.set_class(self.app.size.width >= _WIDE, "-wide", update=update)

    def _title_lines(self, room: int) -> list[Line]:
        badge = [(f" {text} ", style) for text, style in filter(None, [self.private_badge])]
        return [[(pad(self.heading(), room - sum(width(text) for text, _ in badge)), ""), *badge]]


class Picture(CanvasView):
    """Whatever `draw` paints, at the size that the page gives it."""

    def __init__(self, context: Context, draw: Callable[[Area], object]) -> None:
        super().__init__()
        self.context, self._draw = context, draw

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        if self.is_attached and self.display and self.size:
            settings = self.context.settings
            canvas = Canvas(*self.size, settings.pictures and not settings.ascii and can_show_pictures(self.app))
            self._draw(canvas.area)
            self.show(canvas, settings.theme)

    def spot_at(self, event: events.MouseEvent) -> str | None:
        return self.canvas.spot_at(*(event.screen_offset - self.region.offset))


_SLICE: Final = 0.1
"""Seconds."""


class FormScreen(Page):
    AUTO_FOCUS = "TextField, RowList"

    def __init__(self, context: Context, form: Form, rows: RowList | None = None) -> None:
        super().__init__(context)
        self.form, self.notice = form, form.notice
        self.add_class(type(form).__name__)
        self._intro = Static(Fitted(self._intro_lines), id="intro")
        self._rows = RowList() if rows is None else rows
        self.picture = Picture(context, self.draw)
        self._seen_with, self._was_covered = context.settings, False

    def heading(self) -> str:
        return self.form.title()

    def draw(self, area: Area) -> None:
        if self.context.settings.ascii:
            area.centre(area.height // 2, " ".join(to_ascii(self.app.title.upper())), "gold bold")
        else:
            draw_title_picture(area)

    def body(self) -> ComposeResult:
        yield self.picture.add_class("art")
        with Container(id="body"), VerticalGroup(classes="panel"):
            yield self._intro
            if entry := self.form.entry:
                yield TextField(entry.text, entry.detail)
            else:
                yield self._rows

    def on_mount(self) -> None:
        self._work_on(self.form.work())

    def on_screen_resume(self) -> None:
        """The page that has closed may have changed the rows."""
        if self._was_covered:
            self.refill()
        self.update()

    def on_screen_suspend(self) -> None:
        self._was_covered = True

    def update(self) -> None:
        """All the words change with the settings."""
        if self._seen_with != self.context.settings:
            self._seen_with = self.context.settings
            self.refill()
            self.picture.redraw()
            self.refresh_bindings()
            for widget in self.walk_children(Static):
                widget.refresh(layout=True)
        super().update()

    def on_row_list_used(self, event: RowList.Used) -> None:
        self.attempt(event.action)
        if self._rows.row and self._rows.row.choose:
            self.refill()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self.form.entry:
            self.attempt(partial(self.form.entry.submit, event.value))

    def action_back(self) -> None:
        self.form.back()

    def _work_on(self, steps: Iterator[object]) -> None:
        """Do the form's work in slices, between which keys are answered."""
        end = time.monotonic() + _SLICE
        if any(time.monotonic() > end for _ in steps):
            self._show_rows(False)
            self._intro.refresh(layout=True)
            self.call_after_refresh(self._work_on, steps)
            return
        self.refill(self.form.cursor)

    def refill(self, cursor: int | None = None) -> None:
        rows = self.form.rows()
        self._intro.display = bool(self.form.intro())
        self._intro.refresh(layout=True)
        self._show_rows(bool(rows))
        self._rows.show(rows, self.form.headings(), cursor)
        if self._rows.display and self._rows.is_attached and not self.focused:
            self._rows.focus()
        self.explain()

    def _show_rows(self, shown: bool) -> None:
        """The words stay put above rows that scroll. Alone, they must not dock: the panel would have no height."""
        self._rows.display = shown
        self._intro.set_class(not shown and not self.form.entry, "alone")

    def _intro_lines(self, room: int) -> list[Line]:
        return [[(line, "")] for line in wrap(self.form.intro(), room)]


class MenuScreen(FormScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", show=False),
        Binding("ctrl+q", "app.quit", "keys-quit", key_display="keys-label-quit"),
    ]

    def body(self) -> ComposeResult:
        yield self.picture
        yield self._intro
        yield HorizontalGroup(self._rows.add_class("panel"), id="choices")

    def update(self) -> None:
        super().update()
        self._detail.border_title = Content(f" {self.form.title()} ")

    def action_back(self) -> None:
        self._rows.action_last()

    def _intro_lines(self, room: int) -> list[Line]:
        return [[(pad(self.form.intro(), room, "^"), "coach bold")]]
