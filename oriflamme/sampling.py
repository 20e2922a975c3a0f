"""States made up from a view, so that bots and previews can ask the rules "what if" without seeing a secret."""

from collections.abc import Sequence
from random import Random

from oriflamme.abilities import ABILITIES
from oriflamme.boxes import in_order
from oriflamme.cards import Card
from oriflamme.events import Event
from oriflamme.state import Piece, State
from oriflamme.views import PublicView, SeenPiece, View, unseen


def sample_state(view: View, events: Sequence[Event], rng: Random) -> State:
    """A state that gives this very view, with the other families' unseen cards dealt at random.

    The view is enough: it holds all that past events have told about a hidden card.
    """
    table = view.table
    piles = [unseen(table, seat) for seat in range(len(table.influence))]
    for seat, pile in enumerate(piles):
        if seat != view.seat:
            rng.shuffle(pile)
            while not fits(table, seat, pile):
                rng.shuffle(pile)
    return fill(view, piles)


def fits(table: PublicView, seat: int, pile: Sequence[Card]) -> bool:
    """Whether a family's unseen cards may lie in this order, given what an exchange or an Impersonation has told."""
    if not table.not_aside:
        return True
    hidden = [piece for stack in table.line for piece in stack if piece.seat == seat and piece.card is None]
    if any(card in piece.ruled_out for card, piece in zip(pile, hidden, strict=False)):
        return False
    return not any((seat, card) in table.not_aside for card in pile[len(hidden) + table.hand_sizes[seat] :])


def fill(view: View | PublicView, piles: Sequence[Sequence[Card]]) -> State:
    """The state in which each family's unseen cards lie in the order of its pile: Line, hand, then set aside."""
    table = view.table if isinstance(view, View) else view
    left = [iter(pile) for pile in piles]

    def name(p: SeenPiece) -> Piece:
        card = p.card or next(left[p.seat])
        return Piece(card, p.seat, p.up, p.points, p.owner, p.verdict, p.known, p.ruled_out, p.acts_from)

    line = [tuple(map(name, stack)) for stack in view.line]
    hands, aside = [], []
    for seat, (cards, size) in enumerate(zip(left, table.hand_sizes, strict=True)):
        if isinstance(view, View) and seat == view.seat:
            hands.append(view.hand)
            aside.append(view.aside)
        else:
            rest = list(cards)
            hands.append(in_order(rest[:size]))
            aside.append(in_order(rest[size:]))
    state = State(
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
        cursor=table.slot - 1 if table.slot else table.plot.resume if table.plot else 0,
        ability=table.ability,
        cards=table.cards,
        reserve=table.reserve,
        plot=table.plot,
        not_aside=table.not_aside,
    )
    if table.ability:
        state.choices = ABILITIES[table.ability].choices(state)
    return state
