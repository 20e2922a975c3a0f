"""The cards of the three boxes, and the numbers printed in the rules."""

from typing import Final, Literal, TypeAlias, get_args

Character: TypeAlias = Literal[
    "archer", "soldier", "spy", "heir", "lord", "shapeshifter",
    "apothecary", "cutthroat", "felon", "prince", "twin", "queen", "schemer",
    "deserter", "judge", "diplomat", "empress", "fanatic", "informer",
]  # fmt: skip
"""A card that stays face up in the Line once revealed, and acts in every round."""

Intrigue: TypeAlias = Literal[
    "assassination", "decree", "conspiracy", "ambush",
    "bribery", "impersonation", "plot", "trap",
    "infiltration", "rebellion", "deal", "extortion",
]  # fmt: skip
"""A card that acts only when it is revealed or eliminated."""

Card: TypeAlias = Literal[Character, Intrigue]

ALL_CARDS: Final[tuple[Card, ...]] = get_args(Card)
CHARACTERS: Final[frozenset[Card]] = frozenset(get_args(Character))
ORDER: Final[dict[Card, int]] = {card: index for index, card in enumerate(ALL_CARDS)}
"""The order in which a hand is held: characters, then intrigues."""

CARDS: Final[tuple[Card, ...]] = (
    "archer", "soldier", "spy", "heir", "lord", "shapeshifter", "assassination", "decree", "conspiracy", "ambush",
)  # fmt: skip
"""The ten cards of the base box, which a position has unless it names others."""

HAND_SIZE: Final = 7
ROUNDS: Final = 6
SEATS: Final = range(2, 6)
VERDICTS: Final = 5

STARTING_INFLUENCE: Final = 1
ELIMINATION_PAYS: Final = 1
HEIR_PAYS: Final = 2
AMBUSH_PAYS: Final = 4
"""For an Ambush that an opponent eliminates."""
WASTED_AMBUSH_PAYS: Final = 1
"""For an Ambush that its own family reveals or eliminates."""
TRAP_TAKES: Final = 3
EXTORTION_PAYS: Final = 2
"""For each of the attacker's cards in the Line."""
INFILTRATION_PAYS: Final = 2
"""For each face-down card that its family eliminates, once it is in the reserve."""

SNARES: Final[frozenset[Card]] = frozenset({"ambush", "trap", "extortion"})
"""The intrigues that punish whoever eliminates them, and never pay the points on them."""
