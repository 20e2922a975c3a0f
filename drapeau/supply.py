"""How cards come and go: draws, Treasure cards on the move, the limit of the hold, and permanents."""

from typing import Literal

from drapeau.cards import HOLD_LIMIT, PERMANENT_LIMIT
from drapeau.events import Committed, Drawing, Drew, Log, Looked, PermanentLost, Reshuffled, TreasureMoved
from drapeau.state import Cause, Laid, Place, State, Transfer, added, ask, without


def draw_cards(state: State, seat: int, count: int, log: Log) -> None:
    """Have a pirate draw Adventure cards next, as many of them as there are."""
    count = min(count, len(state.adventure_pile) + len(state.discard))
    log(Drawing(seat, "adventure", count))
    state.agenda = (("card", seat),) * count + state.agenda


def await_card(state: State, seat: int, log: Log) -> None:
    if not state.adventure_pile:
        state.adventure_pile, state.discard = tuple(sorted(state.discard)), ()
        log(Reshuffled(len(state.adventure_pile)))
    ask(state, "luck-card", seat)


def receive_card(state: State, card: str, log: Log) -> None:
    state.adventure_pile = without(state.adventure_pile, card)
    state.hands[state.seat] = added(state.hands[state.seat], card)
    log(Drew(state.seat, card))


def commit_card(state: State, card: str, log: Log) -> None:
    """The seat to act lays a card face down."""
    seat = state.seat
    state.hands[seat] = without(state.hands[seat], card)
    state.laid[seat] += (Laid(card),)
    log(Committed(seat, card))


def draw_treasures(state: State, seat: int, count: int, log: Log) -> None:
    """Have a pirate draw Treasure cards next, all of them before any is thrown away."""
    count = min(count, len(state.treasure_pile))
    log(Drawing(seat, "treasure", count))
    state.agenda = (*(("dig", seat),) * count, ("limit", seat), *state.agenda)


def await_treasure(state: State, seat: int, log: Log) -> None:
    state.transfer = Transfer("pile", seat, "dig")
    ask(state, "luck-treasure", seat)


def take_at_random(state: State, source: int, destination: Place, cause: Cause) -> None:
    """Wait for chance to pick a card from a hold."""
    state.transfer = Transfer(source, destination, cause)
    if isinstance(destination, int):
        state.agenda = (("limit", destination), *state.agenda)
    ask(state, "luck-treasure", destination if isinstance(destination, int) else source)


def take_by_choice(state: State, source: Place, seat: int, cause: Cause, log: Log) -> None:
    """Show a pirate the island or a hold, and wait for them to pick a card. A swap does not check the limit."""
    log(Looked(seat, source, treasures_at(state, source)))
    state.transfer = Transfer(source, seat, cause)
    if cause != "swap":
        state.agenda = (("limit", seat), *state.agenda)
    ask(state, "take", seat)


def await_gift(state: State, target: int, log: Log) -> None:
    """The second half of a swap."""
    state.transfer = Transfer(state.turn, target, "give")
    ask(state, "give", state.turn)


def await_jettison(state: State, seat: int, cause: Cause) -> None:
    state.transfer = Transfer(seat, "island", cause)
    ask(state, "jettison", seat)


def enforce_limit(state: State, seat: int, log: Log) -> None:
    if len(state.holds[seat]) > HOLD_LIMIT:
        state.agenda = (("limit", seat), *state.agenda)
        await_jettison(state, seat, "overflow")


def treasures_at(state: State, place: Place) -> tuple[str, ...]:
    if isinstance(place, int):
        return state.holds[place]
    return state.island if place == "island" else state.treasure_pile


def move_treasure(state: State, card: str, log: Log) -> None:
    """Carry out the transfer that was waiting for its card."""
    transfer = state.transfer
    assert transfer is not None
    source, destination = transfer.source, transfer.destination
    _store(state, source, without(treasures_at(state, source), card))
    _store(state, destination, added(treasures_at(state, destination), card))
    state.transfer = None
    log(TreasureMoved(source, destination, transfer.cause, card))


def has_room(state: State, seat: int) -> bool:
    """Whether a ship can take another permanent."""
    return len(state.permanents[seat]) < PERMANENT_LIMIT


def take_permanent(
    state: State, owner: int, card: str, how: Literal["destroyed", "stolen", "looted"], log: Log
) -> None:
    """The seat to act takes or destroys a permanent."""
    state.permanents[owner] = without(state.permanents[owner], card)
    if how == "destroyed":
        state.discard += (card,)
    else:
        state.permanents[state.seat] += (card,)
    log(PermanentLost(state.seat, owner, card, how))


def _store(state: State, place: Place, cards: tuple[str, ...]) -> None:
    if isinstance(place, int):
        state.holds[place] = cards
    elif place == "island":
        state.island = cards
    else:
        state.treasure_pile = cards
