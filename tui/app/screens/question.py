"""A page that asks one thing."""

from collections.abc import Callable, Sequence

from tui.app.screens.lists import ListPage, Row


class QuestionPage(ListPage):
    """The cursor starts on the first answer, which should be the harmless one."""

    WIDTH = 72

    def __init__(self, title: str, text: str, answers: Sequence[Row], decline: Callable[[], object]) -> None:
        super().__init__()
        self._title, self._text, self._answers, self._decline = title, text, answers, decline

    def heading(self) -> str:
        return self._title

    def intro(self) -> str:
        return self._text

    def rows(self) -> Sequence[Row]:
        return self._answers

    def leave(self) -> None:
        self._decline()
