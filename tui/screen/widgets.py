"""The widgets of the forms. None of them reads a player's text as markup."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import ClassVar, Final

from textual import events
from textual.actions import SkipAction
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.css.styles import RulesMap
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widget import Widget
from textual.widgets import Button, Input, OptionList
from textual.widgets.option_list import Option

from tui.drawing.text import Line, cut, pad, width, wrap
from tui.menus.context import Context
from tui.menus.form import Row
from tui.text.sanitize import printable

_ATTRIBUTES = ("bold", "italic", "underline")


class Fitted(Visual):
    def __init__(self, lines: Callable[[int], Sequence[Line]], height: int | None = None) -> None:
        """With a `height`, `lines` is not called until they come into view."""
        self._lines = lines
        self._height = height

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._height or len(self._lines(width))

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        def strip(line: Line) -> Strip:
            content = Content.assemble(*((text, _themed(names)) for text, names in line))
            return next(iter(content.render_strips(width, 1, style, options)), Strip.blank(width, style.rich_style))

        return [strip(line) for line in self._lines(width)[:height]]


@cache
def _themed(style: str) -> str:
    """A style of the palette, such as `seat2 lit`, in the theme's variables."""
    words = style.split()
    colour = next((word for word in words if word not in (*_ATTRIBUTES, "lit")), None)
    if "lit" in words:
        return f"bold $paper on ${colour or 'ink'}"
    return " ".join(word if word in _ATTRIBUTES else f"${word}" for word in words)


_LIMIT: Final = 1000


class TextField(Input):
    """Nothing typed or pasted into it can steer the terminal. At its end, the right arrow completes or leaves it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "keys-confirm", key_display="keys-label-confirm"),
        Binding("shift+backspace", "delete_left", show=False),
        Binding("ctrl+backspace,alt+backspace", "delete_left_word", show=False),
    ]

    def __init__(self, value: str = "", detail: str = "", classes: str | None = None) -> None:
        super().__init__(value, compact=True, classes=classes)
        self.detail = detail
        self.cursor_blink = False
        self._untouched = True

    @property
    def cursor_screen_offset(self) -> Offset:
        """Textual's is one cell too far at the end of the text."""
        return super().cursor_screen_offset - Offset(self.cursor_at_end, 0)

    def on_click(self) -> None:
        """The first click selects the suggested text, so that typing replaces it."""
        if self._untouched and self.selection.is_empty:
            self.select_all()
        self._untouched = False

    def replace(self, text: str, start: int, end: int) -> None:
        self._untouched = False
        room = _LIMIT - len(self.value) + abs(end - start)
        super().replace(printable(text[: max(room, 0)]), start, end)

    def action_cursor_right(self, select: bool = False) -> None:
        if self.cursor_at_end and not select and self._suggestion in ("", self.value):
            raise SkipAction
        super().action_cursor_right(select)


class Action(Button, inherit_css=False):
    """A button whose label is plain text, with a line that explains it. Textual's own styles are slow to apply."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "screen.move(0, 1)", "keys-choose", key_display="keys-label-up"),
        Binding("enter", "press", "keys-confirm", key_display="keys-label-confirm"),
        Binding("space", "press", show=False),
    ]

    def __init__(self, label: str, detail: str, name: str, classes: str | None = None) -> None:
        super().__init__(Content(label), name=name, classes=classes)
        self.detail = detail
        self.active_effect_duration = 0  # Textual ignores a press during the effect.


class Scroller(VerticalScroll, can_focus=False, inherit_bindings=False):
    """Follows the focus and the wheel, and leaves the keys to the screen."""


class KeyBar(Widget):
    """A binding's description and key display name messages. Each key can be clicked.

    Textual's `Footer` mounts a widget for each key at every change of focus, which slows the start and the arrows.
    """

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self._keys: list[str | None] = []
        """The key under each cell."""

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda screen: self.refresh())

    def render(self) -> Fitted:
        return Fitted(self._lines, 1)

    def on_click(self, event: events.Click) -> None:
        """The second half of a double click may have landed on another screen's footer."""
        key = self._keys[event.x] if event.x < len(self._keys) else None
        if key and event.button == 1 and (event.chain == 1 or key in ("down", "right")):
            self.app.simulate_key(key)

    def _lines(self, room: int) -> list[Line]:
        words, line = self.context.words, [(" ", "")]
        shown = {
            each.binding.description: each.binding for each in self.screen.active_bindings.values() if each.binding.show
        }
        self._keys = [None]
        for binding in sorted(shown.values(), key=lambda binding: binding.key != "down"):
            if words.has(binding.description):
                key = words(binding.key_display) if binding.key_display else self.app.get_key_display(binding)
                text = f" {words(binding.description)}"
                if len(self._keys) + width(key + text) <= room:
                    line += [(key, "gold bold"), (text, "dim"), ("  ", "")]
                    self._keys += [*[binding.key] * width(key + text), None, None]
        return [line]


