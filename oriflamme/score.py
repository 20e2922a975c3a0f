"""Each family's Influence as a sum, worked out from the events."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias, assert_never

from msgspec import Struct

from oriflamme import events as ev
from oriflamme.cards import SNARES, Card
from oriflamme.events import Event
from oriflamme.views import PublicView

Term: TypeAlias = Literal["reveals", "abilities", "eliminations", "ambushes", "stolen", "lost"]
Change: TypeAlias = tuple[int, Term, Card, int]
"""A seat, a term of its score, the card that is the cause, and an amount that is never negative."""


class Score(Struct):
    """Where a family's Influence came from."""

    start: int = 0
    reveals: int = 0
    abilities: int = 0
    eliminations: int = 0
    ambushes: int = 0
    """Traps and Extortions too."""
    stolen: int = 0
    lost: int = 0
    left_on_cards: int = 0
    """Not part of the total."""

    @property
    def total(self) -> int:
        gains = self.reveals + self.abilities + self.eliminations + self.ambushes + self.stolen
        return self.start + gains - self.lost


def changes(event: Event) -> Sequence[Change]:
    """What an event does to Influence. What a Shapeshifter gains as an Heir is the Shapeshifter's."""
    match event:
        case ev.Revealed():
            return [(event.seat, "reveals", event.card, event.taken)]
        case ev.Paid():
            return [(event.seat, "ambushes" if event.ability in SNARES else "abilities", event.card, event.amount)]
        case ev.Eliminated():
            return [(event.seat, "eliminations", event.card, event.amount)]
        case ev.Stole():
            return [(event.seat, "stolen", event.card, event.amount), (event.victim, "lost", event.card, event.amount)]
        case ev.Ambushed():
            return [(event.seat, "ambushes", "ambush", event.amount)]
        case ev.Trapped():
            return [(event.seat, "ambushes", "trap", event.amount), (event.attacker, "lost", "trap", event.amount)]
        case ev.Extorted():
            return [(event.seat, "ambushes", "extortion", event.amount)]
        case ev.Rewarded():
            card = event.cause if event.cause == "infiltration" else event.card
            return [(event.seat, "eliminations", card, event.amount)]
        case ev.Drained():
            return [(event.victim, "lost", event.card, event.amount)]
        case ev.Collected():
            return [(event.seat, "abilities", event.card, event.amount)]
        case (
            ev.RoundBegan() | ev.ResolutionBegan() | ev.Ended() | ev.Placed() | ev.Waited() | ev.Copied() | ev.Shifted()
            | ev.Idled() | ev.Discarded() | ev.TwinPlaced() | ev.Gave() | ev.Marked() | ev.Bribed() | ev.Replaced()
            | ev.Swapped() | ev.Hid() | ev.Withdrew() | ev.Activated()
        ):  # fmt: skip
            return ()
        case _:
            assert_never(event)


def net_changes(events: Iterable[Event]) -> Counter[int]:
    """By seat, what these events add to Influence in all; a loss is negative."""
    net = Counter[int]()
    for event in events:
        for seat, term, _, amount in changes(event):
            net[seat] += -amount if term == "lost" else amount
    return net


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


def by_card(events: Iterable[Event], seat: int) -> tuple[Counter[Card], Counter[Card]]:
    """What a family has gained through each of its cards, and what it has lost to each card."""
    gained, lost = Counter[Card](), Counter[Card]()
    for event in events:
        for whose, term, card, amount in changes(event):
            if whose == seat and amount:
                (lost if term == "lost" else gained)[card] += amount
    return gained, lost


def influence_by_round(table: PublicView, events: Sequence[Event]) -> dict[int, tuple[int, ...]]:
    """Everyone's Influence at the end of each round that the events cover."""
    running = [Score(start=score.start) for score in scores(table, events)]
    history = {}
    for index, event in enumerate(events):
        _count(running, event)
        if isinstance(event, ev.RoundBegan) and index:
            history[event.round - 1] = tuple(score.total for score in running)
    return history | {table.round: table.influence}


def _count(result: list[Score], event: Event) -> None:
    for seat, term, _, amount in changes(event):
        setattr(result[seat], term, getattr(result[seat], term) + amount)
