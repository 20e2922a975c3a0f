"""What a move will do as far as a viewer can know, found by playing it in a state made up from the view."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from oriflamme.abilities import ABILITIES
from oriflamme.cards import ROUNDS, Card
from oriflamme.events import Eliminated, Event
from oriflamme.legality import legal_moves
from oriflamme.line import actor, neighbours, put, set_top
from oriflamme.moves import REVEAL, Activate, Copy, Give, Move, Place, Swap, Target
from oriflamme.rules import apply, winners
from oriflamme.sampling import fill
from oriflamme.state import Piece, Plot, State, copy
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


def winning_moves(view: View | PublicView) -> frozenset[Move]:
    """The moves after which the family to act is sure to win alone, whatever the hidden cards are and rivals do.

    It is an AND-OR search of the last resolution, with a budget: a win that takes longer to prove is not found.
    """
    table = view.table if isinstance(view, View) else view
    if table.round < ROUNDS or table.step == "place" or table.to_act is None:
        return frozenset()
    search, state = _WinSearch(view, table), _made_up(view)
    return frozenset(move for move in view.legal if search.wins_after(state, move))


class _WinSearch:
    def __init__(self, view: View | PublicView, table: PublicView) -> None:
        self._table, self._viewer = table, view.seat if isinstance(view, View) else None
        self._budget = 150
        """The moves that may still be played."""

    def wins_after(self, state: State, move: Move) -> bool:
        """A hidden card that the move turns over or strikes is tried as each card that it could be."""
        index = state.cursor if move == REVEAL else move.slot - 1 if isinstance(move, Target) else None
        if index is None or not self._is_unknown(top := state.line[index][-1]):
            return self._wins_with(copy(state), move)
        for card in unseen(self._table, top.seat):
            supposed = copy(state)
            set_top(supposed, index, replace(top, card=card))
            if not self._wins_with(supposed, move):
                return False
        return True

    def _is_unknown(self, piece: Piece) -> bool:
        return not (piece.up or piece.known or piece.seat == self._viewer)

    def _wins_with(self, state: State, move: Move) -> bool:
        self._budget -= 1
        if self._budget < 0 or (isinstance(move, Swap) and state.seat != self._viewer):
            return False
        events: list[Event] = []
        apply(state, move, events.append)
        for event in events:  # These depend on cards that were made up, and not tried.
            if isinstance(event, Eliminated) and (
                event.card == "impersonation" or (event.card == "rebellion" and event.was_hidden)
            ):
                return False
        if state.step == "over":
            return winners(state) == (self._table.to_act,)
        outcomes = (self.wins_after(state, each) for each in legal_moves(state))
        return any(outcomes) if state.seat == self._table.to_act else all(outcomes)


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
