"""The value network: each pirate's chance of winning, between two turns of a state whose cards are all dealt.

It has one hidden layer. Each feature has a learnt row of weights, and the rows of a pirate's features are added up.
The first sum counts as it is; of the others, half count for the pirate by their absolute value, and half against.
"""

import struct
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache
from math import exp
from typing import Final

from drapeau.bots import weights
from drapeau.bots.features import Standing, foe_feature, hand_features, ship_features, standings
from drapeau.bots.profile import Profile
from drapeau.state import State

HALF: Final = 24
WIDTH: Final = 1 + 2 * HALF
SCALE: Final = 1000
"""Rows are in thousandths."""
_LANES: Final = struct.Struct(f"<{WIDTH}i")
_TOP_BITS: Final = sum(1 << 32 * lane + 31 for lane in range(WIDTH))


class ValueNet:
    """The network for the states of one search. It caches the ships, hands and holds that it has seen."""

    def __init__(self, profile: Profile, rows: Mapping[str, int] | None = None) -> None:
        """`rows`, as `pack` returns them, stand in for the shipped weights."""
        self._profile, self._rows = profile, _shipped(profile.nearest) if rows is None else rows
        self._races: dict[Hashable, list[tuple[Standing, int]]] = {}
        self._ships: dict[Hashable, int] = {}
        self._hands: dict[Hashable, int] = {}

    def chances(self, state: State) -> list[float]:
        """By seat. The state is at the start of a turn, or at the end of the game."""
        if state.step == "over":
            return [float(seat == state.turn) for seat in range(len(state.pirates))]
        race = *state.holds, state.island, state.turn, state.flag, state.stalled
        if race not in self._races:
            self._races[race] = [(each, self._sum(each.features)) for each in standings(state)]
        return softmax([self._score(state, seat, *each) for seat, each in enumerate(self._races[race])])

    def _score(self, state: State, seat: int, standing: Standing, total: int) -> float:
        ship, hand = (state.pirates[seat], state.permanents[seat]), (state.hands[seat], standing.parts)
        if ship not in self._ships:
            self._ships[ship] = self._sum(ship_features(state, seat, self._profile))
        if hand not in self._hands:
            self._hands[hand] = self._sum(hand_features(*hand, self._profile))
        if standing.foe is not None:
            total += self._sum([foe_feature(state.hands[standing.foe], self._profile)])
        sums = _unpack(total + self._ships[ship] + self._hands[hand])
        return (sums[0] + sum(map(abs, sums[1 : 1 + HALF])) - sum(map(abs, sums[1 + HALF :]))) / SCALE

    def _sum(self, names: Iterable[str]) -> int:
        return sum([self._rows.get(name, 0) for name in names])


def softmax(scores: Sequence[float]) -> list[float]:
    """Chances in proportion to the exponentials of the scores."""
    top = max(scores)
    odds = [exp(each - top) for each in scores]
    total = sum(odds)
    return [each / total for each in odds]


@cache
def _shipped(deck: str) -> Mapping[str, int]:
    return pack(weights.value(deck))


def pack(rows: Mapping[str, Sequence[int]]) -> dict[str, int]:
    """Each row as one long integer, 32 bits to a number, so that a single addition adds two rows."""
    return {feature: sum([number << 32 * lane for lane, number in enumerate(row)]) for feature, row in rows.items()}


def _unpack(row: int) -> tuple[int, ...]:
    # Setting and then flipping the top bits undoes what each negative number borrowed from the next.
    return _LANES.unpack(((row + _TOP_BITS) ^ _TOP_BITS).to_bytes(_LANES.size, "little"))
