"""The rules of Drapeau Noir, as a pure state machine. The names in `__all__` are the public interface."""

from drapeau.errors import IllegalMoveError, NotationError, PositionError
from drapeau.events import Event, redact
from drapeau.legality import chances, legal_moves
from drapeau.moves import Move, parse
from drapeau.positions import deal, load, position
from drapeau.rules import play, to_act, winners
from drapeau.state import State
from drapeau.views import PublicView, View, public_view, view

__all__ = [
    "Event",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "PositionError",
    "PublicView",
    "State",
    "View",
    "chances",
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
