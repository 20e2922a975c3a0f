"""A list to pick from, or a question, as plain data that any front end can show."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from tui.table.variants import Value


@dataclass(frozen=True)
class Row:
    """An action (`run`), a value to change (`choose`), both, or with neither a heading. They may raise `Problem`."""

    label: str
    detail: str = ""
    note: str = ""
    """Written at the right."""
    run: Callable[[], object] | None = None
    values: Sequence[Value] = ()
    chosen: Sequence[str] = ()
    choose: Callable[[str], object] | None = None
    """Takes the id of one of the values. A row with `run` alone only shows those that are chosen."""
    alarming: bool = False

    @property
    def is_heading(self) -> bool:
        return not (self.run or self.choose)

    @property
    def shown(self) -> list[Value]:
        return [value for value in self.values if value.id in self.chosen]

    def turn(self, way: int) -> None:
        """Choose the value before (-1) or after (1) the current one, in a ring."""
        if self.choose and self.values:
            ids = [value.id for value in self.values]
            self.choose(ids[(ids.index(self.chosen[0]) + way) % len(ids) if self.chosen else 0])


@dataclass(frozen=True)
class Entry:
    """A line of text to type. `submit` may raise `Problem`."""

    text: str
    detail: str
    submit: Callable[[str], object]


class Form:
    """Its words are asked for again after each action, so a change of language shows at once."""

    cursor = 0
    """The row to start on."""
    default = ""
    """In the line mode, what Enter alone answers."""
    notice = ""
    """What went wrong while it was being opened."""
    entry: Entry | None = None
    """Asked for in place of rows."""

    def work(self) -> Iterator[object]:
        """Slow work to do before the rows are known, in short steps. Meanwhile `intro` tells how far it has got."""
        return iter(())

    def title(self) -> str:
        raise NotImplementedError

    def intro(self) -> str:
        return ""

    def rows(self) -> Sequence[Row]:
        """A long list may be lazy: read only the rows that are shown."""
        return ()

    def headings(self) -> Sequence[int]:
        """Which rows are headings, known without reading the rows."""
        return ()

    def back(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """It is left, by whatever way."""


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
