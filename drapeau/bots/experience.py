"""What practice adds to the rules of thumb: a leaning for or against a move, for each cue that it shows.

Cues name kinds of power, never a card, so that they hold for any deck.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from drapeau.bots.cargo import best_rival
from drapeau.bots.reading import Reading
from drapeau.cards import most_parts, treasure_of
from drapeau.moves import Move
from drapeau.state import Boarding, State, perk, without

Cues = list[tuple[str, float]]
"""Each with how much it applies, about 1 at most."""

_PROGRESS = ("far", "far", "two", "three", "complete")
_most_parts = lru_cache(maxsize=4096)(most_parts)


def cues_of(state: State, moves: Sequence[Move], reading: Reading) -> list[Cues]:
    """Each move's cues. With a complete treasure, the rules of thumb have no need of any."""
    progress = _PROGRESS[_most_parts(state.holds[state.seat])]
    return [[] if progress == "complete" else _cues(state, move, progress, reading) for move in moves]


def leaning(cues: Cues, weights: Mapping[str, float]) -> float:
    """What to add to a move's score."""
    return sum([weights.get(cue, 0.0) * amount for cue, amount in cues]) if cues else 0.0


def _cues(state: State, move: Move, progress: str, reading: Reading) -> Cues:
    step, verb, seat = state.step, move.verb, state.seat
    cues: Cues = []
    if verb in ("draw adventure", "draw island", "duel", "board", "flee", "block"):
        cues.append((f"{verb}, {progress}", 1))
    if step == "draw":
        if verb == "draw treasure" and len(state.holds[seat]) == perk(state, seat, "hold"):
            cues.append(("draw treasure, full hold", 1))
        elif verb == "draw adventure" and len(state.hands[seat]) < 3:
            cues.append(("draw adventure, short hand", 1))
        elif verb == "draw island":
            cues.append(("draw island, well stocked", min(len(state.island), 6) / 3 - 1))
    elif step == "act":
        cues += _action(state, move, reading)
    elif step in ("take", "jettison", "give"):
        kind, treasure = "take" if step == "take" else "part with", treasure_of(move.card)
        cues.append((f"{kind}, more ashore", reading.parts("island", treasure)))
        cues.append((f"{kind}, a rival's set", best_rival(state, treasure, reading) / 2))
    elif state.boarding:
        cues += _boarding(state, move, state.boarding, reading)
    if move.card and step in ("act", "commit", "combat") and not (state.duel and state.duel.treasure):
        odds, hand = reading.profile.attack_odds, state.hands[seat]
        spare = max([odds[card] for card in (hand if step == "combat" else without(hand, move.card))], default=0.5)
        if odds[move.card] > spare:
            cues.append((f"spend the best duel card, {progress}", 4 * (odds[move.card] - spare)))
    return cues


def _action(state: State, move: Move, reading: Reading) -> Cues:
    verb, target = move.verb, move.seat
    cues: Cues = [(f"{verb} {label}", 1) for label in reading.profile.labels[move.card]] if move.card else []
    if verb == "lay":
        cues.append(("lay, early", float(state.turns <= 2 * len(state.pirates))))
    if target is not None:
        cues.append((f"{verb}, danger", 2 * reading.danger[target] - 0.5))
        # The more pirates play before the target, the likelier it is that one of them will do the job.
        wait = (target - state.seat) % len(state.pirates)
        cues.append(("strike, danger is next", 2 * reading.danger[target] * (2 / wait - 1)))
        if verb != "play":
            cues.append((f"{verb}, full hold", len(state.holds[target]) / 2 - 1))
            cues.append((f"{verb}, armed", min(len(state.hands[target]), 7) / 3 - 1))
    return cues


def _boarding(state: State, move: Move, fight: Boarding, reading: Reading) -> Cues:
    verb, gap = move.verb, reading.danger[fight.defender] - reading.danger[fight.attacker]
    if verb == "join attacker":
        return [(verb, 1), ("join attacker, danger", 2 * gap)]
    if verb == "abstain":
        return [(verb, 1), ("abstain, short hand", float(len(state.hands[state.seat]) < 2))]
    if verb == "flee":
        return [("flee, short hand", float(len(state.hands[state.seat]) < 2))]
    if verb == "keep":
        return [("keep, captain" if state.seat in (fight.attacker, fight.defender) else "keep, ally", 1)]
    return [(verb, 1)] if verb == "loot treasure" else []
