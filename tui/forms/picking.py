"""Picking several values among many, such as ten cards."""

from collections.abc import Callable, Sequence
from functools import partial

from tui.forms.context import Context
from tui.forms.destinations import Back
from tui.forms.form import Form, Row
from tui.scenes.variants import Field, Value
from tui.text.problems import Problem


class Picking(Form):
    """Nothing changes until the right number is confirmed. The rows are the values, then two actions."""

    def __init__(self, context: Context, field: Field, change: Callable[[Sequence[str]], object]) -> None:
        self._context, self.field, self._change = context, field, change
        self._picked = set(field.chosen)

    def title(self) -> str:
        return self.field.label

    def intro(self) -> str:
        return self._context.words("setup-picked", picked=len(self._picked), count=self.field.count)

    def rows(self) -> list[Row]:
        words = self._context.words
        return [
            *map(self._row, self.field.values),
            Row(words("setup-pick-done"), self.field.detail, run=self._confirm),
            Row(words("setup-pick-none"), self.field.detail, run=self._picked.clear),
        ]

    def back(self) -> None:
        self._context.go(Back())

    def _row(self, value: Value) -> Row:
        toggle = partial(self._picked.symmetric_difference_update, {value.id})
        chosen = [*self._picked & {value.id}]
        if (words := self._context.words).spoken:
            return Row(value.label, value.detail, words("lines-picked") if chosen else "", toggle)
        return Row(f"[{'x' if chosen else ' '}] {value.label}", value.detail, run=toggle, chosen=chosen)

    def _confirm(self) -> None:
        if len(self._picked) != self.field.count:
            raise Problem("setup-pick-count", picked=len(self._picked), count=self.field.count)
        self._change([value.id for value in self.field.values if value.id in self._picked])
        self.back()
