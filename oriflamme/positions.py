"""Positions as plain JSON values: dealing one, checking and loading one, and writing one."""

from collections.abc import Mapping
from random import Random
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from oriflamme.boxes import cards_for, in_order, ten_cards, with_twin
from oriflamme.cards import CARDS, CHARACTERS, HAND_SIZE, ROUNDS, SEATS, STARTING_INFLUENCE, VERDICTS, Card
from oriflamme.errors import PositionError
from oriflamme.events import Log, ignore
from oriflamme.line import in_reserve_order
from oriflamme.rules import begin_placement, begin_resolution
from oriflamme.state import Options, Piece, Reserved, State

_Count = Annotated[int, Meta(ge=0, le=1_000_000)]


class StartPiece(Struct):
    card: Card
    seat: _Count
    up: bool
    points: _Count
    owner: _Count | None = None
    verdict: bool = False

    @property
    def origin(self) -> int:
        return self.seat if self.owner is None else self.owner


class StartReserved(Struct):
    card: Card
    points: _Count = 0


class Start(Struct):
    round: Annotated[int, Meta(ge=1, le=ROUNDS)]
    phase: Literal["place", "resolve"]
    first: _Count
    influence: list[_Count]
    hands: list[list[Card]]
    out: list[list[Card]]
    line: list[Annotated[list[StartPiece], Meta(min_length=1)]]
    cards: list[Any] | None = None
    reserve: list[list[StartReserved]] | None = None


def check_seats(seats: int, first: int) -> None:
    if seats not in SEATS:
        raise PositionError("seat-count", where="start.hands", count=seats, least=SEATS[0], most=SEATS[-1])
    if not 0 <= first < seats:
        raise PositionError("no-such-seat", where="start.first", seat=first)


def check_start(start: Start) -> None:
    """Raise `PositionError` at the first fault, apart from those that `set_aside` finds."""
    seats = len(start.hands)
    check_seats(seats, start.first)
    for key, entries in (("influence", start.influence), ("out", start.out), ("reserve", start.reserve)):
        if entries is not None and len(entries) != seats:
            raise PositionError("one-each", where=f"start.{key}", count=seats)
    needed = ROUNDS - start.round + (start.phase == "place")
    for seat, hand in enumerate(start.hands):
        if len(hand) < needed:
            raise PositionError("hand-too-small", where=f"start.hands[{seat}]", count=needed)
        if "twin" in hand:
            raise PositionError("hidden-twin", where=f"start.hands[{seat}]")
    for index, stack in enumerate(start.line):
        for piece in stack:
            _check_piece(piece, stack[0].seat, seats, f"start.line[{index}]")
    if sum(piece.verdict for stack in start.line for piece in stack) > VERDICTS:
        raise PositionError("too-many-verdicts", where="start.line", most=VERDICTS)
    for seat, reserve in enumerate(start.reserve or ()):
        for kept in reserve:
            if kept.card not in ("deal", "infiltration"):
                raise PositionError("not-for-reserve", where=f"start.reserve[{seat}]", card=kept.card)
            if kept.card == "infiltration" and kept.points:
                raise PositionError("infiltration-points", where=f"start.reserve[{seat}]")


def _check_piece(piece: StartPiece, family: int, seats: int, where: str) -> None:
    for seat in (piece.seat, piece.origin):
        if seat >= seats:
            raise PositionError("no-such-seat", where=where, seat=seat)
    if piece.seat != family:
        raise PositionError("mixed-stack", where=where)
    if piece.up and piece.card not in CHARACTERS:
        raise PositionError("face-up", where=where, card=piece.card)
    if not piece.up and piece.card == "twin":
        raise PositionError("hidden-twin", where=where)
    if not piece.up and piece.origin != piece.seat:
        raise PositionError("hidden-bribe", where=where)


def set_aside(start: Start, cards: tuple[Card, ...], seat: int) -> tuple[Card, ...]:
    """The family's cards that appear nowhere. None may appear twice, and none from outside the ten."""
    placed = [piece.card for stack in start.line for piece in stack if piece.origin == seat]
    reserved = [kept.card for kept in start.reserve[seat]] if start.reserve else []
    listed = [*start.hands[seat], *start.out[seat], *placed, *reserved]
    aside = tuple([card for card in cards if card not in listed])
    if len(aside) + len(listed) != len(cards):
        for index, card in enumerate(listed):
            if card in listed[:index]:
                raise PositionError("card-twice", where="start", seat=seat, card=card)
            if card not in with_twin(cards):
                raise PositionError("not-in-play", where="start", seat=seat, card=card)
    return aside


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
