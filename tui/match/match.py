"""A game in progress: its record, its state, all that has happened, and the moves that need nobody at the keyboard."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random, SystemRandom
from typing import Any, Final

from msgspec import Struct

from tui.match.game import CHANCE, Actor, AnyGame, Refusal, Setup
from tui.match.json_files import shape_fault
from tui.match.players import Player
from tui.match.record import Record
from tui.text.problems import Problem


def fresh_seed() -> int:
    return SystemRandom().getrandbits(64)


def generator(seed: int, user: int | str, number: int) -> Random:
    """The generator of a seat, of `chance` or of the `deal`. No use of one affects another.

    A match takes a new one for each move, by the move's number; a simulation for each game, by the game's.
    """
    return Random(f"{seed}/{user}/{number}")


class Frame(Struct, frozen=True):
    """An event, with the state that shows it."""

    index: int
    """Its place in `Match.events`."""
    state: Any


class Step(Struct, frozen=True):
    """A decision that could still be taken back: the state before move number `at + 1`."""

    at: int
    state: Any


class BadMove(Problem):
    """A move of a record that cannot be played. The `number - 1` moves before it can."""

    def __init__(self, number: int, text: str, cause: Problem) -> None:
        super().__init__("record-bad-move", number=str(number), move=text[:60], cause=cause)
        self.number = number

    def name_file(self, file: str) -> None:
        """Put the file's name in front of the message."""
        self.key, self.details = "record-in-file", {"file": file, "cause": Problem(self.key, **self.details)}


def refusal(game: AnyGame, error: ValueError) -> Problem:
    """A game's own error as a message of the catalogues. Any other error is a fault of ours, and goes on up."""
    if not isinstance(error, Refusal):
        raise error
    details: dict[str, str | int | Problem] = dict(error.details)
    if error.reason == "shape":
        details["where"], details["fault"] = shape_fault(str(details["where"]), str(details["fault"]))
    return Problem(f"{game.NAME}-why-{error.reason}", **details)


class Match:
    """Replays a record, then goes on from it. Raises `Problem` for a record that the rules refuse."""

    def __init__(self, game: AnyGame, record: Record) -> None:
        self.game = game
        self.record = record
        self.identity = object()
        """Tells this match from another, for whatever must not hold on to its secrets."""
        self.on_change: Callable[[], object] = lambda: None
        """Called after every change to the record, before its result can be shown: this is where it is saved."""
        self.events: list[Any] = []
        """Everything that has happened, secrets included."""
        self._seen: dict[int | None, list[Any]] = {}
        self.trail: list[Step] = []
        """The decisions since anyone last learned something."""
        self.forced: set[int] = set()
        """The index of the first event of each move that was a player's only one, as everyone could see."""
        self.deciders: list[Actor] = []
        """Who made each move; `None` for one that was forced."""
        self.undo_bar: str | None = None
        """What they learned then."""
        try:
            self.state: Any = game.load(record.start, setup=record.setup, log=self.events.append)
        except ValueError as error:
            raise refusal(game, error) from error
        if game.seats(self.state) != len(record.players):
            raise Problem("record-players-differ", players=len(record.players), seats=game.seats(self.state))
        self.marks = [len(self.events)]
        """How many events there were after each number of moves."""
        self._replay()

    @classmethod
    def deal(
        cls, game: AnyGame, players: Sequence[Player], seed: int, first: int = 0, setup: Setup | None = None
    ) -> "Match":
        """A new game."""
        setup = setup or {}
        try:
            start = game.deal(len(players), generator(seed, "deal", 0), first=first, setup=setup)
        except ValueError as error:
            raise refusal(game, error) from error
        return cls(game, Record(game=game.NAME, players=list(players), start=start, setup=dict(setup)))

    @property
    def to_act(self) -> Actor:
        return self.game.to_act(self.state)

    @property
    def is_over(self) -> bool:
        """Played to the end, or stopped by the table."""
        return self.record.notes.stopped or self.to_act is None

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.record.players) if player.bot is None]

    def seen_by(self, seat: int | None, since: int = 0) -> list[Any]:
        """The events from index `since`, as a seat or the public saw them."""
        seen = self._seen.setdefault(seat, [])
        seen += [self.game.redact(event, seat) for event in self.events[len(seen) :]]
        return seen[since:]

    def play(self, move: Any) -> list[Frame]:
        """Play and save a move. An illegal one raises the game's error, and changes nothing."""
        game, record = self.game, self.record
        real = game.resolve(self.state, move)
        game.check(self.state, real)
        frames: list[Frame] = []
        self._advance(real, frames)
        record.moves.append(str(real))
        if real != move:
            record.notes.blind[len(record.moves)] = str(move)
        self.on_change()
        return frames

    def rewind(self, step: Step) -> list[str]:
        """Go back to a step of the trail; returns the moves taken back. The caller saves."""
        record = self.record
        taken = record.moves[step.at :]
        del record.moves[step.at :], self.deciders[step.at :], self.marks[step.at + 1 :], self.events[self.marks[-1] :]
        self.trail = [earlier for earlier in self.trail if earlier.at < step.at]
        self.forced = {index for index in self.forced if index < len(self.events)}
        self.state, self._seen = step.state, {}
        record.cut_notes()
        return taken

    def recorded_move(self, state: Any, number: int) -> Any:
        """Move `number` of the record, from 1, checked against the state before it."""
        game, text = self.game, self.record.moves[number - 1]
        try:
            move = game.parse(text)
            game.check(state, move)
        except ValueError as error:
            raise BadMove(number, text, refusal(game, error)) from error
        if blind := self.record.notes.blind.get(number):
            with suppress(ValueError):  # A note that does not fit its move is only a note.
                exact = game.resolve(state, game.parse(blind))
                game.check(state, exact)
                return exact if str(exact) == str(move) else move
        return move

    def _replay(self) -> None:
        game, record = self.game, self.record
        looked = [-1] * len(record.players)
        for number in range(1, len(record.moves) + 1):
            move = self.recorded_move(self.state, number)
            seat = self.to_act
            if isinstance(seat, int) and game.is_private(self.state) and not game.is_forced(self.state):
                looked[seat] = number
            record.moves[number - 1] = str(move)
            self._advance(move, None)
        noted = record.notes.looked
        if len(noted) != len(looked) or not all(-1 <= at <= len(record.moves) for at in noted):
            record.notes.looked = looked

    def _advance(self, move: Any, frames: list[Frame] | None) -> None:
        game, events, before = self.game, self.events, self.state
        after = game.copy(before)

        def log(event: Any) -> None:
            if frames is not None:
                frames.append(Frame(len(events), game.copy(after)))
            events.append(event)

        is_forced = game.is_forced(before)
        self.deciders.append(None if is_forced else game.to_act(before))
        if is_forced:
            self.forced.add(len(events))
        game.apply(after, move, log)
        self.state = after
        self.trail.append(Step(len(self.marks) - 1, before))
        for event in events[self.marks[-1] :]:
            if bar := game.undo_bar(event):
                self.trail, self.undo_bar = [], bar
        self.marks.append(len(events))


