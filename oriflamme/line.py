"""Questions about the Line, and the small changes to it that abilities are made of. Indexes count from 0."""

from typing import Literal

from msgspec.structs import replace

from oriflamme.cards import CHARACTERS, Card
from oriflamme.events import Discarded, Gave, Log, Paid
from oriflamme.state import Piece, State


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
