"""Duels, the final one included."""

from typing import Literal

from msgspec.structs import replace

from drapeau import supply
from drapeau.events import Called, Claimed, DuelBegan, DuelEnded, Log, Won
from drapeau.moves import Move
from drapeau.state import Duel, Laid, State, ask, trait

Reason = Literal["right-call", "wrong-call", "tie", "wins-ties", "no-card"]


def begin(state: State, defender: int, log: Log, treasure: str | None = None) -> None:
    """The pirate whose turn it is attacks; with a complete `treasure`, in the final duel."""
    state.duel = Duel(state.turn, defender, treasure)
    log(DuelBegan(state.turn, defender, treasure is not None))
    arm(state, state.turn, log)


def arm(state: State, _seat: int, log: Log) -> None:
    """Have each empty-handed duellist draw, the attacker first; then ask for the attacker's card."""
    duel = _current(state)
    for seat in (duel.attacker, duel.defender):
        if not state.hands[seat]:
            if state.adventure_pile or state.discard:
                state.agenda = (("duel", seat), *state.agenda)
                supply.draw_cards(state, seat, 1, log)
            else:
                _settle(state, None, None, "no-card", log)
            return
    ask(state, "commit", duel.attacker)


def commit(state: State, move: Move, log: Log) -> None:
    duel = _current(state)
    supply.commit_card(state, move.card, log)
    ask(state, "commit" if state.seat == duel.attacker else "claim", duel.defender)


def claim(state: State, move: Move, log: Log) -> None:
    higher = move.verb == "claim higher"
    state.duel = duel = replace(_current(state), claims_higher=higher)
    log(Claimed(duel.defender, higher))
    ask(state, "call", duel.attacker)


def call(state: State, move: Move, log: Log) -> None:
    called_true = move.verb == "call true"
    state.duel = duel = replace(_current(state), called_true=called_true)
    log(Called(duel.attacker, called_true))
    cards = state.laid[duel.attacker][0].card, state.laid[duel.defender][0].card
    state.laid[duel.attacker], state.laid[duel.defender] = (Laid(cards[0], True),), (Laid(cards[1], True),)
    state.discard += cards
    attack, defence = state.deck.cards[cards[0]].value, state.deck.cards[cards[1]].value
    if attack == defence:
        winner = tie_winner(state, duel.attacker, duel.defender)
        _settle(state, cards, winner, "tie" if winner is None else "wins-ties", log)
    elif ((defence > attack) == duel.claims_higher) == called_true:
        _settle(state, cards, duel.attacker, "right-call", log)
    else:
        _settle(state, cards, duel.defender, "wrong-call", log)


def tie_winner(state: State, attacker: int, defender: int) -> int | None:
    """Who wins a duel of equal values, if anyone."""
    favoured = [seat for seat in (attacker, defender) if trait(state, seat, "wins_ties")]
    return favoured[0] if len(favoured) == 1 else None


def _settle(state: State, cards: tuple[str, str] | None, winner: int | None, reason: Reason, log: Log) -> None:
    state.duel = duel = replace(_current(state), decided=True, winner=winner)
    log(DuelEnded(duel.attacker, duel.defender, duel.treasure is not None, cards, winner, reason))
    if duel.treasure is None:
        loser = duel.defender if winner == duel.attacker else duel.attacker
        if winner is not None and state.holds[loser]:
            supply.take_at_random(state, loser, winner, "duel")
    elif winner == duel.attacker:
        state.step, state.agenda = "over", ()
        log(Won(duel.attacker, duel.treasure, True))
    else:
        supply.take_at_random(state, duel.attacker, duel.defender, "final")


def _current(state: State) -> Duel:
    assert state.duel is not None
    return state.duel
