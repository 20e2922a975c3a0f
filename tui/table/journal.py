"""The journal: every event in words, as one viewer may read it, with the table's own notes among them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Any

from tui.match.match import Match
from tui.match.players import Player
from tui.match.record import SeatChange, Viewing
from tui.match.seats import players_after
from tui.table.presenter import AnyPerspective, EventText, Presenter
from tui.text.catalogue import Words


def table_notes(match: Match, words: Words) -> Iterator[tuple[int, str]]:
    """Each note, with the number of moves played before it."""
    notes = match.record.notes
    for takeback in notes.takebacks:
        yield takeback.at, words("table-took-back", name=_name(match, takeback.at, takeback.seat))
    yield from ((hint.at, words("table-took-hint", name=_name(match, hint.at, hint.seat))) for hint in notes.hints)
    yield from ((viewing.at, _viewing(match, words, viewing)) for viewing in notes.viewings)
    yield from ((change.at, _seat_change(words, change)) for change in notes.seat_changes)
    for (at, joined), changes in groupby(notes.phones, lambda change: (change.at, change.joined)):
        names = [change.name for change in changes]
        yield at, words("seats-phones" if joined else "seats-no-phones", names=words.join(names), count=len(names))
    if notes.stopped:
        yield len(match.record.moves), words("table-stopped")


def announcements(match: Match, words: Words) -> list[str]:
    """What was done away from the table, which must now be told. It counts as told from here on."""
    viewings = [each for each in match.record.notes.viewings if not each.announced]
    changes = [each for each in match.record.notes.seat_changes if not each.announced]
    for viewing in viewings:
        viewing.announced = True
    for change in changes:
        change.announced = True
    texts = [*(_viewing(match, words, each) for each in viewings), *(_seat_change(words, each) for each in changes)]
    return list(dict.fromkeys(texts))


def _name(match: Match, at: int, seat: int) -> str:
    return players_after(match, match.marks[at])[seat].name


def _viewing(match: Match, words: Words, viewing: Viewing) -> str:
    if viewing.seat is None:
        return words("table-exported" if viewing.exported else "table-viewed-all")
    return words("table-viewed", name=_name(match, viewing.at, viewing.seat))


def _seat_change(words: Words, change: SeatChange) -> str:
    before, after = change.before, change.after
    if before.bot == after.bot:
        kind = "renamed"
    elif after.bot:
        kind = "level" if before.bot else "resigned" if change.resigned else "left"
    else:
        kind = "arrived"
    level = words(f"common-level-{after.bot}") if after.bot else ""
    return words(f"seats-{kind}", before=before.name, after=after.name, level=level)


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


@dataclass(frozen=True)
class Journal:
    """The first `length` events of a perspective. They are worded only as far as they are read, from either end."""

    game: object
    """The same for all the journals of one game. A lesson goes through several."""
    length: int
    presenter: Presenter
    perspective: AnyPerspective
    secret: frozenset[int]
    """By index, the events that the public saw less of. `news` and `forced` are indexes too."""
    news: frozenset[int]
    forced: frozenset[int]
    seating: Sequence[tuple[int, Sequence[Player]]]
    """Who sat where before each change of seats, with the number of events by then."""
    notes: Mapping[int, Sequence[str]]
    """The table's own, by the index of the event that came next."""

    @classmethod
    def of(cls, match: Match, presenter: Presenter, perspective: AnyPerspective) -> "Journal":
        game, seen, marks = match.game, perspective.events, match.marks
        pairs = zip(seen, match.seen_by(None), strict=False) if perspective.views else ()
        secret = [at for at, (own, public) in enumerate(pairs) if own is not public and own != public]
        news = [at for at in secret if any(game.is_news(match.events[at], seat) for seat in perspective.views)]
        changes = [marks[each.at] for each in match.record.notes.seat_changes if marks[each.at] <= len(seen)]
        notes: dict[int, list[str]] = {}
        for at, text in table_notes(match, perspective.words):
            notes.setdefault(marks[at], []).append(text)
        return cls(
            game=match.identity,
            length=len(seen),
            presenter=presenter,
            perspective=perspective,
            secret=frozenset(secret),
            news=frozenset(news),
            forced=frozenset(at for at in match.forced if at < len(seen)),
            seating=[(mark, players_after(match, mark - 1)) for mark in changes],
            notes=notes,
        )

    def continues(self, other: "Journal") -> bool:
        """Whether both tell of one game."""
        return self.game is other.game

    def entry(self, index: int) -> Entry | None:
        """One event; `None` if it goes without saying."""
        perspective, event = self._as_seated(index), self.perspective.events[index]
        told = self.presenter.tell(event, perspective)
        if told and index in self.forced and not told.offers:
            told = replace(told, text=perspective.words("table-forced", text=told.text))
        return Entry(index, told, index in self.secret, index in self.news, event) if told else None

    def recap(self, since: int, notes_since: int | None = None) -> list[EventText]:
        """What has happened from an index on, in a line for each turn; then the table's notes of that time."""
        stops = sorted({since, self.length, *(mark for mark, _ in self.seating if since < mark < self.length)})
        lines: list[EventText] = []
        for start, end in pairwise(stops if since < self.length else ()):
            lines += self.presenter.recap(replace(self._as_seated(start), events=self.perspective.events[:end]), start)
        first = since if notes_since is None else notes_since
        notes = (text for at, texts in sorted(self.notes.items()) if first <= at <= self.length for text in texts)
        return [*lines, *map(EventText, dict.fromkeys(notes))]

    def oldest_first(self, start: int = 0) -> Iterator[Entry]:
        for index in range(start, self.length + 1):
            yield from self._at(index)

    def newest_first(self) -> Iterator[Entry]:
        for index in range(self.length, -1, -1):
            yield from reversed(self._at(index))

    def _as_seated(self, index: int) -> AnyPerspective:
        """With the names of those who sat at the table at an event."""
        players = next((players for mark, players in self.seating if index < mark), None)
        return replace(self.perspective, players=players) if players else self.perspective

    def _at(self, index: int) -> list[Entry]:
        """The notes that come before an event, then the event."""
        entries = [Entry(index, EventText(text)) for text in self.notes.get(index, ())]
        found = self.entry(index) if index < self.length else None
        return [*entries, found] if found else entries
