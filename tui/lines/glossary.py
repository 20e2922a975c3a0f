"""Explains a card the first time that a player hears of it, and after that only on request."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Final

from tui.lines.console import Console
from tui.table.presenter import AnyPerspective, Spoken

_SMALL_SET: Final = 12
_CROWDED: Final = 30
"""Words since the last answer."""


class Glossary:
    """What is explained in public depends only on what was said in public, so it tells nothing of a hand."""

    def __init__(self, console: Console, spoken: Spoken) -> None:
        self._console, self._spoken = console, spoken

    def follow(self, perspective: AnyPerspective, lines: Iterable[str]) -> Iterator[str]:
        """The lines, each followed by what the new cards that it names do."""
        names, held = self._spoken.names(perspective), self._spoken.held(perspective)
        pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        for line in lines:
            yield line
            for name in re.findall(rf"(?<!\w)(?:{pattern})(?!\w)", line):
                if text := self.first_meeting(perspective, names[name], is_own=names[name] in held):
                    yield perspective.words("rules-item", name=name, text=text)

    def tonight(self, perspective: AnyPerspective, unfamiliar: Collection[str]) -> Iterator[str]:
        """The cards to read together before a game: all of a small set, and the new ones of a whole deck."""
        yield perspective.words("table-tonight")
        cards = self._spoken.cards(perspective)
        for card in cards:
            if len(cards) <= _SMALL_SET or card.key in unfamiliar:
                self.first_meeting(perspective, card.key, is_own=True)
                yield card.detail

    def first_meeting(self, perspective: AnyPerspective, card: str, is_own: bool) -> str:
        """What a card does; nothing if whoever is listening has been told.

        When much has been said already, a rival's card gets a few words, and its full text once it is the player's.
        """
        listener = None if perspective.viewer is None else perspective.name(perspective.viewer)
        full, gist = self._spoken.meaning(perspective, card)
        if not (self._console.is_new(f"{card} {full} met", listener) or is_own):
            return ""
        if not is_own and self._console.unanswered > _CROWDED:
            return gist
        return full if self._console.is_new(f"{card} {full}", listener) else ""
