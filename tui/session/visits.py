"""When a player needs a visit behind the curtain. Each answer depends on public facts alone."""

from tui.match.match import Match


def last_look(match: Match, seat: int) -> int:
    """The index of the first event since a seat last left its private screen."""
    looked = match.record.notes.looked[seat]
    return match.marks[looked] if looked >= 0 else 0


def note_look(match: Match, seat: int) -> None:
    match.record.notes.looked[seat] = len(match.record.moves)


def sole_viewer(match: Match) -> int | None:
    """The only person at the table, who needs no curtain once they have lifted any that a change of seats dropped."""
    return match.humans[0] if len(match.humans) == 1 and not match.record.notes.awaited else None


def note_arrival(match: Match, seat: int) -> bool:
    """A seat lifts the curtain. True if the table was waiting for that, after a change of seats."""
    awaited = match.record.notes.awaited
    if seat not in awaited:
        return False
    awaited.remove(seat)
    match.on_change()
    return True


def has_news(match: Match, seat: int, since: int | None = None) -> bool:
    """Whether a seat has been told a secret since an event, or else since its last look."""
    events = match.events[last_look(match, seat) if since is None else since :]
    return any(match.game.is_news(event, seat) for event in events)


def must_visit(match: Match, seat: int) -> bool:
    """Whether the seat to act decides behind the curtain: the decision shows a secret, or would be a blind bet."""
    return match.game.is_private(match.state) or has_news(match, seat)


def may_stay(match: Match, seat: int, always_curtain: bool) -> bool:
    """Whether the next decision is taken on this seat's private screen, if that is still showing."""
    game, state = match.game, match.state
    return match.to_act == seat and (always_curtain or game.is_private(state) or game.follows_on(state))


def has_revealed(match: Match, since: int) -> bool:
    """Whether a card has been shown to everyone since an event."""
    return any(match.game.undo_bar(event) == "reveal" for event in match.events[since:])


def prize_winner(match: Match, since: int) -> int | None:
    """A person who has won something since an event, and has not seen it yet."""
    for seat in match.humans:
        if any(match.game.is_prize(event, seat) for event in match.events[max(since, last_look(match, seat)) :]):
            return seat
    return None
