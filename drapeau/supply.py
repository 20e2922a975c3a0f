"""Cards changing place: draws, holds and their limit, hands and the discards."""

from drapeau.cards import complete_treasure, treasure_of
from drapeau.events import (
    CardMoved,
    Committed,
    Drawing,
    Drew,
    HandSeen,
    Log,
    Looked,
    Reshuffled,
    SetAside,
    TreasureMoved,
)
from drapeau.moves import Verb
from drapeau.state import CardTransfer, Cause, Laid, Place, State, Transfer, added, ask, perk, without


def draw_cards(state: State, seat: int, count: int, log: Log, sources: tuple[str, ...] = ()) -> None:
    """Have a pirate draw Adventure cards next, as many of them as there are."""
    count = min(count, len(state.adventure_pile) + len(state.discard))
    log(Drawing(seat, "adventure", count, sources))
    state.agenda = (("card", seat),) * count + state.agenda


def await_card(state: State, seat: int, log: Log) -> None:
    """Wait for chance to draw one Adventure card, after a reshuffle if the pile is empty."""
    if not state.adventure_pile:
        state.adventure_pile, state.discard = tuple(sorted(state.discard)), ()
        log(Reshuffled(len(state.adventure_pile)))
    ask(state, "luck-card", seat)


def receive_card(state: State, card: str, log: Log) -> None:
    """The card that chance drew goes to the hand."""
    state.adventure_pile = without(state.adventure_pile, card)
    state.hands[state.seat] = added(state.hands[state.seat], card)
    log(Drew(state.seat, card))


def commit_card(state: State, card: str, log: Log) -> None:
    """The seat to act lays a card face down."""
    seat = state.seat
    state.hands[seat] = without(state.hands[seat], card)
    state.laid[seat] += (Laid(card),)
    log(Committed(seat, card))


def draw_treasures(state: State, seat: int, count: int, log: Log, sources: tuple[str, ...] = ()) -> None:
    """Have a pirate draw Treasure cards next, all of them before any is thrown away."""
    count = min(count, len(state.treasure_pile))
    log(Drawing(seat, "treasure", count, sources))
    state.agenda = (*(("dig", seat),) * count, ("limit", seat), *state.agenda)


def await_treasure(state: State, seat: int) -> None:
    """Wait for chance to draw one Treasure card."""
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


def sink_by_choice(state: State, source: int, seat: int, log: Log) -> None:
    """Show a pirate another's hold, and wait for them to pick the card that goes into the sea."""
    log(Looked(seat, source, state.holds[source]))
    state.transfer = Transfer(source, "island", "sunk")
    ask(state, "take", seat)


def give_by_choice(state: State, seat: int, destination: int, cause: Cause) -> None:
    """Wait for a pirate to pick a card of their own hold for another ship."""
    state.transfer = Transfer(seat, destination, cause)
    state.agenda = (("limit", destination), *state.agenda)
    ask(state, "give", seat)


def await_gift(state: State, target: int) -> None:
    """The second half of a swap, by the pirate who has just taken a card."""
    state.transfer = Transfer(state.seat, target, "give")
    ask(state, "give", state.seat)


def await_jettison(state: State, seat: int, cause: Cause) -> None:
    """Wait for a pirate to pick a card to throw into the sea."""
    state.transfer = Transfer(seat, "island", cause)
    ask(state, "jettison", seat)


def enforce_limit(state: State, seat: int) -> None:
    """Have a pirate throw cards into the sea until the rest fit in the hold."""
    if len(state.holds[seat]) > perk(state, seat, "hold"):
        state.agenda = (("limit", seat), *state.agenda)
        await_jettison(state, seat, "overflow")


def treasures_at(state: State, place: Place) -> tuple[str, ...]:
    """The Treasure cards in a place."""
    if isinstance(place, int):
        return state.holds[place]
    return state.island if place == "island" else state.treasure_pile


