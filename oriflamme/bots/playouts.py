"""Chances of winning: beliefs about hidden cards, playouts by the learnt policy, and a forecast where they stop.

Effort is counted in simulated moves.
"""

from bisect import bisect
from collections.abc import Hashable, Sequence
from itertools import accumulate, count
from math import exp, sqrt, tanh
from math import log as ln
from random import Random

from oriflamme.bots.features import EARNERS, FAR_REACHING, Situation, describe, income
from oriflamme.bots.weights import Model, learnt
from oriflamme.cards import ALL_CARDS, ROUNDS, SNARES, Card
from oriflamme.events import Eliminated, Event, Log, Placed, Revealed, RoundBegan, Stole, Waited, ignore
from oriflamme.legality import legal_moves
from oriflamme.moves import Move
from oriflamme.rules import apply, winners
from oriflamme.sampling import fill, fits
from oriflamme.state import Piece, State, copy
from oriflamme.views import PublicView, View, unseen

_DOUBT = 0.15
"""The share of a guess that is spread evenly, since an opponent may have habits never seen in training."""
_MOST_GUESSES = 5
"""After so many guesses that do not fit the known facts, the cards are dealt evenly."""


def hidden_cards(table: PublicView) -> list[list[Situation]]:
    """For each family, its unknown cards in the order of `fill`: situations that lack only a card's name."""
    found: list[list[Situation]] = [[] for _ in table.influence]
    for index, stack in enumerate(table.line):
        has_stepped = table.slot is not None and index < table.slot - 1
        for height, piece in enumerate(stack):
            if piece.card is None:
                age = max(table.round + has_stepped - piece.points, 0)
                covered = height + 1 < len(stack)
                sides = [_beside(table, other, piece.seat) if piece.points else "-" for other in (index - 1, index + 1)]
                found[piece.seat].append(("hidden", age, min(piece.points, 3), covered, height > 0, *sides))
    return found


def _beside(table: PublicView, index: int, seat: int) -> str:
    if not 0 <= index < len(table.line):
        return "edge"
    piece = table.line[index][-1]
    return "own" if piece.seat == seat else piece.card or "hidden"


def deeds(events: Sequence[Event], seats: int) -> list[list[Situation]]:
    """For each family, the situations of what it has done in public."""
    found: list[list[Situation]] = [[("deed", "sit", "-")] for _ in range(seats)]
    when = "early"
    for event in events:
        match event:
            case RoundBegan():
                when = "last" if event.round == ROUNDS else "early"
            case Placed():
                found[event.seat].append(("deed", "place", event.where))
            case Waited():
                found[event.seat].append(("deed", f"wait-{when}", min(event.points, 3)))
            case Revealed():
                found[event.seat].append(("deed", f"reveal-{when}", f"{event.card}-{min(event.taken + event.kept, 2)}"))
            case Eliminated():
                found[event.seat].append(("deed", event.card, "own" if event.victim == event.seat else "other"))
            case Stole():
                found[event.seat].append(("deed", "steal", event.amount))
    return found


class Beliefs:
    """Deals that fit a view, the likelier ones more often."""

    def __init__(self, view: View, events: Sequence[Event], model: Model) -> None:
        self._view = view
        seats = len(view.table.influence)
        self._unseen = [unseen(view.table, seat) for seat in range(seats)]
        self._carelessness = [chance(sum(model.score[deed] for deed in done)) for done in deeds(events, seats)]
        self._guesses = [
            [_guess(model, situation, cards) for situation in situations]
            for situations, cards in zip(hidden_cards(view.table), self._unseen, strict=True)
        ]

    def deal(self, rng: Random) -> tuple[State, list[bool]]:
        """A state that gives the view, and for each family whether it moves at random."""
        piles, careless = [], []
        for seat, cards in enumerate(self._unseen):
            is_other = seat != self._view.seat
            careless.append(is_other and rng.random() < self._carelessness[seat])
            piles.append(self._pile(seat, careless[seat], rng) if is_other else cards)
        return fill(self._view, piles), careless

    def _pile(self, seat: int, is_careless: bool, rng: Random) -> list[Card]:
        for attempt in count():
            rest, in_line = self._unseen[seat][:], []
            for guess in () if is_careless or attempt >= _MOST_GUESSES else self._guesses[seat]:
                card = rng.choices(rest, [guess[card] for card in rest])[0]
                rest.remove(card)
                in_line.append(card)
            rng.shuffle(rest)
            if fits(self._view.table, seat, in_line + rest):
                break
        return in_line + rest


def chance(score: float) -> float:
    """The probability of which `score` is the log-odds."""
    return 0.5 + 0.5 * tanh(score / 2)


