"""What a move would do, asked of the rules themselves with nothing but a view."""

from collections import Counter
from contextlib import suppress
from typing import TypeVar

from drapeau.events import Event
from drapeau.masked_state import sketch
from drapeau.moves import Move
from drapeau.rules import apply
from drapeau.views import PublicView, View, public_view

_E = TypeVar("_E", bound=Event)


class _FarEnough(Exception):  # noqa: N818
    """What follows could rest on cards that the viewer cannot see."""


def foresee(view: View | PublicView, move: Move, kind: type[_E]) -> tuple[_E, PublicView]:
    """The first event of a kind that a legal move is known to cause, and the table at that moment."""
    state = sketch(view)
    found: list[_E] = []

    def log(event: Event) -> None:
        if isinstance(event, kind):
            found.append(event)
            raise _FarEnough

    with suppress(_FarEnough):
        apply(state, move, log)
    return found[0], public_view(state)


def unseen_values(view: View | PublicView) -> Counter[int]:
    """By value, how many Adventure cards the viewer cannot see: those of the pile, and others' hidden ones."""
    state = sketch(view)
    cards = Counter({name: card.copies for name, card in state.deck.cards.items()})
    cards.subtract(state.discard)
    for held in (
        *state.hands,
        *state.permanents,
        *([each.card for each in laid if not each.up] for laid in state.laid),
    ):
        cards.subtract(held)
    values: Counter[int] = Counter()
    for name, card in state.deck.cards.items():
        values[card.value] += cards[name]
    return values
