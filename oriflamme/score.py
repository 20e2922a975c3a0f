"""Each family's Influence as a sum, worked out from the events."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from oriflamme.events import Ambushed, Eliminated, Event, Paid, Revealed, RoundBegan, Stole
from oriflamme.views import PublicView


class Score(Struct):
    """Where a family's Influence came from."""

    start: int = 0
    reveals: int = 0
    abilities: int = 0
    eliminations: int = 0
    ambushes: int = 0
    stolen: int = 0
    lost: int = 0
    left_on_cards: int = 0
    """Not part of the total."""

    @property
    def total(self) -> int:
        gains = self.reveals + self.abilities + self.eliminations + self.ambushes + self.stolen
        return self.start + gains - self.lost


def scores(table: PublicView, events: Iterable[Event]) -> list[Score]:
    """Each family's score, from the table and the events that led to it."""
    result = [Score() for _ in table.influence]
    for event in events:
        _count(result, event)
    for score, influence in zip(result, table.influence, strict=True):
        score.start = influence - score.total
    for stack in table.line:
        result[stack[0].seat].left_on_cards += sum(piece.points for piece in stack)
    return result


def influence_by_round(table: PublicView, events: Sequence[Event]) -> dict[int, tuple[int, ...]]:
    """Everyone's Influence at the end of each round that the events cover."""
    running = [Score(start=score.start) for score in scores(table, events)]
    history = {}
    for index, event in enumerate(events):
        _count(running, event)
        if isinstance(event, RoundBegan) and index:
            history[event.round - 1] = tuple(score.total for score in running)
    return history | {table.round: table.influence}


def _count(result: list[Score], event: Event) -> None:
    match event:
        case Revealed():
            result[event.seat].reveals += event.taken
        case Ambushed() | Paid(ability="ambush"):
            result[event.seat].ambushes += event.amount
        case Paid():
            result[event.seat].abilities += event.amount
        case Eliminated():
            result[event.seat].eliminations += event.amount
        case Stole():
            result[event.seat].stolen += event.amount
            result[event.victim].lost += event.amount
