"""What an ability is worth where it stands, found by using it in a copy of the state.

No result depends on a card that the acting family cannot see.
"""

from typing import Final

from oriflamme.abilities import ABILITIES
from oriflamme.abilities.ability import Ability, Attack
from oriflamme.cards import CHARACTERS, SNARES, Card
from oriflamme.events import Event, Gave, ignore
from oriflamme.line import set_top
from oriflamme.moves import GAIN, Target
from oriflamme.state import Piece, State, copy

EARNERS: Final[frozenset[Card]] = frozenset(
    card
    for card, ability in ABILITIES.items()
    if (type(ability).act is not Ability.act or ability.step == "choose") and card not in SNARES
)
"""The cards for which `income` says something."""

CUNNING: Final[frozenset[Card]] = frozenset(
    card for card, ability in ABILITIES.items() if ability.step == "target" and type(ability).play is not Attack.play
) - {"spy"}
"""The cards whose `haul` is not that of a plain elimination."""

_MOST = 6


def income(state: State, index: int) -> int:
    """What a top card would bring at a step without aiming, counting what it costs rivals; -3 if it would be lost."""
    piece, trial = state.line[index][-1], copy(state)
    seat, ability = piece.seat, ABILITIES[piece.card]
    if not piece.up:
        set_top(trial, index, Piece(piece.card, seat, True, 0))
    trial.cursor, trial.seat, trial.actor_gone = index, seat, False
    events: list[Event] = []
    if ability.step == "choose":
        ability.play(trial, GAIN, ignore)
    else:
        ability.act(trial, events.append)
    if trial.actor_gone:
        return -3 if piece.card in CHARACTERS else sum([type(event) is Gave for event in events])
    own = trial.influence[seat] - state.influence[seat]
    return min(2 * own + sum(state.influence) - sum(trial.influence), _MOST)


def haul(state: State, card: Card, move: Target) -> int:
    """What aiming at a showing card would bring: the Influence, and 2 for each card won or that a rival loses."""
    trial, seat = copy(state), state.seat
    trial.ability = card
    ABILITIES[card].play(trial, move, ignore)
    return trial.influence[seat] - state.influence[seat] + 2 * (_presence(trial, seat) - _presence(state, seat))


def _presence(state: State, seat: int) -> int:
    count = 0
    for stack in state.line:
        count += len(stack) if stack[0].seat == seat else -len(stack)
    return count
