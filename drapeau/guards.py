"""Guards: the powers that prevent something. All are on the table, so asking about one tells no secret."""

from drapeau import permanents
from drapeau.events import GuardDeclined, Guarded, Log
from drapeau.moves import BARE, Move
from drapeau.powers import Threat
from drapeau.state import State, abilities, ask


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
    permanents.remove(state, seat, card)
    state.discard += (card,)
    log(Guarded(seat, card, threat, True))
