"""Eliminating: what the attacker gains, what each victim does, and which cards leave the Line."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from oriflamme.cards import (
    AMBUSH_PAYS,
    CHARACTERS,
    ELIMINATION_PAYS,
    EXTORTION_PAYS,
    INFILTRATION_PAYS,
    TRAP_TAKES,
    WASTED_AMBUSH_PAYS,
    Card,
)
from oriflamme.events import Ambushed, Discarded, Eliminated, Extorted, Log, Rewarded, Trapped
from oriflamme.line import actor, discard_actor, throw_out, tops
from oriflamme.state import State

_KIN: dict[Card, Card] = {"prince": "twin", "twin": "prince"}


def eliminate(state: State, victims: Sequence[int], log: Log, pays: int = ELIMINATION_PAYS) -> None:
    """The actor eliminates these top cards, listed from left to right. It may be one of them.

    Events name each victim while it is still in its slot; the effects see the Line as it is once all have left.
    """
    line, seat = state.line, state.seat
    card = line[state.cursor][-1].card
    fallen = _fallen_kin(state, victims) if "prince" in state.cards else ()
    leaving = sorted([*victims, *fallen]) if fallen else victims
    backlash = None
    for index in victims:
        victim = line[index][-1]
        state.influence[seat] += pays
        hidden = not victim.up
        log(Eliminated(seat, state.cursor + 1, card, victim.seat, index + 1, victim.card, pays, victim.points, hidden))
        if state.ability == "deserter" and victim.card in CHARACTERS:
            _reward(state, "deserter", 1, log)
        if state.reserve and hidden and any(r.card == "infiltration" and r.seat == seat for r in state.reserve):
            _reward(state, "infiltration", INFILTRATION_PAYS, log)
        if _victim_reacts(state, index, leaving, log):
            backlash = victim.card
    for index in fallen:
        piece = line[index][-1]
        log(Discarded(piece.seat, index + 1, piece.card, False, _KIN[piece.card]))
    for index in leaving[::-1]:
        throw_out(state, index)
    if backlash:
        discard_actor(state, log, backlash)


def _victim_reacts(state: State, index: int, leaving: Sequence[int], log: Log) -> bool:
    """The victim's own effect, face up or down. True if the attacker is to be discarded."""
    victim, attacker = state.line[index][-1], state.seat
    is_own = victim.seat == attacker
    match victim.card:
        case "ambush":
            amount = WASTED_AMBUSH_PAYS if is_own else AMBUSH_PAYS
            state.influence[victim.seat] += amount
            log(Ambushed(victim.seat, index + 1, attacker, amount))
            return True
        case (
            "archer" | "soldier" | "spy" | "heir" | "lord" | "shapeshifter" | "assassination" | "decree" | "conspiracy"
            | "apothecary" | "cutthroat" | "felon" | "schemer" | "bribery" | "impersonation" | "plot"
            | "deserter" | "judge" | "diplomat" | "empress" | "fanatic" | "informer"
            | "infiltration" | "rebellion" | "deal"
            | "prince" | "twin"  # Their kin are found before the blow.
        ):  # fmt: skip
            pass
        case "queen":
            if not is_own:
                _reward(state, "queen", 1, log)
        case "trap":
            if not is_own:
                amount = min(TRAP_TAKES, state.influence[attacker])
                state.influence[attacker] -= amount
                state.influence[victim.seat] += amount
                log(Trapped(victim.seat, index + 1, attacker, amount))
                return True
        case "extortion":
            if not is_own:
                _extort(state, index, leaving, log)
        case _:
            assert_never(victim.card)
    return False


def _fallen_kin(state: State, victims: Sequence[int]) -> list[int]:
    """The showing Twins that fall with a Prince of their family, and the Princes that fall with a Twin."""
    doomed = [(top.seat, _KIN[top.card]) for index in victims if (top := state.line[index][-1]).card in _KIN]
    if not doomed:
        return []
    return [i for i, top in enumerate(tops(state)) if top.up and (top.seat, top.card) in doomed and i not in victims]


def _reward(state: State, cause: Card, amount: int, log: Log) -> None:
    state.influence[state.seat] += amount
    log(Rewarded(state.seat, state.cursor + 1, actor(state).card, cause, amount))


def _extort(state: State, index: int, leaving: Sequence[int], log: Log) -> None:
    """Its family gains for each of the attacker's top cards, and each face-down one of those loses a point."""
    count = stripped = 0
    for place, stack in enumerate(state.line):
        height = len(stack) - 1 - (place in leaving)
        if height >= 0 and (top := stack[height]).seat == state.seat:
            count += 1
            if top.points and not top.up:
                stripped += 1
                state.line[place] = (*stack[:height], replace(top, points=top.points - 1), *stack[height + 1 :])
    seat = state.line[index][-1].seat
    state.influence[seat] += EXTORTION_PAYS * count
    log(Extorted(seat, index + 1, state.seat, EXTORTION_PAYS * count, stripped))
