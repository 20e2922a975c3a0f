"""States invented from a view, for bots to search."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from drapeau.events import Event
from drapeau.sketch import UNKNOWN, sketch
from drapeau.state import Laid, State
from drapeau.views import View


def imagine(view: View, events: Sequence[Event], rng: Random) -> State:
    """A state that gives this very view, with the unseen cards dealt at random."""
    state = sketch(view)
    down = [laid.card for each in state.laid for laid in each if not laid.up]
    seen = Counter([*state.discard, *down, *state.island])
    for cards in (*state.hands, *state.holds, *state.permanents):
        seen.update(cards)
    adventure = sorted((Counter(state.deck.adventure_cards()) - seen).elements())
    treasure = [card for card in state.deck.treasure_cards(len(state.pirates)) if card not in seen]
    rng.shuffle(adventure)
    rng.shuffle(treasure)

    def fill(cards: tuple[str, ...], pile: list[str]) -> tuple[str, ...]:
        return tuple(sorted(pile.pop() if card == UNKNOWN else card for card in cards))

    state.hands = [fill(hand, adventure) for hand in state.hands]
    state.holds = [fill(hold, treasure) for hold in state.holds]
    state.laid = [tuple(Laid(adventure.pop()) if c.card == UNKNOWN else c for c in each) for each in state.laid]
    state.island = fill(state.island, treasure)
    state.adventure_pile, state.treasure_pile = tuple(sorted(adventure)), tuple(sorted(treasure))
    return state
