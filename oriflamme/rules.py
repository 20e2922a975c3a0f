"""The course of a game: placements, resolutions, rounds and the end."""

from oriflamme.cards import ROUNDS
from oriflamme.events import Ended, Event, Log, Placed, ResolutionBegan, RoundBegan
from oriflamme.legality import check
from oriflamme.line import close_deals, pay_deals, put
from oriflamme.moves import Move, Place
from oriflamme.state import Piece, State, copy
from oriflamme.steps import play_step, use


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
    if state.step == "place":
        assert isinstance(move, Place)
        place(state, move, log)
        state.seat = seat = (state.seat + 1) % len(state.hands)
        if seat == state.first:
            begin_resolution(state, log)
    elif not play_step(state, move, log):
        _resolve(state, log)


def place(state: State, move: Place, log: Log) -> None:
    """Put a card of the hand face down, without passing the turn."""
    seat = state.seat
    hand = state.hands[seat]
    held = hand.index(move.card)
    state.hands[seat] = hand[:held] + hand[held + 1 :]
    slot, side = put(state, move.where, Piece(move.card, seat, False, 0))
    log(Placed(seat, slot, side, move.card))


def winners(state: State) -> tuple[int, ...]:
    """The winning seats, several for a shared win; none before the end."""
    if state.step != "over":
        return ()
    standing = ranks(state)
    return tuple(seat for seat, rank in enumerate(standing) if rank == max(standing))


def ranks(state: State) -> list[tuple[int, ...]]:
    """By seat, what orders the families: Influence, then cards in the Line."""
    return list(zip(state.influence, cards_in_line(state), strict=True))


def cards_in_line(state: State) -> list[int]:
    """Each family's cards in the Line as the tie-break counts them: covered ones too, except by house rule."""
    counts = [0] * len(state.influence)
    for stack in state.line:
        counts[stack[0].seat] += 1 if state.options.tie_counts_tops else len(stack)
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


def _resolve(state: State, log: Log) -> None:
    """Go on along the Line until somebody has a choice, or the round ends."""
    line = state.line
    state.step = "decide"
    while state.cursor < len(line):
        piece = line[state.cursor][-1]
        state.seat = piece.seat
        if piece.up:
            if use(state, piece.card, log):
                return
        elif piece.acts_from > state.round:
            state.cursor += 1
        else:
            return
    if state.round == ROUNDS:
        close_deals(state, log)
        state.step = "over"
        log(Ended(winners(state)))
    else:
        state.round += 1
        state.first = (state.first + 1) % len(state.hands)
        begin_placement(state, log)
        if state.reserve:
            pay_deals(state, log)
