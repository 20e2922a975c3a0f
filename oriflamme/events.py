"""What happens, as values. Slots count from 1, in the Line as it stands when the event is told.

A card that leaves the Line is told of while it is still there, and after its points are paid.
"""

from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec import Struct

from oriflamme.cards import Card


class _Event(Struct, frozen=True, gc=False):
    pass


class RoundBegan(_Event, frozen=True):
    round: int
    first: int


class ResolutionBegan(_Event, frozen=True):
    round: int


class Placed(_Event, frozen=True):
    """The one event with a secret: `card` is `None` for all but its owner."""

    seat: int
    slot: int
    where: Literal["left", "right", "stack"]
    card: Card | None


class Waited(_Event, frozen=True):
    seat: int
    slot: int
    points: int
    """Now on the card."""


class Revealed(_Event, frozen=True):
    seat: int
    slot: int
    card: Card
    taken: int
    lost: int
    """The points that lay on an Ambush."""


class Paid(_Event, frozen=True):
    """An Heir, a Lord, a Conspiracy or a revealed Ambush pays. An Heir with a rival pays 0."""

    seat: int
    slot: int
    card: Card
    ability: Card
    amount: int


class Copied(_Event, frozen=True):
    seat: int
    slot: int
    target: int
    ability: Card


class Stole(_Event, frozen=True):
    """`amount` is 0 when the victim is the Spy's own family or has nothing."""

    seat: int
    slot: int
    card: Card
    victim: int
    target: int
    amount: int


class Eliminated(_Event, frozen=True):
    seat: int
    slot: int
    card: Card
    victim: int
    target: int
    victim_card: Card
    amount: int
    lost: int
    """The points that lay on the victim."""
    was_hidden: bool


class Ambushed(_Event, frozen=True):
    """The Ambush of `seat`, just eliminated by `attacker`, pays."""

    seat: int
    slot: int
    attacker: int
    amount: int


class Shifted(_Event, frozen=True):
    """The Decree in `slot` moved a card of `owner`, which stood in `origin` before and is now in `target`."""

    seat: int
    slot: int
    owner: int
    origin: int
    target: int
    card: Card | None
    """Named only if it is face up."""


class Idled(_Event, frozen=True):
    """An ability found nothing to act on."""

    seat: int
    slot: int
    card: Card


class Discarded(_Event, frozen=True):
    seat: int
    slot: int
    card: Card
    ambushed: bool


class Ended(_Event, frozen=True):
    winners: tuple[int, ...]


Event: TypeAlias = (
    RoundBegan
    | ResolutionBegan
    | Placed
    | Waited
    | Revealed
    | Paid
    | Copied
    | Stole
    | Eliminated
    | Ambushed
    | Shifted
    | Idled
    | Discarded
    | Ended
)
Log: TypeAlias = Callable[[Event], object]


def ignore(event: Event) -> None:
    """A log that keeps nothing."""


def redact(event: Event, seat: int | None) -> Event:
    """The event as a seat, or with `None` the public, sees it."""
    if type(event) is Placed and event.seat != seat:
        return Placed(event.seat, event.slot, event.where, None)
    return event
