"""The journal: every event in words, as one viewer may read it, with the table's own notes among them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tui.drawing.text import Line, wrap
from tui.match.match import Match
from tui.scenes.perspective import AnySight, colour
from tui.scenes.presenter import Presenter, Told


@dataclass(frozen=True)
class Entry:
    index: int
    """Of its event; for a note of the table, of the event that came next."""
    told: Told
    secret: bool = False
    news: bool = False
    """A secret that the viewer did not know, unlike a card that they played themselves."""

    def lines(self, sight: AnySight, room: int, style: str = "") -> list[Line]:
        told = self.told
        if told.weight == "heading":
            return [[(text, f"{style or 'gold'} bold")] for text in wrap(told.text, room)]
        text = sight.words("table-secret", text=told.text) if self.secret else told.text
        bullet = ("• ", "faint" if told.seat is None else colour(told.seat))
        style = style or ("gold" if self.secret else "")
        return [[("  ", "") if row else bullet, (line, style)] for row, line in enumerate(wrap(text, room - 2))]


def entry(match: Match, presenter: Presenter, sight: AnySight, index: int) -> Entry | None:
    """One event, with whichever of its secrets the sight may show."""
    event = match.events[index]
    public = match.game.redact(event, None)
    seen = next((own for seat in sight.views if (own := match.game.redact(event, seat)) != public), public)
    told = presenter.tell(seen, sight)
    if told and index in match.forced:
        told = replace(told, text=sight.words("table-forced", text=told.text))
    news = seen != public and any(match.game.is_news(event, seat) for seat in sight.views)
    return Entry(index, told, seen != public, news) if told else None


def backwards(match: Match, presenter: Presenter, sight: AnySight, told: int) -> Iterator[Entry]:
    """The entries for the first `told` events, newest first. They are worded only as far as they are read."""
    notes = _notes(match, sight)
    for index in range(told, -1, -1):
        yield from (Entry(index, Told(text)) for text in reversed(notes.get(index, ())))
        if index and (found := entry(match, presenter, sight, index - 1)):
            yield found


def viewing_text(sight: AnySight, seat: int | None) -> str:
    """Tells the table that someone has seen secrets in a replay."""
    return sight.words("table-viewed-all") if seat is None else sight.words("table-viewed", name=sight.name(seat))


def _notes(match: Match, sight: AnySight) -> dict[int, list[str]]:
    notes = match.record.notes
    texts = [(each.at, sight.words("table-took-back", name=sight.name(each.seat))) for each in notes.takebacks]
    texts += [(each.at, viewing_text(sight, each.seat)) for each in notes.viewings]
    by_index: dict[int, list[str]] = {}
    for at, text in texts:
        by_index.setdefault(match.marks[min(at, len(match.marks) - 1)], []).append(text)
    return by_index
