"""What Oriflamme's players may boast of in the standings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from oriflamme import game
from oriflamme.events import Eliminated, Event, Revealed
from oriflamme.state import State

FEATS: Final = {"influence": 1, "conspiracy": 1, "eliminations": 1}


def feats(state: State, events: Sequence[Event]) -> Iterator[tuple[int, str, int]]:
    eliminations = Counter[int]()
    for event in events:
        if type(event) is Revealed and event.card == "conspiracy":
            yield event.seat, "conspiracy", event.taken
        elif type(event) is Eliminated and event.victim != event.seat:
            eliminations[event.seat] += 1
    yield from ((seat, "influence", score) for seat, score in enumerate(game.scores(state)))
    yield from ((seat, "eliminations", count) for seat, count in eliminations.items())
