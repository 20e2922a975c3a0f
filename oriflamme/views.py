"""What the public and each seat may know. A view is built from those facts alone, and holds no state."""

from msgspec import Struct

from oriflamme.cards import CARDS, Card
from oriflamme.legality import legal_moves
from oriflamme.line import twin_waits
from oriflamme.moves import Move, Swap
from oriflamme.rules import cards_in_line, to_act, winners
from oriflamme.state import Options, Piece, Plot, Reserved, State, Step


class SeenPiece(Struct, frozen=True, gc=False):
    """A card in the Line, with the fields of a `Piece`; `card` is `None` when the viewer cannot know it."""

    card: Card | None
    seat: int
    up: bool
    points: int
    owner: int | None = None
    verdict: bool = False
    known: bool = False
    ruled_out: tuple[Card, ...] = ()
    acts_from: int = 0


class PublicView(Struct, frozen=True):
    """What everyone at the table knows."""

    options: Options
    round: int
    first: int
    step: Step
    to_act: int | None
    slot: int | None
    """During a resolution, the slot of the acting card, from 1. A Plot that waits for a move has none."""
    ability: Card | None
    influence: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    out: tuple[tuple[Card, ...], ...]
    line: tuple[tuple[SeenPiece, ...], ...]
    cards_in_line: tuple[int, ...]
    """As the tie-break counts them."""
    winners: tuple[int, ...]
    legal: tuple[Move, ...]
    """The legal moves, except those that would show a hand: placements and an Informer's exchanges."""
    cards: tuple[Card, ...] = CARDS
    """The ten cards that every family has."""
    reserve: tuple[Reserved, ...] = ()
    waiting_twins: tuple[int, ...] = ()
    """The seats whose Twin has yet to enter the Line."""
    plot: Plot | None = None
    not_aside: tuple[tuple[int, Card], ...] = ()
    """Each seat and card of which everyone has learnt that it is not set aside."""


class View(Struct, frozen=True):
    """What one family knows."""

    table: PublicView
    seat: int
    hand: tuple[Card, ...]
    aside: tuple[Card, ...]
    line: tuple[tuple[SeenPiece, ...], ...]
    """The Line with this family's face-down cards named."""
    legal: tuple[Move, ...]
    """The legal moves, if this family is to act."""


def public_view(state: State) -> PublicView:
    """What everyone knows."""
    resolving = state.step not in ("place", "over")
    has_actor = resolving and state.step != "activate" and state.cursor < len(state.line)
    seats = range(len(state.hands))
    return PublicView(
        options=state.options,
        round=state.round,
        first=state.first,
        step=state.step,
        to_act=to_act(state),
        slot=state.cursor + 1 if has_actor else None,
        ability=state.ability,
        influence=tuple(state.influence),
        hand_sizes=tuple(map(len, state.hands)),
        out=tuple(state.out),
        line=_line(state, None),
        cards_in_line=tuple(cards_in_line(state)),
        winners=winners(state),
        legal=tuple([move for move in legal_moves(state) if type(move) is not Swap]) if resolving else (),
        cards=state.cards,
        reserve=state.reserve,
        waiting_twins=tuple([seat for seat in seats if twin_waits(state, seat)]) if "prince" in state.cards else (),
        plot=state.plot,
        not_aside=state.not_aside,
    )


def view(state: State, seat: int) -> View:
    """What one family knows."""
    if not 0 <= seat < len(state.hands):
        raise IndexError(f"no seat {seat}")
    legal = tuple(legal_moves(state)) if to_act(state) == seat else ()
    return View(public_view(state), seat, state.hands[seat], state.aside[seat], _line(state, seat), legal)


def unseen(table: PublicView, seat: int) -> list[Card]:
    """The cards of a family that the table does not show: in its hand, set aside, or face down in the Line."""
    shown = {p.card for stack in table.line for p in stack if (p.seat if p.owner is None else p.owner) == seat}
    shown.update(table.out[seat], [kept.card for kept in table.reserve if kept.seat == seat])
    return [card for card in table.cards if card not in shown]


def could_be(table: PublicView, piece: SeenPiece) -> list[Card]:
    """The cards that a card of the Line may be, for all that the public knows."""
    return [piece.card] if piece.card else [card for card in unseen(table, piece.seat) if card not in piece.ruled_out]


def known_in_hand(table: PublicView, seat: int) -> list[Card]:
    """The cards that everyone knows to be in a family's hand, such as an Informer that has just gone back there."""
    hidden = [piece for stack in table.line for piece in stack if piece.seat == seat and piece.card is None]
    dealt = [card for card in unseen(table, seat) if (seat, card) in table.not_aside]
    return [card for card in dealt if all(card in piece.ruled_out for piece in hidden)]


def _line(state: State, viewer: int | None) -> tuple[tuple[SeenPiece, ...], ...]:
    return tuple([tuple([_seen(piece, viewer) for piece in stack]) for stack in state.line])


def _seen(p: Piece, viewer: int | None) -> SeenPiece:
    card = p.card if p.up or p.known or p.seat == viewer else None
    return SeenPiece(card, p.seat, p.up, p.points, p.owner, p.verdict, p.known, p.ruled_out, p.acts_from)
