"""What happens, as values, and who may see what. A secret is `None` for those who may not."""

from collections.abc import Callable
from typing import Final, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from drapeau.powers import Effect, Threat
from drapeau.state import CardCause, Cause, Place, Share, Side


class _Event(Struct, frozen=True, gc=False, repr_omit_defaults=True):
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
    sources: tuple[str, ...] = ()
    """The pirate and permanents whose perks add to the turn's draw."""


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
    picks: bool = True
    """They look in order to pick a card."""


class TreasureMoved(_Event, frozen=True):
    """Seen by the pirates whose holds it leaves or enters, and by whoever picked it."""

    source: Place
    destination: Place
    cause: Cause
    card: str | None
    picker: int | None = None
    """A third party who looked and picked the card."""
    completes: bool = False
    """It is the last part of a treasure, which only the pirate who gets it knows."""


class HandSeen(_Event, frozen=True):
    """A look at the hand of `owner`, seen by `seat` alone."""

    seat: int
    owner: int
    cards: tuple[str, ...] | None


class CardMoved(_Event, frozen=True):
    """An Adventure card: seen by all if it enters or leaves the discards, and otherwise by both pirates."""

    source: int | Literal["discard"]
    destination: int | Literal["discard"]
    cause: CardCause
    card: str | None


class SetAside(_Event, frozen=True):
    """A card is picked to be passed on, seen by its owner. It moves once everyone has picked."""

    seat: int
    what: Literal["card", "treasure"]
    card: str | None


class PowerUsed(_Event, frozen=True):
    """An effect of a ship or a turned card starts; `source` is its id. What it does follows."""

    seat: int
    source: str
    effect: Effect


class Guarded(_Event, frozen=True):
    """A pirate's or a permanent's guard prevents something; if `discarded`, the permanent is gone."""

    seat: int
    source: str
    threat: Threat
    discarded: bool


class GuardDeclined(_Event, frozen=True):
    seat: int
    threat: Threat


class Stalled(_Event, frozen=True):
    """A pirate will lose their next action, because of the card or pirate `source`."""

    seat: int
    source: str


class ActionLost(_Event, frozen=True):
    seat: int


class ActsAgain(_Event, frozen=True):
    """An extra action begins."""

    seat: int


class Passed(_Event, frozen=True):
    seat: int


class PermanentLaid(_Event, frozen=True):
    seat: int
    card: str


class SpecialPlayed(_Event, frozen=True):
    seat: int
    card: str
    target: int | None
    permanent: str = ""
    """The target's permanent, if the move names one."""


class PermanentLost(_Event, frozen=True):
    """`seat` destroyed, stole or looted a permanent of `owner`; or, being the owner, discarded it."""

    seat: int
    owner: int
    card: str
    how: Literal["destroyed", "stolen", "looted", "discarded"]


class FlagMoved(_Event, frozen=True):
    source: int
    destination: int
    seized: bool


class DuelBegan(_Event, frozen=True):
    attacker: int
    defender: int
    final: bool
    chooses_prize: bool = False
    for_flag: bool = False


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
    values: tuple[int, int] | None = None
    """What the two cards count as, with their own bonuses and the ships'."""
    shares: tuple[Share, ...] = ()
    """Each difference from the printed values, with the card or pirate that makes it."""
    reversed_by: tuple[str, ...] = ()
    """The cards that reverse the order. With exactly one, the lower counts as the higher."""
    sources: tuple[str, ...] = ()
    """For `wins-ties`, the winner's pirate and permanents that have that perk."""


class BoardingBegan(_Event, frozen=True):
    attacker: int
    defender: int
    flight: Literal["possible", "surprised", "forbidden", "no-treasure"]
    sources: tuple[str, ...] = ()
    """For `forbidden`, the attacker's pirate and permanents that forbid it."""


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
    shares: tuple[Share, ...] = ()
    """What each pirate and permanent adds to those totals."""


class Turned(_Event, frozen=True):
    """A boarding card is turned; `total` is now its side's."""

    seat: int
    card: str
    side: Side
    total: int
    worth: int | None = None
    """What the card counts as, if that is not its printed value."""


class SentBack(_Event, frozen=True):
    """The card `source` sends a face-down card of `owner` back to their hand, unseen. `number` counts from 1."""

    seat: int
    source: str
    owner: int
    number: int


class Cancelled(_Event, frozen=True):
    """The card `source` makes a turned `card` of `owner` worth 0; `total` is now the owner's side's."""

    seat: int
    source: str
    owner: int
    card: str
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
    | HandSeen | CardMoved | SetAside | PowerUsed | Guarded | GuardDeclined
    | Stalled | ActionLost | ActsAgain | SentBack | Cancelled
)  # fmt: skip
Log: TypeAlias = Callable[[Event], object]

_WITH_SECRETS: Final = frozenset({Drew, Committed, SetAside, Looked, HandSeen, TreasureMoved, CardMoved})


def ignore(event: Event) -> None:
    """A log that keeps nothing."""


def redact(event: Event, seat: int | None) -> Event:
    """The event as a seat, or with `None` the public, sees it."""
    if type(event) not in _WITH_SECRETS:
        return event
    match event:
        case Drew() | Committed() | SetAside() if seat != event.seat:
            return replace(event, card=None)
        case Looked() | HandSeen() if seat != event.seat:
            return replace(event, cards=None)
        case TreasureMoved() if seat is None or seat not in (event.source, event.destination, event.picker):
            return replace(event, card=None, completes=False)
        case TreasureMoved(completes=True) if seat != event.destination:
            return replace(event, completes=False)
        case CardMoved(source=int(source), destination=int(destination)) if seat not in (source, destination):
            return replace(event, card=None)
    return event
