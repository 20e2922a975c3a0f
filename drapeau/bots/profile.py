"""What each card of a deck is good for, worked out once from its value and powers, and the odds of a duel.

The unit is that of all the bots' scores: a pair of parts is 1.
"""

from collections.abc import Iterable, Mapping
from typing import Final, assert_never

from drapeau.bots.duel_strategy import DuelStrategy, Face, order, solve
from drapeau.cards import Card, Deck
from drapeau.decks import builtin_deck
from drapeau.duel import tie_winner
from drapeau.powers import (
    HOLD_LIMIT,
    PERMANENT_LIMIT,
    Bonus,
    Effect,
    Guard,
    Per,
    Perk,
    PerkName,
    Post,
    Power,
    Threat,
    Trick,
    When,
    applies,
)
from drapeau.state import State
from drapeau.strength import Stance, duel_stances, margin

USUAL: Final[dict[Per | None, float]] = {
    None: 1, "ally": 0.6, "enemy-ally": 0.6, "treasure": 3, "enemy-treasure": 3, "permanent": 1, "enemy-permanent": 1,
}  # fmt: skip
"""How many times a bonus usually counts."""
_POSTS: Final[dict[Post, float]] = {
    "attacker": 0.35, "defender": 0.45, "attacking-ally": 0.12, "defending-ally": 0.12,
    "duel-attacker": 0.05, "duel-defender": 0.02,
}  # fmt: skip
"""Of a bonus as large as a good card."""
_PERKS: Final[dict[PerkName, float]] = {
    "boarding_cards": 0.3, "no_flight": 0.4, "wins_ties": 0.2, "draw": 0.35, "dig": 0.2, "hold": 0.3,
    "permanents": 0.05,
}  # fmt: skip
_GUARDS: Final[dict[Threat, float]] = {
    "special": 0.3, "duel": 0.25, "boarding": 0.35, "flight-loss": 0.25, "ally-loot": 0.15,
}  # fmt: skip
_TIMES: Final[dict[When, float]] = {
    "played": 1, "laid": 1, "each-turn": 3, "you-pass": 0.5, "you-flee": 0.4, "enemy-flees": 0.4, "you-stay-out": 0.7,
    "you-attack": 1.5, "you-are-attacked": 1.5, "turned": 0.5, "you-win": 1.2, "you-lose": 1,
}  # fmt: skip
"""How often a moment should come in the rest of a game."""
CARD: Final = 0.3
"""An Adventure card not yet seen."""


def effect_worth(effect: Effect) -> float:
    """Of an effect that happens once, to the pirate whose power it is."""
    treasure, chosen = effect.what == "treasure", effect.pick == "you"
    unit = {"card": CARD, "treasure": 0.4, "permanent": 0.4, "island": 0.4, None: 0.4}[effect.what] * min(
        effect.count, 4
    )
    rivals = 2.5 if effect.who == "others" else 1.0
    for_them = 1.0 if effect.who == "you" else 0.2 if effect.who == "everyone" else -0.3 * rivals
    match effect.do:
        case "draw":
            return unit * for_them
        case "salvage":
            return 1.5 * unit * for_them
        case "take":
            return unit * rivals * (2.5 if chosen and treasure else 0.7 if effect.pick == "owner" else 1.2)
        case "give":
            return -unit * rivals * (0.6 if effect.pick == "owner" else 1.3)
        case "discard":
            return -unit * for_them * (0.5 if effect.pick == "owner" else 2.0 if treasure else 0.6)
        case "swap":
            return unit * rivals * (2.3 if treasure else 0.8)
        case "look":
            return rivals * (0.05 if treasure else 0.02)
        case "pass-left" | "pass-right":
            return 0.15
        case "stall":
            return -unit * for_them
        case "seize-flag":
            return 0.25
        case "duel":
            return 0.25 if effect.prize == "flag" else 0.4 * chosen
        case "act-again":
            return 0.2 * min(3, effect.count - (effect.when == "played"))
        case "board":
            return 0.35 * effect.no_flight
        case _:
            assert_never(effect.do)


