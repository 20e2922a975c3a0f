"""What a pirate can remember from their own view and events: where Treasure cards were, and what others hold."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct

from drapeau.cards import PARTS
from drapeau.events import (
    CardMoved,
    Completed,
    DuelEnded,
    Event,
    HandSeen,
    Looked,
    PermanentLaid,
    SpecialPlayed,
    TreasureMoved,
    TurnBegan,
    Turned,
)
from drapeau.state import Place
from drapeau.views import View


class Sighting(Struct, frozen=True, gc=False):
    """Where and when a Treasure card was last seen."""

    place: Place
    turn: int
    """The number of the turn in which the card was last seen."""
    certain: bool
    """False once an unseen card has left that place: it may have been this one."""
    gone: bool = False
    """A later look at that place showed that it is no longer there."""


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
    gone: set[str] = set()
    turn = 0

    def see(cards: Iterable[str], place: Place) -> None:
        for card in cards:
            seen[card] = (place, turn, departures[place])
            gone.discard(card)

    def see_all(cards: Iterable[str], place: Place) -> None:
        gone.update([card for card, (where, _, _) in seen.items() if where == place])
        see(cards, place)

    for event in events:
        if type(event) is TurnBegan:
            turn = event.number
        elif type(event) is TreasureMoved:
            if event.card is None:
                departures[event.source] += 1
            else:
                see([event.card], event.destination)
        elif type(event) is Looked and event.cards is not None:
            see_all(event.cards, event.place)
        elif type(event) is Completed:
            see(parts(event.treasure), event.seat)
    turn = view.table.turns
    see(view.hold, view.seat)
    if view.table.transfer:
        see(view.looking_at, view.table.transfer.source)
    return {
        card: Sighting(place, when, left == departures[place], card in gone)
        for card, (place, when, left) in seen.items()
    }


def with_empty_places(view: View, events: Sequence[Event]) -> list[Event]:
    """The events, with a look at each place as its last card leaves: anyone can see that it is empty."""
    sizes: Counter[Place] = Counter({seat: ship.hold_size for seat, ship in enumerate(view.table.ships)})
    sizes["island"], sizes["pile"] = view.table.island, view.table.treasure_pile
    backwards: list[Event] = []
    for event in reversed(events):
        if type(event) is TreasureMoved:
            if not sizes[event.source]:
                backwards.append(Looked(view.seat, event.source, ()))
            sizes[event.source] += 1
            sizes[event.destination] -= 1
        backwards.append(event)
    return backwards[::-1]


def unseen_arrivals(events: Sequence[Event]) -> dict[Place, int]:
    """For each place that this pirate has looked at, how many Treasure cards have come there unseen since."""
    arrivals: dict[Place, int] = {}
    for event in events:
        if type(event) is Looked and event.cards is not None:
            arrivals[event.place] = 0
        elif type(event) is TreasureMoved and event.card is None and event.destination in arrivals:
            arrivals[event.destination] += 1
    return arrivals


def known_cards(view: View, events: Sequence[Event]) -> dict[int, list[str]]:
    """By other seat, the Adventure cards that this pirate knows them to have still, in hand or face down."""
    known: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for event in events:
        if type(event) is HandSeen and event.cards is not None:
            known[event.owner] = Counter(event.cards)
        elif type(event) is CardMoved:
            if event.source != "discard":
                known[event.source] -= Counter([event.card] if event.card else set(known[event.source]))
            if event.destination != "discard" and event.card:
                known[event.destination][event.card] += 1
        elif not known:
            continue
        elif type(event) is SpecialPlayed or type(event) is PermanentLaid or type(event) is Turned:
            known[event.seat] -= Counter([event.card])
        elif type(event) is DuelEnded and event.cards:
            known[event.attacker] -= Counter(event.cards[:1])
            known[event.defender] -= Counter(event.cards[1:])
    return {seat: sorted(cards.elements()) for seat, cards in known.items() if cards and seat != view.seat}
