"""What a deck is made of. The rules know powers, and no card by its id."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from drapeau.powers import Abilities, Bonus, Effect, Power, Trick, gather

Kind: TypeAlias = Literal["crew", "permanent", "special"]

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

UNNAMED: Final = "*"
"""The id of a shared power that a deck file repeats on each of its pirates."""


class Pirate(Struct, frozen=True):
    """A pirate, or a power that all the pirates share."""

    names: Names
    powers: tuple[Power, ...] = ()
    texts: Texts = {}
    shorts: Texts = {}
    """The wording in a few words."""
    picture: str | None = None


class Card(Struct, frozen=True):
    """An Adventure card."""

    names: Names
    kind: Kind
    value: int
    copies: int
    powers: tuple[Power, ...] = ()
    """A permanent's, once it is laid."""
    effects: tuple[Effect, ...] = ()
    """A special's, in order."""
    fight: tuple[Bonus | Trick | Effect, ...] = ()
    """What the card does when it is turned in a duel or a boarding."""
    texts: Texts = {}
    shorts: Texts = {}
    """The wording in a few words."""
    picture: str | None = None


class Deck(Struct, frozen=True, dict=True):
    """Every card of a game, by id."""

    treasures_in_play: Mapping[int, int]
    """For each number of pirates that the deck offers, how many of the first treasures are used."""
    treasures: Mapping[str, Names]
    pirates: Mapping[str, Pirate]
    cards: Mapping[str, Card]
    shared: Mapping[str, Pirate] = {}
    """The powers that every pirate has."""

    def source(self, name: str) -> Pirate | Card:
        """Whatever has powers, by id."""
        return self.cards.get(name) or self.pirates.get(name) or self.shared[name]

    def abilities(self, pirate: str, permanents: tuple[str, ...]) -> Abilities:
        """What a ship can do. The rules ask at every step, so the answers are kept."""
        known = self._abilities
        found = known.get((pirate, permanents))
        if found is None:
            if len(known) > 4096:
                known.clear()
            sources = (pirate, *self.shared, *permanents)
            sourced = [(source, power) for source in sources for power in self.source(source).powers]
            found = known[pirate, permanents] = gather(sourced)
        return found

    @cached_property
    def _abilities(self) -> dict[tuple[str, tuple[str, ...]], Abilities]:
        return {}

    def namesakes(self, language: str) -> Mapping[str, tuple[str, ...]]:
        """For each id whose name in a language is also another's, all the ids with that name, in the deck's order."""
        if language not in self._namesakes:
            groups: dict[str, tuple[str, ...]] = {}
            entries = {name: self.source(name).names for name in (*self.pirates, *self.shared, *self.cards)}
            for name, names in {**self.treasures, **entries}.items():
                if names:
                    key = name_in(names, language).casefold()
                    groups[key] = (*groups.get(key, ()), name)
            self._namesakes[language] = {name: ids for ids in groups.values() if len(ids) > 1 for name in ids}
        return self._namesakes[language]

    @cached_property
    def _namesakes(self) -> dict[str, Mapping[str, tuple[str, ...]]]:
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


def complete_treasure(hold: Sequence[str]) -> str | None:
    """The treasure of which a hold has every part, if any."""
    if len(hold) >= PARTS:
        treasures = list(map(treasure_of, hold))
        for treasure in treasures[: len(hold) - PARTS + 1]:
            if treasures.count(treasure) == PARTS:
                return treasure
    return None
