"""The ten cards that every family has."""

from typing import Final, Literal, TypeAlias, get_args

Card: TypeAlias = Literal[
    "archer", "soldier", "spy", "heir", "lord", "shapeshifter", "assassination", "decree", "conspiracy", "ambush"
]

CARDS: Final[tuple[Card, ...]] = get_args(Card)

CHARACTERS: Final[frozenset[Card]] = frozenset({"archer", "soldier", "spy", "heir", "lord", "shapeshifter"})
"""The cards that stay in the Line once revealed. The other four act once and are discarded."""

HAND_SIZE: Final = 7
ROUNDS: Final = 6
SEATS: Final = range(2, 6)

STARTING_INFLUENCE: Final = 1
ELIMINATION_PAYS: Final = 1
HEIR_PAYS: Final = 2
AMBUSH_PAYS: Final = 4
"""For an Ambush that an opponent eliminates."""
WASTED_AMBUSH_PAYS: Final = 1
"""For an Ambush that its own family reveals or eliminates."""