def ship_worth(power: Power, good_card: float) -> float:
    """Of a power of a pirate or of a permanent once laid."""
    match power:
        case Bonus():
            size = power.amount * USUAL[power.per] * (-1 if power.to_enemy else 1) / good_card
            return max(-3.0, min(3.0, size)) * sum([share for post, share in _POSTS.items() if applies(power, post)])
        case Perk(name, amount):
            usual = HOLD_LIMIT if name == "hold" else PERMANENT_LIMIT if name == "permanents" else 0
            return _PERKS[name] * min(3, amount - usual)
        case Guard(threat, discard):
            return _GUARDS[threat] * (1 if discard or threat == "ally-loot" else 2.5)
        case Effect():
            narrowed = 0.6 ** ((power.fight != "any") + (power.role != "any"))
            return effect_worth(power) * _TIMES[power.when] * narrowed
        case Trick():
            return 0.0
        case _:
            assert_never(power)


def label(power: Power) -> str:
    """The name under which a kind of power has its learnt weights."""
    match power:
        case Effect(prize="flag"):
            return "duel for the flag"
        case Effect(when="played"):
            return " ".join([power.do, *filter(None, [power.what]), *["all"] * (power.who in ("others", "everyone"))])
        case Effect():
            return power.when
        case Bonus():
            return "add per" if power.per else f"add {power.role if power.fight != 'duel' else power.fight}"
        case Perk():
            return power.name
        case Guard():
            return f"prevent {power.prevent}"
        case Trick():
            return power.do
        case _:
            assert_never(power)


TRICKY_SHARE: Final = 0.1
"""A deck in which more of the cards than this have `fight` powers is played with the weights of High Seas."""


class Profile:
    """The lasting figures of one deck. A `naive` one takes every card in a fight at its printed value."""

    def __init__(self, deck: Deck, naive: bool) -> None:
        self.deck, self.cards, self._naive = deck, deck.cards, naive
        total = sum([card.copies for card in deck.cards.values()])
        self.shares = {name: card.copies / total for name, card in deck.cards.items()}
        tricky = sum([share for name, share in self.shares.items() if deck.cards[name].fight]) > TRICKY_SHARE
        self.nearest = "high-seas" if tricky else "basic"
        """The built-in deck whose weights are used."""
        self.learnt = deck == builtin_deck(self.nearest)
        self.good_card = max(1.0, _better_of_two((deck.cards[n].value, share) for n, share in self.shares.items()))
        """The printed value to expect of a card committed to a boarding."""
        self.attack_faces = {name: self._face(card, "duel-attacker") for name, card in deck.cards.items()}
        self.defence_faces = {name: self._face(card, "duel-defender") for name, card in deck.cards.items()}
        self._strategies: dict[tuple[int, int], DuelStrategy] = {}
        self._boarding_values: dict[tuple[Post, int, int], tuple[dict[str, float], float]] = {}
        odds = self.duel_odds(self.by_face(self.defence_faces, self.shares), 0, 3)
        self.attack_odds = {name: max(odds[face]) for name, face in self.attack_faces.items()}
        """The usual chance of winning a duel as the attacker, with each card."""
        upsets = self.duel_strategy(0, 3).upset
        self.defence_odds = {name: upsets[face][0] for name, face in self.defence_faces.items()}
        self.boarding_value = self.boarding_values(Stance(0, "attacker", 1, 0, (2,)))[0]
        self.counting = {n for n, card in deck.cards.items() if not naive and any(map(_counts_goods, card.fight))}
        """The cards whose worth rests on a hold or on permanents."""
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

    def duel_strategy(self, margin: int, choice: int) -> DuelStrategy:
        """How duels are played when the ships give the attacker a margin, and the defender has so many cards."""
        key = margin, max(1, min(choice, 4))
        if key not in self._strategies:
            attack, defence = (self.by_face(faces, self.shares) for faces in (self.attack_faces, self.defence_faces))
            self._strategies[key] = solve(attack, defence, *key)
        return self._strategies[key]

    def duel_odds(self, unseen: Mapping[Face, float], margin: int, choice: int) -> dict[Face, tuple[float, float]]:
        """For each face of an attacker, the chances that the defender's card counts as lower, and as higher."""
        favour = self.duel_strategy(margin, choice).favour
        total = sum([count * favour[face] for face, count in unseen.items()]) or 1.0
        odds = {}
        for mine in dict.fromkeys(self.attack_faces.values()):
            sums = [0.0, 0.0, 0.0]
            for face, count in unseen.items():
                sums[order(mine, face, margin)] += count * favour[face]
            odds[mine] = sums[-1] / total, sums[1] / total
        return odds

    def boarding_values(self, stance: Stance) -> tuple[Mapping[str, float], float]:
        """What each card should bring to a boarding from a stance, tricks included; and the better of any two."""
        key = stance.post, stance.allies, len(stance.enemy_allies)
        if key not in self._boarding_values:
            each = {name: self._fight_value(card, *key) for name, card in self.cards.items()}
            self._boarding_values[key] = (
                each,
                _better_of_two((each[name], share) for name, share in self.shares.items()),
            )
        return self._boarding_values[key]

    @staticmethod
    def by_face(faces: Mapping[str, Face], amounts: Mapping[str, float]) -> dict[Face, float]:
        """Amounts of cards, added up by face."""
        sums: dict[Face, float] = {}
        for name, amount in amounts.items():
            sums[faces[name]] = sums.get(faces[name], 0.0) + amount
        return sums

    def _face(self, card: Card, post: Post) -> Face:
        reverses = any(type(power) is Trick and power.do == "reverse" and applies(power, post) for power in card.fight)
        return round(self._fight_value(card, post, 0, 0)), reverses and not self._naive

    def _fight_value(self, card: Card, post: Post, allies: int, enemy_allies: int) -> float:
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
        return (
            duelling + 0.08 * self.boarding_value[name] / self.good_card + max(0.0, effect + 0.3 * self.on_ship[name])
        )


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


