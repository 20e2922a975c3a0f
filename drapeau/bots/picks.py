"""Rules of thumb for what other powers ask: picking an Adventure card or a permanent, and whether to block."""

from collections.abc import Sequence

from drapeau.bots import outcomes
from drapeau.bots.reading import Reading
from drapeau.moves import Move
from drapeau.state import State


def score_picks(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """Part with one's own worst card; take or destroy the best of any others."""
    assert state.card_transfer
    worth = reading.profile.on_ship if state.step == "pick-permanent" else reading.profile.in_hand
    sign = -1 if state.card_transfer.source == state.seat else 1
    return [sign * worth[move.card] for move in moves]


def score_blocks(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """Block when what is coming costs more than the permanent."""
    tasks = state.tasks if state.threat == "special" else state.tasks[:1]
    coming = sum([
        outcomes.of_effect(state, task.effect, task.seat, task.target, reading, task.source, task.permanent)
        / task.effect.count
        for task in tasks
        if not task.delivers
    ])  # fmt: skip
    return [-reading.profile.on_ship[move.card] if move.card else coming for move in moves]
