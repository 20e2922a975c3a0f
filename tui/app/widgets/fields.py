"""Textual's fields, one row high, with the keys and the care for text that the forms need."""

from typing import ClassVar, Final

from textual.actions import SkipAction
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Offset
from textual.widgets import Button, Input

from tui.text.sanitize import printable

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
