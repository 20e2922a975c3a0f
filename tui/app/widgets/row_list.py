"""A form's rows in an option list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual import events
from textual.actions import SkipAction
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.message import Message
from textual.widget import Widget
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tui.app.widgets.fitted import Fitted
from tui.drawing.text import Line, cut, pad, width, wrap
from tui.forms.form import Row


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
        self._rows: Sequence[Row] = ()
        self._turns = False

    @property
    def row(self) -> Row | None:
        """The one under the cursor."""
        return None if self.highlighted is None else self._rows[self.highlighted]

    @property
    def detail(self) -> str:
        row = self.row
        return " ".join([*(value.detail for value in row.shown if row.choose), row.detail]).strip() if row else ""

    def show(self, rows: Sequence[Row], headings: Sequence[int] = (), cursor: int | None = None) -> None:
        cursor = self.highlighted if cursor is None else cursor
        self._rows = rows
        self.set_options(
            Option(Fitted(partial(self._fit, index), self._height(index)), disabled=index in headings)
            for index in range(len(rows))
        )
        self.highlighted = cursor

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
        if self._turns != bool(self.row and self.row.choose):
            self._turns = not self._turns
            self.refresh_bindings()
        if self._embedded and self.has_focus and highlighted is not None and isinstance(self.parent, Widget):
            top = self.virtual_region.y + sum(len(self._fit(index, self.size.width)) for index in range(highlighted))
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
        elif index is not None and offset and self._rows[index].choose:
            room = self.scrollable_content_region.width
            if 0 <= offset.x - (room - width(_at_right(self._rows[index], room)) - 2) <= 2:
                event.prevent_default()
                self.highlighted = index
                self.action_turn(-1)

    def _height(self, index: int) -> int | None:
        return None if self._embedded and self._rows[index].run and self._rows[index].chosen else 1

    def _fit(self, index: int, room: int) -> list[Line]:
        row = self._rows[index]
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
    return cut(row.note, room * 3 // 5)
