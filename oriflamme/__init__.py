"""The rules of Oriflamme, as a pure state machine. The names in `__all__` are the public interface."""

from oriflamme.errors import IllegalMoveError, NotationError, PositionError
from oriflamme.events import Event, redact
from oriflamme.legality import legal_moves
from oriflamme.moves import Move, parse
from oriflamme.positions import deal, load, position
from oriflamme.rules import play, to_act, winners
from oriflamme.state import State
from oriflamme.views import PublicView, View, public_view, view

__all__ = [
    "Event",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "PositionError",
    "PublicView",
    "State",
    "View",
    "deal",
    "legal_moves",
    "load",
    "parse",
    "play",
    "position",
    "public_view",
    "redact",
    "to_act",
    "view",
    "winners",
]
