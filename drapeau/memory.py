"""Where a pirate last saw each Treasure card, from their own view and events alone."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct

from drapeau.cards import PARTS
from drapeau.events import Completed, Event, Looked, TreasureMoved, TurnBegan
from drapeau.state import Place
from drapeau.views import View


class Sighting(Struct, frozen=True, gc=False):
    place: Place
    turn: int
    """The number of the turn in which the card was last seen."""
    certain: bool
    """False once an unseen card has left that place: it may have been this one."""


def parts(treasure: str) -> list[str]:
    """The cards of a treasure."""
    return [f"{treasure}-{part}" for part in range(1, PARTS + 1)]


def island_cards(events: Sequence[Event]) -> set[str]:
    """The cards that these events, with no secret taken out of them, leave on the island."""
    cards: set[str] = set()
    for event in events:
        if type(event) is Looked and event.place == "island":
            cards = set(event.cards or ())
        elif type(event) is TreasureMoved and event.card:
            (cards.add if event.destination == "island" else cards.discard)(event.card)
    return cards


def last_seen(view: View, events: Sequence[Event]) -> dict[str, Sighting]:
    """By Treasure card, where this pirate last saw it. A card that they never saw is absent."""
    seen: dict[str, tuple[Place, int, int]] = {}
    departures: defaultdict[Place, int] = defaultdict(int)
    turn = 0

    def see(cards: Iterable[str], place: Place) -> None:
        for card in cards:
            seen[card] = (place, turn, departures[place])

    for event in events:
        if type(event) is TurnBegan:
            turn = event.number
        elif type(event) is TreasureMoved:
            if event.card is None:
                departures[event.source] += 1
            else:
                see([event.card], event.destination)
        elif type(event) is Looked:
            see(event.cards or (), event.place)
        elif type(event) is Completed:
            see(parts(event.treasure), event.seat)
    turn = view.table.turns
    see(view.hold, view.seat)
    if view.table.transfer:
        see(view.looking_at, view.table.transfer.source)
    return {card: Sighting(place, when, left == departures[place]) for card, (place, when, left) in seen.items()}
