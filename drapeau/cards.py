"""What a deck is made of. The rules know powers, and no card by its id."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Final, Literal, TypeAlias, get_args

from msgspec import Struct

from drapeau.powers import HOLD_LIMIT as HOLD_LIMIT
from drapeau.powers import PERMANENT_LIMIT as PERMANENT_LIMIT
from drapeau.powers import Abilities, Bonus, Effect, Power, Trick, gather

Kind: TypeAlias = Literal["crew", "permanent", "special"]
Trait: TypeAlias = Literal[
    "combat", "attack", "defence", "support", "boarding_cards", "no_flight", "wins_ties", "draw", "dig"
]
EffectName: TypeAlias = Literal[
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
EFFECTS: Final[tuple[EffectName, ...]] = get_args(EffectName)

SEATS: Final = range(2, 7)
PARTS: Final = 4
"""Of one treasure."""
STARTING_HAND: Final = 5
FULL_HAND: Final = 6
"""With this many cards in hand, `draw adventure` is not allowed."""

Names: TypeAlias = Mapping[str, str]
"""By language code: always `en` and `fr`, and any others. Read it with `name_in`."""
Texts: TypeAlias = Mapping[str, str]
"""A card's own wording by language code, with `""` for every language. Read it with `text_in`."""
Traits: TypeAlias = Mapping[Trait, int]
"""Only those that the card has; a yes-or-no trait is 1."""


class Pirate(Struct, frozen=True):
    """A pirate. `powers` has all that they do, the traits included."""

    names: Names
    traits: Traits
    powers: tuple[Power, ...] = ()
    texts: Texts = {}
    picture: str | None = None


class Card(Struct, frozen=True):
    """An Adventure card. `powers`, `effects` and `fight` have all that it does; `traits` and `effect` are shorthand."""

    names: Names
    kind: Kind
    value: int
    copies: int
    traits: Traits
    effect: EffectName | None
    powers: tuple[Power, ...] = ()
    """A permanent's, once it is laid."""
    effects: tuple[Effect, ...] = ()
    """A special's, in order."""
    fight: tuple[Bonus | Trick | Effect, ...] = ()
    """What the card does when it is turned in a duel or a boarding."""
    texts: Texts = {}
    picture: str | None = None


class Deck(Struct, frozen=True, dict=True):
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

    def abilities(self, pirate: str, permanents: tuple[str, ...]) -> Abilities:
        """What a ship can do. The rules ask at every step, so the answers are kept."""
        known = self._abilities
        found = known.get((pirate, permanents))
        if found is None:
            if len(known) > 4096:
                known.clear()
            sourced = [(pirate, power) for power in self.pirates[pirate].powers]
            sourced += [(card, power) for card in permanents for power in self.cards[card].powers]
            found = known[pirate, permanents] = gather(sourced)
        return found

    @cached_property
    def _abilities(self) -> dict[tuple[str, tuple[str, ...]], Abilities]:
        return {}

    def adventure_cards(self) -> list[str]:
        """Every copy of every Adventure card."""
        return [name for name, card in self.cards.items() for _ in range(card.copies)]

    def treasure_cards(self, seats: int) -> list[str]:
        """The Treasure cards in play for a number of pirates."""
        treasures = list(self.treasures)[: self.treasures_in_play[seats]]
        return [f"{treasure}-{part}" for treasure in treasures for part in range(1, PARTS + 1)]


def name_in(names: Names, language: str) -> str:
    """A name in a language such as `pt-BR`; failing that in `pt`, then in English."""
    return text_in(names, language) or names["en"]


def text_in(texts: Texts, language: str) -> str | None:
    """A card's own wording in a language, if it has any. Without one, the wording is built from its powers."""
    code = language.lower().replace("_", "-")
    return texts.get(code) or texts.get(code.partition("-")[0]) or texts.get("")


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
