"""Drapeau Noir as a review needs it: this module fits the judge protocol."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Final

from drapeau.bots.search import Trials, seat_chances
from drapeau.cards import most_parts
from drapeau.events import DuelEnded, Event
from drapeau.moves import Move
from drapeau.state import State
from drapeau.views import View

WEIGHTS: Final = {
    "wins": 20.0, "rival-wins": -15.0, "gains": 5.0, "loses": -5.0, "rival-gains": -2.0, "rival-loses": 2.0,
    "treasures": 1.0, "permanents": 1.2, "cards": 0.6, "values": 0.08,
}  # fmt: skip
SHARPNESS: Final = 1.12
"""The network learnt from games with slips, so it underrates a leader who makes none."""
_PLAYOUTS: Final = 16


def trials(view: View, events: Sequence[Event], rng: Random) -> Callable[[Sequence[Move]], list[dict[str, float]]]:
    """Each move is played to the end of the turn."""
    deals = Trials(view, events, rng)

    def trial(moves: Sequence[Move]) -> list[dict[str, float]]:
        start, ends, _ = deals.deal(moves)
        return [{"chance": deals.judge(end), **_figures(view.seat, start, end)} for end in ends]

    return trial


def chances(state: State, rng: Random) -> list[float]:
    return seat_chances(state, rng, _PLAYOUTS)


def bluffer(event: Event) -> int | None:
    """A defender whose claim drew the wrong call."""
    return event.defender if isinstance(event, DuelEnded) and event.reason == "wrong-call" else None


def _figures(seat: int, start: State, end: State) -> dict[str, float]:
    hand = end.hands[seat]
    figures: dict[str, float] = {
        "treasures": len(end.holds[seat]),
        "permanents": len(end.permanents[seat]),
        "cards": len(hand),
        "values": sum(end.deck.cards[card].value for card in hand),
    }
    for other, (before, after) in enumerate(zip(start.holds, end.holds, strict=True)):
        name, change = "{}" if other == seat else f"rival-{{}}:{other}", most_parts(after) - most_parts(before)
        figures[name.format("wins")] = end.step == "over" and end.turn == other
        figures[name.format("gains")], figures[name.format("loses")] = change > 0, change < 0
    return figures
