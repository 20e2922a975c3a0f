"""What Treasure cards are worth to a hold, and which to take or part with.

Every rule of thumb scores in the same unit: a pair of parts is worth 1.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from drapeau.bots.reading import Reading
from drapeau.cards import HOLD_LIMIT, treasure_of
from drapeau.moves import Move
from drapeau.state import Place, State, added, without

SET_WORTH = (0.0, 0.25, 1.0, 2.6, 12.0)
"""By the number of parts of one treasure."""
SECOND_SET = 0.3
"""The share that counts of any set but the best."""
SPARE = 0.05
"""Any card is something to flee with, and shields the others from a random pick."""


@lru_cache(maxsize=4096)
def worth(hold: tuple[str, ...]) -> float:
    """Of the cards that would be kept."""
    total, room, share = 0.0, HOLD_LIMIT, 1.0
    for count in sorted(Counter(map(treasure_of, hold)).values(), reverse=True):
        kept = min(count, room)
        total += share * SET_WORTH[kept] + SPARE * kept
        room, share = room - kept, SECOND_SET
    return total


@lru_cache(maxsize=4096)
def gains(hold: tuple[str, ...]) -> tuple[Mapping[str, float], float]:
    """What one more part would add: for each treasure begun, the best first, and for any other."""
    now = worth(hold)
    begun = {treasure_of(card): worth(added(hold, card)) - now for card in hold}
    return dict(sorted(begun.items(), key=lambda item: -item[1])), worth(added(hold, "")) - now


@lru_cache(maxsize=4096)
def losses(hold: tuple[str, ...]) -> tuple[float, float, float]:
    """What losing a card would cost: the least useful, one at random, and the most useful."""
    costs = [worth(hold) - worth(without(hold, card)) for card in hold] or [0.0]
    return min(costs), sum(costs) / len(costs), max(costs)


def gain_by_choice(hold: tuple[str, ...], place: Place, reading: Reading) -> float:
    """What looking through a place and taking a card should bring."""
    begun, other = gains(hold)
    total, missed = 0.0, 1.0
    for treasure, gain in begun.items():
        chance = reading.chance(place, treasure)
        total += missed * chance * gain
        missed *= 1 - chance
    return total + missed * other


def gain_at_random(hold: tuple[str, ...], place: Place, size: int, reading: Reading) -> float:
    """What a card picked blind from a place should bring."""
    if not size:
        return 0.0
    begun, other = gains(hold)
    return other + sum([reading.parts(place, treasure) / size * (gain - other) for treasure, gain in begun.items()])


def score_takes(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """Take what adds most; failing that, what its owner would miss most."""
    assert state.transfer
    begun, other = gains(state.holds[state.seat])
    source = state.transfer.source
    scores = []
    for move in moves:
        treasure = treasure_of(move.card)
        score = begun.get(treasure, other) + _promise(state, treasure, reading)
        if isinstance(source, int):
            theirs = state.holds[source]
            score += reading.spite * (worth(theirs) - worth(without(theirs, move.card)))
        scores.append(score)
    return scores


def score_partings(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """Give or throw away what is least missed, and of least use to whoever may get it."""
    assert state.transfer
    hold, receiver = state.holds[state.seat], state.transfer.destination
    scores = []
    for move in moves:
        treasure = treasure_of(move.card)
        score = worth(without(hold, move.card)) - _promise(state, treasure, reading)
        if isinstance(receiver, int):
            score -= 0.5 * reading.spite * reading.parts(receiver, treasure) ** 2
        else:
            score -= 0.15 * reading.spite * _best_rival(state, treasure, reading) ** 2
        scores.append(score)
    return scores


def _promise(state: State, treasure: str, reading: Reading) -> float:
    """A treasure is easier to finish when its other parts lie on the island or in the pile."""
    return 0.1 * reading.parts("island", treasure) + 0.05 * reading.parts("pile", treasure)


def _best_rival(state: State, treasure: str, reading: Reading) -> float:
    return max([reading.parts(seat, treasure) for seat in range(len(state.pirates)) if seat != state.seat])
