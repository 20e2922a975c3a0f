"""The whole truth about a game, secrets included."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from drapeau.cards import Deck, Trait

Step: TypeAlias = Literal[
    "draw", "act", "take", "give", "jettison",
    "commit", "claim", "call",
    "flight", "rally", "muster", "combat", "loot",
    "luck-card", "luck-treasure", "busy", "over",
]  # fmt: skip
"""What the game waits for. `commit` is a duel's card and `muster` a boarding's; `busy` lasts only within a move."""

Place: TypeAlias = int | Literal["pile", "island"]
"""Where a Treasure card lies: a seat's hold, the pile or the island."""
Cause: TypeAlias = Literal["dig", "search", "duel", "final", "loot", "swap", "give", "overflow", "flight", "sunk"]
"""Why a Treasure card moves."""
Side: TypeAlias = Literal["attack", "defence"]
Chore: TypeAlias = Literal["card", "dig", "limit", "act", "give", "duel", "loot", "finish", "hand-on"]
"""Something that the rules still have to do for a seat, once the decision at hand is made."""


class Transfer(Struct, frozen=True, gc=False):
    """A Treasure card about to move, once it is chosen or drawn."""

    source: Place
    destination: Place
    cause: Cause


class Laid(Struct, frozen=True, gc=False):
    """A card committed to a duel or a boarding. Once `up`, it is among the discards too."""

    card: str
    up: bool = False


class Duel(Struct, frozen=True, gc=False):
    attacker: int
    defender: int
    treasure: str | None
    """In a final duel, the complete treasure."""
    claims_higher: bool | None = None
    called_true: bool | None = None
    decided: bool = False
    winner: int | None = None


class Boarding(Struct, frozen=True, gc=False):
    attacker: int
    defender: int
    stage: Literal["flight", "rally", "cards", "combat", "loot"]
    allies: tuple[tuple[int, Side], ...] = ()
    """In rally order."""
    abstained: tuple[int, ...] = ()
    winner: Side | None = None
    totals: tuple[int, int] | None = None
    """Attack and defence when the combat ended, before the loot moved any permanent."""

    def members(self, side: Side) -> list[int]:
        """The captain of a side, then its allies."""
        captain = self.attacker if side == "attack" else self.defender
        return [captain, *[seat for seat, joined in self.allies if joined == side]]


class State(Struct):
    """A game at one decision. `play` returns a new state and never changes the one it is given.

    Hands, holds and the island are kept sorted, so that their order tells nothing.
    """

    deck: Deck
    pirates: tuple[str, ...]
    hands: list[tuple[str, ...]]
    holds: list[tuple[str, ...]]
    permanents: list[tuple[str, ...]]
    laid: list[tuple[Laid, ...]]
    island: tuple[str, ...]
    discard: tuple[str, ...]
    adventure_pile: tuple[str, ...]
    treasure_pile: tuple[str, ...]
    turn: int
    flag: int
    turns: int = 0
    """How many turns have begun."""
    step: Step = "busy"
    seat: int = 0
    """Whose decision it is, or for whom chance draws."""
    transfer: Transfer | None = None
    duel: Duel | None = None
    boarding: Boarding | None = None
    agenda: tuple[tuple[Chore, int], ...] = ()
    """What comes after the decision at hand, first things first. It holds no secret."""


def copy(state: State) -> State:
    """A state that may be changed without touching this one."""
    return replace(
        state, hands=state.hands[:], holds=state.holds[:], permanents=state.permanents[:], laid=state.laid[:]
    )


def ask(state: State, step: Step, seat: int) -> None:
    """Wait for a seat's decision, or for chance on its behalf."""
    state.step = step
    state.seat = seat


def trait(state: State, seat: int, name: Trait) -> int:
    """A trait of a seat's ship."""
    return state.deck.trait(state.pirates[seat], state.permanents[seat], name)


def added(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """Sorted cards, with one more."""
    return tuple(sorted((*cards, card)))


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """The cards, less one copy of this one."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
