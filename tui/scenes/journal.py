"""The journal: every event in words, as one viewer may read it, with the table's own notes among them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tui.match.match import Match
from tui.match.seats import players_after
from tui.scenes.perspective import AnyPerspective
from tui.scenes.presenter import EventText, Presenter
from tui.scenes.table_notes import table_notes


@dataclass(frozen=True)
class Entry:
    index: int
    """Of its event; for a note of the table, of the event that came next."""
    told: EventText
    secret: bool = False
    news: bool = False
    """A secret that the viewer did not know, unlike a card that they played themselves."""
    event: Any = None
    """As the viewer saw it."""


class Journal:
    """The first `length` events. They are worded only as far as they are read, from either end."""

    def __init__(self, match: Match, presenter: Presenter, perspective: AnyPerspective, length: int) -> None:
        self._match, self._presenter, self._perspective, self.length = match, presenter, perspective, length

    def continues(self, other: "Journal") -> bool:
        """Whether both tell of one game. A lesson goes through several."""
        return self._match is other._match

    def entry(self, index: int) -> Entry | None:
        """One event, with whichever of its secrets the perspective may show."""
        match, perspective = self._match, self._perspective
        if (players := players_after(match, index)) != perspective.players:
            perspective = replace(perspective, players=players)
        event = match.events[index]
        public = match.game.redact(event, None)
        seen = next((own for seat in perspective.views if (own := match.game.redact(event, seat)) != public), public)
        told = self._presenter.tell(seen, perspective)
        if told and index in match.forced:
            told = replace(told, text=perspective.words("table-forced", text=told.text))
        news = seen != public and any(match.game.is_news(event, seat) for seat in perspective.views)
        return Entry(index, told, seen != public, news, seen) if told else None

    def oldest_first(self, start: int = 0) -> Iterator[Entry]:
        for index in range(start, self.length + 1):
            yield from self._at(index)

    def newest_first(self) -> Iterator[Entry]:
        for index in range(self.length, -1, -1):
            yield from reversed(self._at(index))

    def _at(self, index: int) -> list[Entry]:
        """The notes that come before an event, then the event."""
        entries = [Entry(index, EventText(text)) for text in self._notes.get(index, ())]
        found = self.entry(index) if index < self.length else None
        return [*entries, found] if found else entries

    @cached_property
    def _notes(self) -> dict[int, list[str]]:
        by_index: dict[int, list[str]] = {}
        for at, text in table_notes(self._match, self._perspective.words):
            by_index.setdefault(self._match.marks[at], []).append(text)
        return by_index
