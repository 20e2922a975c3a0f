"""Each family's likely final Influence, so that a playout may stop early. It reads every card of the state."""

from math import exp, log, sqrt

from oriflamme.bots.situations import FAR_REACHING, Situation
from oriflamme.bots.trials import EARNERS, income
from oriflamme.bots.weights import Model
from oriflamme.cards import ALL_CARDS, ROUNDS, SNARES
from oriflamme.state import Piece, State

_RIVALRY = 5.0
"""Opponents within about this much Influence of the best one also count as rivals."""
_HIDDEN = {card: f"hidden-{card}" for card in ALL_CARDS}
_NEIGHBOUR = {card: card if card in SNARES else "hidden" for card in ALL_CARDS} | dict.fromkeys(
    ("soldier", "cutthroat", "deserter", "impersonation", "rebellion"), "armed"
)
"""A rival's face-down card, by what it can do to the card beside it."""


def assets(state: State) -> list[list[Situation]]:
    """For each family, the situations of all that may still earn it Influence."""
    seats, placing = len(state.hands), state.step == "place"
    later = ROUNDS - state.round
    found: list[list[Situation]] = []
    for seat, hand in enumerate(state.hands):
        turn = (seat - state.first) % seats
        placements = later + (placing and turn >= (state.seat - state.first) % seats)
        held = [("held", card, placements) for card in hand] if placements else []
        found.append([("family", state.round, placements, seats, turn), *held])
    for kept in state.reserve:
        found[kept.seat].append(("kept", kept.card, min(kept.points, 8), later))
    if state.plot:
        found[state.seat].append(("kept", "plot", min(state.plot.points, 8), state.plot.started))
    tops = [stack[-1] for stack in state.line]
    shown = [piece.card for piece in tops if piece.up]
    far = [piece for piece in tops if piece.up and piece.card in FAR_REACHING]
    last, cursor = len(tops) - 1, state.plot.resume if state.plot else state.cursor
    for index, piece in enumerate(tops):
        steps = later + (index >= cursor and piece.acts_from <= state.round)
        if not steps:
            continue
        card, owned = piece.card, found[piece.seat]
        name = card if piece.up else _HIDDEN[card]
        left = _neighbour(piece, tops[index - 1]) if index else "edge"
        right = _neighbour(piece, tops[index + 1]) if index < last else "edge"
        threat = "marked" if piece.verdict else _threat(piece, far, index in (0, last)) if far else "calm"
        namesake = shown.count(card) > piece.up
        pay = income(state, index) if card in EARNERS else "-"
        horizon = "long" if steps > 2 else "short"
        owned.append(("top", name, steps, horizon, min(piece.points, 8), left, right, threat, namesake, pay))
        for covered in state.line[index][:-1]:
            beneath = covered.card if covered.up else _HIDDEN[covered.card]
            owned.append(("covered", beneath, steps, min(covered.points, 5), name))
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


def win_shares(state: State, scores: list[float]) -> list[float]:
    """Each family's chance of winning, from its forecast: the more rounds are left, the less a lead counts."""
    best = max(scores)
    blur = 1.5 if state.step == "over" else 1.9 * sqrt(ROUNDS + 1 - state.round)
    odds = [exp((score - best) / blur) for score in scores]
    total = sum(odds)
    return [share / total for share in odds]


def _threat(piece: Piece, far: list[Piece], at_end: bool) -> str:
    for other in far:
        if other.seat != piece.seat and (at_end or other.card != "archer"):
            return other.card
    return "calm"


def _neighbour(piece: Piece, other: Piece) -> str:
    if other.seat == piece.seat:
        return "own-shown" if other.up else "own-hidden"
    return other.card if other.up else _NEIGHBOUR[other.card]
