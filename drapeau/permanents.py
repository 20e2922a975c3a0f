"""Permanents: laying and losing them, their limits, and the guards, which prevent something.

All guards are on the table, so asking about one tells no secret.
"""

from typing import Literal

from drapeau.events import GuardDeclined, Guarded, Log, PermanentLost
from drapeau.moves import BARE, Move
from drapeau.powers import Perk, Threat
from drapeau.state import CardTransfer, State, abilities, ask, perk, without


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


def standing(state: State, seat: int, threat: Threat) -> str | None:
    """The pirate or permanent that prevents this for good, if any."""
    for source, guard in abilities(state, seat).guards:
        if guard.prevent == threat and not guard.discard:
            return source
    return None


def spendable(state: State, seat: int, threat: Threat) -> list[str]:
    """The permanents that could be discarded to prevent this, in the order laid."""
    return [source for source, guard in abilities(state, seat).guards if guard.prevent == threat and guard.discard]


def offer(state: State, seat: int, threat: Threat) -> bool:
    """Ask a pirate whether to block what is next on the agenda, if they can."""
    if not spendable(state, seat, threat):
        return False
    state.threat = threat
    ask(state, "guard", seat)
    return True


def legal_answers(state: State) -> list[Move]:
    """The moves of the step `guard`."""
    assert state.threat
    return [*[Move("block", card) for card in dict.fromkeys(spendable(state, state.seat, state.threat))], BARE["allow"]]


def answer(state: State, move: Move, log: Log) -> None:
    """Blocking a special drops all its effects; blocking a fight drops that fight alone."""
    threat, state.threat = state.threat, None
    assert threat
    if move.verb == "allow":
        log(GuardDeclined(state.seat, threat))
        return
    if threat == "special":
        state.tasks, state.agenda = (), (("finish", state.turn),)
    else:
        state.tasks, state.agenda = state.tasks[1:], state.agenda[1:]
    _spend(state, state.seat, move.card, threat, log)


def spare_flight(state: State, seat: int, log: Log) -> bool:
    """Save a fleeing pirate's Treasure card, if a guard does. It is not a choice."""
    if source := standing(state, seat, "flight-loss"):
        log(Guarded(seat, source, "flight-loss", False))
        return True
    for card in spendable(state, seat, "flight-loss"):
        _spend(state, seat, card, "flight-loss", log)
        return True
    return False


def _spend(state: State, seat: int, card: str, threat: Threat, log: Log) -> None:
    remove(state, seat, card)
    state.discard += (card,)
    log(Guarded(seat, card, threat, True))
