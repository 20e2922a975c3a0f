"""Guesses about the other families: which cards they hide, and whether they play with any care."""

from collections.abc import Sequence
from itertools import count
from math import tanh
from random import Random

from oriflamme.bots.situations import Situation
from oriflamme.bots.weights import Model
from oriflamme.cards import ROUNDS, Card
from oriflamme.events import Eliminated, Event, Placed, Revealed, RoundBegan, Stole, Waited
from oriflamme.sampling import fill, fits
from oriflamme.state import State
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