def _counts_goods(power: Power) -> bool:
    return type(power) is Bonus and power.per not in (None, "ally", "enemy-ally")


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


class Odds:
    """One pirate's count of the cards. Each table is worked out when it is first needed."""

    def __init__(self, profile: Profile, gone: Iterable[str] = ()) -> None:
        self._profile, self._gone = profile, gone
        self._unseen: dict[Face, float] | None = None
        self._tables: dict[tuple[int, int], dict[Face, tuple[float, float]]] = {}

    def sides(self, state: State, defender: int, cards: Iterable[str]) -> list[tuple[float, float]]:
        """For each card of the pirate whose turn it is, the chances that the defender's counts as lower, and higher."""
        profile, key = self._profile, terms(state, defender)
        if self._unseen is None:
            copies = {name: float(card.copies) for name, card in profile.cards.items()}
            for name in self._gone:
                copies[name] -= 1
            self._unseen = profile.by_face(profile.defence_faces, copies)
        if key not in self._tables:
            self._tables[key] = profile.duel_odds(self._unseen, *key)
        table = self._tables[key]
        return [table[profile.attack_faces[card]] for card in cards]

    def outcomes(self, state: State, defender: int, cards: Iterable[str]) -> list[tuple[float, float]]:
        """For each card, the chances that an attacker who calls the likelier side wins, and loses."""
        favoured = tie_winner(state, state.turn, defender)
        return [
            (1 - min(sides), min(sides))
            if favoured == state.turn
            else (max(sides), min(sides) if favoured is None else 1 - max(sides))
            for sides in self.sides(state, defender, cards)
        ]


def terms(state: State, defender: int) -> tuple[int, int]:
    """What the ships give the attacker in a duel, and how many cards the defender chooses among, up to four."""
    attack, defence = duel_stances(state.turn, defender)
    choice = len(state.hands[defender]) + len(state.laid[defender])
    return margin(state, attack) - margin(state, defence), min(choice, 4)
