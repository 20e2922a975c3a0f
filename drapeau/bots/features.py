"""The value network's input: binary features, each a short phrase that is true of a ship, a hand or the race.

They name kinds of power and rough amounts, never a card, so that they hold for any deck.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec import Struct

from drapeau.bots.profile import Profile, label
from drapeau.cards import treasure_of
from drapeau.powers import Bonus, Post
from drapeau.state import State
from drapeau.strength import Stance, margin
from drapeau.turn import flag_after

_POSTS: tuple[tuple[Post, int], ...] = (("attacker", 0), ("defender", 0), ("attacking-ally", 1))
"""Each with its usual number of allies."""


class Standing(Struct, frozen=True):
    """A pirate's place in the race."""

    features: list[str]
    parts: int
    """Of their best treasure."""
    foe: int | None
    """With two parts or more, whom they would meet in a final duel on their next turn."""


def all_features(state: State, profile: Profile) -> list[list[str]]:
    """By seat."""
    return [
        each.features
        + ship_features(state, seat, profile)
        + hand_features(state.hands[seat], each.parts, profile)
        + ([] if each.foe is None else [foe_feature(state.hands[each.foe], profile)])
        for seat, each in enumerate(standings(state))
    ]


def ship_features(state: State, seat: int, profile: Profile) -> list[str]:
    """Its powers, and its strength in a boarding."""
    permanents, enemy = state.permanents[seat], (seat + 1) % len(state.pirates)
    powers = [*profile.deck.pirates[state.pirates[seat]].powers]
    powers += [power for card in permanents for power in profile.cards[card].powers]
    features = _counted([f"ship with {label(power)}" for power in powers if type(power) is not Bonus])
    features.append(f"permanents {min(3, len(permanents))}")
    for post, allies in _POSTS:
        strength = margin(state, Stance(seat, post, enemy, allies)) / profile.good_card
        features.append(f"as {post} {max(-1, min(6, round(3 * strength)))}")
    return features


def hand_features(hand: tuple[str, ...], parts: int, profile: Profile) -> list[str]:
    """What its cards do, which matters more with some `parts` of a treasure, and the best of them for each fight."""
    cards, labels = profile.cards, profile.labels
    features = _counted([f"{cards[card].kind} {name}" for card in hand for name in labels[card]])
    boarding_values = sorted([profile.boarding_value[card] for card in hand], reverse=True)[:3]
    attacks = sorted([profile.attack_odds[card] for card in hand], reverse=True)[:2]
    defences = sorted([profile.defence_odds[card] for card in hand], reverse=True)[:2]
    features += [f"attack {rank}: {round(20 * odds)}" for rank, odds in enumerate(attacks)]
    if parts > 1:
        features += [f"{feature}, parts {min(parts, 3)}" for feature in features if not feature.startswith("permanent")]
    features += [
        f"punch {rank}: {min(8, round(4 * each / profile.good_card))}" for rank, each in enumerate(boarding_values)
    ]
    features += [f"parry {rank}: {min(8, round(12 * odds))}" for rank, odds in enumerate(defences)]
    features.append(f"cards {min(len(hand), 8)}")
    return features


def foe_feature(hand: tuple[str, ...], profile: Profile) -> str:
    """The best card that the Black Flag has for a final duel."""
    return f"foe defences {min(8, round(12 * max([profile.defence_odds[card] for card in hand], default=0)))}"


def standings(state: State) -> list[Standing]:
    """By seat. They rest on the Treasure cards, the order of play and the flag alone."""
    seats, holds = len(state.pirates), [_sets(hold) for hold in state.holds]
    island, pile = _sets(state.island), _sets(state.treasure_pile)
    # Each treasure begun, the most promising first: its parts aboard, ashore and in the pile.
    begun = [
        sorted([(count, island.get(each, 0), pile.get(each, 0), each) for each, count in hold.items()], reverse=True)
        for hold in holds
    ]
    best = [sets[0][0] if sets else 0 for sets in begun]
    flags = [state.flag]
    for wait in range(2 * seats):
        flags.append(flag_after(flags[-1], (state.turn + wait) % seats, seats))
    table = [
        f"pirates {seats}",
        f"island {min(len(state.island), 8)}",
        f"island set {max(island.values(), default=0)}",
        f"pile {min(8, (len(state.treasure_pile) + 1) // 2)}",
    ]
    found = []
    for seat, sets in enumerate(begun):
        wait, parts = (seat - state.turn) % seats, best[seat]
        features = [
            *table,
            f"waits {wait} of {seats}",
            f"waits {min(wait, 3)}, parts {parts}",
            _shape(state.holds[seat]),
        ]
        if seat in state.stalled:
            features.append("stalled")
        if seat == flags[wait]:
            features.append(f"flag next turn, parts {parts}")
        if seat == flags[wait + seats]:
            features.append(f"flag the turn after, parts {parts}")
        for rank, (count, ashore, piled, treasure) in enumerate(sets[:2]):
            owners = [other for other, hold in enumerate(holds) if other != seat and treasure in hold]
            features.append(f"set {rank} of {count}: ashore {ashore}, piled {piled}, owners {len(owners)}")
            if piled and not rank:
                features.append(f"set of {count}: digs {min(4, round(6 * piled / len(state.treasure_pile)))}")
            for other in owners if count > 1 or not rank else ():
                theirs = f"{holds[other][treasure]} of {min(4, len(state.holds[other]))}, parts {min(3, best[other])}"
                features.append(f"set of {count}: a rival has {theirs}")
                if other == flags[wait]:
                    features.append(f"set of {count}: the flag has some")
        for other, their_sets in enumerate(begun):
            if other != seat and best[other] > 1:
                count, ashore, _, treasure = their_sets[0]
                when = "before" if (other - state.turn) % seats < wait else "after"
                features.append(f"rival {when}, parts {count}, ashore {min(ashore, 1)}")
                if treasure in holds[seat]:
                    features.append(f"rival {when}, parts {count}, lacks mine")
        found.append(Standing(features, parts, flags[wait] if parts > 1 and flags[wait] != seat else None))
    return found


def _counted(features: Iterable[str]) -> list[str]:
    """Each feature once, and another for one that comes again."""
    found: dict[str, None] = {}
    for feature in features:
        found[f"{feature} twice" if feature in found else feature] = None
    return list(found)


@lru_cache(maxsize=4096)
def _sets(cards: tuple[str, ...]) -> Mapping[str, int]:
    return Counter(map(treasure_of, cards))


@lru_cache(maxsize=4096)
def _shape(hold: tuple[str, ...]) -> str:
    return f"hold {'+'.join(map(str, sorted(_sets(hold).values(), reverse=True)[:5]))}"
