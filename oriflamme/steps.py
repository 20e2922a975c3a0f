"""One card's step: waiting, revealing, and using an ability.

Each function returns True if the step still waits for a move, and otherwise leaves the cursor on the next slot to step.
"""

from msgspec.structs import replace

from oriflamme.abilities import ABILITIES
from oriflamme.cards import CHARACTERS, Card
from oriflamme.events import Log, Revealed, Waited
from oriflamme.line import discard_actor, set_top
from oriflamme.moves import Move, Wait
from oriflamme.state import Piece, State


def play_step(state: State, move: Move, log: Log) -> bool:
    """Play a legal move of the resolution, and stop before the next card's step."""
    if state.ability is not None:
        then = ABILITIES[state.ability].play(state, move, log)
        if use(state, then, log) if then else _end(state, log):
            return True
        state.ability, state.choices = None, ()
        return False
    here = state.cursor
    piece = state.line[here][-1]
    if type(move) is not Wait:
        return _reveal(state, piece, log)
    points = piece.points + 1
    set_top(state, here, replace(piece, points=points))
    log(Waited(piece.seat, here + 1, points))
    state.cursor = here + 1
    return False


def use(state: State, card: Card, log: Log, is_revealed: bool = False) -> bool:
    """The actor uses a card's ability."""
    ability = ABILITIES[card]
    ability.act(state, log)
    if (step := ability.step) and (is_revealed or not ability.asks_only_when_revealed):
        if choices := ability.choices(state):
            state.step, state.ability, state.choices = step, card, choices
            return True
        ability.idle(state, log)
    return _end(state, log)


def _reveal(state: State, piece: Piece, log: Log) -> bool:
    card, seat, points = piece.card, piece.seat, piece.points
    ability = ABILITIES[card]
    taken, lost = ability.share(points)
    set_top(state, state.cursor, Piece(card, seat, True, 0, None, piece.verdict))
    state.influence[seat] += taken
    log(Revealed(seat, state.cursor + 1, card, taken, lost, points - taken - lost))
    ability.revealed(state, points, log)
    return use(state, card, log, True)


def _end(state: State, log: Log) -> bool:
    """An ability is over. If the actor has left, the cursor stays, so the card that it covered steps at once."""
    if state.plot:
        state.cursor, state.actor_gone = state.plot.resume, False
        return use(state, "plot", log)
    if not state.actor_gone:
        piece = state.line[state.cursor][-1]
        if piece.card in CHARACTERS or not piece.up:
            state.cursor += 1
            return False
        discard_actor(state, log)
    state.actor_gone = False
    return False
