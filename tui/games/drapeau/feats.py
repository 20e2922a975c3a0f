"""What Drapeau Noir's players may boast of in the standings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from drapeau import game
from drapeau.events import BoardingEnded, DuelEnded, Event
from drapeau.state import State

FEATS: Final = {"treasure": -1, "boarding": 1, "duels": 1}


def feats(state: State, events: Sequence[Event]) -> Iterator[tuple[int, str, int]]:
    duels = Counter[int]()
    for event in events:
        if type(event) is BoardingEnded:
            yield event.captain, "boarding", max(event.attack, event.defence)
        elif type(event) is DuelEnded and event.winner is not None:
            duels[event.winner] += 1
    yield from ((seat, "treasure", game.progress(state)) for seat in game.winners(state))
    yield from ((seat, "duels", count) for seat, count in duels.items())
