"""States invented from a view, for bots to search."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from random import Random

from msgspec.structs import replace

from drapeau.events import CardMoved, Drew, DuelEnded, Event, Guarded, PermanentLost, Reshuffled, SpecialPlayed, Turned
from drapeau.memory import Layout, guess_layouts, known_cards
from drapeau.preview import UNKNOWN, masked_state, unseen_cards
from drapeau.state import Laid, State, copy
from drapeau.supply import not_set_aside
from drapeau.views import View


def sample_state(view: View, events: Sequence[Event], rng: Random) -> State:
    """A state that gives this very view, with the unseen cards dealt to fit what the seat has seen."""
    return next(deals(view, events, guess_layouts(view, events, rng, 1), rng, {}))


def deals(
    view: View, events: Sequence[Event], layouts: Sequence[Layout], rng: Random, kept: Mapping[str, float]
) -> Iterator[State]:
    """States without end: each layout of the Treasure cards in turn, with the Adventure cards dealt afresh.

    `kept` is the chance, above 0, that a card stays long in a hand. It counts in full from the third round.
    """
    masked = masked_state(view)
    known = known_cards(view, events)
    if view.seen_hand and masked.card_transfer and masked.card_transfer.source != "discard":
        known[masked.card_transfer.source] = list(view.seen_hand)
    unseen = unseen_cards(replace(view, seen_hand=())) - Counter([card for cards in known.values() for card in cards])
    reshuffled = _reshuffled(events)
    held = sorted((unseen - reshuffled).elements()) if reshuffled is not None else []
    free = sorted((unseen - Counter(held)).elements())
    in_hands = len(free) - len(masked.adventure_pile)
    age = min(1.0, (masked.turns - 1) / (2 * len(masked.pirates)))
    for *holds, island, pile in cycle(layouts):
        hidden, adventure_pile = held[:], free[:]
        while len(hidden) < len(held) + in_hands:
            index = int(rng.random() * len(adventure_pile))
            if rng.random() >= age * (1 - kept.get(adventure_pile[index], 1.0)):
                hidden.append(adventure_pile.pop(index))
        if held:
            rng.shuffle(hidden)
        state = copy(masked)
        state.holds, state.island, state.treasure_pile, state.adventure_pile = (
            holds,
            island,
            pile,
            tuple(adventure_pile),
        )
        for seat in range(len(holds)):
            if seat != view.seat:
                _fill_ship(state, seat, known.get(seat, []), hidden, rng)
        if state.passing:
            _fill_passing(state, rng)
        yield state


def _fill_ship(state: State, seat: int, known: list[str], hidden: list[str], rng: Random) -> None:
    """Give a seat's hand and face-down cards the known ones, and the rest from the end of `hidden`."""
    down = sum([laid.card == UNKNOWN for laid in state.laid[seat]])
    cards = known + [hidden.pop() for _ in range(len(state.hands[seat]) + down - len(known))]
    if down:
        rng.shuffle(cards)
        state.laid[seat] = tuple([Laid(cards.pop()) if laid.card == UNKNOWN else laid for laid in state.laid[seat]])
    state.hands[seat] = tuple(sorted(cards))


def _fill_passing(state: State, rng: Random) -> None:
    """Pick at random the cards that others have set aside."""
    places = state.holds if state.transfer else state.hands
    wanted, state.passing = state.passing, ()
    for seat, card in wanted:
        state.passing += ((seat, rng.choice(not_set_aside(state, seat, places[seat])) if card == UNKNOWN else card),)


def _reshuffled(events: Sequence[Event]) -> Counter[str] | None:
    """The cards that the pile can still have, if it was made from discards that the events account for."""
    pile: Counter[str] | None = None
    discard: list[str] = []
    for event in events:
        if type(event) is SpecialPlayed or type(event) is Turned:
            discard.append(event.card)
        elif type(event) is DuelEnded:
            discard += event.cards or ()
        elif type(event) is PermanentLost and event.how in ("destroyed", "discarded"):
            discard.append(event.card)
        elif type(event) is Guarded and event.discarded:
            discard.append(event.source)
        elif type(event) is CardMoved and event.card and event.destination == "discard":
            discard.append(event.card)
        elif type(event) is CardMoved and event.source == "discard" and event.card in discard:
            discard.remove(event.card)
        elif type(event) is Reshuffled:
            pile, discard = Counter(discard) if len(discard) == event.count else None, []
        elif type(event) is Drew and event.card and pile is not None:
            pile[event.card] -= 1
    return pile
