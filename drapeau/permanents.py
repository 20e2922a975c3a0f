"""Permanents coming onto a ship and leaving it, and the limits that change with them."""

from typing import Literal

from drapeau.events import Log, PermanentLost
from drapeau.powers import Perk
from drapeau.state import CardTransfer, State, ask, perk, without


def has_room(state: State, seat: int) -> bool:
    """Whether a ship can take another permanent."""
    return len(state.permanents[seat]) < perk(state, seat, "permanents")


def add(state: State, seat: int, card: str) -> None:
    """Put a permanent on a ship."""
    state.permanents[seat] += (card,)
    _check_limits(state, seat, card)


def remove(state: State, seat: int, card: str) -> None:
    """Take a permanent off a ship."""
    state.permanents[seat] = without(state.permanents[seat], card)
    _check_limits(state, seat, card)


def lose(
    state: State, seat: int, owner: int, card: str, how: Literal["destroyed", "stolen", "looted", "discarded"], log: Log
) -> None:
    """`seat` takes a permanent of `owner`, or sends it to the discards."""
    remove(state, owner, card)
    if how == "stolen" or how == "looted":
        add(state, seat, card)
    else:
        state.discard += (card,)
    log(PermanentLost(seat, owner, card, how))


def await_pick(state: State, transfer: CardTransfer, picker: int) -> None:
    """Wait for a pirate to pick the permanent that leaves a ship."""
    state.card_transfer = transfer
    ask(state, "pick-permanent", picker)


def finish_transfer(state: State, card: str, log: Log) -> None:
    """Carry out the transfer that was waiting for its permanent."""
    transfer, state.card_transfer = state.card_transfer, None
    assert transfer is not None
    owner = transfer.source
    assert owner != "discard"
    if transfer.destination == "discard":
        lose(state, state.seat, owner, card, "discarded" if state.seat == owner else "destroyed", log)
    else:
        lose(state, transfer.destination, owner, card, "stolen", log)


def enforce_limit(state: State, seat: int) -> None:
    """Have a pirate discard permanents until the rest fit on the ship."""
    if len(state.permanents[seat]) > perk(state, seat, "permanents"):
        state.agenda = (("trim", seat), *state.agenda)
        await_pick(state, CardTransfer(seat, "discard", "overflow"), seat)


def _check_limits(state: State, seat: int, card: str) -> None:
    for power in state.deck.cards[card].powers:
        if type(power) is Perk and power.name in ("hold", "permanents"):
            state.agenda = (("trim", seat), ("limit", seat), *state.agenda)
            return
