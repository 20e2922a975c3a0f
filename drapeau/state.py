"""The whole truth about a game, secrets included."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from drapeau.cards import Deck
from drapeau.powers import Abilities, Effect, Per, PerkName, Threat

Step: TypeAlias = Literal[
    "draw", "act", "take", "give", "jettison",
    "commit", "claim", "call",
    "flight", "rally", "muster", "combat", "loot",
    "pick-card", "salvage", "pick-permanent", "guard",
    "luck-card", "luck-treasure", "luck-hand", "busy", "over",
]  # fmt: skip
"""What the game waits for. `commit` is a duel's card and `muster` a boarding's; `busy` lasts only within a move.

`take`, `give` and `jettison` pick a Treasure card; `pick-card` picks from a hand, and `salvage` from the discards.
"""

Place: TypeAlias = int | Literal["pile", "island"]
"""Where a Treasure card lies: a seat's hold, the pile or the island."""
Cause: TypeAlias = Literal[
    "dig", "search", "duel", "final", "loot", "swap", "give", "overflow", "flight", "sunk",
    "stolen", "gift", "thrown", "pass",
]  # fmt: skip
"""Why a Treasure card moves. `give` ends a swap; a card is `thrown` by its owner's choice, and otherwise `sunk`."""
CardCause: TypeAlias = Literal["salvage", "stolen", "gift", "swap", "give", "discard", "pass", "overflow"]
"""Why an Adventure card or a permanent moves."""
Side: TypeAlias = Literal["attack", "defence"]
Chore: TypeAlias = Literal[
    "card", "dig", "limit", "act", "give", "duel", "loot", "finish", "hand-on",
    "task", "give-card", "trim",
]  # fmt: skip
"""Something that the rules still have to do for a seat, once the decision at hand is made."""


class Transfer(Struct, frozen=True, gc=False):
    """A Treasure card about to move, once it is chosen or drawn."""

    source: Place
    destination: Place
    cause: Cause


class CardTransfer(Struct, frozen=True, gc=False):
    """An Adventure card about to leave a hand or the discards, or at the step `pick-permanent` a ship."""

    source: int | Literal["discard"]
    destination: int | Literal["discard"]
    cause: CardCause
    barred: str = ""
    """The card that cannot be picked: a card does not salvage itself."""


class Task(Struct, frozen=True, gc=False):
    """One effect still to be carried out on one pirate, and for one card unless it draws."""

    effect: Effect
    seat: int
    """Whose power it is."""
    source: str
    """The id of whatever has the power; empty for the plain actions `duel` and `board`."""
    target: int
    permanent: str = ""
    """The target's permanent, if the move named it."""
    announce: bool = False
    """It is the first task of a power that nobody has just played."""
    allowed: bool = False
    """The target has not blocked this fight."""
    heralded: bool = False
    """The powers that this fight sets off as it starts have acted."""
    delivers: bool = False
    """It ends a round of passing, by moving all the cards."""


class Share(Struct, frozen=True, gc=False):
    """What one card or pirate of a seat adds to a fight."""

    seat: int
    source: str
    amount: int
    to_enemy: bool = False
    """The amount, usually below zero, counts for the other side."""
    per: Per | None = None
    """What a ship's bonus counted, if anything."""


class Laid(Struct, frozen=True, gc=False):
    """A card committed to a duel or a boarding. Once `up`, it is among the discards too."""

    card: str
    up: bool = False


class Duel(Struct, frozen=True, gc=False):
    """A duel, from the challenge to the prize."""

    attacker: int
    defender: int
    treasure: str | None
    """In a final duel, the complete treasure."""
    claims_higher: bool | None = None
    called_true: bool | None = None
    decided: bool = False
    winner: int | None = None
    chooses_prize: bool = False
    """An attacker who wins looks at the hold and picks."""
    for_flag: bool = False
    """The Black Flag is at stake, and no card."""


class Boarding(Struct, frozen=True, gc=False):
    """A boarding, from the attack to the loot."""

    attacker: int
    defender: int
    stage: Literal["flight", "rally", "cards", "combat", "loot"]
    allies: tuple[tuple[int, Side], ...] = ()
    """In rally order."""
    abstained: tuple[int, ...] = ()
    winner: Side | None = None
    totals: tuple[int, int] | None = None
    """Attack and defence when the combat ended, before the loot moved any permanent."""
    turned: tuple[Share, ...] = ()
    """The cards turned so far, in order, with what each is worth."""

    def members(self, side: Side) -> list[int]:
        """The captain of a side, then its allies."""
        captain = self.attacker if side == "attack" else self.defender
        return [captain, *[seat for seat, joined in self.allies if joined == side]]

    def side_of(self, seat: int) -> Side:
        """The side of a pirate who takes part."""
        return "attack" if seat == self.attacker or (seat, "attack") in self.allies else "defence"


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
    tasks: tuple[Task, ...] = ()
    """One for each `task` on the agenda, in the same order."""
    card_transfer: CardTransfer | None = None
    passing: tuple[tuple[int, str], ...] = ()
    """The seats that have picked a card to pass, each with that card. It stays where it is until all have picked."""
    threat: Threat | None = None
    """At the step `guard`, what may be blocked."""
    stalled: tuple[int, ...] = ()
    """The seats that will lose their next action."""
    extra_actions: int | None = None
    """How many more actions this turn has. `None` until some are granted, which happens once in a turn at most."""


def copy(state: State) -> State:
    """A state that may be changed without touching this one."""
    return replace(
        state, hands=state.hands[:], holds=state.holds[:], permanents=state.permanents[:], laid=state.laid[:]
    )


def ask(state: State, step: Step, seat: int) -> None:
    """Wait for a seat's decision, or for chance on its behalf."""
    state.step = step
    state.seat = seat


def schedule(state: State, tasks: tuple[Task, ...]) -> None:
    """Put tasks at the head of the agenda."""
    if tasks:
        chores: list[tuple[Chore, int]] = [("task", task.seat) for task in tasks]
        state.agenda, state.tasks = (*chores, *state.agenda), tasks + state.tasks


def clear_fight(state: State) -> None:
    """Take a duel or a boarding that is over off the table."""
    if state.duel or state.boarding:
        state.duel = state.boarding = None
        state.laid = [()] * len(state.pirates)


def current_boarding(state: State) -> Boarding:
    """The boarding on the table, for code that runs only during one."""
    assert state.boarding is not None
    return state.boarding


def current_duel(state: State) -> Duel:
    """The duel on the table, for code that runs only during one."""
    assert state.duel is not None
    return state.duel


def abilities(state: State, seat: int) -> Abilities:
    """The powers of a seat's ship."""
    return state.deck.abilities(state.pirates[seat], state.permanents[seat])


def perk(state: State, seat: int, name: PerkName) -> int:
    """A perk of a seat's ship: 0 if it has none, and for `hold` and `permanents` the limit."""
    return state.deck.abilities(state.pirates[seat], state.permanents[seat]).perks[name]


def added(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """Sorted cards, with one more."""
    return tuple(sorted((*cards, card)))


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """The cards, less one copy of this one."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
