"""Every moment of a game, for a replay to step through."""

from bisect import bisect_left, bisect_right
from typing import Any, Final

from tui.match.game import CHANCE
from tui.match.match import Match

_CHECKPOINT: Final = 64
"""Moves between two states that are kept."""


class Timeline:
    """A moment is a number of moves played."""

    def __init__(self, match: Match) -> None:
        self._match = match
        game, record = match.game, match.record
        self.decisions: list[int] = []
        """The start, the moments at which a player decides, and the end: chance's moves go with the one before."""
        self.rounds: list[int] = []
        """The first moment of each round or turn, and the end."""
        self.choices: dict[int, int] = {}
        """The moments at which a player chose among several moves, and that player's seat."""
        self._states: list[Any] = []
        state, progress = game.load(record.start, setup=record.setup, log=_ignore), None
        for moment in range(len(record.moves) + 1):
            if moment:
                game.apply(state, match.recorded_move(state, moment), _ignore)
            if moment % _CHECKPOINT == 0:
                self._states.append(game.copy(state))
            at_an_end = moment in (0, len(record.moves))
            actor = game.to_act(state)
            if isinstance(actor, int) and moment < len(record.moves) and len(game.legal_moves(state)) > 1:
                self.choices[moment] = actor
            if at_an_end or actor != CHANCE:
                self.decisions.append(moment)
            if at_an_end or game.progress(state) != progress:
                self.rounds.append(moment)
            progress = game.progress(state)

    def has_luck(self, start: int, end: int) -> bool:
        """Whether chance moved between two moments."""
        return CHANCE in self._match.deciders[start:end]

    def state(self, moment: int) -> Any:
        game = self._match.game
        state = game.copy(self._states[moment // _CHECKPOINT])
        for number in range(moment - moment % _CHECKPOINT + 1, moment + 1):
            game.apply(state, self._match.recorded_move(state, number), _ignore)
        return state


def neighbour(stops: list[int], moment: int, way: int) -> int:
    """The stop before (-1) or after (1) a moment; at an end, that end."""
    index = bisect_left(stops, moment) - 1 if way < 0 else bisect_right(stops, moment)
    return stops[max(min(index, len(stops) - 1), 0)]


def _ignore(event: Any) -> None:
    pass
