"""What Adventure cards are good for, worked out from a deck's values, traits and effects."""

from collections import Counter
from collections.abc import Sequence

from drapeau.cards import Deck, Effect, Trait

EFFECT_WORTH: dict[Effect | None, float] = {
    None: 0.0,
    "see-holds": 0.08,
    "draw-three": 0.1,
    "search-island": 0.5,
    "seize-flag": 0.2,
    "sink-treasure": 0.2,
    "swap-treasure": 0.8,
    "board-by-surprise": 0.3,
    "destroy-permanent": 0.03,
    "steal-permanent": 0.15,
}
"""Of a special kept in hand."""
TRAIT_WORTH: dict[Trait, float] = {
    "combat": 1.0,
    "attack": 0.4,
    "defence": 0.55,
    "support": 0.3,
    "boarding_cards": 0.3,
    "no_flight": 0.4,
    "wins_ties": 0.2,
    "draw": 0.35,
    "dig": 0.2,
}
"""Of a trait on a ship. Those that count in a combat are measured against the value of a good card."""
IN_COMBAT: tuple[Trait, ...] = ("combat", "attack", "defence", "support")


class Odds:
    """The figures of one deck, given the cards that cannot be in a rival's hand."""

    def __init__(self, deck: Deck, gone: Sequence[str] = ()) -> None:
        self.cards = deck.cards
        copies: Counter[int] = Counter()
        for card in deck.cards.values():
            copies[card.value] += card.copies
        for name in gone:
            copies[deck.cards[name].value] -= 1
        total = copies.total() or 1
        self.defence: dict[int, tuple[float, float]] = {}
        """By value, the chances that a defender's card is lower, and higher."""
        self.attack: dict[int, tuple[float, float]] = {}
        """The same for an attacker's card, which is more often a very low or very high one."""
        self.good_card = 0.0
        """The value to expect of a card committed to a boarding: the better of two."""
        below = 0.0
        for value in sorted(copies):
            upto = min(1.0, below + copies[value] / total)
            self.defence[value] = _extremes(below, 3), 1 - _extremes(upto, 3)
            self.attack[value] = _extremes(below, 6), 1 - _extremes(upto, 6)
            self.good_card += value * (upto**2 - below**2)
            below = upto
        self.good_card = max(1.0, self.good_card)
        self._kept: dict[str, float] = {}

    def duel(self, card: str, wins_ties: bool = False) -> tuple[float, float]:
        """The chances that an attacker who calls the likelier side wins, and loses, with this card."""
        lower, higher = self.defence[self.cards[card].value]
        loses = min(lower, higher)
        return 1 - loses if wins_ties else max(lower, higher), loses

    def on_ship(self, card: str) -> float:
        """What a permanent is worth once laid."""
        return sum(
            TRAIT_WORTH[name] * (amount / self.good_card if name in IN_COMBAT else amount)
            for name, amount in self.cards[card].traits.items()
        )

    def in_hand(self, name: str) -> float:
        """What is given up by spending a card."""
        if name not in self._kept:
            card = self.cards[name]
            fighting = 0.6 * max(0.0, self.duel(name)[0] - 0.55) + 0.08 * card.value / self.good_card
            self._kept[name] = fighting + EFFECT_WORTH[card.effect] + 0.3 * self.on_ship(name)
        return self._kept[name]


def _extremes(share: float, cards: int) -> float:
    """The chance of being within the lowest `share` of a deck, for the lowest or highest of a few cards."""
    return (share**cards + 1 - (1 - share) ** cards) / 2
