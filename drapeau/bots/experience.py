"""What practice adds to the rules of thumb: a leaning for or against a move, for each cue that it shows.

Cues name traits and effects, never a card, so that they hold for any deck.
"""

from collections.abc import Iterator, Mapping, Sequence

from drapeau.bots.reading import Reading
from drapeau.cards import HOLD_LIMIT, most_parts, treasure_of
from drapeau.moves import Move
from drapeau.state import State, without

Cues = Iterator[tuple[str, float]]
"""Each with how much it applies, about 1 at most."""

_PROGRESS = ("far", "far", "two", "three", "complete")


def leanings(state: State, moves: Sequence[Move], reading: Reading, weights: Mapping[str, float]) -> list[float]:
    """What to add to each move's score. With a complete treasure, the rules of thumb have no need of it."""
    progress = _PROGRESS[most_parts(state.holds[state.seat])]
    if progress == "complete":
        return [0.0] * len(moves)
    return [sum([weights[cue] * amount for cue, amount in _cues(state, move, progress, reading)]) for move in moves]


def _cues(state: State, move: Move, progress: str, reading: Reading) -> Cues:
    step, verb, seat = state.step, move.verb, state.seat
    if verb in ("draw adventure", "draw island", "duel", "board", "flee"):
        yield f"{verb}, {progress}", 1
    if step == "draw":
        if verb == "draw treasure" and len(state.holds[seat]) == HOLD_LIMIT:
            yield "draw treasure, full hold", 1
        elif verb == "draw adventure" and len(state.hands[seat]) < 3:
            yield "draw adventure, short hand", 1
        elif verb == "draw island":
            yield "draw island, well stocked", min(len(state.island), 6) / 3 - 1
    elif step == "act":
        yield from _action(state, move, reading)
    elif step in ("take", "jettison", "give"):
        kind, treasure = "take" if step == "take" else "part with", treasure_of(move.card)
        rivals = [reading.parts(other, treasure) for other in range(len(state.pirates)) if other != seat]
        yield f"{kind}, more ashore", reading.parts("island", treasure)
        yield f"{kind}, a rival's set", max(rivals) / 2
    elif fight := state.boarding:
        if verb in ("abstain", "loot treasure"):
            yield verb, 1
        elif verb == "join attacker":
            yield verb, 1
            yield "join attacker, danger", 2 * (reading.danger[fight.defender] - reading.danger[fight.attacker])
        elif verb == "keep":
            yield "keep, captain" if seat in (fight.attacker, fight.defender) else "keep, ally", 1
    if move.card and step in ("act", "commit", "combat") and not (state.duel and state.duel.treasure):
        hand = state.hands[seat]
        others = hand if step == "combat" else without(hand, move.card)
        spare = max([reading.odds.duel(card)[0] for card in others], default=0.5)
        yield f"spend the best duel card, {progress}", 4 * max(0.0, reading.odds.duel(move.card)[0] - spare)


def _action(state: State, move: Move, reading: Reading) -> Cues:
    if move.verb == "lay":
        yield "lay, early", float(state.turns <= 2 * len(state.pirates))
        for name in state.deck.cards[move.card].traits:
            yield f"lay {name}", 1
    elif move.verb == "play":
        yield f"play {state.deck.cards[move.card].effect}", 1
    if move.seat is not None:
        yield f"{move.verb}, danger", 2 * reading.danger[move.seat] - 0.5
        # The more pirates play before the target, the likelier it is that one of them will do the job.
        wait = (move.seat - state.seat) % len(state.pirates)
        yield "strike, danger is next", 2 * reading.danger[move.seat] * (2 / wait - 1)
        if move.verb == "board":
            yield "board, full hold", len(state.holds[move.seat]) / 2 - 1
            yield "board, armed", len(state.hands[move.seat]) / 3 - 1
