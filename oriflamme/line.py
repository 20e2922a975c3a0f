"""The Line: questions about it, and what abilities do to it, such as moving, paying and eliminating.

Indexes count from 0.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, assert_never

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
from oriflamme.events import Ambushed, Collected, Discarded, Eliminated, Extorted, Gave, Log, Paid, Rewarded, Trapped
from oriflamme.state import Piece, Reserved, State


def actor(state: State) -> Piece:
    """The card whose ability is being used."""
    return state.line[state.cursor][-1]


def tops(state: State) -> list[Piece]:
    """The top card of each slot."""
    return [stack[-1] for stack in state.line]


def neighbours(state: State) -> tuple[int, ...]:
    """The indexes of the slots beside the actor."""
    here = state.cursor
    if here + 1 < len(state.line):
        return (here - 1, here + 1) if here else (1,)
    return (here - 1,) if here else ()


def is_showing_character(top: Piece) -> bool:
    return top.up and top.card in CHARACTERS


def twin_waits(state: State, seat: int) -> bool:
    """Whether a family's Twin has yet to enter the Line."""
    if "prince" not in state.cards or "twin" in state.out[seat]:
        return False
    return not any(piece.card == "twin" and piece.origin == seat for stack in state.line for piece in stack)


def gain(state: State, ability: Card, amount: int, log: Log) -> None:
    """The actor's family takes Influence from the supply."""
    state.influence[state.seat] += amount
    log(Paid(state.seat, state.cursor + 1, state.line[state.cursor][-1].card, ability, amount))


def give(state: State, index: int, amount: int, log: Log) -> None:
    """The actor puts points from the supply on a top card."""
    piece = state.line[index][-1]
    set_top(state, index, replace(piece, points=piece.points + amount))
    log(Gave(state.seat, state.cursor + 1, actor(state).card, piece.seat, index + 1, amount))


def set_top(state: State, index: int, piece: Piece) -> None:
    """Put a card in the place of a slot's top card."""
    stack = state.line[index]
    state.line[index] = (piece,) if len(stack) == 1 else stack[:-1] + (piece,)  # noqa: RUF005


def insert(state: State, index: int, piece: Piece) -> None:
    """During a resolution, give a card a slot of its own."""
    state.line.insert(index, (piece,))
    state.cursor += index <= state.cursor


def put(
    state: State, where: Literal["left", "right"] | int, piece: Piece
) -> tuple[int, Literal["left", "right", "stack"]]:
    """Add a card at an end of the Line or on a slot. Returns its slot, from 1, and the kind of place."""
    line = state.line
    if where == "left":
        line.insert(0, (piece,))
        return 1, where
    if where == "right":
        line.append((piece,))
        return len(line), where
    line[where - 1] += (piece,)
    return where, "stack"


def lift(state: State, index: int) -> bool:
    """Take the top card off a slot, keeping the cursor and a Plot on their places. True if the slot is gone with it."""
    if index == state.cursor:
        state.actor_gone = True
    stack = state.line[index]
    if len(stack) > 1:
        state.line[index] = stack[:-1]
        return False
    del state.line[index]
    if index < state.cursor:
        state.cursor -= 1
    if state.plot and index < state.plot.resume:
        state.plot = replace(state.plot, resume=state.plot.resume - 1)
    return True


def throw_out(state: State, index: int) -> None:
    """A top card goes in front of the family whose card it first was."""
    piece = state.line[index][-1]
    state.out[piece.seat if piece.owner is None else piece.owner] += (piece.card,)
    lift(state, index)


def discard_actor(state: State, log: Log, cause: Card | None = None) -> None:
    """The actor leaves the Line. `cause` is the card whose rule sends it away, unless it is a spent intrigue."""
    piece, ambushed = state.line[state.cursor][-1], cause == "ambush"
    log(Discarded(piece.seat, state.cursor + 1, piece.card, ambushed, None if ambushed else cause))
    throw_out(state, state.cursor)


def learn_not_aside(state: State, card: Card) -> None:
    """Everyone learns that the actor's family has not set this card aside."""
    if (state.seat, card) not in state.not_aside:
        state.not_aside += ((state.seat, card),)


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


def in_reserve_order(reserve: Iterable[Reserved]) -> tuple[Reserved, ...]:
    """By seat, then by card."""
    return tuple(sorted(reserve, key=lambda kept: (kept.seat, kept.card)))


def pay_deals(state: State, log: Log) -> None:
    """A round opens: each Deal pays as much as lies on it, if its family has a card in the Line."""
    for kept in state.reserve:
        if kept.points:
            amount = kept.points if any(stack[0].seat == kept.seat for stack in state.line) else 0
            state.influence[kept.seat] += amount
            log(Collected(kept.seat, kept.card, amount, "income"))


def close_deals(state: State, log: Log) -> None:
    """The game ends: each family takes the points on its Deal."""
    for kept in state.reserve:
        if kept.points:
            state.influence[kept.seat] += kept.points
            state.reserve = tuple(Reserved(r.card, r.seat, 0) if r == kept else r for r in state.reserve)
            log(Collected(kept.seat, kept.card, kept.points, "closed"))
