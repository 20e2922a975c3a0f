"""Oriflamme as a review needs it: this module fits the judge protocol."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Final

from oriflamme.bots.playouts import Beliefs, seat_chances, try_in_a_new_world
from oriflamme.bots.playouts import chances as chances_at
from oriflamme.bots.weights import learnt
from oriflamme.events import Ambushed, Event, Extorted, Paid, Trapped
from oriflamme.moves import Move
from oriflamme.state import State
from oriflamme.views import View

WEIGHTS: Final = {"wasted": -1.2, "influence": 1.0, "rival": -0.6, "points": 0.5, "casualty": -2.0, "kill": 1.0}
SHARPNESS: Final = 0.77
"""Real games turn round more often than playouts do, so a clear leader's chance is tempered."""
_EFFORT: Final = 2500


def trials(view: View, events: Sequence[Event], rng: Random) -> Callable[[Sequence[Move]], list[dict[str, float]]]:
    """Each move is played to the end of the next round."""
    model = learnt()
    beliefs = Beliefs(view, events, model)

    def trial(moves: Sequence[Move]) -> list[dict[str, float]]:
        ends, _ = try_in_a_new_world(moves, beliefs, model, rng)
        return [{"chance": chances_at(end, model)[view.seat], **_figures(view, end)} for end in ends]

    return trial


def chances(state: State, rng: Random) -> list[float]:
    return seat_chances(state, rng, _EFFORT)


def bluffer(event: Event) -> int | None:
    """A snare that a rival walked into, or a Conspiracy that nobody dared to strike."""
    if isinstance(event, Ambushed | Trapped | Extorted):
        return event.seat if event.attacker != event.seat else None
    return event.seat if isinstance(event, Paid) and event.ability == "conspiracy" and event.amount > 1 else None


def _figures(view: View, end: State) -> dict[str, float]:
    seat, before = view.seat, view.table.cards_in_line
    points = sum(piece.points for stack in end.line for piece in stack if piece.seat == seat)
    figures: dict[str, float] = {"influence": end.influence[seat], "wasted" if end.step == "over" else "points": points}
    for other, influence in enumerate(end.influence):
        placed = view.table.hand_sizes[other] - len(end.hands[other])
        left = sum(piece.seat == other for stack in end.line for piece in stack)
        if other == seat:
            figures["casualty"] = before[other] + placed - left
        else:
            figures[f"rival:{other}"], figures[f"kill:{other}"] = influence, before[other] + placed - left
    return figures
