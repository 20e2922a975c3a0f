"""The moves that need nobody at the keyboard: chance's, the forced ones, the planned ones and the bots'."""

from collections.abc import Callable
from random import Random
from typing import Any

from tui.match.game import CHANCE
from tui.match.match import Match
from tui.match.seeds import generator


def automatic_move(match: Match, seed: int) -> Any | None:
    """The move of chance, one that everyone can see is forced, or one chosen ahead; `None` if someone must decide."""
    game, state, actor = match.game, match.state, match.to_act
    if actor == CHANCE:
        return generator(seed, CHANCE, len(match.record.moves)).choice(game.chances(state))
    if actor is not None and game.is_forced(state):
        return game.legal_moves(state)[0]
    return planned_move(match, state, len(match.record.moves))


def planned_move(match: Match, state: Any, at: int) -> Any | None:
    """The move that the seat to act had chosen ahead, in the state after `at` moves."""
    seat = match.game.to_act(state)
    plan = match.record.notes.plans.get(seat) if isinstance(seat, int) else None
    if plan is None or not 0 <= plan.at < at:
        return None
    return match.game.planned_move(state, plan.cards, match.events[match.marks[plan.at] : match.marks[at]])


class _Attentive(Random):
    """The same numbers as another generator, with a call to `breathe` before each."""

    def __init__(self, source: Random, breathe: Callable[[], object]) -> None:
        super().__init__(0)
        self._source, self._breathe = source, breathe

    def random(self) -> float:
        self._breathe()
        return self._source.random()

    def getrandbits(self, k: int, /) -> int:
        self._breathe()
        return self._source.getrandbits(k)


def thought(match: Match, level: str, seed: int, breathe: Callable[[], object] | None = None) -> Callable[[], Any]:
    """The thinking of a bot for the seat to act, to be run later or in another thread. It holds no state.

    A searching bot draws numbers all the time, so that is where `breathe` may pause it, or stop it by raising.
    """
    game, state, seat = match.game, match.state, match.to_act
    assert isinstance(seat, int)
    rng = generator(seed, seat, len(match.record.moves))
    if breathe:
        rng = _Attentive(rng, breathe)
    if level == "random":
        legal = game.legal_moves(state)
        return lambda: rng.choice(legal)
    view, events = game.view(state, seat), match.seen_by(seat)
    return lambda: game.bot(level)(view, events, rng)
