"""Oriflamme's implementation of the game protocol."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from oriflamme.cards import SEATS
from oriflamme.events import Eliminated, Event, Revealed, redact
from oriflamme.legality import check, legal_moves
from oriflamme.moves import Move, parse
from oriflamme.positions import OPTIONS, deal, load, position
from oriflamme.rules import apply, ranks, to_act, winners
from oriflamme.state import State, copy
from oriflamme.views import View, public_view, view

__all__ = [
    "NAME", "OPTIONS", "SEATS", "apply", "bot", "can_plan", "chances", "check", "copy", "deal", "follows_on",
    "is_forced", "is_news", "is_overlong", "is_private", "is_prize", "legal_moves", "load", "parse",
    "planned_move", "position", "progress", "public_view", "ranks", "redact", "resolve", "scores", "seats", "to_act",
    "undo_bar", "view", "winners",
]  # fmt: skip

NAME = "oriflamme"


def seats(state: State) -> int:
    return len(state.hands)


def scores(state: State) -> Sequence[int]:
    return tuple(state.influence)


def progress(state: State) -> int:
    return state.round


def is_private(state: State) -> bool:
    """An Informer decides in public, and goes behind the curtain only to exchange."""
    return state.step == "place"


def is_forced(state: State) -> bool:
    return state.step != "place" and len(legal_moves(state)) == 1


def undo_bar(event: Event) -> str | None:
    """An Impersonation's blow also shows whether its family had set the victim's namesake aside."""
    if isinstance(event, Eliminated):
        return "reveal" if event.was_hidden or event.card == "impersonation" else None
    return "reveal" if isinstance(event, Revealed) else None


def bot(level: str, should_stop: Callable[[], bool] = lambda: False) -> Callable[[View, Sequence[Event], Random], Move]:
    from oriflamme.bots import BOTS  # A game among humans never loads them.

    return partial(BOTS[level], should_stop=should_stop) if level == "hard" else BOTS[level]


# Oriflamme has no chance after the deal, no blind or planned move, no private news, and always ends.


def chances(state: State) -> Sequence[Move]:
    return ()


def resolve(state: State, move: Move) -> Move:
    return move


def can_plan(state: State) -> bool:
    return False


def planned_move(state: State, cards: Sequence[str], since: Sequence[Event]) -> Move | None:
    return None


def is_prize(event: Event, seat: int) -> bool:
    return False


def is_news(event: Event, seat: int) -> bool:
    return False


def follows_on(state: State) -> bool:
    return False


def is_overlong(state: State) -> bool:
    return False
