"""The protocol that a game fits to get the curtain, saves, undo, replay, lessons and simulation.

A module of functions fits it as well as an object does. Errors are `ValueError`s that also fit `Refusal`.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Final, Literal, Protocol, TypeAlias, TypeVar, runtime_checkable

CHANCE: Final = "chance"

Actor: TypeAlias = int | Literal["chance"] | None
"""A seat, chance, or nobody once the game is over."""

Setup: TypeAlias = Mapping[str, Any]
"""The keys of a record that alter the rules, such as `options` and `deck`, as JSON."""

State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")
View = TypeVar("View")
PublicView_co = TypeVar("PublicView_co", covariant=True)


@runtime_checkable
class Refusal(Protocol):
    """An error that a game raises. The catalogues word it as `<game>-why-<reason>`, filled in with `details`."""

    reason: str
    details: Mapping[str, str | int]


class Game(Protocol[State, Move, Event, View, PublicView_co]):
    """A pure state machine, and what the table must know to keep its secrets."""

    @property
    def NAME(self) -> str:  # noqa: N802
        """The game's id in records and commands."""

    @property
    def SEATS(self) -> range:  # noqa: N802
        """The player counts allowed."""

    @property
    def OPTIONS(self) -> tuple[str, ...]:  # noqa: N802
        """The house rules: the keys of a record's `options`."""

    # Positions and notation

    def deal(self, seats: int, rng: Random, /, *, first: int, setup: Setup) -> dict[str, Any]:
        """A fresh start position."""

    def load(self, position: Any, /, *, setup: Setup, log: Callable[[Event], object]) -> State:
        """The state at a start position, telling `log` of what happens before the first move."""

    def position(self, state: State, /) -> dict[str, Any]:
        """The state in the shape of a start position, with every secret."""

    def parse(self, text: str, /) -> Move:
        """The move that `text` names; `str(move)` writes it back."""

    # Play

    def seats(self, state: State, /) -> int:
        """How many play."""

    def to_act(self, state: State, /) -> Actor:
        """Who makes the next move."""

    def legal_moves(self, state: State, /) -> Sequence[Move]:
        """Each legal move once, in an order that depends only on what the seat to act knows."""

    def chances(self, state: State, /) -> Sequence[Move]:
        """When chance acts: its moves, each repeated by its weight."""

    def resolve(self, state: State, move: Move, /) -> Move:
        """The real move behind one picked blind from a public view ("my second card"); any other is unchanged."""

    def check(self, state: State, move: Move, /) -> None:
        """Raise, with the reason, unless the move is legal."""

    def copy(self, state: State, /) -> State:
        """A state that `apply` may change without touching this one."""

    def apply(self, state: State, move: Move, log: Callable[[Event], object], /) -> None:
        """Play a legal move in place. When `log` is called, the state shows the table that the event speaks of."""

    def winners(self, state: State, /) -> tuple[int, ...]:
        """The winning seats; none before the end."""

    def scores(self, state: State, /) -> Sequence[int]:
        """How well each seat stands. It may tell a secret, so it is only for a game that is over."""

    def ranks(self, state: State, /) -> Sequence[tuple[int, ...]]:
        """By seat, a key that gives the finishing order: the higher the better, and equal for a shared place."""

    def progress(self, state: State, /) -> int:
        """The number of the round, or of the turn, from 1."""

    def is_overlong(self, state: State, /) -> bool:
        """Whether a simulation should give this game up as unfinished."""

    # Who knows what

    def public_view(self, state: State, /) -> PublicView_co:
        """What everyone knows."""

    def view(self, state: State, seat: int, /) -> View:
        """What one seat knows."""

    def redact(self, event: Event, seat: int | None, /) -> Event:
        """The event as a seat, or with `None` the public, sees it."""

    def is_news(self, event: Event, seat: int, /) -> bool:
        """Whether the event tells this seat a secret, to be read before their next decision."""

    def undo_bar(self, event: Event, /) -> str | None:
        """Why the event cannot be taken back (`draw`, `reveal` or `look`), if someone learned from it."""

    def is_private(self, state: State, /) -> bool:
        """Whether the decision at hand shows a secret."""

    def is_forced(self, state: State, /) -> bool:
        """Whether everyone can see that the seat to act has one move only."""

    def follows_on(self, state: State, /) -> bool:
        """Whether this public decision stays on the decider's private screen, when that is still showing."""

    def is_prize(self, event: Event, seat: int, /) -> bool:
        """Whether this seat has just won something hidden, and should get to see it at once."""

    def can_plan(self, state: State, /) -> bool:
        """Whether this public decision leads to private ones that can be chosen along with it."""

    def planned_move(self, state: State, cards: Sequence[str], since: Sequence[Event], /) -> Move | None:
        """The move that the seat to act chose ahead as `cards`, if it is due and the events since leave it standing."""

    # Bots

    def bot(
        self, level: str, should_stop: Callable[[], bool] = ..., /
    ) -> Callable[[View, Sequence[Event], Random], Move]:
        """The bot of a level (`easy`, `normal` or `hard`): a function of its seat's view and events alone.

        One that searches asks `should_stop` often, and once told to stop, returns any legal move.
        """


AnyGame: TypeAlias = Game[Any, Any, Any, Any, Any]
