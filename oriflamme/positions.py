"""Positions as plain JSON values: dealing one, loading one, and writing a state as one."""

from collections.abc import Mapping
from random import Random
from typing import Any, TypeVar

import msgspec

from oriflamme.boxes import cards_for, in_order, ten_cards
from oriflamme.cards import CARDS, HAND_SIZE, STARTING_INFLUENCE
from oriflamme.errors import PositionError
from oriflamme.events import Log, ignore
from oriflamme.reserve import in_reserve_order
from oriflamme.rules import begin_placement, begin_resolution
from oriflamme.state import Options, Piece, Reserved, State
from oriflamme.validity import Start, StartPiece, check_seats, check_start, set_aside

OPTIONS: tuple[str, ...] = Options.__struct_fields__

_T = TypeVar("_T")


def deal(seats: int, rng: Random, *, first: int = 0, setup: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """A fresh start position, for `load`. `setup` may name a `box` or ten `cards`; no house rule changes the deal."""
    check_seats(seats, first)
    cards = cards_for(setup, rng) if setup else CARDS
    start = {
        "round": 1,
        "phase": "place",
        "first": first,
        "influence": [STARTING_INFLUENCE] * seats,
        "hands": [sorted(rng.sample(cards, HAND_SIZE)) for _ in range(seats)],
        "out": [[] for _ in range(seats)],
        "line": [],
    }
    return start if cards == CARDS else start | {"cards": sorted(cards), "reserve": [[] for _ in range(seats)]}


def load(position: Any, *, setup: Mapping[str, Any] | None = None, log: Log = ignore) -> State:
    """The state at a start position. `setup` may hold `options`, as a record does. Raises `PositionError`."""
    chosen = (setup or {}).get("options")
    options = Options() if chosen is None else _convert(chosen, Options, "options")
    start = _convert(position, Start, "start")
    cards = CARDS if start.cards is None else ten_cards(start.cards, "start.cards")
    check_start(start)
    state = State(
        options=options,
        round=start.round,
        first=start.first,
        influence=start.influence,
        hands=[in_order(hand) for hand in start.hands],
        aside=tuple([set_aside(start, cards, seat) for seat in range(len(start.hands))]),
        out=[tuple(pile) for pile in start.out],
        line=[tuple(map(_read_piece, stack)) for stack in start.line],
        cards=cards,
    )
    if start.reserve:
        kept = [Reserved(each.card, seat, each.points) for seat, pile in enumerate(start.reserve) for each in pile]
        state.reserve = in_reserve_order(kept)
    (begin_placement if start.phase == "place" else begin_resolution)(state, log)
    return state


def position(state: State) -> dict[str, Any]:
    """The state in the shape of a start position, with every secret."""
    written = {
        "round": state.round,
        "phase": state.step if state.step in ("place", "over") else "resolve",
        "first": state.first,
        "influence": state.influence[:],
        "hands": [sorted(hand) for hand in state.hands],
        "out": [sorted(cards) for cards in state.out],
        "line": [[_write_piece(piece) for piece in stack] for stack in state.line],
    }
    if state.cards == CARDS:
        return written
    reserve = [
        [{"card": kept.card, "points": kept.points} for kept in state.reserve if kept.seat == seat]
        for seat in range(len(state.hands))
    ]
    return written | {"cards": sorted(state.cards), "reserve": reserve}


def _read_piece(piece: StartPiece) -> Piece:
    owner = None if piece.owner == piece.seat else piece.owner
    return Piece(piece.card, piece.seat, piece.up, piece.points, owner, piece.verdict)


def _write_piece(piece: Piece) -> dict[str, Any]:
    written = {"card": piece.card, "seat": piece.seat, "up": piece.up, "points": piece.points}
    if piece.owner is not None:
        written["owner"] = piece.owner
    if piece.verdict:
        written["verdict"] = True
    return written


def _convert(value: Any, kind: type[_T], where: str) -> _T:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise PositionError("shape", where=where, fault=str(error)) from error
