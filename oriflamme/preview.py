"""What a move will do as far as a viewer can know, found by playing it in a state made up from the view."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from oriflamme.abilities import ABILITIES
from oriflamme.cards import Card
from oriflamme.events import Event
from oriflamme.line import actor, neighbours, put, set_top
from oriflamme.moves import Activate, Copy, Give, Move, Place, Target
from oriflamme.sampling import fill
from oriflamme.state import Piece, Plot, State
from oriflamme.steps import play_step
from oriflamme.views import PublicView, View, unseen


class Foresight(Struct, frozen=True):
    """The acting card's own step after a move. Cards that act later are left out."""

    events: tuple[Event, ...]
    targets: tuple[int, ...]
    """The slots that the acting card must then choose among, if it has to aim."""


def foresee(view: View | PublicView, move: Move, supposing: Mapping[int, Card] | None = None) -> Foresight:
    """Play a move of the resolution, supposing that the top cards of some slots are these.

    Any other card that the viewer cannot see is made up, and so is whatever the events say of it.
    """
    state = _made_up(view)
    for slot, card in (supposing or {}).items():
        set_top(state, slot - 1, replace(state.line[slot - 1][-1], card=card))
    events: list[Event] = []
    aims = state.choices if play_step(state, move, events.append) and state.step == "target" else ()
    return Foresight(tuple(events), tuple(aim.slot for aim in aims if isinstance(aim, Target)))


def reach(view: View | PublicView, slot: int) -> tuple[int, ...]:
    """The slots that a top card could aim at, counts or affects from where it stands; none if the card is unknown."""
    if view.line[slot - 1][-1].card is None:
        return ()
    return _reach(_made_up(view), slot)


def reach_once_placed(view: View, move: Place) -> tuple[int, ...]:
    """The same for a card that is about to be placed, among the slots that the Line has now."""
    state = _made_up(view)
    slot, side = put(state, move.where, Piece(move.card, view.seat, False, 0))
    return tuple(other - (side == "left") for other in _reach(state, slot) if other != slot)


def _reach(state: State, slot: int) -> tuple[int, ...]:
    state.cursor, state.plot = slot - 1, Plot(0, slot - 1)
    state.seat, ability = actor(state).seat, ABILITIES[actor(state).card]
    if ability.concerns_neighbours:
        return tuple(index + 1 for index in neighbours(state))
    return tuple(move.slot for move in ability.choices(state) if isinstance(move, Target | Copy | Give | Activate))


def _made_up(view: View | PublicView) -> State:
    table = view.table if isinstance(view, View) else view
    return fill(view, [unseen(table, seat) for seat in range(len(table.influence))])
