"""The rules as a form: each section is a row, which is read out when picked."""

from collections.abc import Iterator
from functools import partial

from tui.forms.context import Context
from tui.forms.destinations import Back, Help
from tui.forms.form import Form, Row
from tui.forms.help import Manual
from tui.scenes.reference import BULLET, Section
from tui.text.catalogue import Words


class RulesList(Form):
    def __init__(self, context: Context, wanted: Help) -> None:
        self._context = context
        self._manual = Manual(context.words, wanted.game, wanted.setup)

    def title(self) -> str:
        return self._manual.title()

    def intro(self) -> str:
        return self._context.words("lines-rules-intro")

    def rows(self) -> list[Row]:
        manual, rows = self._manual, list[Row]()
        for page in manual.pages():
            rows += [Row(page.title), *(Row(each.title, _text(each), run=lambda: None) for each in page.sections)]
        other = manual.neighbour(1)
        return [*rows, Row(manual.name(other), run=partial(setattr, manual, "game", other))]

    def back(self) -> None:
        self._context.go(Back())


def findings(words: Words, wanted: Help, query: str) -> Iterator[str]:
    """The paragraphs that hold every word of a query, under their titles."""
    for section in Manual(words, wanted.game, wanted.setup).search(query):
        yield from (section.title, _text(section))


def _text(section: Section) -> str:
    return "\n".join(paragraph.removeprefix(BULLET) for paragraph in section.paragraphs)