def _guess(model: Model, situation: Situation, cards: Sequence[Card]) -> dict[Card, float]:
    odds = {card: model.odds[*situation, card] for card in cards}
    total = sum(odds.values())
    return {card: (1 - _DOUBT) * share / total + _DOUBT / len(cards) for card, share in odds.items()}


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
    return scores[seat] - best - _RIVALRY * ln(sum([exp((x - best) / _RIVALRY) for x in others]) / len(others))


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


_MOST_SHIFTS = 14
_LONGEST = 600
"""The most effort for one playout, which only a Plot with a heap of points in a start position can reach."""


def shortlist(state: State, moves: Sequence[Move], luck: float) -> Sequence[Move]:
    """The moves worth describing: all, except for a Royal Decree, which may have hundreds."""
    if state.step != "shift" or len(moves) <= _MOST_SHIFTS:
        return moves
    return [
        moves[int((index + luck * 997 % 1) * len(moves) / _MOST_SHIFTS) % len(moves)] for index in range(_MOST_SHIFTS)
    ]


class World:
    """One deal and one run of luck, in which every candidate move is tried.

    Luck is tied to who decides what in which round, not to the order of the draws. Two playouts therefore stay alike
    after they part, and their difference owes more to the move under test than to chance.
    """

    def __init__(self, careless: Sequence[bool], model: Model, rng: Random) -> None:
        self._careless = careless
        self._odds = model.odds.__getitem__
        self._rng = rng
        self._luck: dict[Hashable, float] = {}

    def play(self, state: State, last_round: int, log: Log = ignore) -> int:
        """Play in place to the end of `last_round`. Returns the effort spent, in moves."""
        effort = 0
        careless, odds, drawn = self._careless, self._odds, self._luck
        while (step := state.step) != "over" and state.round <= last_round and effort < _LONGEST:
            moves = legal_moves(state)
            effort += 1 + len(moves) // 8 if step != "shift" else 8
            if len(moves) == 1:
                apply(state, moves[0], log)
                continue
            seat = state.seat
            occasion = (
                seat,
                state.round,
                step,
                state.line[state.cursor][-1].card if step == "decide" else state.ability,
            )
            luck = drawn.get(occasion)
            if luck is None:
                luck = drawn[occasion] = self._rng.random()
            if careless[seat]:
                move = moves[int(luck * len(moves))]
            elif step == "decide":
                move = moves[luck * (1 + odds(describe(state, moves)[1])) >= 1]
            else:
                moves = shortlist(state, moves, luck)
                bounds = list(accumulate(map(odds, describe(state, moves))))
                move = moves[bisect(bounds, luck * bounds[-1], hi=len(moves) - 1)]
            apply(state, move, log)
        return effort


_ROUNDS_AHEAD = 1
_OVERHEAD = 8
"""What dealing a world or judging a playout costs, in moves."""


def seat_chances(state: State, rng: Random, effort: int) -> list[float]:
    """Each seat's chance of winning, with all the cards known to the judge but not to the players.

    The next round's horizon fades in as the Line resolves, or the chances would jump on each round's last move.
    """
    model, further = learnt(), 0 if state.step == "place" else (state.cursor + 1) / (len(state.line) + 1)
    results: list[list[float]] = []
    while not results or (effort > 0 and state.step != "over"):
        end, world = copy(state), World([False] * len(state.hands), model, rng)
        effort -= world.play(end, state.round + _ROUNDS_AHEAD) + _OVERHEAD
        near = chances(end, model)
        effort -= world.play(end, state.round + _ROUNDS_AHEAD + bool(further))
        results.append([one + further * (far - one) for one, far in zip(near, chances(end, model), strict=True)])
    return [sum(shares) / len(results) for shares in zip(*results, strict=True)]


def try_in_a_new_world(moves: Sequence[Move], beliefs: Beliefs, model: Model, rng: Random) -> tuple[list[State], int]:
    """Where each move leads in one deal, and the effort spent."""
    start, careless = beliefs.deal(rng)
    world = World(careless, model, rng)
    ends, spent = [], _OVERHEAD
    for move in moves:
        # The app cancels a search, and lets the screen run, from inside the generator.
        rng.random()
        state = copy(start)
        apply(state, move, ignore)
        spent += world.play(state, start.round + _ROUNDS_AHEAD) + _OVERHEAD
        ends.append(state)
    return ends, spent


def chances(state: State, model: Model) -> list[float]:
    """Each seat's chance of winning at a glance: exact at the end, and else from the forecast."""
    if won := winners(state):
        return [(seat in won) / len(won) for seat in range(len(state.hands))]
    return win_shares(state, forecast(state, model))
