"""What the public and each seat may know. A view is built from those facts alone, and holds no state."""

from typing import Literal

from msgspec import Struct

from drapeau import strength
from drapeau.cards import Deck
from drapeau.legality import cards_on_offer, legal_moves
from drapeau.moves import BARE, Move
from drapeau.powers import Abilities, Threat
from drapeau.rules import to_act, winners
from drapeau.state import Boarding, CardTransfer, Chore, Duel, State, Step, Task, Transfer
from drapeau.turn import flag_after

PUBLIC_STEPS: frozenset[Step] = frozenset(
    {"claim", "call", "flight", "rally", "combat", "loot", "salvage", "pick-permanent", "guard"}
)
"""The decisions that can be taken without showing a secret."""


class Ship(Struct, frozen=True, gc=False):
    """A ship as everyone sees it."""

    pirate: str
    permanents: tuple[str, ...]
    hand_size: int
    hold_size: int
    laid: tuple[str | None, ...]
    """Duel or boarding cards in the order laid; `None` while face down."""


class PublicView(Struct, frozen=True):
    """What everyone at the table knows."""

    deck: Deck
    ships: tuple[Ship, ...]
    turn: int
    turns: int
    flag: int
    next_flag: int
    discard: tuple[str, ...]
    adventure_pile: int
    treasure_pile: int
    island: int
    step: Step
    seat: int
    """Whose decision it is, or for whom chance draws."""
    to_act: int | Literal["chance"] | None
    transfer: Transfer | None
    duel: Duel | None
    boarding: Boarding | None
    totals: tuple[int, int] | None
    """In a boarding: the attack's and the defence's."""
    agenda: tuple[tuple[Chore, int], ...]
    winners: tuple[int, ...]
    legal: tuple[Move, ...]
    """The legal moves of a public decision. Boarding cards are offered blind, by number."""
    tasks: tuple[Task, ...] = ()
    """The effects still to come. At the step `guard`, the first is what may be blocked."""
    card_transfer: CardTransfer | None = None
    passing: tuple[int, ...] = ()
    """A seat for each card set aside to be passed."""
    threat: Threat | None = None
    stalled: tuple[int, ...] = ()
    """The seats that will lose their next action."""
    extra_actions: int | None = None

    def abilities(self, seat: int) -> Abilities:
        """The powers of a seat's ship, its limits included."""
        return self.deck.abilities(self.ships[seat].pirate, self.ships[seat].permanents)


class View(Struct, frozen=True):
    """What one pirate knows now; what they saw earlier is in their events."""

    table: PublicView
    seat: int
    hand: tuple[str, ...]
    hold: tuple[str, ...]
    laid: tuple[str, ...]
    """This pirate's duel or boarding cards in the order laid, turned or not."""
    looking_at: tuple[str, ...]
    """The island or the hold from which this pirate is taking a card."""
    legal: tuple[Move, ...]
    """The legal moves, if this pirate is to act."""
    seen_hand: tuple[str, ...] = ()
    """The other pirate's hand from which this one is picking a card."""
    passing: tuple[str, ...] = ()
    """The cards that this pirate has set aside to be passed. They are still in the hand or the hold."""


def public_view(state: State) -> PublicView:
    """What everyone knows."""
    ships = [
        Ship(pirate, permanents, len(hand), len(hold), tuple([each.card if each.up else None for each in laid]))
        for pirate, permanents, hand, hold, laid in zip(
            state.pirates, state.permanents, state.hands, state.holds, state.laid, strict=True
        )
    ]
    return PublicView(
        deck=state.deck,
        ships=tuple(ships),
        turn=state.turn,
        turns=state.turns,
        flag=state.flag,
        next_flag=flag_after(state.flag, state.flag, len(ships)),
        discard=state.discard,
        adventure_pile=len(state.adventure_pile),
        treasure_pile=len(state.treasure_pile),
        island=len(state.island),
        step=state.step,
        seat=state.seat,
        to_act=to_act(state),
        transfer=state.transfer,
        duel=state.duel,
        boarding=state.boarding,
        totals=_totals(state),
        agenda=state.agenda,
        winners=winners(state),
        legal=_public_moves(state),
        tasks=state.tasks,
        card_transfer=state.card_transfer,
        passing=tuple([seat for seat, _ in state.passing]),
        threat=state.threat,
        stalled=state.stalled,
        extra_actions=state.extra_actions,
    )


def view(state: State, seat: int) -> View:
    """What one pirate knows."""
    if not 0 <= seat < len(state.pirates):
        raise IndexError(f"no seat {seat}")
    acting = to_act(state) == seat
    prying = acting and state.step == "pick-card" and state.card_transfer and state.card_transfer.source != seat
    return View(
        table=public_view(state),
        seat=seat,
        hand=state.hands[seat],
        hold=state.holds[seat],
        laid=tuple([laid.card for laid in state.laid[seat]]),
        looking_at=tuple(cards_on_offer(state)) if acting and state.step == "take" else (),
        legal=tuple(legal_moves(state)) if acting else (),
        seen_hand=tuple(cards_on_offer(state)) if prying else (),
        passing=tuple([card for owner, card in state.passing if owner == seat]),
    )


def _totals(state: State) -> tuple[int, int] | None:
    if state.boarding is None:
        return None
    return state.boarding.totals or strength.totals(state, state.boarding)


def _public_moves(state: State) -> tuple[Move, ...]:
    if state.step == "combat":
        face_down = [number for number, laid in enumerate(state.laid[state.seat], 1) if not laid.up]
        return (*[Move("flip", number=number) for number in face_down], BARE["keep"])
    return tuple(legal_moves(state)) if state.step in PUBLIC_STEPS else ()
