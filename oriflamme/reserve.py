"""What a Deal pays from its family's reserve."""

from collections.abc import Iterable

from oriflamme.events import Collected, Log
from oriflamme.state import Reserved, State


def in_reserve_order(reserve: Iterable[Reserved]) -> tuple[Reserved, ...]:
    """By seat, then by card."""
    return tuple(sorted(reserve, key=lambda kept: (kept.seat, kept.card)))


def pay_deals(state: State, log: Log) -> None:
    """A round opens: each Deal pays as much as lies on it, if its family has a card in the Line."""
    for kept in state.reserve:
        if kept.points:
            amount = kept.points if any(stack[0].seat == kept.seat for stack in state.line) else 0
            state.influence[kept.seat] += amount
            log(Collected(kept.seat, kept.card, amount, "income"))


def close_deals(state: State, log: Log) -> None:
    """The game ends: each family takes the points on its Deal."""
    for kept in state.reserve:
        if kept.points:
            state.influence[kept.seat] += kept.points
            state.reserve = tuple(Reserved(r.card, r.seat, 0) if r == kept else r for r in state.reserve)
            log(Collected(kept.seat, kept.card, kept.points, "closed"))
