"""What a move would do, asked of the rules in a masked state, which is built from a view alone."""

from collections import Counter
from contextlib import suppress
from typing import TypeVar

from drapeau.duel import order_of
from drapeau.events import Event
from drapeau.moves import BARE, Move
from drapeau.rules import apply
from drapeau.state import Laid, State
from drapeau.views import PublicView, View, public_view

UNKNOWN = "?"
"""Stands for every card that the viewer cannot see."""


def masked_state(view: View | PublicView) -> State:
    """The state as far as the viewer knows it, with `UNKNOWN` for each hidden card.

    It answers what rests on sizes and on the viewer's own cards: legality, powers, totals.
    """
    table = view.table if isinstance(view, View) else view
    ships = table.ships
    state = State(
        deck=table.deck,
        pirates=tuple([ship.pirate for ship in ships]),
        hands=[(UNKNOWN,) * ship.hand_size for ship in ships],
        holds=[(UNKNOWN,) * ship.hold_size for ship in ships],
        permanents=[ship.permanents for ship in ships],
        laid=[tuple([Laid(card or UNKNOWN, card is not None) for card in ship.laid]) for ship in ships],
        island=(UNKNOWN,) * table.island,
        discard=table.discard,
        adventure_pile=(UNKNOWN,) * table.adventure_pile,
        treasure_pile=(UNKNOWN,) * table.treasure_pile,
        turn=table.turn,
        flag=table.flag,
        turns=table.turns,
        step=table.step,
        seat=table.seat,
        transfer=table.transfer,
        duel=table.duel,
        boarding=table.boarding,
        agenda=table.agenda,
        tasks=table.tasks,
        card_transfer=table.card_transfer,
        passing=tuple([(seat, UNKNOWN) for seat in table.passing]),
        threat=table.threat,
        stalled=table.stalled,
    )
    if isinstance(view, View):
        seat = view.seat
        state.hands[seat], state.holds[seat] = view.hand, view.hold
        state.laid[seat] = tuple([Laid(card, seen.up) for card, seen in zip(view.laid, state.laid[seat], strict=True)])
        if view.passing:
            own = iter(view.passing)
            state.passing = tuple([(each, next(own) if each == seat else UNKNOWN) for each in table.passing])
        if view.seen_hand and table.card_transfer and table.card_transfer.source != "discard":
            state.hands[table.card_transfer.source] = view.seen_hand
        if view.looking_at and table.transfer:
            if isinstance(table.transfer.source, int):
                state.holds[table.transfer.source] = view.looking_at
            else:
                state.island = view.looking_at
    return state


_E = TypeVar("_E", bound=Event)


class _FarEnough(Exception):  # noqa: N818
    """What follows could rest on cards that the viewer cannot see."""


def foresee(view: View | PublicView, move: Move, kind: type[_E]) -> tuple[_E, PublicView]:
    """The first event of a kind that a legal move is known to cause, and the table at that moment.

    A pirate who could block the move is taken to allow it.
    """
    state = masked_state(view)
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
    state = masked_state(view)
    down = [laid.card for each in state.laid for laid in each if not laid.up]
    in_sight = Counter([*state.discard, *down, *[card for each in (*state.hands, *state.permanents) for card in each]])
    return Counter({name: card.copies for name, card in state.deck.cards.items()}) - in_sight


def duel_odds(view: View, card: str, attacker: int, defender: int) -> tuple[int, int, int]:
    """How many of the unseen cards would count as lower than a duellist's `card`, as equal, and as higher."""
    state, counts = masked_state(view), [0, 0, 0]
    for other, copies in unseen_cards(view).items():
        if view.seat == attacker:
            counts[1 + order_of(state, attacker, defender, (card, other))] += copies
        else:
            counts[1 - order_of(state, attacker, defender, (other, card))] += copies
    return counts[0], counts[1], counts[2]
