"""A bot's reading of the table: where the treasures probably are, and who is close to winning."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from drapeau.bots.odds import Odds
from drapeau.cards import PARTS, treasure_of
from drapeau.events import Event, TreasureMoved
from drapeau.memory import last_seen
from drapeau.state import Place
from drapeau.views import View

DANGER = (0.0, 0.05, 0.25, 1.0, 2.5)
"""What it is worth to take a part from a rival's best set, by its size."""


class Reading(Struct, frozen=True):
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


def recall(view: View, events: Sequence[Event], odds: Odds) -> Reading:
    """The reading of a player who remembers where they last saw each card, and reasons no further."""
    table = view.table
    sizes: dict[Place, int] = {seat: ship.hold_size for seat, ship in enumerate(table.ships)}
    sizes |= {"island": table.island, "pile": table.treasure_pile}
    sightings = [(seen.place, treasure_of(card), seen.certain) for card, seen in last_seen(view, events).items()]
    together = Counter([(place, treasure) for place, treasure, _ in sightings])
    expected = dict.fromkeys(together, 0.0)
    lost = dict.fromkeys(list(table.deck.treasures)[: table.deck.treasures_in_play[len(table.ships)]], float(PARTS))
    unknown = {place: float(size) for place, size in sizes.items()}
    for place, treasure, certain in sorted(sightings, key=lambda sighting: not sighting[2]):
        # Pirates keep their sets, and throw away odd cards.
        stayed = 1.0 if certain else 0.75 if together[place, treasure] > 1 else 0.5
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
    return Reading(odds, expected, lost, shares, danger, spite_among(len(table.ships)))


def _danger(parts: float) -> float:
    whole = min(int(parts), PARTS - 1)
    return DANGER[whole] + (parts - whole) * (DANGER[whole + 1] - DANGER[whole])
