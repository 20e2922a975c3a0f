"""What a pirate can remember from their own view and events, and guesses at where each Treasure card lies.

Each guess starts as a random deal. A card that moves unseen is picked as a sensible pirate would pick it, and whenever
cards are seen, the guess is mended with as few exchanges as it takes.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import exp
from operator import mul
from random import Random

from msgspec import Struct

from drapeau.cards import PARTS, most_parts
from drapeau.events import (
    CardMoved,
    Completed,
    DuelEnded,
    Event,
    FlightChosen,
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


Layout = list[tuple[str, ...]]
"""The cards of each hold, then of the island, then of the pile."""
_Guess = list[list[int]]
"""A layout with cards by number, so that `card // PARTS` is a card's treasure."""

SENSIBLE = 0.95
"""How often a pirate is thought to take a card that fits their hold, and to part with one that does not."""


def guess_layouts(view: View, events: Sequence[Event], rng: Random, count: int) -> list[Layout]:
    """Independent layouts, each with every card in a place that it could have reached unseen."""
    trail = _Trail(view, events, rng, count)
    turn, shown, choosing = None, False, False
    for event in events:
        if type(event) is TreasureMoved:
            trail.move(event, choosing)
            choosing = False
        elif type(event) is Looked:
            choosing = event.picks
            if event.cards is not None:
                trail.see(event.cards, event.place)
        elif type(event) is Completed:
            trail.see(parts(event.treasure), event.seat)
            shown = True
        elif type(event) is TurnBegan:
            if turn is not None and turn != view.seat and not shown:
                trail.break_up(turn)
            turn, shown, choosing = event.seat, False, False
    if view.looking_at and view.table.transfer:
        trail.see(view.looking_at, view.table.transfer.source)
    return [[tuple(sorted([trail.names[card] for card in cards])) for cards in guess] for guess in trail.guesses]


def likeliest(layouts: Sequence[Layout], events: Sequence[Event], count: int, rng: Random) -> list[Layout]:
    """A draw among guessed layouts that favours large sets, above all for a pirate who searches or flees.

    Mending a guess breaks sets up, and a guess ignores why a pirate chose a move. The tilts were fitted to bots' games.
    """
    searches = Counter([e.destination for e in events if type(e) is TreasureMoved and e.cause == "search"])
    fled = {event.seat: event.flees for event in events if type(event) is FlightChosen}
    tilts = [0.2 + 0.3 * min(3, searches[seat]) + 0.4 * fled.get(seat, False) for seat in range(len(layouts[0]) - 2)]
    ends = list(accumulate([exp(sum(map(mul, tilts, map(most_parts, layout)))) for layout in layouts]))
    offset = rng.random()  # Evenly spaced picks lose fewer layouts than independent ones.
    return [layouts[bisect_left(ends, (pick + offset) / count * ends[-1])] for pick in rng.sample(range(count), count)]


class _Trail:
    """Several guesses, kept in step with the events."""

    def __init__(self, view: View, events: Sequence[Event], rng: Random, count: int) -> None:
        table, seats = view.table, len(view.table.ships)
        self.rng = rng
        self.names = table.deck.treasure_cards(seats)
        self.numbers = {name: card for card, name in enumerate(self.names)}
        self.places: dict[Place, int] = {seat: seat for seat in range(seats)} | {"island": seats, "pile": seats + 1}
        sizes = [*[ship.hold_size for ship in table.ships], table.island, table.treasure_pile]
        hold = list(view.hold)
        for event in reversed(events):
            if type(event) is TreasureMoved:
                sizes[self.places[event.source]] += 1
                sizes[self.places[event.destination]] -= 1
                if event.card and event.destination == view.seat:
                    hold.remove(event.card)
                elif event.card and event.source == view.seat:
                    hold.append(event.card)
        self.suspects = [set(range(len(self.names))) if size else set() for size in sizes]
        """By place, the cards that could be there."""
        self.guesses: list[_Guess] = []
        for _ in range(count):
            cards = sorted(range(len(self.names)), key=lambda _: rng.random())
            self.guesses.append([[cards.pop() for _ in range(size)] for size in sizes])
        self.see(hold, view.seat)

    def see(self, names: Iterable[str], place: Place) -> None:
        """These cards are in a place; and no others, unless it has more, like a large hold that shows a treasure."""
        cards, here = [self.numbers[name] for name in names], self.places[place]
        if len(cards) == len(self.guesses[0][here]):
            self.suspects[here].clear()
        self._pin(cards, here)

    def move(self, event: TreasureMoved, choosing: bool) -> None:
        """Follow a card that moves. If it is unseen, `choosing` says that its taker had looked first."""
        source, destination = self.places[event.source], self.places[event.destination]
        if event.card:
            card = self.numbers[event.card]
            self._pin([card], source)
            self.suspects[source].remove(card)
            self.suspects[destination].add(card)
            for guess in self.guesses:
                guess[source].remove(card)
                guess[destination].append(card)
        else:
            self.suspects[destination] |= self.suspects[source]
            parting = event.cause in ("give", "overflow", "flight", "gift", "thrown", "pass")
            random = self.rng.random
            for guess in self.guesses:
                cards = guess[source]
                if event.cause == "final":  # One of the four parts, even from a larger hold.
                    held = [card // PARTS for card in cards]
                    index = self.rng.choice([at for at, each in enumerate(held) if held.count(each) == PARTS])
                elif (parting or choosing) and random() < SENSIBLE:
                    held = [card // PARTS for card in guess[source if parting else destination]]
                    fits = [held.count(card // PARTS) + random() for card in cards]
                    index = fits.index(min(fits) if parting else max(fits))
                else:
                    index = int(random() * len(cards))
                guess[destination].append(cards.pop(index))
        if not self.guesses[0][source]:
            self.suspects[source].clear()

    def break_up(self, seat: int) -> None:
        """A pirate who ends a turn without showing a treasure has no complete one."""
        for guess in self.guesses:
            hold = guess[seat]
            treasures = [card // PARTS for card in hold] if len(hold) >= PARTS else []
            if complete := [card for card in hold if treasures.count(card // PARTS) == PARTS]:
                exchanges = [
                    (card, place, other)
                    for place, cards in enumerate(guess)
                    for card in complete
                    if place != seat and card in self.suspects[place]
                    for other in cards
                    if other in self.suspects[seat]
                ]
                if exchanges:
                    card, place, other = self.rng.choice(exchanges)
                    hold[hold.index(card)], guess[place][guess[place].index(other)] = other, card

    def _pin(self, cards: Sequence[int], here: int) -> None:
        """These cards are in this place, and so in no other."""
        for suspects in self.suspects:
            suspects.difference_update(cards)
        self.suspects[here].update(cards)
        for guess in self.guesses:
            for card in cards:
                if card not in guess[here]:
                    self._bring(guess, card, here)

    def _bring(self, guess: _Guess, card: int, here: int) -> None:
        """Put a card in its place, and fill the gap that it leaves by the shortest chain of possible moves."""
        gap = next(place for place, cards in enumerate(guess) if card in cards)
        guess[gap].remove(card)
        guess[here].append(card)
        steps: dict[int, tuple[int, int]] = {}
        reached = [here]
        for place in reached:
            for target in (gap, *range(len(guess))):
                if target not in reached and (free := [c for c in guess[place] if c in self.suspects[target]]):
                    steps[target] = place, free[int(self.rng.random() * len(free))]
                    reached.append(target)
                    if target == gap:
                        break
            if gap in steps:
                break
        while gap != here:
            place, moved = steps[gap]
            guess[place].remove(moved)
            guess[gap].append(moved)
            gap = place