class RowList(OptionList):
    """Only the rows in view are read, unless the list is `embedded` among other fields.

    An embedded list also hands the arrows on at its ends, and writes out the values of a row that has several.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "cursor_down", "keys-choose", key_display="keys-label-up"),
        Binding("right", "turn(1)", "keys-change", key_display="keys-label-left"),
        Binding("left", "turn(-1)", show=False),
        Binding("enter", "select", "keys-confirm", key_display="keys-label-confirm"),
    ]

    @dataclass
    class Used(Message):
        action: Callable[[], object]

    def __init__(self, embedded: bool = False) -> None:
        super().__init__()
        self._embedded = embedded
        self.rows: Sequence[Row] = ()
        self._turns = False

    @property
    def row(self) -> Row | None:
        """The one under the cursor."""
        return None if self.highlighted is None else self.rows[self.highlighted]

    @property
    def detail(self) -> str:
        row = self.row
        return " ".join([*(value.detail for value in row.shown if row.choose), row.detail]).strip() if row else ""

    def show(self, rows: Sequence[Row], headings: Sequence[int] = (), cursor: int | None = None) -> None:
        cursor = self.highlighted if cursor is None else cursor
        looks = [[(row.label, row.note, row.shown) for row in each] for each in (self.rows, rows) if self._embedded]
        self.rows = rows
        if looks and looks[0] == looks[1]:  # New options would have the whole page laid out again, at each key.
            return
        self.set_options(
            Option(Fitted(partial(self.fit, index), self._height(index)), disabled=index in headings)
            for index in range(len(rows))
        )
        self.highlighted = cursor
        if self.highlighted in headings:
            self.action_cursor_down()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._turns if action == "turn" else self.row is not None or action != "select"

    def action_turn(self, way: int) -> None:
        if self.row:
            self.post_message(self.Used(partial(self.row.turn, way)))

    def action_select(self) -> None:
        if self.row and self.row.run:
            self.post_message(self.Used(self.row.run))
        else:
            self.action_turn(1)

    def action_cursor_up(self) -> None:
        if self._embedded and self.highlighted == 0:
            raise SkipAction
        super().action_cursor_up()

    def action_cursor_down(self) -> None:
        if self._embedded and self.highlighted == self.option_count - 1:
            raise SkipAction
        super().action_cursor_down()

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        if highlighted == 1 and self.rows[0].is_heading:
            self.scroll_home(animate=False)
        if self._turns != bool(self.row and self.row.choose):
            self._turns = not self._turns
            self.refresh_bindings()
        if self._embedded and self.has_focus and highlighted is not None and isinstance(self.parent, Widget):
            top = self.virtual_region.y + sum(len(self.fit(index, self.size.width)) for index in range(highlighted))
            self.parent.scroll_to_region(Region(0, top, 1, 4), animate=False, spacing=self.parent.dock_gutter)

    def on_resize(self) -> None:
        self.scroll_to_highlight()

    def on_focus(self) -> None:
        if self.highlighted is None:
            self.action_first()

    def on_blur(self) -> None:
        if self._embedded and self.screen.focused is not self:
            self.highlighted = None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        index = event.style.meta.get("option")
        if self.has_focus and index is not None and not self.options[index].disabled:
            self.highlighted = index

    def on_click(self, event: events.Click) -> None:
        """A click on the left arrow goes back a value."""
        index, offset = event.style.meta.get("option"), event.get_content_offset(self)
        if event.button != 1:
            event.prevent_default()
        elif index is not None and offset and self.rows[index].choose:
            room = self.scrollable_content_region.width
            if 0 <= offset.x - (room - width(_at_right(self.rows[index], room)) - 2) <= 2:
                event.prevent_default()
                self.highlighted = index
                self.action_turn(-1)

    def _height(self, index: int) -> int | None:
        return None if self._embedded and self.rows[index].run and self.rows[index].chosen else 1

    def fit(self, index: int, room: int) -> list[Line]:
        row = self.rows[index]
        if row.is_heading:
            return [[(cut(row.label, room), "gold bold")]]
        lit, right = index == self.highlighted, _at_right(row, room)
        label = f"{'▶' if lit else ' '} {pad(row.label, room - width(right) - 4)} "
        styles = ("", "") if lit else ("bad" if row.alarming else "", "gold" if row.choose else "dim")
        several = wrap(", ".join(value.label for value in row.shown), room - 5) if row.chosen and not row.choose else ()
        return [[(label, styles[0]), (f"{right} ", styles[1])], *([(f"    {line}", styles[1])] for line in several)]


def _at_right(row: Row, room: int) -> str:
    if row.choose:
        return f"◀ {cut(''.join(value.label for value in row.shown), room // 2)} ▶"
    return cut(row.note, room - min(width(row.label) + 5, room * 2 // 5))
