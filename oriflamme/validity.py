"""The shape of a start position, and the checks that a game could be in it."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from oriflamme.boxes import with_twin
from oriflamme.cards import CHARACTERS, ROUNDS, SEATS, VERDICTS, Card
from oriflamme.errors import PositionError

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
