"""States invented from a view, so that bots and previews can ask the rules "what if" without seeing a secret."""

from collections.abc import Sequence
from random import Random

from oriflamme.cards import CARDS, Card
from oriflamme.events import Event
from oriflamme.state import Piece, State
from oriflamme.views import PublicView, SeenPiece, View, unseen


def imagine(view: View, events: Sequence[Event], rng: Random) -> State:
    """A state that gives this very view, with the other families' unseen cards dealt at random.

    The view is enough: in this game, past events tell no more about a hidden card than the table does.
    """
    piles = [unseen(view.table, seat) for seat in range(len(view.table.influence))]
    for seat, pile in enumerate(piles):
        if seat != view.seat:
            rng.shuffle(pile)
    return fill(view, piles)


def fill(view: View | PublicView, piles: Sequence[Sequence[Card]]) -> State:
    """The state in which each family's unseen cards lie in the order of its pile: Line, hand, then set aside."""
    table = view.table if isinstance(view, View) else view
    left = [list(reversed(pile)) for pile in piles]

    def name(piece: SeenPiece) -> Piece:
        return Piece(piece.card or left[piece.seat].pop(), piece.seat, piece.up, piece.points)

    line = [tuple([name(piece) for piece in stack]) for stack in view.line]
    hands, aside = [], []
    for seat, (cards, size) in enumerate(zip(left, table.hand_sizes, strict=True)):
        if isinstance(view, View) and seat == view.seat:
            hands.append(view.hand)
            aside.append(view.aside)
        else:
            hands.append(tuple(sorted([cards.pop() for _ in range(size)], key=CARDS.index)))
            aside.append(tuple(sorted(cards, key=CARDS.index)))
    return State(
        options=table.options,
        round=table.round,
        first=table.first,
        influence=list(table.influence),
        hands=hands,
        aside=tuple(aside),
        out=list(table.out),
        line=line,
        step=table.step,
        seat=table.to_act or 0,
        cursor=(table.slot or 1) - 1,
        ability=table.ability,
    )
