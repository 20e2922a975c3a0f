"""Any form on screen: a panel with some words, then its rows or a line to type."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Container, VerticalGroup
from textual.widgets import Input, Static

from tui.app.screens.page import Page
from tui.app.widgets.fields import TextField
from tui.app.widgets.fitted import Fitted
from tui.app.widgets.row_list import RowList
from tui.drawing.text import Line, wrap
from tui.forms.context import Context
from tui.forms.form import Form


class FormScreen(Page):
    AUTO_FOCUS = "Input, RowList"

    def __init__(self, context: Context, form: Form) -> None:
        super().__init__(context)
        self.form, self.notice = form, form.notice
        self.add_class(type(form).__name__)
        self._intro = Static(Fitted(self._intro_lines), id="intro")
        self._rows = RowList()
        self._seen_with = context.settings

    def heading(self) -> str:
        return self.form.title()

    def body(self) -> ComposeResult:
        with Container(id="body"), VerticalGroup(classes="panel"):
            yield self._intro
            if entry := self.form.entry:
                yield TextField(entry.text, entry.detail)
            else:
                yield self._rows

    def on_mount(self) -> None:
        self._fill(self.form.cursor)

    def on_screen_resume(self) -> None:
        self.update()

    def update(self) -> None:
        """Rows only change with the settings: any other action leads to another screen."""
        if self._seen_with != self.context.settings:
            self._seen_with = self.context.settings
            self._fill()
            self.refresh_bindings()
            for widget in self.walk_children(Static):
                widget.refresh(layout=True)
        super().update()

    def on_row_list_used(self, event: RowList.Used) -> None:
        self.attempt(event.action)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self.form.entry:
            self.attempt(partial(self.form.entry.submit, event.value))

    def action_back(self) -> None:
        self.form.back()

    def _fill(self, cursor: int | None = None) -> None:
        rows = self.form.rows()
        self._intro.display, self._rows.display = bool(self.form.intro()), bool(rows)
        self._rows.show(rows, self.form.headings(), cursor)

    def _intro_lines(self, room: int) -> list[Line]:
        return [[(line, "")] for line in wrap(self.form.intro(), room)]
