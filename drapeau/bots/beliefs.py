"""A bot's beliefs: where the treasures probably are, and who is close to winning."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from drapeau.bots.profile import Odds, Profile
from drapeau.cards import PARTS, most_parts, treasure_of
from drapeau.events import Event, TreasureMoved
from drapeau.memory import Layout, last_seen, unseen_arrivals
from drapeau.state import Place
from drapeau.views import View

DANGER = (0.0, 0.05, 0.25, 1.0, 2.5)
"""What it is worth to take a part from a rival's best set, by its size."""


class Beliefs(Struct, frozen=True):
    """All that the heuristics know beyond the state."""

    profile: Profile
    odds: Odds
    expected: Mapping[tuple[Place, str], float]
    """How many parts of a treasure a place should have, beside its share of those that are `lost`."""
    lost: Mapping[str, float]
    """By treasure, how many parts could be anywhere."""
    shares: Mapping[Place, float]
    """The chance that such a part is in a place."""
    danger: Sequence[float]
    """By seat."""
    spite: float
    """What a rival's loss is worth, beside a gain of one's own."""

    def parts(self, place: Place, treasure: str) -> float:
        """How many parts of a treasure to expect in a place."""
        return self.expected.get((place, treasure), 0.0) + self.lost.get(treasure, 0.0) * self.shares.get(place, 0.0)

    def chance(self, place: Place, treasure: str) -> float:
        """Roughly, the chance of finding at least one."""
        known = min(1.0, self.expected.get((place, treasure), 0.0))
        return 1 - (1 - known) * float((1 - self.shares.get(place, 0.0)) ** self.lost.get(treasure, 0.0))


def spite_among(seats: int) -> float:
    """One rival's loss is shared with all the others."""
    return 0.8 / (seats - 1)


def counted_odds(view: View, profile: Profile) -> Odds:
    """The odds, leaving out the cards in sight."""
    permanents = [card for ship in view.table.ships for card in ship.permanents]
    down = [card for card, shown in zip(view.laid, view.table.ships[view.seat].laid, strict=True) if not shown]
    return Odds(profile, [*view.hand, *down, *view.table.discard, *permanents])


def recall(view: View, events: Sequence[Event], profile: Profile, odds: Odds) -> Beliefs:
    """The beliefs of a player who remembers where they last saw each card, and where it no longer was."""
    table = view.table
    unknown: dict[Place, float] = {seat: ship.hold_size for seat, ship in enumerate(table.ships)}
    unknown |= {"island": table.island, "pile": table.treasure_pile}
    seen = last_seen(view, events)
    sightings = [(each.place, treasure_of(card), each.certain) for card, each in seen.items() if not each.gone]
    together = Counter([(place, treasure) for place, treasure, _ in sightings])
    doubtful = Counter([place for place, _, certain in sightings if not certain])
    expected, arrivals = dict.fromkeys(together, 0.0), unseen_arrivals(events)
    lost = dict.fromkeys(list(table.deck.treasures)[: table.deck.treasures_in_play[len(table.ships)]], float(PARTS))
    for place, treasure, certain in sorted(sightings, key=lambda sighting: not sighting[2]):
        stayed = 1.0
        if not certain:
            # Pirates keep their sets, and throw away odd cards. A place holds nothing but what was seen and what came.
            least = (unknown[place] - arrivals.get(place, unknown[place])) / doubtful[place]
            stayed = min(1.0, max(least, 0.75 if together[place, treasure] > 1 else 0.5))
            doubtful[place] -= 1
        stayed = min(stayed, unknown[place])
        expected[place, treasure] += stayed
        lost[treasure] = max(0.0, lost[treasure] - stayed)
        unknown[place] -= stayed
    room = sum(unknown.values()) or 1.0
    picks = Counter([e.destination for e in events if type(e) is TreasureMoved and e.cause in ("search", "swap")])
    best: dict[Place, float] = {}
    for (place, _), count in expected.items():
        best[place] = max(count, best.get(place, 0.0))
    danger = [
        _danger(best.get(seat, 0.0) + unknown[seat] * min(0.65, 0.42 + 0.06 * picks[seat]))
        for seat in range(len(table.ships))
    ]
    shares = {place: count / room for place, count in unknown.items()}
    for treasure, count in Counter(map(treasure_of, seen)).items():
        # A card that has been seen never goes back into the pile.
        expected["pile", treasure] = (PARTS - count - lost[treasure]) * shares["pile"]
    return Beliefs(profile, odds, expected, lost, shares, danger, spite_among(len(table.ships)))


def from_layouts(layouts: Sequence[Layout], profile: Profile, odds: Odds, seat: int | None) -> Beliefs:
    """The beliefs of a player who has guessed at the whole layout several times. With no `seat`, of an onlooker."""
    seats = len(layouts[0]) - 2
    places: list[Place] = [*range(seats), "island", "pile"]
    expected: dict[tuple[Place, str], float] = {}
    danger = [0.0] * seats
    for index, place in enumerate(places):
        for cards, times in Counter([layout[index] for layout in layouts]).items():
            share = times / len(layouts)
            for treasure in map(treasure_of, cards):
                expected[place, treasure] = expected.get((place, treasure), 0.0) + share
            if index < seats:
                danger[index] += share * DANGER[most_parts(cards)]
    if seat is not None:  # The others only suspect what this hold has.
        danger[seat] = (danger[seat] + sum(danger) / seats) / 2
    return Beliefs(profile, odds, expected, {}, {}, danger, spite_among(seats))


def _danger(parts: float) -> float:
    whole = min(int(parts), PARTS - 1)
    return DANGER[whole] + min(1.0, parts - whole) * (DANGER[whole + 1] - DANGER[whole])
