"""Who may look, and when a player needs a visit behind the curtain, which depends on public facts alone."""

from collections.abc import Iterable

from tui.match.match import Match


class Curtain:
    def __init__(self, sole: int | None = None) -> None:
        self.sole = sole
        """The only person at the table, whose secrets always show."""
        self.shown: tuple[int, ...] = ()
        """The seats whose secrets are on screen."""
        self.waits_for: int | None = None
        """While the curtain is down, the seat that may lift it."""
        self.conceal()

    @property
    def viewer(self) -> int | None:
        """Whose private screen is showing."""
        return self.shown[0] if len(self.shown) == 1 else None

    @property
    def can_hide(self) -> bool:
        return bool(self.shown) and self.sole is None

    def drop(self, seat: int) -> None:
        """Hide every secret, and wait for a seat."""
        self.shown, self.waits_for = (), seat

    def lift(self) -> None:
        """Show the secrets of the seat that the curtain waits for, if it is down."""
        if self.waits_for is not None:
            self.shown, self.waits_for = (self.waits_for,), None

    def conceal(self) -> None:
        """Show the public table."""
        self.shown, self.waits_for = () if self.sole is None else (self.sole,), None

    def uncover(self, seats: Iterable[int]) -> None:
        """Show secrets to everyone: for a game that is over, or whose table will be told."""
        self.shown, self.waits_for = tuple(seats), None


def last_look(match: Match, seat: int) -> int:
    """The index of the first event since a seat last left its private screen."""
    looked = match.record.notes.looked[seat]
    return match.marks[looked] if looked >= 0 else 0


def note_look(match: Match, seat: int) -> None:
    match.record.notes.looked[seat] = len(match.record.moves)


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


def prize_winner(match: Match, seats: Iterable[int], since: int) -> int | None:
    """The one of these seats who has won something since an event, and has not seen it yet."""
    for seat in seats:
        if any(match.game.is_prize(event, seat) for event in match.events[max(since, last_look(match, seat)) :]):
            return seat
    return None
