"""What a deck is made of. The rules know traits and effects, and no card by its id."""

from collections.abc import Iterable, Mapping
from typing import Final, Literal, TypeAlias, get_args

from msgspec import Struct

Kind: TypeAlias = Literal["crew", "permanent", "special"]
Trait: TypeAlias = Literal[
    "combat", "attack", "defence", "support", "boarding_cards", "no_flight", "wins_ties", "draw", "dig"
]
Effect: TypeAlias = Literal[
    "see-holds",
    "draw-three",
    "search-island",
    "seize-flag",
    "sink-treasure",
    "swap-treasure",
    "board-by-surprise",
    "destroy-permanent",
    "steal-permanent",
]

TRAITS: Final[tuple[Trait, ...]] = get_args(Trait)
YES_OR_NO_TRAITS: Final[tuple[Trait, ...]] = ("no_flight", "wins_ties")
EFFECTS: Final[tuple[Effect, ...]] = get_args(Effect)

SEATS: Final = range(2, 7)
PARTS: Final = 4
"""Of one treasure."""
HOLD_LIMIT: Final = 4
PERMANENT_LIMIT: Final = 3
STARTING_HAND: Final = 5
FULL_HAND: Final = 6
"""With this many cards in hand, `draw adventure` is not allowed."""

Names: TypeAlias = Mapping[str, str]
"""By language: always both `en` and `fr`."""
Traits: TypeAlias = Mapping[Trait, int]
"""Only those that the card has; a yes-or-no trait is 1."""


class Pirate(Struct, frozen=True):
    names: Names
    traits: Traits


class Card(Struct, frozen=True):
    """An Adventure card. Only a permanent has traits, and only a special an effect."""

    names: Names
    kind: Kind
    value: int
    copies: int
    traits: Traits
    effect: Effect | None


class Deck(Struct, frozen=True):
    """Every card of a game, by id."""

    treasures_in_play: Mapping[int, int]
    """For each number of pirates that the deck offers, how many of the first treasures are used."""
    treasures: Mapping[str, Names]
    pirates: Mapping[str, Pirate]
    cards: Mapping[str, Card]

    def trait(self, pirate: str, permanents: tuple[str, ...], name: Trait) -> int:
        """A trait of a pirate and their permanents, added up."""
        total = self.pirates[pirate].traits.get(name, 0)
        for card in permanents:
            total += self.cards[card].traits.get(name, 0)
        return total

    def adventure_cards(self) -> list[str]:
        """Every copy of every Adventure card."""
        return [name for name, card in self.cards.items() for _ in range(card.copies)]

    def treasure_cards(self, seats: int) -> list[str]:
        """The Treasure cards in play for a number of pirates."""
        treasures = list(self.treasures)[: self.treasures_in_play[seats]]
        return [f"{treasure}-{part}" for treasure in treasures for part in range(1, PARTS + 1)]


def treasure_of(card: str) -> str:
    """`gold` for `gold-3`."""
    return card[:-2]


def most_parts(hold: Iterable[str]) -> int:
    """The most parts of any one treasure among some Treasure cards."""
    treasures = list(map(treasure_of, hold))
    return max(map(treasures.count, treasures), default=0)


def part_of(card: str) -> int:
    """3 for `gold-3`."""
    return int(card[-1])
