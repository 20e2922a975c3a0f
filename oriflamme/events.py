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
    """`card` is a secret: `None` for all but its owner."""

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
    """The points that lay on an Ambush, a Trap or an Extortion, or the one that a Rebellion spends."""
    kept: int = 0
    """The points that a Plot or a Deal keeps."""


class Paid(_Event, frozen=True):
    """An ability pays from the supply, perhaps 0, as an Heir with a rival does."""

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
    """Named only if everyone knows it."""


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
    cause: Card | None = None
    """If it is neither ambushed nor a spent intrigue: the Trap, the kin it falls with, or the ability that it used."""


class Ended(_Event, frozen=True):
    winners: tuple[int, ...]


class TwinPlaced(_Event, frozen=True):
    """A Prince's Twin enters the Line, face up."""

    seat: int
    slot: int
    where: Literal["left", "right", "stack"]


class Rewarded(_Event, frozen=True):
    """The elimination just told pays more, because of a Deserter, an Infiltration or a Queen."""

    seat: int
    slot: int
    card: Card
    cause: Card
    amount: int


class Trapped(_Event, frozen=True):
    """The Trap of `seat`, just eliminated, takes from `attacker`."""

    seat: int
    slot: int
    attacker: int
    amount: int


class Extorted(_Event, frozen=True):
    """The Extortion of `seat`, just eliminated, pays; and `stripped` cards of `attacker` lose a point."""

    seat: int
    slot: int
    attacker: int
    amount: int
    stripped: int


class Drained(_Event, frozen=True):
    """A Felon costs a neighbour's family `amount`, which is 0 when that has nothing."""

    seat: int
    slot: int
    card: Card
    victim: int
    target: int
    amount: int


class Gave(_Event, frozen=True):
    """An Empress, a Diplomat or an Infiltration puts points on a card of `owner`."""

    seat: int
    slot: int
    card: Card
    owner: int
    target: int
    amount: int


class Marked(_Event, frozen=True):
    """A Judge puts a Verdict on a card of `owner`."""

    seat: int
    slot: int
    card: Card
    owner: int
    target: int


class Bribed(_Event, frozen=True):
    """A character of `victim` joins the family of `seat`, which may be the same."""

    seat: int
    slot: int
    victim: int
    target: int
    victim_card: Card


class Replaced(_Event, frozen=True):
    """The family's own card takes the slot of an Impersonation's victim."""

    seat: int
    slot: int
    card: Card
    was_aside: bool


class Swapped(_Event, frozen=True):
    """`card` went to the hand. The `replacement` in its slot is a secret: `None` for all but its owner."""

    seat: int
    slot: int
    card: Card
    replacement: Card | None


class Hid(_Event, frozen=True):
    """A Rebellion turns face down again."""

    seat: int
    slot: int
    card: Card


class Withdrew(_Event, frozen=True):
    """A Deal or an Infiltration leaves the Line for its family's reserve."""

    seat: int
    slot: int
    card: Card
    points: int


class Activated(_Event, frozen=True):
    """A Plot spends `cost` points, 0 the first time, on this character, and has `left` points."""

    seat: int
    slot: int
    card: Card
    cost: int
    left: int


class Collected(_Event, frozen=True):
    """A family takes points that were kept for it.

    A Plot's are `unspent`, or `unused` for want of a character. A Diplomat's are `cashed`. A Deal pays an `income` as a
    round opens, 0 if its family has no card in the Line, and is `closed` at the end.
    """

    seat: int
    card: Card
    amount: int
    how: Literal["unspent", "unused", "cashed", "income", "closed"]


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
    | TwinPlaced
    | Rewarded
    | Trapped
    | Extorted
    | Drained
    | Gave
    | Marked
    | Bribed
    | Replaced
    | Swapped
    | Hid
    | Withdrew
    | Activated
    | Collected
)
Log: TypeAlias = Callable[[Event], object]


def ignore(event: Event) -> None:
    """A log that keeps nothing."""


def redact(event: Event, seat: int | None) -> Event:
    """The event as a seat, or with `None` the public, sees it."""
    if type(event) is Placed and event.seat != seat:
        return Placed(event.seat, event.slot, event.where, None)
    if type(event) is Swapped and event.seat != seat:
        return Swapped(event.seat, event.slot, event.card, None)
    return event