def automatic_move(match: Match, seed: int) -> Any | None:
    """The move of chance, one that everyone can see is forced, or one chosen ahead; `None` if someone must decide."""
    game, state, actor = match.game, match.state, match.to_act
    if actor == CHANCE:
        return generator(seed, CHANCE, len(match.record.moves)).choice(game.chances(state))
    if actor is not None and game.is_forced(state):
        return game.legal_moves(state)[0]
    return planned_move(match, state, len(match.record.moves))


def planned_move(match: Match, state: Any, at: int) -> Any | None:
    """The move that the seat to act had chosen ahead, in the state after `at` moves."""
    seat = match.game.to_act(state)
    plan = match.record.notes.plans.get(seat) if isinstance(seat, int) else None
    if plan is None or not 0 <= plan.at < at:
        return None
    return match.game.planned_move(state, plan.cards, match.events[match.marks[plan.at] : match.marks[at]])


def thought(match: Match, level: str, seed: int, should_stop: Callable[[], bool] = lambda: False) -> Callable[[], Any]:
    """The thinking of a bot for the seat to act, to be run later or in another thread. It holds no state."""
    game, state, seat = match.game, match.state, match.to_act
    assert isinstance(seat, int)
    rng = generator(seed, seat, len(match.record.moves))
    if level == "random":
        legal = game.legal_moves(state)
        return lambda: rng.choice(legal)
    view, events = game.view(state, seat), match.seen_by(seat)
    return lambda: game.bot(level, should_stop)(view, events, rng)


_CHECKPOINT: Final = 64
"""Moves between two states that are kept."""


class Timeline:
    """A moment is a number of moves played."""

    def __init__(self, match: Match) -> None:
        self.match = match
        game, record = match.game, match.record
        self.decisions: list[int] = []
        """The start, the moments at which a player decides, and the end: chance's moves go with the one before."""
        self.rounds: list[int] = []
        """The first moment of each round or turn, and the end."""
        self.numbers: dict[int, int] = {}
        """The number of each round or turn, by its first moment."""
        self.choices: dict[int, int] = {}
        """The moments at which a player chose among several moves, and that player's seat."""
        self._states: list[Any] = []
        state, progress = game.load(record.start, setup=record.setup, log=_ignore), None
        for moment in range(len(record.moves) + 1):
            if moment:
                game.apply(state, match.recorded_move(state, moment), _ignore)
            if moment % _CHECKPOINT == 0:
                self._states.append(game.copy(state))
            at_an_end = moment in (0, len(record.moves))
            actor = game.to_act(state)
            if isinstance(actor, int) and moment < len(record.moves) and len(game.legal_moves(state)) > 1:
                self.choices[moment] = actor
            if at_an_end or actor != CHANCE:
                self.decisions.append(moment)
            if at_an_end or game.progress(state) != progress:
                self.rounds.append(moment)
            if game.progress(state) != progress:
                progress = self.numbers[moment] = game.progress(state)

    def state(self, moment: int) -> Any:
        game = self.match.game
        state = game.copy(self._states[moment // _CHECKPOINT])
        for number in range(moment - moment % _CHECKPOINT + 1, moment + 1):
            game.apply(state, self.match.recorded_move(state, number), _ignore)
        return state


def neighbour(stops: list[int], moment: int, way: int) -> int:
    """The stop before (-1) or after (1) a moment; at an end, that end."""
    index = bisect_left(stops, moment) - 1 if way < 0 else bisect_right(stops, moment)
    return stops[max(min(index, len(stops) - 1), 0)]


def _ignore(event: Any) -> None:
    pass
