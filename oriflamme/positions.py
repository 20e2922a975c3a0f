"""Positions as plain JSON values: dealing one, loading one, and writing a state as one."""

from collections.abc import Mapping
from random import Random
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from oriflamme.cards import CARDS, CHARACTERS, HAND_SIZE, ROUNDS, SEATS, STARTING_INFLUENCE, Card
from oriflamme.errors import PositionError
from oriflamme.events import Log, ignore
from oriflamme.rules import begin_placement, begin_resolution
from oriflamme.state import Options, Piece, State

OPTIONS: tuple[str, ...] = Options.__struct_fields__

_Count = Annotated[int, Meta(ge=0, le=1_000_000)]
_T = TypeVar("_T")


class _Piece(Struct):
    card: Card
    seat: _Count
    up: bool
    points: _Count


class _Position(Struct):
    round: Annotated[int, Meta(ge=1, le=ROUNDS)]
    phase: Literal["place", "resolve"]
    first: _Count
    influence: list[_Count]
    hands: list[list[Card]]
    out: list[list[Card]]
    line: list[Annotated[list[_Piece], Meta(min_length=1)]]


def deal(seats: int, rng: Random, *, first: int = 0, setup: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """A fresh start position, for `load`. No house rule in `setup` changes the deal."""
    _check_seats(seats, first)
    return {
        "round": 1,
        "phase": "place",
        "first": first,
        "influence": [STARTING_INFLUENCE] * seats,
        "hands": [sorted(rng.sample(CARDS, HAND_SIZE)) for _ in range(seats)],
        "out": [[] for _ in range(seats)],
        "line": [],
    }


def load(position: Any, *, setup: Mapping[str, Any] | None = None, log: Log = ignore) -> State:
    """The state at a start position. `setup` may hold `options`, as a record does. Raises `PositionError`."""
    chosen = (setup or {}).get("options")
    options = Options() if chosen is None else _convert(chosen, Options, "options")
    start = _convert(position, _Position, "start")
    _check_shape(start)
    state = State(
        options=options,
        round=start.round,
        first=start.first,
        influence=start.influence,
        hands=[tuple(sorted(hand, key=CARDS.index)) for hand in start.hands],
        aside=tuple(_set_aside(start, seat) for seat in range(len(start.hands))),
        out=[tuple(cards) for cards in start.out],
        line=[tuple(Piece(p.card, p.seat, p.up, p.points) for p in stack) for stack in start.line],
    )
    (begin_placement if start.phase == "place" else begin_resolution)(state, log)
    return state


def position(state: State) -> dict[str, Any]:
    """The state in the shape of a start position, with every secret."""
    return {
        "round": state.round,
        "phase": state.step if state.step in ("place", "over") else "resolve",
        "first": state.first,
        "influence": state.influence[:],
        "hands": [sorted(hand) for hand in state.hands],
        "out": [sorted(cards) for cards in state.out],
        "line": [[msgspec.structs.asdict(piece) for piece in stack] for stack in state.line],
    }


def _convert(value: Any, kind: type[_T], where: str) -> _T:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise PositionError("shape", where=where, fault=str(error)) from error


def _check_seats(seats: int, first: int) -> None:
    if seats not in SEATS:
        raise PositionError("seat-count", where="start.hands", count=seats, least=SEATS[0], most=SEATS[-1])
    if not 0 <= first < seats:
        raise PositionError("no-such-seat", where="start.first", seat=first)


def _check_shape(start: _Position) -> None:
    seats = len(start.hands)
    _check_seats(seats, start.first)
    for key, entries in (("influence", start.influence), ("out", start.out)):
        if len(entries) != seats:
            raise PositionError("one-each", where=f"start.{key}", count=seats)
    needed = ROUNDS - start.round + (start.phase == "place")
    for seat, hand in enumerate(start.hands):
        if len(hand) < needed:
            raise PositionError("hand-too-small", where=f"start.hands[{seat}]", count=needed)
    for index, stack in enumerate(start.line):
        where = f"start.line[{index}]"
        for piece in stack:
            if piece.seat >= seats:
                raise PositionError("no-such-seat", where=where, seat=piece.seat)
            if piece.seat != stack[0].seat:
                raise PositionError("mixed-stack", where=where)
            if piece.up and piece.card not in CHARACTERS:
                raise PositionError("face-up", where=where, card=piece.card)


def _set_aside(start: _Position, seat: int) -> tuple[Card, ...]:
    """The family's cards that appear nowhere; none may appear twice."""
    placed = [piece.card for stack in start.line for piece in stack if piece.seat == seat]
    seen: set[Card] = set()
    for card in (*start.hands[seat], *start.out[seat], *placed):
        if card in seen:
            raise PositionError("card-twice", where="start", seat=seat, card=card)
        seen.add(card)
    return tuple(card for card in CARDS if card not in seen)
