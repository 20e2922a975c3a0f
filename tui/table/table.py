"""The table: one game with its save and its bots, whatever screens are looking at it."""

import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Final, Protocol

from tui.match import seats
from tui.match.match import Frame, Match, automatic_move, thought
from tui.match.record import Plan
from tui.match.saves import Save
from tui.match.undo import take_back, undo_point
from tui.table.curtain import note_arrival, note_look
from tui.text.problems import Problem

DEADLINES: Final = {"random": 0.005, "easy": 0.05, "normal": 0.15, "hard": 0.7}
"""Seconds from the move before, by level. The events of that move are told meanwhile."""
_STAND_IN: Final = "normal"
"""The level of the bot that plays on for whoever resigns."""
_LATE: Final = 0.01
"""Seconds between two looks at a bot that has missed its deadline."""
_THINKER: Final = ThreadPoolExecutor(1, "bot")


class Refused(Problem):
    """An action that is stale, or not that viewer's to take. It has changed nothing."""


class Subscriber(Protocol):
    def moved(self, before: Any, frames: Sequence[Frame], /) -> None:
        """Moves have been played and saved, from the state `before`."""

    def reset(self) -> None:
        """The game has been wound back or stopped, or its seats have changed."""


class BotTurn:
    """A bot thinking in a thread. Its move is held back until a deadline, so that the time taken tells nothing."""

    def __init__(self, match: Match, level: str, seed: int, seconds: float) -> None:
        self._due, self._cancelled = time.monotonic() + seconds, False
        self._move = _THINKER.submit(thought(match, level, seed, self._should_stop))

    def wait(self) -> float:
        """The seconds until it is worth asking again; none once the move is to be played."""
        return max(self._due - time.monotonic(), 0 if self._move.done() else _LATE)

    def move(self) -> Any:
        return self._move.result()

    def cancel(self) -> None:
        self._cancelled = True

    def _should_stop(self) -> bool:
        time.sleep(0.0001)  # Gives up the interpreter lock, so that the screen answers keys.
        return self._cancelled


class Table:
    """It lives from the first move until the players leave the game.

    An action names its `device`, which is a seat for that seat's own and `None` for the shared terminal, and the
    `decision` that it answers.
    """

    def __init__(self, match: Match, seed: int, save: Save | None = None) -> None:
        self.match, self.seed, self.save = match, seed, save
        self.decision = 0
        """Changes whenever the decision at hand does."""
        self.remote: set[int] = set()
        """The seats whose secrets are on a device of their own."""
        self.takes_phones = False
        self.hurried = False
        """No person is left, and the bots finish at once."""
        self.subscribers: list[Subscriber] = []
        self._bot: BotTurn | None = None
        self._opening = match.state, self._advance(())

    def subscribe(self, subscriber: Subscriber) -> None:
        """One that comes before the first decision is told of the moves that led to it."""
        self.subscribers.append(subscriber)
        subscriber.moved(*self._opening if self.decision == 0 else (self.match.state, ()))

    def may_decide(self, device: int | None) -> bool:
        """The terminal takes every person's decisions, but for the private ones of a seat with its own device."""
        match, seat = self.match, self.match.to_act
        if match.is_over or seat not in match.humans or match.record.notes.awaited:
            return False
        if device is None:
            return seat not in self.remote or not match.game.is_private(match.state)
        return device == seat and seat in self.remote

    def play(self, device: int | None, decision: int, move: Any, plan: Sequence[str] | None, looked: bool) -> None:
        """Play a person's move, then whatever needs no decision. Raises `Refused`, or the game's own error.

        `plan` is the cards that they chose ahead, and `looked` whether they had their secrets before them.
        """
        match, seat = self.match, self.match.to_act
        self._admit(decision, self.may_decide(device))
        match.game.check(match.state, match.game.resolve(match.state, move))
        if looked and isinstance(seat, int):
            self.note_look(seat, plan)
        self._play(self._with_answers(move))

    def note_look(self, seat: int, plan: Sequence[str] | None = None) -> None:
        """A seat has seen its secrets, and may have chosen cards ahead. The caller saves."""
        note_look(self.match, seat)
        if plan is not None:
            self.match.record.notes.plans[seat] = Plan(len(self.match.record.moves), list(plan))

    def bot_turn(self) -> BotTurn | None:
        """The turn of the bot to act, which starts thinking when first asked for."""
        seat = self.match.to_act
        level = self.match.record.players[seat].bot if isinstance(seat, int) else None
        if level and not self._bot and not self.match.is_over:
            self._bot = BotTurn(
                self.match, level, self.seed, min(DEADLINES.values()) if self.hurried else DEADLINES[level]
            )
        return self._bot

    def play_bot(self) -> None:
        """Play the move of the bot to act, waiting for it if need be."""
        turn = self.bot_turn()
        assert turn is not None
        self._play([turn.move()])

    def take_back(self, device: int | None, decision: int) -> None:
        """Return to the last undo point. Raises `Refused`."""
        step = undo_point(self.match)
        self._admit(decision, device is None and step is not None)
        assert step is not None
        take_back(self.match, step)
        self.reset()

    def resign(self, device: int | None, seat: int) -> None:
        """Raises `Refused`."""
        self._admit(self.decision, device is None and seat in self.match.humans and not self.match.is_over)
        seats.hand_to_bot(self.match, seat, _STAND_IN, resigned=True)
        self.reset()

    def stop(self, device: int | None) -> None:
        """End the game where it stands. Raises `Refused`."""
        self._admit(self.decision, device is None and not self.match.is_over)
        seats.stop(self.match)
        self.reset()

    def reset(self, but: Subscriber | None = None) -> None:
        """Have the subscribers catch up with a change that was not a move."""
        self.remote &= set(self.match.humans)
        for seat in self.remote:  # No curtain waits for them.
            note_arrival(self.match, seat)
        self._next_decision()
        for subscriber in self.subscribers:
            if subscriber is not but:
                subscriber.reset()

    def close(self) -> None:
        self._next_decision()
        if self.save:
            self.save.close()

    def _admit(self, decision: int, is_allowed: bool) -> None:
        if decision != self.decision:
            raise Refused("table-refused-stale")
        if not is_allowed:
            raise Refused("table-refused")

    def _with_answers(self, move: Any) -> Iterable[Any]:
        """A person's move, and those that a lesson's script plays after it."""
        return [move]

    def _automatic(self) -> Any | None:
        """The next move, if it needs no decision."""
        return automatic_move(self.match, self.seed)

    def _advance(self, moves: Iterable[Any]) -> list[Frame]:
        frames = [frame for move in moves for frame in self.match.play(move)]
        while not self.match.is_over and (move := self._automatic()) is not None:
            frames += self.match.play(move)
        return frames

    def _play(self, moves: Iterable[Any]) -> None:
        before, frames = self.match.state, self._advance(moves)
        self._next_decision()
        for subscriber in self.subscribers:
            subscriber.moved(before, frames)

    def _next_decision(self) -> None:
        if self._bot:
            self._bot.cancel()
        self.decision, self._bot = self.decision + 1, None
