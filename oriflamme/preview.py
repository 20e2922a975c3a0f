"""What a move will do as far as a viewer can know, found by asking the rules about a state invented from the view."""

from itertools import takewhile

from msgspec import Struct

from oriflamme.cards import Card
from oriflamme.events import Ambushed, Discarded, Eliminated, Event, Idled, Paid, Shifted, Stole, Waited
from oriflamme.legality import legal_moves
from oriflamme.moves import Move, Target
from oriflamme.rules import apply
from oriflamme.sampling import fill
from oriflamme.state import Piece
from oriflamme.views import PublicView, View, unseen

_LAST = (Waited, Paid, Stole, Eliminated, Shifted, Idled)
"""The events that settle a card's step."""


class Foresight(Struct, frozen=True):
    """The acting card's own step after a move. Cards that act later are left out."""

    events: tuple[Event, ...]
    targets: tuple[int, ...]
    """The slots that the acting card must then choose among, if it has to aim."""


def foresee(view: View | PublicView, move: Move, hidden: Card | None = None) -> Foresight:
    """Play a move of the resolution. A target's card that the viewer cannot see is supposed to be `hidden`.

    Without it, that card is made up, and so is whatever the events say of it.
    """
    table = view.table if isinstance(view, View) else view
    state = fill(view, [unseen(table, seat) for seat in range(len(table.influence))])
    if hidden and isinstance(move, Target):
        *covered, top = state.line[move.slot - 1]
        state.line[move.slot - 1] = (*covered, Piece(hidden, top.seat, top.up, top.points))
    events: list[Event] = []
    apply(state, move, events.append)
    step_end = next((count for count, event in enumerate(events, 1) if isinstance(event, _LAST)), None)
    if step_end is None:
        aims = legal_moves(state) if state.step == "target" else ()
        return Foresight(tuple(events), tuple(aim.slot for aim in aims if isinstance(aim, Target)))
    return Foresight((*events[:step_end], *takewhile(_is_aftermath, events[step_end:])), ())


def _is_aftermath(event: Event) -> bool:
    return isinstance(event, Ambushed | Discarded)
