"""Self-play: games among bots with a policy under training, shared out among processes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from functools import cache, partial
from itertools import chain
from random import Random
from typing import Final, TypeAlias, TypeVar

from msgspec.structs import replace

from drapeau.bots.beliefs import Beliefs, recall
from drapeau.bots.policy import MoveFeatures, correction, move_features, scores
from drapeau.bots.profile import Odds, profile_of
from drapeau.decks import builtin_tables
from drapeau.events import Completed, Event, Looked, TreasureMoved, redact
from drapeau.legality import cards_on_offer, legal_moves
from drapeau.moves import Move
from drapeau.positions import deal, load
from drapeau.rules import apply, to_act, winners
from drapeau.state import State, copy
from drapeau.views import view

_SEATS: Final = (2, 3, 3, *[4] * 10, 5, 5, 6)
_MOST_TURNS: Final = 25
"""For each pirate."""
_CHUNK: Final = 50
"""Games for one job."""

Decide: TypeAlias = Callable[[State, Sequence[Move], Beliefs], Move]
_T = TypeVar("_T")


def in_chunks(pool: Executor, game: Callable[[Random], _T], games: int, rng: Random) -> Iterator[_T]:
    """The result of each game. Each has a seed of its own, so the number of processes changes nothing."""
    return pool.map(partial(_seeded, game), [rng.getrandbits(64) for _ in range(games)], chunksize=_CHUNK)


def _seeded(game: Callable[[Random], _T], seed: int) -> _T:
    return game(Random(seed))


def play(deck: str, decide: Decide, rng: Random, lean: bool = False) -> tuple[list[State], list[float]]:
    """The state at the start of each turn, and 1 or 0 by seat for the win. A game that drags on gives no state.

    `decide` gets the legal moves, and the beliefs of the seat to act. A `lean` game starts with hands of any size up to
    the usual one.
    """
    seats, setup = rng.choice(_SEATS), _setup(deck)
    position = deal(seats, rng, setup=setup)
    for ship in position["ships"] if lean else ():
        ship["hand"] = rng.sample(ship["hand"], rng.randint(0, len(ship["hand"])))
    state, memory = load(position, setup=setup), _Memory(seats)
    starts: list[State] = []
    while (actor := to_act(state)) is not None:
        if state.turns >= _MOST_TURNS * seats:
            return [], []
        if not starts or starts[-1].turns < state.turns:
            starts.append(copy(state))
        if actor == "chance":
            move = Move("luck", rng.choice(cards_on_offer(state)))
        else:
            moves = legal_moves(state)
            move = moves[0] if len(moves) == 1 else decide(state, moves, memory.beliefs(state))
        apply(state, move, memory.log)
    return starts, [float(seat in winners(state)) for seat in range(seats)]


@cache
def _setup(deck: str) -> Mapping[str, object]:
    return {"deck": builtin_tables(deck)}


class _Memory:
    """The beliefs that `normal` would have. They are worked out again only once a Treasure card has moved or shown."""

    def __init__(self, seats: int) -> None:
        self._events: list[list[Event]] = [[] for _ in range(seats)]
        self._beliefs: dict[int, Beliefs] = {}

    def log(self, event: Event) -> None:
        if type(event) in (TreasureMoved, Looked, Completed):
            self._beliefs.clear()
            for seat, known in enumerate(self._events):
                known.append(redact(event, seat))

    def beliefs(self, state: State) -> Beliefs:
        seat, profile = state.seat, profile_of(state.deck)
        down = [laid.card for laid in state.laid[seat] if not laid.up]
        odds = Odds(profile, chain(state.hands[seat], down, state.discard, *state.permanents))
        if seat not in self._beliefs:
            self._beliefs[seat] = recall(view(state, seat), self._events[seat], profile, odds)
        return replace(self._beliefs[seat], odds=odds)


def policy_scores(
    state: State, moves: Sequence[Move], beliefs: Beliefs, policy: Mapping[str, float]
) -> tuple[list[float], list[MoveFeatures]]:
    """Each move's score with some weights, and its features."""
    features = move_features(state, moves, beliefs)
    both = zip(scores(state, moves, beliefs), features, strict=True)
    return [score + correction(each, policy) for score, each in both], features


def lambda_return(later: Sequence[float], estimates: Sequence[float], weight: float) -> list[float]:
    """One step back in time: the target that came later, with that `weight`, mixed with the estimates of the moment."""
    return [weight * goal + (1 - weight) * chance for goal, chance in zip(later, estimates, strict=True)]