def finish_transfer(state: State, card: str, log: Log) -> None:
    """Carry out the transfer that was waiting for its card. A card to pass is only set aside."""
    transfer, state.transfer = state.transfer, None
    assert transfer is not None
    if transfer.cause == "pass" and isinstance(transfer.source, int):
        state.passing += ((transfer.source, card),)
        log(SetAside(transfer.source, "treasure", card))
    else:
        third_party = transfer.cause == "sunk" and state.seat != transfer.source
        move_treasure(state, transfer, card, log, state.seat if third_party else None)


def move_treasure(state: State, transfer: Transfer, card: str, log: Log, picker: int | None = None) -> None:
    """Move a Treasure card."""
    source, destination = transfer.source, transfer.destination
    _store(state, source, without(treasures_at(state, source), card))
    _store(state, destination, added(treasures_at(state, destination), card))
    completes = isinstance(destination, int) and complete_treasure(state.holds[destination]) == treasure_of(card)
    log(TreasureMoved(source, destination, transfer.cause, card, picker, completes))


def _store(state: State, place: Place, cards: tuple[str, ...]) -> None:
    if isinstance(place, int):
        state.holds[place] = cards
    elif place == "island":
        state.island = cards
    else:
        state.treasure_pile = cards


def await_pick(state: State, transfer: CardTransfer, picker: int | None, log: Log) -> None:
    """Wait for a pirate, or with `None` for chance, to pick the card. Whoever picks from a hand sees all of it."""
    state.card_transfer, source = transfer, transfer.source
    if source == "discard":
        assert picker is not None
        ask(state, "salvage", picker)
    elif picker is None:
        ask(state, "luck-hand", source)
    else:
        if picker != source:
            log(HandSeen(picker, source, state.hands[source]))
        ask(state, "pick-card", picker)


def await_hand_gift(state: State, target: int, log: Log) -> None:
    """The second half of a swap, by the pirate who has just taken a card."""
    await_pick(state, CardTransfer(state.seat, target, "give"), state.seat, log)


def verb_for(transfer: CardTransfer, picker: int) -> Verb:
    """The verb of the move that picks the card."""
    return "discard" if transfer.destination == "discard" else "take" if transfer.destination == picker else "give"


def salvageable(state: State, barred: str) -> list[str]:
    """The discards that a card can fetch: all but the copies of itself."""
    return sorted([card for card in state.discard if card != barred])


def not_set_aside(state: State, seat: int, cards: tuple[str, ...]) -> tuple[str, ...]:
    """A seat's hand or hold, less the cards already picked to be passed from it."""
    for owner, card in state.passing:
        if owner == seat:
            cards = without(cards, card)
    return cards


def finish_hand_transfer(state: State, card: str, log: Log) -> None:
    """Carry out the transfer that was waiting for its card. A card to pass is only set aside."""
    transfer, state.card_transfer = state.card_transfer, None
    assert transfer is not None
    if transfer.cause == "pass" and transfer.source != "discard":
        state.passing += ((transfer.source, card),)
        log(SetAside(transfer.source, "card", card))
    else:
        _move(state, transfer, card, log)


def neighbour(state: State, seat: int, left: bool) -> int:
    """The next seat is on the left."""
    return (seat + (1 if left else -1)) % len(state.pirates)


def deliver(state: State, left: bool, treasure: bool, log: Log) -> None:
    """Everyone has picked: the cards that were set aside all move, and only then do the holds' limits count."""
    passing, state.passing = state.passing, ()
    for seat, card in passing:
        if treasure:
            move_treasure(state, Transfer(seat, neighbour(state, seat, left), "pass"), card, log)
        else:
            _move(state, CardTransfer(seat, neighbour(state, seat, left), "pass"), card, log)
    for seat, _ in reversed(passing if treasure else ()):
        state.agenda = (("limit", neighbour(state, seat, left)), *state.agenda)


def _move(state: State, transfer: CardTransfer, card: str, log: Log) -> None:
    source, destination = transfer.source, transfer.destination
    if source == "discard":
        state.discard = without(state.discard, card)
    else:
        state.hands[source] = without(state.hands[source], card)
    if destination == "discard":
        state.discard += (card,)
    else:
        state.hands[destination] = added(state.hands[destination], card)
    log(CardMoved(source, destination, transfer.cause, card))
