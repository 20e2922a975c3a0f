"""A viewer is one screen on a table, with its own place in the narration: a seat's own device, or the terminal."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeAlias

from tui.match.match import Frame
from tui.table.curtain import Curtain, has_news, has_revealed, may_stay, must_visit, note_arrival, prize_winner
from tui.table.table import Refused, Table

Stage: TypeAlias = Literal["telling", "curtain", "deciding", "looking", "waiting", "over"]
"""
- `telling`: an event is being narrated.
- `curtain`: the public table waits for `seat` to lift the curtain.
- `deciding`: `seat` has a decision, on their private screen or the public table.
- `looking`: `seat` is on their private screen, with nothing to decide.
- `waiting`: `seat` is a bot, or decides on another device.
"""


class Narration:
    """The events that have happened and have yet to be told."""

    def __init__(self) -> None:
        self._frames: deque[Frame] = deque()
        self.before: Any = None
        """The state on screen before the event being told."""
        self.on_change: Callable[[], object] = lambda: None
        """For the viewers that keep in step with this one. It must not touch the table."""

    @property
    def frame(self) -> Frame | None:
        """The event being told."""
        return self._frames[0] if self._frames else None

    def add(self, before: Any, frames: Sequence[Frame]) -> None:
        if not self._frames:
            self.before = before
        self._frames.extend(frames)
        self.on_change()

    def advance(self) -> None:
        self.before = self._frames.popleft().state
        self.on_change()

    def clear(self) -> None:
        self._frames.clear()
        self.on_change()


class Viewer:
    def __init__(self, table: Table, device: int | None, curtain: Curtain) -> None:
        self.table, self.match, self.curtain = table, table.match, curtain
        self.device = device
        """The seat whose own device this is; `None` for the shared terminal."""
        self.narration = Narration()
        self.stage: Stage = "over"
        self.seat = 0
        """Whom the stage concerns."""
        self.optional = False
        """Whether the curtain, or the private screen, can simply be left: it is a peek, or a look at a prize."""
        table.subscribe(self)

    def play(self, decision: int, move: Any, plan: Sequence[str] | None = None) -> None:
        """Answer a decision, with the cards chosen ahead. Raises `Refused`, or the game's own error."""
        if decision == self.table.decision and self.stage != "deciding":
            raise Refused("table-refused")
        self.table.play(self.device, decision, move, plan, looked=self.curtain.viewer == self.match.to_act)

    def tell_next(self) -> None:
        if self.stage == "telling":
            self.narration.advance()
            self._route()

    def skip(self) -> None:
        """Leave the rest of the narration to the journal."""
        if self.stage == "telling":
            self.narration.clear()
            self._route()

    def moved(self, before: Any, frames: Sequence[Frame]) -> None:
        self.narration.add(before, frames)
        self._route()

    def reset(self) -> None:
        self.narration.clear()
        self._route()

    def _route(self) -> None:
        match, actor = self.match, self.match.to_act
        if self.narration.frame:
            self.stage = "telling"
        elif match.is_over or not isinstance(actor, int):
            self.stage = "over"
        elif self.table.may_decide(self.device):
            self.stage, self.seat = "deciding", actor
        else:
            self.stage, self.seat = "waiting", next(iter(match.record.notes.awaited), actor)


class SeatViewer(Viewer):
    """One person's own device, which always shows their secrets. It takes them off the terminal until `close`."""

    def __init__(self, table: Table, seat: int) -> None:
        if seat not in table.match.humans or seat in table.remote:
            raise Refused("table-refused")
        self._seat, self.is_closed = seat, False
        super().__init__(table, seat, Curtain(seat))
        table.remote.add(seat)
        table.reset()

    def close(self) -> None:
        """Give the seat its curtain back."""
        if not self.is_closed:
            self.table.remote.discard(self._seat)
            self.table.reset()

    def reset(self) -> None:
        """Once it has lost its seat, it shows no secret and decides nothing, for good."""
        if self._seat not in self.table.remote:
            self.table.subscribers = [each for each in self.table.subscribers if each is not self]
            self.curtain, self.is_closed = Curtain(), True
        super().reset()


