"""What a move would do, asked of the rules themselves with nothing but a view."""

from collections import Counter
from contextlib import suppress
from typing import TypeVar

from drapeau.duel import order_of
from drapeau.events import Event
from drapeau.masked_state import sketch
from drapeau.moves import BARE, Move
from drapeau.rules import apply
from drapeau.views import PublicView, View, public_view

_E = TypeVar("_E", bound=Event)


class _FarEnough(Exception):  # noqa: N818
    """What follows could rest on cards that the viewer cannot see."""


def foresee(view: View | PublicView, move: Move, kind: type[_E]) -> tuple[_E, PublicView]:
    """The first event of a kind that a legal move is known to cause, and the table at that moment.

    A pirate who could block the move is taken to allow it.
    """
    state = sketch(view)
    found: list[_E] = []

    def log(event: Event) -> None:
        if isinstance(event, kind):
            found.append(event)
            raise _FarEnough

    with suppress(_FarEnough):
        apply(state, move, log)
        while state.step == "guard":
            apply(state, BARE["allow"], log)
    return found[0], public_view(state)


def unseen_cards(view: View | PublicView) -> Counter[str]:
    """The Adventure cards that the viewer cannot see: those of the pile, and others' hidden ones."""
    state = sketch(view)
    down = [laid.card for each in state.laid for laid in each if not laid.up]
    in_sight = Counter([*state.discard, *down, *[card for each in (*state.hands, *state.permanents) for card in each]])
    return Counter({name: card.copies for name, card in state.deck.cards.items()}) - in_sight


def duel_odds(view: View, card: str, attacker: int, defender: int) -> tuple[int, int, int]:
    """How many of the unseen cards would count as lower than a duellist's `card`, as equal, and as higher."""
    state, counts = sketch(view), [0, 0, 0]
    for other, copies in unseen_cards(view).items():
        if view.seat == attacker:
            counts[1 + order_of(state, attacker, defender, (card, other))] += copies
        else:
            counts[1 - order_of(state, attacker, defender, (other, card))] += copies
    return counts[0], counts[1], counts[2]
