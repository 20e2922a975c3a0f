"""A form that asks one thing."""

from collections.abc import Callable, Sequence

from tui.forms.form import Entry, Form, Row


class Question(Form):
    """The cursor starts on the first answer, which should be the harmless one."""

    def __init__(self, title: str, text: str, answers: Sequence[Row] | Entry, decline: Callable[[], object]) -> None:
        self._title, self._text, self._decline = title, text, decline
        self._answers: Sequence[Row] = () if isinstance(answers, Entry) else answers
        self.entry = answers if isinstance(answers, Entry) else None

    def title(self) -> str:
        return self._title

    def intro(self) -> str:
        return self._text

    def rows(self) -> Sequence[Row]:
        return self._answers

    def back(self) -> None:
        self._decline()
