"""Where a game is heading, so that a playout may stop early. It reads every card, so it is for imagined states."""

from math import exp, log

from oriflamme.bots.weights import Model
from oriflamme.cards import ROUNDS
from oriflamme.state import Piece, State

_RIVALRY = 5.0
"""Opponents within about this much Influence of the best one also count as rivals."""


def assets(state: State) -> list[list[str]]:
    """For each family, the situations of all that may still earn it Influence."""
    seats, placing = len(state.hands), state.step == "place"
    later = ROUNDS - state.round
    found = []
    for seat, hand in enumerate(state.hands):
        turn = (seat - state.first) % seats
        placements = later + (placing and turn >= (state.seat - state.first) % seats)
        held = [f"held {card} {placements}" for card in hand] if placements else []
        found.append([f"family {state.round} {placements} {seats} {turn}", *held])
    tops = [stack[-1] for stack in state.line]
    shown = [piece.card for piece in tops if piece.up]
    for index, (*beneath, piece) in enumerate(state.line):
        steps = later + (index >= state.cursor)
        if not steps:
            continue
        name = _name(piece)
        left = _neighbour(piece, tops[index - 1]) if index else "edge"
        right = _neighbour(piece, tops[index + 1]) if index + 1 < len(tops) else "edge"
        archer = "edge" in (left, right) and any(p.up and p.card == "archer" and p.seat != piece.seat for p in tops)
        namesake = piece.card == "heir" and shown.count("heir") > piece.up
        time = f"{steps} {'long' if steps > 2 else 'short'}"
        found[piece.seat].append(f"top {name} {time} {min(piece.points, 5)} {left} {right} {archer} {namesake}")
        for covered in beneath:
            found[piece.seat].append(f"covered {_name(covered)} {steps} {min(covered.points, 5)} {name}")
    return found


def forecast(state: State, model: Model) -> list[float]:
    """Each family's likely Influence at the end."""
    if state.step == "over":
        return list(state.influence)
    score = model.score.__getitem__
    return [now + sum(map(score, owned)) for now, owned in zip(state.influence, assets(state), strict=True)]


def lead(scores: list[float], seat: int) -> float:
    """How far a family is ahead of the others, of whom the best count most."""
    others = scores[:seat] + scores[seat + 1 :]
    best = max(others)
    return scores[seat] - best - _RIVALRY * log(sum([exp((x - best) / _RIVALRY) for x in others]) / len(others))


def _name(piece: Piece) -> str:
    return piece.card if piece.up else f"hidden-{piece.card}"


def _neighbour(piece: Piece, other: Piece) -> str:
    if other.seat == piece.seat:
        return "own-shown" if other.up else "own-hidden"
    return other.card if other.up or other.card == "ambush" else "armed" if other.card == "soldier" else "hidden"
