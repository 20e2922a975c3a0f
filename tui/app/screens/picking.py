"""Picking several values among many, all in view at once."""

from math import ceil
from typing import Final

from textual.app import ComposeResult
from textual.containers import Container, Grid, HorizontalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button

from tui.app.screens.page import Page
from tui.app.widgets.fields import Action, Scroller
from tui.forms.context import Context
from tui.forms.picking import Picking

_COLUMNS: Final = 3


class PickingScreen(Page):
    AUTO_FOCUS = "Action"

    def __init__(self, context: Context, form: Picking) -> None:
        super().__init__(context)
        self._form = form
        self._buttons = [Action(row.label, row.detail, str(index)) for index, row in enumerate(form.rows())]
        self._panel = Scroller(classes="panel")
        values, self._actions = self._buttons[: len(form.field.values)], self._buttons[len(form.field.values) :]
        height = ceil(len(values) / _COLUMNS)
        self._lines = [values[top::height] for top in range(height)]

    def heading(self) -> str:
        return self._form.title()

    def body(self) -> ComposeResult:
        with Container(id="body"):
            with self._panel:
                for line in self._lines:
                    yield Grid(*line)
            yield HorizontalGroup(*self._actions, classes="actions")

    def grid(self) -> list[list[Widget]]:
        return [[*line] for line in (*self._lines, self._actions)]

    def on_mount(self) -> None:
        self._actions[0].add_class("main")
        self.update()

    def update(self) -> None:
        self._panel.border_title = Content(self._form.intro())
        for button, row in zip(self._buttons, self._form.rows(), strict=True):
            button.label = Content(row.label)
            button.set_class(bool(row.chosen), "picked")
        super().update()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if run := self._form.rows()[int(event.button.name or 0)].run:
            self.attempt(run)
