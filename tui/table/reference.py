"""The rules reference as plain text, which the rules screen and `etendard rules` each lay out in their own way."""

from collections.abc import Iterable
from typing import Final

from msgspec import Struct

from tui.text.catalogue import Words
from tui.text.sanitize import to_ascii

BULLET: Final = "• "


class Section(Struct, frozen=True):
    title: str
    paragraphs: tuple[str, ...]
    """Plain text, unwrapped. A list item starts with `BULLET`."""


class Page(Struct, frozen=True):
    title: str
    sections: tuple[Section, ...]


def section(words: Words, key: str, items: Iterable[str] = (), /, **args: str | int) -> Section:
    """A message of several lines, then `items` as a list.

    The first line is the title, and each other a paragraph, or a list item if it starts with a dash.
    """
    title, *lines = words.own(words(key, **args)).splitlines()
    paragraphs = [BULLET + line[2:] if line.startswith("- ") else line for line in lines]
    return Section(title, (*paragraphs, *(BULLET + item for item in items)))


def search(pages: Iterable[Page], query: str) -> list[Section]:
    """The paragraphs that hold every word of the query, whatever the case and accents, in their sections.

    A word of a section's title counts for each of its paragraphs.
    """
    wanted = _fold(query).split()
    found = []
    for page in pages:
        for each in page.sections:
            kept = tuple(text for text in each.paragraphs if _holds(f"{each.title} {text}", wanted))
            if kept:
                found.append(Section(each.title, kept))
    return found


def _holds(text: str, wanted: list[str]) -> bool:
    folded = _fold(text)
    return all(word in folded for word in wanted)


def _fold(text: str) -> str:
    return to_ascii(text).casefold()
