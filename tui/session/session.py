"""Passing the device: whose secrets are on screen, and what the table waits for."""

from collections import deque
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

from tui.match.automatic import automatic_move
from tui.match.match import Frame, Match, Step
from tui.match.undo import take_back

Stage: TypeAlias = Literal["telling", "curtain", "offer", "deciding", "reading", "thinking", "over"]
"""
- `telling`: an event is being narrated.
- `curtain`: the public table waits for `seat` to lift the curtain.
- `offer`: on the public table, `seat` chooses between the cards prepared and the curtain.
- `deciding`: `seat` has a decision, on their private screen or the public table.
- `reading`: `seat` is on their private screen, with nothing to decide.
- `thinking`: `seat` is a bot.
"""


class Session:
    """The one place that decides who may see what. `viewer` only ever becomes a seat through `lift`."""

    def __init__(self, match: Match, seed: int, always_curtain: bool = False, open_for: int | None = None) -> None:
        """With `open_for`, or with one human at the table, that seat's screen always shows and there is no curtain."""
        self.match = match
        self.seed = seed
        self.always_curtain = always_curtain
        self.solo = match.humans[0] if open_for is None and len(match.humans) == 1 else open_for
        self.viewer = self.solo
        """The seat whose secrets are on screen; `None` on the public table."""
        self.stage: Stage = "over"
        self.seat = 0
        """Whom the stage concerns."""
        self.peeking = False
        """Whether the curtain, or the private screen, was asked for and can simply be left."""
        self._frames: deque[Frame] = deque()
        self._has_news = False
        self._run_on([])
        self._route()

    @property
    def frame(self) -> Frame | None:
        """The event being narrated."""
        return self._frames[0] if self.stage == "telling" else None

    @property
    def can_hide(self) -> bool:
        return self.viewer is not None and self.solo is None

    def last_look(self, seat: int) -> int:
        """The index of the first event since a seat last left its private screen."""
        looked = self.match.record.notes.looked[seat]
        return self.match.marks[looked] if looked >= 0 else 0

    def has_unread_news(self, seat: int) -> bool:
        return any(self.match.game.is_news(event, seat) for event in self.match.events[self.last_look(seat) :])

    def play(self, moves: Iterable[Any]) -> None:
        """Play the decision of the seat to act, then whatever needs no decision."""
        match, viewer = self.match, self.viewer
        if viewer is not None and viewer == match.to_act:
            self._note_look(viewer)
        was_private = match.game.is_private(match.state)
        frames = [frame for move in moves for frame in match.play(move)]
        self._run_on(frames)
        self.peeking = False
        if viewer is not None and self.solo is None:
            self._keep_or_end_visit(viewer, [match.events[frame.index] for frame in frames], was_private)
        self._route()

    def tell_next(self) -> None:
        self._frames.popleft()
        self._route()

    def skip(self) -> None:
        """Leave the rest of the narration to the journal."""
        if self.stage == "telling":
            self._frames.clear()
            self._route()

    def play_prepared(self) -> bool:
        """Play the cards that the seat prepared. If it has none that fit, drop the curtain and return false."""
        game, state = self.match.game, self.match.state
        cards = self.match.record.notes.prepared.get(self.seat, {}).get(game.occasion(state) or "")
        moves = () if cards is None else game.prepared_moves(state, cards)
        if moves:
            self.play(moves)
        else:
            self.peek(self.seat)
        return bool(moves)

    def prepare(self, occasion: str, cards: list[str] | None) -> None:
        """Keep the viewer's cards for an occasion, or with `None` forget them."""
        assert self.viewer is not None
        prepared = self.match.record.notes.prepared.setdefault(self.viewer, {})
        if cards is None:
            prepared.pop(occasion, None)
        else:
            prepared[occasion] = cards
        self.match.on_change()

    def peek(self, seat: int) -> None:
        """Drop the curtain for a player who asks to see their secrets."""
        self._drop_curtain(seat)
        self.peeking = True

    def hide(self) -> None:
        """Drop the curtain at once over the private screen."""
        if self.viewer is not None and self.solo is None:
            self._drop_curtain(self.viewer)

    def lift(self) -> None:
        if self.stage == "curtain":
            self.viewer = self.seat
            self.stage = "deciding" if self.match.to_act == self.seat else "reading"

    def leave(self) -> None:
        """Go back to the public table, from a private screen that has been read or from a peek's curtain."""
        if self.viewer is not None:
            self._note_look(self.viewer)
            self.match.on_change()
        self.conceal()

    def conceal(self) -> None:
        """Show the public table, with nothing marked as read."""
        self.viewer, self.peeking, self._has_news = self.solo, False, False
        self._frames.clear()
        self._route()

    def take_back(self, step: Step) -> None:
        """Return to an undo point; a private screen stays only if the decision is that player's, and private."""
        take_back(self.match, step)
        self._frames.clear()
        self._has_news = False
        if self.viewer is None or not self._stays(self.viewer):
            self.conceal()
        self._route()

    def _automatic(self) -> Any | None:
        """The next move, if it needs no decision."""
        return automatic_move(self.match, self.seed)

    def _run_on(self, frames: list[Frame]) -> None:
        while (move := self._automatic()) is not None:
            frames += self.match.play(move)
        self._frames.extend(frames)

    def _keep_or_end_visit(self, viewer: int, events: list[Any], was_private: bool) -> None:
        """What a public decision reveals is told to everyone, even if it was confirmed from a peek."""
        game = self.match.game
        showdown = not (was_private or self.always_curtain) and any(game.undo_bar(each) == "reveal" for each in events)
        if showdown or not self._stays(viewer):
            self._has_news = was_private and any(game.is_news(event, viewer) for event in events)
            if not self._has_news:
                self.viewer = None

    def _stays(self, viewer: int) -> bool:
        game, state = self.match.game, self.match.state
        return self.match.to_act == viewer and (self.always_curtain or game.is_private(state) or game.follows_on(state))

    def _note_look(self, seat: int) -> None:
        self.match.record.notes.looked[seat] = len(self.match.record.moves)

    def _drop_curtain(self, seat: int) -> None:
        self._frames.clear()
        self.viewer, self.stage, self.seat, self._has_news = None, "curtain", seat, False

    def _route(self) -> None:
        actor = self.match.to_act
        if self._frames:
            self.stage = "telling"
        elif self._has_news and self.viewer is not None:
            self.stage, self.seat = "reading", self.viewer
        elif isinstance(actor, int):
            self.stage, self.seat = self._stage_for(actor), actor
        else:
            self.stage = "over"

    def _stage_for(self, seat: int) -> Stage:
        game, state = self.match.game, self.match.state
        if self.match.record.players[seat].bot:
            return "thinking"
        if self.viewer == seat:
            return "deciding"
        if self.has_unread_news(seat) or self.always_curtain:
            return "curtain"
        if game.is_private(state):
            return "offer" if game.occasion(state) else "curtain"
        return "deciding"
