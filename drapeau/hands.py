"""Moves of Adventure cards between hands and the discards, and cards passed round the table."""

from drapeau import supply
from drapeau.events import CardMoved, HandSeen, Log, SetAside
from drapeau.moves import Verb
from drapeau.state import CardTransfer, State, Transfer, added, ask, without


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


def await_gift(state: State, target: int, log: Log) -> None:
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


def finish_transfer(state: State, card: str, log: Log) -> None:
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
            supply.move_treasure(state, Transfer(seat, neighbour(state, seat, left), "pass"), card, log)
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
