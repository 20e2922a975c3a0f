"""What happens, as values, and who may see what. A secret is `None` for those who may not."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec import Struct

from drapeau.state import Cause, Place, Side


class _Event(Struct, frozen=True, gc=False):
    pass


class Dealt(_Event, frozen=True):
    """The game starts, with cards that nobody has looked at yet."""


class TurnBegan(_Event, frozen=True):
    seat: int
    number: int


class DrawSkipped(_Event, frozen=True):
    seat: int


class Drawing(_Event, frozen=True):
    """A pirate is about to draw `count` cards; each then has an event of its own."""

    seat: int
    pile: Literal["adventure", "treasure"]
    count: int


class Reshuffled(_Event, frozen=True):
    """The discards became the pile."""

    count: int


class Drew(_Event, frozen=True):
    """An Adventure card, seen by the pirate who drew it."""

    seat: int
    card: str | None


class Looked(_Event, frozen=True):
    """A search of the island or a look at a hold, seen by that pirate alone."""

    seat: int
    place: Place
    cards: tuple[str, ...] | None


class TreasureMoved(_Event, frozen=True):
    """Seen by the pirates whose holds it leaves or enters."""

    source: Place
    destination: Place
    cause: Cause
    card: str | None


class Passed(_Event, frozen=True):
    seat: int


class PermanentLaid(_Event, frozen=True):
    seat: int
    card: str


class SpecialPlayed(_Event, frozen=True):
    seat: int
    card: str
    target: int | None


class PermanentLost(_Event, frozen=True):
    """`seat` destroyed, stole or looted a permanent of `owner`."""

    seat: int
    owner: int
    card: str
    how: Literal["destroyed", "stolen", "looted"]


class FlagMoved(_Event, frozen=True):
    source: int
    destination: int
    seized: bool


class DuelBegan(_Event, frozen=True):
    attacker: int
    defender: int
    final: bool


class Committed(_Event, frozen=True):
    """A face-down card, seen by its owner."""

    seat: int
    card: str | None


class Claimed(_Event, frozen=True):
    seat: int
    higher: bool


class Called(_Event, frozen=True):
    seat: int
    true: bool


class DuelEnded(_Event, frozen=True):
    attacker: int
    defender: int
    final: bool
    cards: tuple[str, str] | None
    """The attacker's and the defender's; `None` when a duellist had no card to commit."""
    winner: int | None
    reason: Literal["right-call", "wrong-call", "tie", "wins-ties", "no-card"]


class BoardingBegan(_Event, frozen=True):
    attacker: int
    defender: int
    flight: Literal["possible", "surprised", "forbidden", "no-treasure"]


class FlightChosen(_Event, frozen=True):
    seat: int
    flees: bool


class Rallied(_Event, frozen=True):
    seat: int
    side: Side | None


class Readied(_Event, frozen=True):
    """A pirate commits no more cards, and has `count` face down."""

    seat: int
    count: int


class CombatBegan(_Event, frozen=True):
    attack: int
    defence: int


class Turned(_Event, frozen=True):
    """A boarding card is turned; `total` is now its side's."""

    seat: int
    card: str
    side: Side
    total: int


class Kept(_Event, frozen=True):
    seat: int


class BoardingEnded(_Event, frozen=True):
    winner: Side
    captain: int
    loser: int
    attack: int
    defence: int


class LootDeclined(_Event, frozen=True):
    seat: int


class Completed(_Event, frozen=True):
    """A complete treasure is shown to all."""

    seat: int
    treasure: str


class Won(_Event, frozen=True):
    seat: int
    treasure: str
    by_duel: bool


Event: TypeAlias = (
    Dealt | TurnBegan | DrawSkipped | Drawing | Reshuffled | Drew | Looked | TreasureMoved
    | Passed | PermanentLaid | SpecialPlayed | PermanentLost | FlagMoved
    | DuelBegan | Committed | Claimed | Called | DuelEnded
    | BoardingBegan | FlightChosen | Rallied | Readied | CombatBegan | Turned | Kept | BoardingEnded | LootDeclined
    | Completed | Won
)  # fmt: skip
Log: TypeAlias = Callable[[Event], object]


def ignore(event: Event) -> None:
    """A log that keeps nothing."""


def redact(event: Event, seat: int | None) -> Event:
    """The event as a seat, or with `None` the public, sees it."""
    if isinstance(event, Drew | Committed):
        return event if event.seat == seat else type(event)(event.seat, None)
    if isinstance(event, TreasureMoved) and seat != event.source and seat != event.destination:
        return TreasureMoved(event.source, event.destination, event.cause, None)
    if isinstance(event, Looked) and event.seat != seat:
        return Looked(event.seat, event.place, None)
    return event
