"""Each pirate's chance of winning, judged between two turns from a state whose cards are all dealt.

The judge is a small neural network. Each sign has a learnt row of numbers, and the rows of a pirate's signs are added
up. The first sum counts as it is; of the others, half count for the pirate by their size, and half against.
"""

from collections.abc import Hashable, Iterable, Sequence
from math import exp
from typing import Final, TypeAlias

from drapeau.bots import signs, weights
from drapeau.bots.profile import Profile
from drapeau.bots.signs import Standing
from drapeau.state import State

Row: TypeAlias = Sequence[int]

HALF: Final = 12
WIDTH: Final = 1 + 2 * HALF
SCALE: Final = 1000
"""Rows are in thousandths."""
_NOTHING: Final = (0,) * WIDTH


class Prospects:
    """A judge for the states of one search. It remembers the ships, hands and holds that it has seen."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._rows = profile, weights.prospects(profile.style)
        self._races: dict[Hashable, list[tuple[Standing, Row]]] = {}
        self._ships: dict[Hashable, Row] = {}
        self._hands: dict[Hashable, Row] = {}

    def chances(self, state: State) -> list[float]:
        """By seat. The state is at the start of a turn, or at the end of the game."""
        if state.step == "over":
            return [float(seat == state.turn) for seat in range(len(state.pirates))]
        race = *state.holds, state.island, state.turn, state.flag, state.stalled
        if race not in self._races:
            self._races[race] = [(each, self._sum(each.signs)) for each in signs.standings(state)]
        return softmax([self._score(state, seat, *each) for seat, each in enumerate(self._races[race])])

    def _score(self, state: State, seat: int, standing: Standing, race: Row) -> float:
        ship, hand = (state.pirates[seat], state.permanents[seat]), (state.hands[seat], standing.parts)
        if ship not in self._ships:
            self._ships[ship] = self._sum(signs.ship_signs(state, seat, self._profile))
        if hand not in self._hands:
            self._hands[hand] = self._sum(signs.hand_signs(*hand, self._profile))
        rows = [race, self._ships[ship], self._hands[hand]]
        if standing.foe is not None:
            rows.append(self._rows.get(signs.foe_sign(state.hands[standing.foe], self._profile), _NOTHING))
        first, *others = map(sum, zip(*rows, strict=True))
        return (first + sum(map(abs, others[:HALF])) - sum(map(abs, others[HALF:]))) / SCALE

    def _sum(self, names: Iterable[str]) -> Row:
        return list(map(sum, zip(*[self._rows.get(name, _NOTHING) for name in names], strict=True)))


def softmax(scores: Sequence[float]) -> list[float]:
    """Chances in proportion to the exponentials of the scores."""
    top = max(scores)
    odds = [exp(each - top) for each in scores]
    total = sum(odds)
    return [each / total for each in odds]
