"""What the public and each seat may know. A view is built from those facts alone, and holds no state."""

from msgspec import Struct

from oriflamme.cards import CARDS, Card
from oriflamme.legality import legal_moves
from oriflamme.moves import Move
from oriflamme.rules import cards_in_line, to_act, winners
from oriflamme.state import Options, State, Step


class SeenPiece(Struct, frozen=True, gc=False):
    """A card in the Line; `card` is `None` when the viewer cannot see it."""

    card: Card | None
    seat: int
    up: bool
    points: int


class PublicView(Struct, frozen=True):
    """What everyone at the table knows."""

    options: Options
    round: int
    first: int
    step: Step
    to_act: int | None
    slot: int | None
    """During a resolution, the slot that takes its step, from 1."""
    ability: Card | None
    influence: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    out: tuple[tuple[Card, ...], ...]
    line: tuple[tuple[SeenPiece, ...], ...]
    cards_in_line: tuple[int, ...]
    winners: tuple[int, ...]
    legal: tuple[Move, ...]
    """The legal moves, unless they would show a hand."""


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
    return PublicView(
        options=state.options,
        round=state.round,
        first=state.first,
        step=state.step,
        to_act=to_act(state),
        slot=state.cursor + 1 if resolving else None,
        ability=state.ability,
        influence=tuple(state.influence),
        hand_sizes=tuple(map(len, state.hands)),
        out=tuple(state.out),
        line=_line(state, None),
        cards_in_line=tuple(cards_in_line(state)),
        winners=winners(state),
        legal=tuple(legal_moves(state)) if resolving else (),
    )


def view(state: State, seat: int) -> View:
    """What one family knows."""
    if not 0 <= seat < len(state.hands):
        raise IndexError(f"no seat {seat}")
    legal = tuple(legal_moves(state)) if to_act(state) == seat else ()
    return View(public_view(state), seat, state.hands[seat], state.aside[seat], _line(state, seat), legal)


def unseen(table: PublicView, seat: int) -> list[Card]:
    """The cards of a family that have not been shown: in its hand, set aside, or face down in the Line."""
    shown = {piece.card for stack in table.line for piece in stack if piece.seat == seat}
    return [card for card in CARDS if card not in shown and card not in table.out[seat]]


def _line(state: State, viewer: int | None) -> tuple[tuple[SeenPiece, ...], ...]:
    return tuple(
        tuple([SeenPiece(p.card if p.up or p.seat == viewer else None, p.seat, p.up, p.points) for p in stack])
        for stack in state.line
    )
