"""States invented from a view, for bots to search."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random

from drapeau.events import Drew, DuelEnded, Event, PermanentLost, Reshuffled, SpecialPlayed, Turned
from drapeau.masked_state import UNKNOWN, sketch
from drapeau.state import Laid, State, copy
from drapeau.treasure_tracking import Layout, guess_layouts
from drapeau.views import View


def imagine(view: View, events: Sequence[Event], rng: Random) -> State:
    """A state that gives this very view, with the unseen cards dealt to fit what the seat has seen."""
    return next(deals(view, events, guess_layouts(view, events, rng, 1), rng))


def deals(view: View, events: Sequence[Event], layouts: Sequence[Layout], rng: Random) -> Iterator[State]:
    """States without end: each layout of the Treasure cards in turn, with the Adventure cards dealt afresh."""
    known = sketch(view)
    down = [laid.card for each in known.laid for laid in each if not laid.up]
    seen = Counter([*known.discard, *down, *[card for cards in (*known.hands, *known.permanents) for card in cards]])
    unseen = Counter(known.deck.adventure_cards()) - seen
    reshuffled = _reshuffled(events)
    held = sorted((unseen - reshuffled).elements()) if reshuffled is not None else []
    free = sorted((unseen - Counter(held)).elements())
    for *holds, island, pile in cycle(layouts):
        drawn = sorted(free, key=lambda _: rng.random())
        hidden = held + drawn[len(known.adventure_pile) :]
        if held:
            rng.shuffle(hidden)
        state = copy(known)
        state.holds, state.island, state.treasure_pile = holds, island, pile
        state.adventure_pile = tuple(sorted(drawn[: len(known.adventure_pile)]))
        for seat, hand in enumerate(known.hands):
            if seat != view.seat:
                state.hands[seat] = tuple(sorted([hidden.pop() for _ in hand]))
                state.laid[seat] = tuple([Laid(hidden.pop()) if c.card == UNKNOWN else c for c in known.laid[seat]])
        yield state


def _reshuffled(events: Sequence[Event]) -> Counter[str] | None:
    """The cards that the pile can still have, if it was made from discards that the events account for."""
    pile: Counter[str] | None = None
    discard: list[str] = []
    for event in events:
        if type(event) is SpecialPlayed or type(event) is Turned:
            discard.append(event.card)
        elif type(event) is DuelEnded:
            discard += event.cards or ()
        elif type(event) is PermanentLost and event.how == "destroyed":
            discard.append(event.card)
        elif type(event) is Reshuffled:
            pile, discard = Counter(discard) if len(discard) == event.count else None, []
        elif type(event) is Drew and event.card and pile is not None:
            pile[event.card] -= 1
    return pile
