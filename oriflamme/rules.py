"""The course of a game: placements, resolutions, rounds and the end."""

from typing import Literal

from oriflamme import abilities
from oriflamme.cards import ROUNDS
from oriflamme.events import Ended, Event, Log, Placed, ResolutionBegan, RoundBegan, Waited
from oriflamme.legality import check
from oriflamme.moves import Copy, Move, Place, Reveal, Target, Wait
from oriflamme.state import Piece, State, copy


def to_act(state: State) -> int | None:
    """The seat that makes the next move, or `None` when the game is over."""
    return None if state.step == "over" else state.seat


def play(state: State, move: Move) -> tuple[State, list[Event]]:
    """The state after a move, and what happened. An illegal move raises `IllegalMoveError`."""
    check(state, move)
    after = copy(state)
    events: list[Event] = []
    apply(after, move, events.append)
    return after, events


def apply(state: State, move: Move, log: Log) -> None:
    """Play in place a move that is known to be legal."""
    if isinstance(move, Place):
        _place(state, move, log)
        return
    if isinstance(move, Wait):
        _wait(state, log)
    elif isinstance(move, Reveal):
        if abilities.reveal(state, log):
            return
    elif isinstance(move, Target):
        aim = abilities.steal if state.ability == "spy" else abilities.eliminate
        aim(state, move.slot - 1, log)
    elif isinstance(move, Copy):
        if abilities.mimic(state, move.slot - 1, log):
            return
    else:
        abilities.shift(state, move, log)
    _resolve(state, log)


def winners(state: State) -> tuple[int, ...]:
    """The winning seats, several for a shared win; none before the end."""
    if state.step != "over":
        return ()
    ranks = list(zip(state.influence, cards_in_line(state), strict=True))
    best = max(ranks)
    return tuple(seat for seat, rank in enumerate(ranks) if rank == best)


def cards_in_line(state: State) -> list[int]:
    """Each family's cards in the Line, covered ones included: the tie-break."""
    counts = [0] * len(state.influence)
    for stack in state.line:
        counts[stack[0].seat] += len(stack)
    return counts


def begin_placement(state: State, log: Log) -> None:
    state.step = "place"
    state.seat = state.first
    state.cursor = 0
    log(RoundBegan(state.round, state.first))


def begin_resolution(state: State, log: Log) -> None:
    state.step = "decide"
    log(ResolutionBegan(state.round))
    _resolve(state, log)


def _place(state: State, move: Place, log: Log) -> None:
    seat, line, where = state.seat, state.line, move.where
    hand = state.hands[seat]
    held = hand.index(move.card)
    state.hands[seat] = hand[:held] + hand[held + 1 :]
    piece = Piece(move.card, seat, False, 0)
    side: Literal["left", "right", "stack"]
    if isinstance(where, int):
        slot, side = where, "stack"
        line[slot - 1] += (piece,)
    else:
        slot, side = 1 if where == "left" else len(line) + 1, where
        line.insert(slot - 1, (piece,))
    log(Placed(seat, slot, side, move.card))
    state.seat = (seat + 1) % len(state.hands)
    if state.seat == state.first:
        begin_resolution(state, log)


def _wait(state: State, log: Log) -> None:
    stack = state.line[state.cursor]
    piece = stack[-1]
    state.line[state.cursor] = (*stack[:-1], Piece(piece.card, piece.seat, False, piece.points + 1))
    log(Waited(piece.seat, state.cursor + 1, piece.points + 1))
    state.cursor += 1


def _resolve(state: State, log: Log) -> None:
    """Go on along the Line until somebody has a choice, or the round ends."""
    line = state.line
    state.step = "decide"
    state.ability = None
    while state.cursor < len(line):
        piece = line[state.cursor][-1]
        state.seat = piece.seat
        if not piece.up or abilities.act(state, piece.card, log):
            return
    if state.round == ROUNDS:
        state.step = "over"
        log(Ended(winners(state)))
    else:
        state.round += 1
        state.first = (state.first + 1) % len(state.hands)
        begin_placement(state, log)
