"""One screen on a table."""

from collections import deque
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, Literal, TypeAlias

from tui.match.match import Frame, Match, Step, automatic_move, thought
from tui.match.record import Plan
from tui.match.undo import take_back
from tui.table import curtain
from tui.table.curtain import Curtain
from tui.table.table import DEADLINES, BotTurn


class Narration:
    def __init__(self) -> None:
        self._frames: deque[Frame] = deque()
        self.before: Any = None
        """The state on screen before the event being told."""

    @property
    def frame(self) -> Frame | None:
        """The event being told."""
        return self._frames[0] if self._frames else None

    def add(self, before: Any, frames: Sequence[Frame]) -> None:
        if not self._frames:
            self.before = before
        self._frames.extend(frames)

    def advance(self) -> None:
        self.before = self._frames.popleft().state

    def clear(self) -> None:
        self._frames.clear()


Stage: TypeAlias = Literal["telling", "curtain", "deciding", "looking", "thinking", "over"]
"""
- `telling`: an event is being narrated.
- `curtain`: the public table waits for `seat` to lift the curtain.
- `deciding`: `seat` has a decision, on their private screen or the public table.
- `looking`: `seat` is on their private screen, with nothing to decide.
- `thinking`: `seat` is a bot.
"""


class Session:
    def __init__(self, match: Match, seed: int, always_curtain: bool = False) -> None:
        self.match = match
        self.seed = seed
        self.always_curtain = always_curtain
        self.curtain = Curtain(curtain.sole_viewer(match))
        self.narration = Narration()
        self.stage: Stage = "over"
        self.seat = 0
        """Whom the stage concerns."""
        self.decision = 0
        """Changes whenever the decision at hand does."""
        self.optional = False
        """Whether the curtain, or the private screen, can simply be left: it is a peek, or a look at a prize."""
        self.hurried = False
        """No person is left, and the bots finish at once."""
        self._lingering = False
        """The viewer's own move told them a secret, which they read before the screen turns public."""
        self._prizes_from = 0
        self._play(())
        self._route()

    def play(self, moves: Iterable[Any], plan: Sequence[str] | None = None) -> None:
        """Play the decision of the seat to act, then whatever needs none. `plan` is the cards that it chose ahead."""
        match, viewer = self.match, self.curtain.viewer
        if viewer is not None and viewer == match.to_act:
            curtain.note_look(match, viewer)
            if plan is not None:
                match.record.notes.plans[viewer] = Plan(len(match.record.moves), list(plan))
        since, was_private = len(match.events), match.game.is_private(match.state)
        self._play(moves)
        self.optional = False
        if viewer is not None and self.curtain.can_hide:
            self._keep_or_end_visit(viewer, since, was_private)
        self._route()

    def bot_turn(self) -> BotTurn | None:
        """The turn of the bot to act, which may think while the last events are still being told."""
        seat = self.match.to_act
        level = self.match.record.players[seat].bot if isinstance(seat, int) else None
        if level is None or self.match.is_over:
            return None
        deadline = min(DEADLINES.values()) if self.hurried else DEADLINES[level]
        return BotTurn(self.decision, deadline, partial(thought, self.match, level, self.seed))

    def tell_next(self) -> None:
        self.narration.advance()
        self._route()

    def skip(self) -> None:
        """Leave the rest of the narration to the journal."""
        if self.stage == "telling":
            self.narration.clear()
            self._route()

    def peek(self, seat: int) -> None:
        """Drop the curtain for a player who asks to see their secrets."""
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
        self.stage = "deciding" if self.match.to_act == self.seat else "looking"
        if curtain.note_arrival(self.match, self.seat) and curtain.sole_viewer(self.match) is not None:
            self.reseat()

    def reseat(self) -> None:
        """Catch up with a change of seats."""
        self.curtain.sole = curtain.sole_viewer(self.match)
        self.decision += 1
        self.conceal()

    def leave(self, plan: Sequence[str] | None = None) -> None:
        """Go back to the public table, from a private screen that has been read or from a curtain that may be left."""
        if (viewer := self.curtain.viewer) is not None:
            curtain.note_look(self.match, viewer)
            if plan is not None:
                self.match.record.notes.plans[viewer] = Plan(len(self.match.record.moves), list(plan))
            self.match.on_change()
        self.conceal()

    def conceal(self) -> None:
        """Show the public table, with nothing marked as read."""
        self.curtain.conceal()
        self.narration.clear()
        self.optional = self._lingering = False
        self._prizes_from = len(self.match.events)
        self._route()

    def take_back(self, step: Step) -> None:
        """Return to an undo point; a private screen stays only if the decision is that player's, and private."""
        take_back(self.match, step)
        self.decision += 1
        self.narration.clear()
        self._lingering = False
        viewer = self.curtain.viewer
        if viewer is None or not curtain.may_stay(self.match, viewer, self.always_curtain):
            self.conceal()
        self._route()

    def _automatic(self) -> Any | None:
        """The next move, if it needs no decision."""
        return automatic_move(self.match, self.seed)

    def _play(self, moves: Iterable[Any]) -> None:
        match, before = self.match, self.match.state
        frames = [frame for move in moves for frame in match.play(move)]
        while not match.is_over and (move := self._automatic()) is not None:
            frames += match.play(move)
        self.narration.add(before, frames)
        self.decision += 1

    def _keep_or_end_visit(self, viewer: int, since: int, was_private: bool) -> None:
        """What a public decision reveals is told to everyone, even if it was confirmed from a peek."""
        showdown = not (was_private or self.always_curtain) and curtain.has_revealed(self.match, since)
        if showdown or not curtain.may_stay(self.match, viewer, self.always_curtain):
            self._lingering = was_private and not self.match.is_over and curtain.has_news(self.match, viewer, since)
            if not self._lingering:
                self.curtain.conceal()

    def _drop_curtain(self, seat: int) -> None:
        self.curtain.drop(seat)
        self.narration.clear()
        self.stage, self.seat, self._lingering = "curtain", seat, False

    def _route(self) -> None:
        match, viewer, actor = self.match, self.curtain.viewer, self.match.to_act
        if self.narration.frame:
            self.stage = "telling"
        elif self._lingering and viewer is not None:
            self.stage, self.seat = "looking", viewer
        elif match.is_over or not isinstance(actor, int):
            self.stage = "over"
        elif awaited := match.record.notes.awaited:
            self._drop_curtain(awaited[0])
        elif viewer is None and (winner := curtain.prize_winner(match, self._prizes_from)) not in (None, actor):
            assert winner is not None
            self.peek(winner)
        elif match.record.players[actor].bot:
            self.stage, self.seat = "thinking", actor
        elif viewer != actor and (self.always_curtain or curtain.must_visit(match, actor)):
            self._drop_curtain(actor)
        else:
            self.stage, self.seat = "deciding", actor
