"""What the screens away from the table share: a title, a line of detail, a footer of keys, and ways out."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Final

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Static

from tui.app.widgets.fitted import Fitted
from tui.app.widgets.key_bar import KeyBar
from tui.drawing.text import Line, Span, pad, width, wrap_within
from tui.forms.context import Context
from tui.forms.destinations import Back, Help, Hide
from tui.play import chrome
from tui.play.keys import key_name
from tui.text.problems import Problem

_TALL: Final = 36
"""From so many rows, the forms are spaced out."""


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
        self.set_class(self.app.size.height >= _TALL, "-tall", update=False)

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
        self.set_class(self.app.size.height >= _TALL, "-tall")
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

    def _title_lines(self, room: int) -> list[Line]:
        badge = [(f" {text} ", style) for text, style in filter(None, [self.private_badge])]
        return [[(pad(self.heading(), room - sum(width(text) for text, _ in badge)), ""), *badge]]
