"""Each pirate's chance of winning, judged between two turns from a state whose cards are all dealt."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from math import exp

from drapeau.boarding import card_limit
from drapeau.bots.odds import IN_COMBAT, Odds
from drapeau.bots.weights import PROSPECTS
from drapeau.cards import PARTS, TRAITS, treasure_of
from drapeau.state import State, trait
from drapeau.turn import next_flag

Features = dict[str, float]


class Prospects:
    """A judge for the states of one search. It remembers the ships that it has seen, since few differ."""

    def __init__(self, odds: Odds) -> None:
        self.odds = odds
        self._ships: dict[tuple[object, ...], tuple[Features, float]] = {}

    def chance(self, state: State, seat: int) -> float:
        if state.step == "over":
            return float(state.turn == seat)
        scores = []
        for each in range(len(state.pirates)):
            key = state.pirates[each], state.hands[each], state.permanents[each]
            if key not in self._ships:
                ship = ship_features(state, each, self.odds)
                self._ships[key] = ship, _score(ship)
            ship, score = self._ships[key]
            scores.append(score + _score(race_features(state, each, ship)))
        top = max(scores)
        return exp(scores[seat] - top) / sum([exp(score - top) for score in scores])


def ship_features(state: State, seat: int, odds: Odds) -> Features:
    """What a pirate's hand and traits allow."""
    hand, cards = state.hands[seat], odds.cards
    features: Features = {}
    for name in TRAITS:
        if amount := trait(state, seat, name):
            features[name] = min(3.0, amount / odds.good_card) if name in IN_COMBAT else 1.0
    for card in hand:
        if effect := cards[card].effect:
            features[f"second {effect}" if effect in features else effect] = 1.0
    values = sorted([cards[card].value for card in hand], reverse=True)
    duels = sorted([odds.duel(card, "wins_ties" in features)[0] for card in hand], reverse=True)
    features["cards"] = min(len(hand), 8) / 4
    features["boarding cards"] = min(4.0, sum(values[: card_limit(state, seat, True)]) / odds.good_card)
    features["duel card"] = 2 * duels[0] - 1 if hand else 0.0
    features["second duel card"] = 2 * duels[1] - 1 if len(hand) > 1 else 0.0
    features["permanent in hand"] = min(1.0, max([odds.on_ship(card) for card in hand], default=0.0))
    return features


def race_features(state: State, seat: int, ship: Features) -> Features:
    """How near a pirate is to a complete treasure, and whether they have the means to finish it."""
    seats, hold = len(state.pirates), state.holds[seat]
    wait = (seat - state.turn) % seats
    features: Features = {"soon": 1 - wait / seats, "hold": len(hold) / PARTS}
    if not hold:
        return features
    mine, island = _sets(hold), _sets(state.island)
    treasure = max(mine, key=lambda each: (mine[each], island.get(each, 0)))
    parts, ashore = mine[treasure], island.get(treasure, 0)
    piled = _sets(state.treasure_pile).get(treasure, 0)
    luck = min(1.0, piled * (1 + ship.get("dig", 0.0)) / len(state.treasure_pile)) if piled else 0.0
    aboard = PARTS - parts - ashore - piled
    owners = [other for other in range(seats) if other != seat and treasure in _sets(state.holds[other])]
    swap = bool(aboard) and "swap-treasure" in ship
    force = bool(aboard) and ("no_flight" in ship or "board-by-surprise" in ship)
    search = ashore > 1 and "search-island" in ship
    duel = ship["duel card"] * max([_sets(state.holds[o])[treasure] / len(state.holds[o]) for o in owners], default=0)
    level = ("", "one", "two", "three", "four")[parts]
    features[level] = 1.0
    if parts < PARTS:
        features[f"{level}, ashore"] = min(ashore, 2)
        features[f"{level}, in the pile"] = luck
        features[f"{level}, swap"] = swap
        features[f"{level}, force"] = force
        features[f"{level}, duel"] = duel
    by_action = 1.0 if swap or search else max(0.5 * force, duel)
    by_draw = 1.0 if ashore else luck
    ready = (0.0, 0.0, 0.6 * by_draw * by_action, max(by_draw, by_action), 1.0)[parts]
    if parts == 2:
        features["two, ready"] = ready
        features["two, contested"] = aboard == 2 and len(owners) == 1
        features["two pairs"] = len(mine) == 2 and len(hold) == PARTS
    if parts > 1:
        flagged = seat == (next_flag(state) if state.flag == state.turn and wait else state.flag)
        features[f"{level}, spare"] = (len(hold) - parts) / 2
        features["ready, now"] = ready * (not wait)
        features["ready, soon"] = ready * features["soon"]
        features["ready, final"] = ready * (1.0 if flagged else ship["duel card"]) * (1.0 if wait else 2.0)
        features["ready, seize"] = ready * ("seize-flag" in ship and not flagged)
    return features


@lru_cache(maxsize=4096)
def _sets(cards: tuple[str, ...]) -> Mapping[str, int]:
    return Counter(map(treasure_of, cards))


def _score(features: Features) -> float:
    return sum([PROSPECTS[name] * amount for name, amount in features.items()])