class SharedViewer(Viewer):
    """The terminal that is passed round. Secrets are behind its curtain, unless one person plays."""

    def __init__(self, table: Table, always_curtain: bool = False) -> None:
        self.always_curtain = always_curtain
        self._lingering = False
        """The player's own move told them a secret, which they read before the screen turns public."""
        self._prizes_from = 0
        super().__init__(table, None, Curtain(_sole_player(table)))

    @property
    def people(self) -> list[int]:
        """The seats whose secrets are shown here."""
        return [seat for seat in self.match.humans if seat not in self.table.remote]

    def peek(self, seat: int) -> None:
        """Drop the curtain for a player who asks to see their secrets. Raises `Refused`."""
        if seat not in self.people:
            raise Refused("table-refused")
        self._drop_curtain(seat)
        self.optional = True

    def hide(self) -> None:
        """Drop the curtain at once over the private screen."""
        viewer = self.curtain.viewer
        if viewer is not None and self.curtain.can_hide:
            self.optional = self.optional or self.match.to_act != viewer
            self._drop_curtain(viewer)

    def lift(self) -> None:
        if self.stage != "curtain":
            return
        self.curtain.lift()
        self._route_visit()
        if note_arrival(self.match, self.seat) and not self.match.record.notes.awaited:
            if _sole_player(self.table) is None:
                self.table.reset(but=self)
                self._route_visit()
            else:
                self.table.reset()

    def leave(self, plan: Sequence[str] | None = None) -> None:
        """Go back to the public table, from a private screen that has been read or from a curtain that may be left."""
        if (viewer := self.curtain.viewer) is not None:
            self.table.note_look(viewer, plan)
            self.match.on_change()
        self.conceal()

    def conceal(self) -> None:
        """Show the public table, with nothing marked as read."""
        self.curtain.conceal()
        self.narration.clear()
        self.optional = self._lingering = False
        self._prizes_from = len(self.match.events)
        self._route()

    def moved(self, before: Any, frames: Sequence[Frame]) -> None:
        """A move made on another device does not cut short a visit behind the curtain."""
        game, viewer = self.match.game, self.curtain.viewer
        is_visit = self.stage in ("curtain", "looking") and (self.optional or self._lingering)
        if is_visit and game.to_act(before) != self.seat:
            self.narration.clear()
            if self.stage == "looking":
                self._route_visit()
            return
        self.optional = False
        if viewer is not None and self.curtain.can_hide:
            since = frames[0].index if frames else len(self.match.events)
            self._keep_or_end_visit(viewer, since, game.is_private(before))
        elif self.stage == "curtain":
            self.curtain.conceal()
        super().moved(before, frames)

    def reset(self) -> None:
        """A private screen stays only while the decision is that player's and private, as after their own undo."""
        match, viewer = self.match, self.curtain.viewer
        was_visit = self.curtain.can_hide and viewer in self.people and not match.is_over
        self.curtain.sole, self._lingering = _sole_player(self.table), False
        if was_visit and viewer is not None and may_stay(match, viewer, self.always_curtain):
            super().reset()
        else:
            self.conceal()

    def _keep_or_end_visit(self, viewer: int, since: int, was_private: bool) -> None:
        """What a public decision reveals is told to everyone, even if it was confirmed from a peek."""
        showdown = not (was_private or self.always_curtain) and has_revealed(self.match, since)
        if showdown or not may_stay(self.match, viewer, self.always_curtain):
            self._lingering = was_private and not self.match.is_over and has_news(self.match, viewer, since)
            if not self._lingering:
                self.curtain.conceal()

    def _drop_curtain(self, seat: int) -> None:
        self.curtain.drop(seat)
        self.narration.clear()
        self.stage, self.seat, self._lingering = "curtain", seat, False

    def _route_visit(self) -> None:
        self.stage = "deciding" if self.match.to_act == self.seat and self.table.may_decide(None) else "looking"

    def _route(self) -> None:
        super()._route()
        match, viewer, actor = self.match, self.curtain.viewer, self.match.to_act
        if self.stage == "telling":
            return
        if self._lingering and viewer is not None:
            self.stage, self.seat = "looking", viewer
        elif self.stage == "over":
            return
        elif awaited := match.record.notes.awaited:
            self._drop_curtain(awaited[0])
        elif viewer is None and (winner := prize_winner(match, self.people, self._prizes_from)) not in (None, actor):
            assert winner is not None
            self.peek(winner)
        elif viewer != actor and actor in self.people and (self.always_curtain or must_visit(match, self.seat)):
            self._drop_curtain(self.seat)


def _sole_player(table: Table) -> int | None:
    """The only person at the table, who needs no curtain once they have lifted any that a change of seats dropped."""
    humans = table.match.humans
    return humans[0] if len(humans) == 1 and not table.remote and not table.match.record.notes.awaited else None
