"""Any form on screen: a panel with some words, then its rows or a line to type."""

import time
from collections.abc import Iterator
from functools import partial
from typing import Final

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

_SLICE: Final = 0.1
"""Seconds."""


class FormScreen(Page):
    AUTO_FOCUS = "TextField, RowList"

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
        self._work_on(self.form.work())

    def on_screen_resume(self) -> None:
        self.update()

    def update(self) -> None:
        """All the words change with the settings."""
        if self._seen_with != self.context.settings:
            self._seen_with = self.context.settings
            self._fill()
            self.refresh_bindings()
            for widget in self.walk_children(Static):
                widget.refresh(layout=True)
        super().update()

    def on_row_list_used(self, event: RowList.Used) -> None:
        self.attempt(event.action)
        if self._rows.row and self._rows.row.choose:
            self._fill()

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
        self._fill(self.form.cursor)
        self._intro.refresh(layout=True)
        if self._rows.display and self._rows.is_attached and not self.focused:
            self._rows.focus()
        self.explain()

    def _fill(self, cursor: int | None = None) -> None:
        rows = self.form.rows()
        self._intro.display = bool(self.form.intro())
        self._show_rows(bool(rows))
        self._rows.show(rows, self.form.headings(), cursor)

    def _show_rows(self, shown: bool) -> None:
        """The words stay put above rows that scroll. Alone, they must not dock: the panel would have no height."""
        self._rows.display = shown
        self._intro.set_class(not shown and not self.form.entry, "alone")

    def _intro_lines(self, room: int) -> list[Line]:
        return [[(line, "")] for line in wrap(self.form.intro(), room)]
