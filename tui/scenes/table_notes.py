"""What the table has done besides playing, in words: take-backs, hints, looks at the secrets, and changes of seat."""

from collections.abc import Iterator

from tui.match.match import Match
from tui.match.record import SeatChange, Viewing
from tui.match.seats import players_after
from tui.text.catalogue import Words


def table_notes(match: Match, words: Words) -> Iterator[tuple[int, str]]:
    """Each note, with the number of moves played before it."""
    notes = match.record.notes
    for takeback in notes.takebacks:
        yield takeback.at, words("table-took-back", name=_name(match, takeback.at, takeback.seat))
    yield from ((hint.at, words("table-took-hint", name=_name(match, hint.at, hint.seat))) for hint in notes.hints)
    yield from ((viewing.at, _viewing(match, words, viewing)) for viewing in notes.viewings)
    yield from ((change.at, _seat_change(words, change)) for change in notes.seat_changes)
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
