"""The journal: every event in words, as one viewer may read it, with the table's own notes among them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tui.drawing.text import Line, wrap
from tui.match.match import Match
from tui.scenes.perspective import AnyPerspective, colour
from tui.scenes.presenter import EventText, Presenter


@dataclass(frozen=True)
class Entry:
    index: int
    """Of its event; for a note of the table, of the event that came next."""
    told: EventText
    secret: bool = False
    news: bool = False
    """A secret that the viewer did not know, unlike a card that they played themselves."""

    def lines(self, perspective: AnyPerspective, room: int, style: str = "") -> list[Line]:
        told = self.told
        if told.weight == "heading":
            return [[(text, f"{style or 'gold'} bold")] for text in wrap(told.text, room)]
        text = perspective.words("table-secret", text=told.text) if self.secret else told.text
        bullet = ("• ", "faint" if told.seat is None else colour(told.seat))
        style = style or ("gold" if self.secret else "")
        return [[("  ", "") if row else bullet, (line, style)] for row, line in enumerate(wrap(text, room - 2))]


def entry(match: Match, presenter: Presenter, perspective: AnyPerspective, index: int) -> Entry | None:
    """One event, with whichever of its secrets the perspective may show."""
    event = match.events[index]
    public = match.game.redact(event, None)
    seen = next((own for seat in perspective.views if (own := match.game.redact(event, seat)) != public), public)
    told = presenter.tell(seen, perspective)
    if told and index in match.forced:
        told = replace(told, text=perspective.words("table-forced", text=told.text))
    news = seen != public and any(match.game.is_news(event, seat) for seat in perspective.views)
    return Entry(index, told, seen != public, news) if told else None


def backwards(match: Match, presenter: Presenter, perspective: AnyPerspective, told: int) -> Iterator[Entry]:
    """The entries for the first `told` events, newest first. They are worded only as far as they are read."""
    notes = _notes(match, perspective)
    for index in range(told, -1, -1):
        yield from (Entry(index, EventText(text)) for text in reversed(notes.get(index, ())))
        if index and (found := entry(match, presenter, perspective, index - 1)):
            yield found


def viewing_text(perspective: AnyPerspective, seat: int | None) -> str:
    """Tells the table that someone has seen secrets in a replay."""
    return (
        perspective.words("table-viewed-all")
        if seat is None
        else perspective.words("table-viewed", name=perspective.name(seat))
    )


def _notes(match: Match, perspective: AnyPerspective) -> dict[int, list[str]]:
    notes = match.record.notes
    texts = [
        (each.at, perspective.words("table-took-back", name=perspective.name(each.seat))) for each in notes.takebacks
    ]
    texts += [(each.at, viewing_text(perspective, each.seat)) for each in notes.viewings]
    by_index: dict[int, list[str]] = {}
    for at, text in texts:
        by_index.setdefault(match.marks[min(at, len(match.marks) - 1)], []).append(text)
    return by_index
