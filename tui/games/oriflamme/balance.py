"""What the balance report counts in a game of Oriflamme."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Final

from oriflamme import events as ev
from oriflamme.boxes import possible_cards, with_twin
from oriflamme.cards import CARDS, Card
from oriflamme.events import Eliminated, Paid, Placed, Revealed, Waited
from oriflamme.score import changes
from oriflamme.state import State
from tui.analysis.report import Topic
from tui.analysis.simulation import Count
from tui.games.oriflamme.text.cards import card_name
from tui.match.game import Setup
from tui.text.catalogue import Words

_CARD_ACTIONS: Final[Mapping[type[ev.Event], tuple[str, tuple[Card, ...]]]] = {
    ev.Stole: ("steal", ("spy",)),
    ev.Copied: ("copy", ("shapeshifter",)),
    ev.Shifted: ("move", ("decree",)),
    ev.Bribed: ("bribe", ("bribery",)),
    ev.Replaced: ("replace", ("impersonation",)),
    ev.Activated: ("activate", ("plot",)),
    ev.Marked: ("mark", ("judge",)),
    ev.Swapped: ("swap", ("informer",)),
    ev.Gave: ("give", ("empress", "diplomat", "infiltration")),
}
"""The actions that only some cards can take."""
_OTHER_GAINS: Final = frozenset({ev.Ambushed, ev.Rewarded, ev.Trapped, ev.Extorted, ev.Drained, ev.Collected})


def topics(words: Words, setup: Setup) -> list[Topic]:
    ten = possible_cards(setup)
    cards, actions = _rows(ten)
    names: dict[str, str] = {card: card_name(words, card) for card in cards}
    found = [
        Topic("actions", "mean", {action: words(f"simulate-oriflamme-{action}") for action in actions}),
        Topic("cards", "compared", names),
        Topic("points", "compared", names),
    ]
    harmful: dict[str, str] = {card: names[card] for card in cards if card in ("spy", "felon", "trap", "shapeshifter")}
    return found if ten == CARDS or not harmful else [*found, Topic("harm", "mean", harmful)]


@lru_cache(maxsize=8)
def _rows(ten: tuple[Card, ...]) -> tuple[tuple[Card, ...], tuple[str, ...]]:
    special = [action for action, takers in _CARD_ACTIONS.values() if any(card in ten for card in takers)]
    return with_twin(ten), ("left", "right", "stack", "wait", "reveal", "eliminate", *special)


def count(state: State, events: Sequence[ev.Event]) -> Iterator[Count]:
    """A point goes to the card that earned it: what a Shapeshifter gains as an Heir is the Shapeshifter's.

    A card counts only in the games that have it. The commonest events are read here directly, for speed.
    """
    cards, rows = _rows(state.cards)
    actions, placed = dict.fromkeys(rows, 0), dict.fromkeys(cards, 0)
    points, harm = placed.copy(), placed.copy()
    for event in events:
        if type(event) is Waited:
            actions["wait"] += 1
        elif type(event) is Placed and event.card:
            actions[event.where] += 1
            placed[event.card] += 1
        elif type(event) is Revealed:
            actions["reveal"] += 1
            points[event.card] += event.taken
        elif type(event) is Paid:
            points[event.card] += event.amount
        elif type(event) is Eliminated:
            actions["eliminate"] += 1
            points[event.card] += event.amount
        elif type(event) is ev.Stole:
            actions["steal"] += event.amount > 0
            points[event.card] += event.amount
            harm[event.card] += event.amount
        elif type(event) in _CARD_ACTIONS:
            actions[_CARD_ACTIONS[type(event)][0]] += 1
        elif type(event) is ev.TwinPlaced:
            placed["twin"] += 1
        elif type(event) in _OTHER_GAINS:
            for seat, term, card, amount in changes(event):
                if term != "lost":
                    points[card] += amount
                elif isinstance(event, ev.Trapped | ev.Drained) and seat != event.seat:
                    harm[card] += amount
    for action, times in actions.items():
        yield "actions", action, times, 1
    for card in cards:
        yield "cards", card, placed[card], 1
        yield "points", card, points[card], placed[card]
    if state.cards != CARDS:
        yield from (("harm", card, harm[card], placed[card]) for card in cards)
