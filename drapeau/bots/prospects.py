"""Each pirate's chance of winning, judged between two turns from a state whose cards are all dealt."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import exp

from drapeau.boarding import card_limit
from drapeau.bots.power_worth import label, ship_worth
from drapeau.bots.profile import Profile
from drapeau.bots.weights import PROSPECTS
from drapeau.cards import PARTS, treasure_of
from drapeau.powers import Bonus
from drapeau.state import State
from drapeau.turn import next_flag

Features = dict[str, float]

_LEVELS = ("", "one", "two", "three", "four")


class Prospects:
    """A judge for the states of one search. It remembers the ships that it has seen, since few differ."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._weights = profile, PROSPECTS[profile.style]
        self._ships: dict[tuple[str, tuple[str, ...]], tuple[Features, float, int]] = {}
        self._hands: dict[tuple[tuple[str, ...], int], tuple[Features, float]] = {}

    def chances(self, state: State) -> list[float]:
        """By seat. The state is at the start of a turn, or at the end of the game."""
        seats, weights = range(len(state.pirates)), self._weights
        if state.step == "over":
            return [float(seat == state.turn) for seat in seats]
        scores = []
        for seat in seats:
            key = state.pirates[seat], state.permanents[seat]
            if key not in self._ships:
                ship = _ship_features(state, seat, self._profile)
                self._ships[key] = ship, score(ship, weights), card_limit(state, seat, True)
            ship, ship_score, limit = self._ships[key]
            held = state.hands[seat], limit
            if held not in self._hands:
                hand = _hand_features(*held, self._profile)
                self._hands[held] = hand, score(hand, weights)
            hand, hand_score = self._hands[held]
            scores.append(ship_score + hand_score + score(_race_features(state, seat, ship, hand), weights))
        return softmax(scores)


def features_of(state: State, seat: int, profile: Profile) -> Features:
    """All that a seat's prospects rest on."""
    ship = _ship_features(state, seat, profile)
    hand = _hand_features(state.hands[seat], card_limit(state, seat, True), profile)
    return ship | hand | _race_features(state, seat, ship, hand)


def score(features: Features, weights: Mapping[str, float]) -> float:
    """The weighted sum of some features."""
    return sum([weights.get(name, 0.0) * amount for name, amount in features.items() if amount])


def softmax(scores: Sequence[float]) -> list[float]:
    """Chances in proportion to the exponentials of the scores."""
    top = max(scores)
    odds = [exp(each - top) for each in scores]
    total = sum(odds)
    return [each / total for each in odds]


def _ship_features(state: State, seat: int, profile: Profile) -> Features:
    features: Features = {}
    powers = [*profile.deck.pirates[state.pirates[seat]].powers]
    powers += [power for card in state.permanents[seat] for power in profile.cards[card].powers]
    for power in powers:
        name, worth = label(power), ship_worth(power, profile.good_card)
        features[name] = min(3.0, features.get(name, 0.0) + worth) if type(power) is Bonus else float(worth > 0)
    return features


def _hand_features(hand: tuple[str, ...], limit: int, profile: Profile) -> Features:
    features: Features = {}
    for card in hand:
        for name in profile.labels[card] if profile.cards[card].effects else ():
            features[f"second {name}" if name in features else name] = 1.0
    punches = sorted([profile.punch[card] for card in hand], reverse=True)
    duels = sorted([profile.attack_odds[card] for card in hand], reverse=True)
    features["cards"] = min(len(hand), 8) / 4
    features["few cards"] = max(0, 3 - len(hand)) / 3
    features["boarding cards"] = min(4.0, sum(punches[:limit]) / profile.good_card)
    features["duel card"] = 2 * duels[0] - 1 if hand else 0.0
    features["second duel card"] = 2 * duels[1] - 1 if len(hand) > 1 else 0.0
    features["parry"] = max([profile.defence_odds[card] for card in hand], default=0.0)
    features["permanent in hand"] = min(1.0, max([profile.on_ship[card] for card in hand], default=0.0))
    return features


def _race_features(state: State, seat: int, ship: Features, hand: Features) -> Features:
    """How near a pirate is to a complete treasure, and whether they have the means to finish it."""
    seats, hold = len(state.pirates), state.holds[seat]
    wait = (seat - state.turn) % seats
    features: Features = {"soon": 1 - wait / seats, "hold size": len(hold) / PARTS, "stalled": seat in state.stalled}
    if not hold:
        return features
    mine, island = _sets(hold), _sets(state.island)
    parts, ashore, treasure = max([(count, island.get(each, 0), each) for each, count in mine.items()])
    piled = _sets(state.treasure_pile).get(treasure, 0)
    luck = min(1.0, piled * (1 + ship.get("dig", 0.0)) / len(state.treasure_pile)) if piled else 0.0
    aboard = PARTS - parts - ashore - piled
    rivals = state.holds[:seat] + state.holds[seat + 1 :] if aboard else ()
    owned = [sets[treasure] / len(each) for each in rivals if treasure in (sets := _sets(each))]
    acts = seat not in state.stalled
    swap = acts and bool(aboard) and "swap treasure" in hand
    force = acts and bool(aboard) and ("no_flight" in ship or "board" in hand or "duel" in hand)
    search = acts and ashore > 1 and "salvage treasure" in hand
    duel = acts * max(owned, default=0.0) * (0.5 + hand["duel card"] / 2)
    level = _LEVELS[parts]
    features[level] = 1.0
    if parts < PARTS:
        features[f"{level}, ashore"] = min(ashore, 2)
        features[f"{level}, in the pile"] = luck
        features[f"{level}, swap"] = swap
        features[f"{level}, force"] = force
        features[f"{level}, duel"] = duel
    if parts < 2:
        return features
    by_action = 1.0 if swap or search else max(0.5 * force, duel)
    by_draw = 1.0 if ashore else luck
    ready = (0.6 * by_draw * by_action, max(by_draw, by_action), 1.0)[parts - 2]
    if parts == 2:
        features["two, ready"] = ready
        features["two, contested"] = aboard == 2 and len(owned) == 1
        features["two pairs"] = sum([count == 2 for count in mine.values()]) > 1
    flagged = seat == (next_flag(state) if state.flag == state.turn and wait else state.flag)
    features[f"{level}, spare"] = (len(hold) - parts) / 2
    features[f"{level}, armed"] = hand["boarding cards"] / 2
    features["ready, now"] = ready * (not wait)
    features["ready, soon"] = ready * features["soon"]
    features["ready, final"] = (
        ready * (1.0 if flagged else hand["duel card"] + 0.15 * ("wins_ties" in ship)) * (1.0 if wait else 2.0)
    )
    features["ready, seize"] = ready * ("seize-flag" in hand and not flagged)
    return features


@lru_cache(maxsize=4096)
def _sets(cards: tuple[str, ...]) -> Mapping[str, int]:
    return Counter(map(treasure_of, cards))
