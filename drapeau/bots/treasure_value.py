"""What Treasure cards are worth to the hold of the seat to act, and which to take or part with.

Every heuristic scores in the same unit: a pair of parts is worth 1.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct

from drapeau.bots.beliefs import Beliefs
from drapeau.cards import PARTS, treasure_of
from drapeau.moves import Move
from drapeau.state import Place, State, added, perk, without
from drapeau.supply import not_set_aside

SET_WORTH = (0.0, 0.25, 1.0, 2.6, 12.0)
"""By the number of parts of one treasure."""
SECOND_SET = 0.3
"""The share that counts of any set but the best."""
SPARE = 0.05
"""Any card is something to flee with, and shields the others from a random pick."""


class HoldValue(Struct, frozen=True):
    """What one card more, or one less, would change for a hold."""

    begun: Mapping[str, float]
    """The gain from a part of each treasure begun, the best first."""
    other: float
    """The gain from a part of any other."""
    least: float
    average: float
    most: float
    """The losses from the least useful card, one at random, and the most useful."""

    def by_choice(self, place: Place, beliefs: Beliefs) -> float:
        """What looking through a place and taking a card should bring."""
        total, missed = 0.0, 1.0
        for treasure, gain in self.begun.items():
            chance = beliefs.chance(place, treasure)
            total += missed * chance * gain
            missed *= 1 - chance
        return total + missed * self.other

    def at_random(self, place: Place, size: int, beliefs: Beliefs) -> float:
        """What a card picked blind from a place should bring."""
        if not size:
            return 0.0
        other = self.other
        return other + sum([beliefs.parts(place, each) / size * (gain - other) for each, gain in self.begun.items()])


def hold_value(state: State) -> HoldValue:
    """That of the seat to act."""
    return _hold_value(state.holds[state.seat], perk(state, state.seat, "hold"))


@lru_cache(maxsize=8192)
def worth(hold: tuple[str, ...], room: int) -> float:
    """Of the cards that would be kept."""
    total, share = 0.0, 1.0
    for count in sorted(Counter(map(treasure_of, hold)).values(), reverse=True):
        kept = min(count, room, PARTS)
        total += share * SET_WORTH[kept] + SPARE * kept
        room, share = room - kept, SECOND_SET
    return total


@lru_cache(maxsize=4096)
def _hold_value(hold: tuple[str, ...], room: int) -> HoldValue:
    now = worth(hold, room)
    begun = {treasure_of(card): worth(added(hold, card), room) - now for card in hold}
    costs = [now - worth(without(hold, card), room) for card in hold] or [0.0]
    best_first = dict(sorted(begun.items(), key=lambda item: -item[1]))
    return HoldValue(best_first, worth(added(hold, ""), room) - now, min(costs), sum(costs) / len(costs), max(costs))


def score_takes(state: State, moves: Sequence[Move], beliefs: Beliefs) -> list[float]:
    """Take what adds most; failing that, or to sink it, what its owner would miss most."""
    assert state.transfer
    hold, source = hold_value(state), state.transfer.source
    scores = []
    for move in moves:
        treasure = treasure_of(move.card)
        score = hold.begun.get(treasure, hold.other) + _promise(treasure, beliefs)
        if state.transfer.destination == "island":
            score /= 2
        if isinstance(source, int):
            theirs, room = state.holds[source], perk(state, source, "hold")
            score += beliefs.spite * (worth(theirs, room) - worth(without(theirs, move.card), room))
        scores.append(score)
    return scores


def score_partings(state: State, moves: Sequence[Move], beliefs: Beliefs) -> list[float]:
    """Give or throw away what is least missed, and of least use to whoever may get it."""
    assert state.transfer
    seat, receiver = state.seat, state.transfer.destination
    hold, room = not_set_aside(state, seat, state.holds[seat]), perk(state, seat, "hold")
    scores = []
    for move in moves:
        treasure = treasure_of(move.card)
        score = worth(without(hold, move.card), room) - _promise(treasure, beliefs)
        if isinstance(receiver, int):
            score -= 0.5 * beliefs.spite * beliefs.parts(receiver, treasure) ** 2
        else:
            score -= 0.15 * beliefs.spite * best_rival(state, treasure, beliefs) ** 2
        scores.append(score)
    return scores


def best_rival(state: State, treasure: str, beliefs: Beliefs) -> float:
    """The most parts of a treasure that any other pirate should have."""
    return max([beliefs.parts(seat, treasure) for seat in range(len(state.pirates)) if seat != state.seat])


def _promise(treasure: str, beliefs: Beliefs) -> float:
    """A treasure is easier to finish when its other parts lie on the island or in the pile."""
    return 0.1 * beliefs.parts("island", treasure) + 0.05 * beliefs.parts("pile", treasure)
