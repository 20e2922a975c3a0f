"""What a move will do as far as a viewer can know, found by playing it in a state made up from the view."""

from msgspec import Struct
from msgspec.structs import replace

from oriflamme.cards import Card
from oriflamme.events import Event
from oriflamme.line import set_top
from oriflamme.moves import Move, Target
from oriflamme.sampling import fill
from oriflamme.steps import play_step
from oriflamme.views import PublicView, View, unseen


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
        set_top(state, move.slot - 1, replace(state.line[move.slot - 1][-1], card=hidden))
    events: list[Event] = []
    aims = state.choices if play_step(state, move, events.append) and state.step == "target" else ()
    return Foresight(tuple(events), tuple(aim.slot for aim in aims if isinstance(aim, Target)))
