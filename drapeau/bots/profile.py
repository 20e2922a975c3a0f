"""What each card of a deck is good for, worked out once from its value and powers."""

from collections.abc import Iterable, Mapping
from typing import Final, Literal

from drapeau.bots.duel_model import Face, Habits, order, solve
from drapeau.bots.power_worth import USUAL, effect_worth, label, ship_worth
from drapeau.cards import Card, Deck
from drapeau.decks import DECK_NAMES, builtin_deck
from drapeau.powers import Bonus, Effect, Post, Trick, applies
from drapeau.strength import Stance

TRICKY_SHARE: Final = 0.1
"""A deck in which more of the cards than this have `fight` powers is played with other learnt weights."""


class Profile:
    """The lasting figures of one deck. A `naive` one takes every card in a fight at its printed value."""

    def __init__(self, deck: Deck, naive: bool) -> None:
        self.deck, self.cards, self._naive = deck, deck.cards, naive
        total = sum([card.copies for card in deck.cards.values()])
        self.shares = {name: card.copies / total for name, card in deck.cards.items()}
        tricky = sum([share for name, share in self.shares.items() if deck.cards[name].fight]) > TRICKY_SHARE
        self.style: Literal["plain", "tricky"] = "tricky" if tricky else "plain"
        self.learnt = any(deck == builtin_deck(name) for name in DECK_NAMES)
        """Whether the weights of that style were learnt on this very deck."""
        self.good_card = max(1.0, _better_of_two((deck.cards[n].value, share) for n, share in self.shares.items()))
        """The printed value to expect of a card committed to a boarding."""
        self.attack_faces = {name: self._face(card, "duel-attacker") for name, card in deck.cards.items()}
        self.defence_faces = {name: self._face(card, "duel-defender") for name, card in deck.cards.items()}
        self._habits: dict[tuple[int, int], Habits] = {}
        self._punches: dict[tuple[Post, int, int], tuple[dict[str, float], float]] = {}
        odds = self.duel_odds(self.by_face(self.defence_faces, self.shares), 0, 3)
        self.attack_odds = {name: max(odds[face]) for name, face in self.attack_faces.items()}
        """The usual chance of winning a duel as the attacker, with each card."""
        upsets = self.habits(0, 3).upset
        self.defence_odds = {name: upsets[face][0] for name, face in self.defence_faces.items()}
        self.punch = self.punches(Stance(0, "attacker", 1, 0, (2,)))[0]
        self.on_ship = {n: sum([ship_worth(p, self.good_card) for p in c.powers]) for n, c in deck.cards.items()}
        """What each permanent is worth once laid."""
        self.in_hand = {name: self._in_hand(name, card) for name, card in deck.cards.items()}
        """What is given up by spending each card."""
        self.kept = {name: _kept(card, self.in_hand[name]) for name, card in deck.cards.items()}
        """Roughly, the chance that a card drawn earlier is still in the hand."""
        self.labels = {n: tuple(dict.fromkeys(map(label, (*c.effects, *c.powers)))) for n, c in deck.cards.items()}
        self.ally_hazards: list[tuple[float, Effect]] = [
            (self.shares[name], power)
            for name, card in deck.cards.items()
            for power in card.fight
            if type(power) is Effect and power.who == "enemy-allies" and not naive
        ][:8]
        """What a hidden card may do to the other side's allies, with that card's share of the deck."""

    def habits(self, margin: int, choice: int) -> Habits:
        """How duels are played when the ships give the attacker a margin, and the defender has so many cards."""
        key = margin, max(1, min(choice, 4))
        if key not in self._habits:
            attack, defence = (self.by_face(faces, self.shares) for faces in (self.attack_faces, self.defence_faces))
            self._habits[key] = solve(attack, defence, *key)
        return self._habits[key]

    def duel_odds(self, unseen: Mapping[Face, float], margin: int, choice: int) -> dict[Face, tuple[float, float]]:
        """For each face of an attacker, the chances that the defender's card counts as lower, and as higher."""
        favour = self.habits(margin, choice).favour
        total = sum([count * favour[face] for face, count in unseen.items()]) or 1.0
        odds = {}
        for mine in dict.fromkeys(self.attack_faces.values()):
            sums = [0.0, 0.0, 0.0]
            for face, count in unseen.items():
                sums[order(mine, face, margin)] += count * favour[face]
            odds[mine] = sums[-1] / total, sums[1] / total
        return odds

    def punches(self, stance: Stance) -> tuple[Mapping[str, float], float]:
        """What each card should bring to a boarding from a stance, tricks included; and the better of any two."""
        key = stance.post, stance.allies, len(stance.enemy_allies)
        if key not in self._punches:
            each = {name: self._punch(card, *key) for name, card in self.cards.items()}
            self._punches[key] = each, _better_of_two((each[name], share) for name, share in self.shares.items())
        return self._punches[key]

    @staticmethod
    def by_face(faces: Mapping[str, Face], amounts: Mapping[str, float]) -> dict[Face, float]:
        """Amounts of cards, added up by face."""
        sums: dict[Face, float] = {}
        for name, amount in amounts.items():
            sums[faces[name]] = sums.get(faces[name], 0.0) + amount
        return sums

    def _face(self, card: Card, post: Post) -> Face:
        reverses = any(type(power) is Trick and power.do == "reverse" and applies(power, post) for power in card.fight)
        return round(self._punch(card, post, 0, 0)), reverses and not self._naive

    def _punch(self, card: Card, post: Post, allies: int, enemy_allies: int) -> float:
        value, tricks = float(card.value), 0.0
        for power in () if self._naive else card.fight:
            if type(power) is Bonus and applies(power, post):
                times = (
                    allies if power.per == "ally" else enemy_allies if power.per == "enemy-ally" else USUAL[power.per]
                )
                copied = max(value, 1.1 * self.good_card)
                value = copied if power.mode == "copy" else power.amount * times + value * (power.mode == "add")
            elif type(power) is Trick and power.do != "reverse" and applies(power, post):
                tricks += 0.7 * self.good_card * min(power.count, 2)
        return max(0.0, value) + tricks

    def _in_hand(self, name: str, card: Card) -> float:
        duelling = 0.6 * max(0.0, self.attack_odds[name] - 0.55) + 0.3 * max(0.0, self.defence_odds[name] - 0.3)
        effect = sum([effect_worth(each) * (0.12 if each.do == "draw" else 0.85) for each in card.effects])
        return duelling + 0.08 * self.punch[name] / self.good_card + max(0.0, effect + 0.3 * self.on_ship[name])


_recent: Final[dict[tuple[int, bool], Profile]] = {}


def profile_of(deck: Deck, naive: bool = False) -> Profile:
    """A deck's profile. The last few are kept."""
    key = id(deck), naive  # A profile holds its deck, so that id is not used again while it is kept.
    profile = _recent.get(key)
    if profile is None:
        if len(_recent) > 7:
            _recent.clear()
        profile = _recent[key] = Profile(deck, naive)
    return profile


def _kept(card: Card, in_hand: float) -> float:
    """Permanents are laid early and cheap specials soon played, while a crew card waits for a fight."""
    if card.kind == "permanent":
        return 0.4
    return min(1.0, 0.1 + 2.5 * in_hand if card.kind == "special" else 0.65 + 1.4 * in_hand)


def _better_of_two(values: Iterable[tuple[float, float]]) -> float:
    """The mean of the larger of two draws, given each value's chance."""
    mean = below = 0.0
    for value, share in sorted(values):
        mean += value * ((below + share) ** 2 - below**2)
        below += share
    return mean
