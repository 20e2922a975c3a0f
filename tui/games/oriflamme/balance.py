"""What the balance report counts in a game of Oriflamme."""

from collections.abc import Iterator, Sequence
from typing import Final

from oriflamme.cards import CARDS
from oriflamme.events import Ambushed, Copied, Eliminated, Event, Paid, Placed, Revealed, Shifted, Stole, Waited
from oriflamme.state import State
from tui.games.oriflamme.text.cards import card_name
from tui.match.game import Setup
from tui.simulation.report import Topic
from tui.simulation.tally import Count
from tui.text.catalogue import Words

_ACTIONS: Final = ("left", "right", "stack", "wait", "reveal", "eliminate", "steal", "copy", "move")


def topics(words: Words, setup: Setup) -> list[Topic]:
    cards: dict[str, str] = {card: card_name(words, card) for card in CARDS}
    return [
        Topic("actions", "mean", {action: words(f"simulate-oriflamme-{action}") for action in _ACTIONS}),
        Topic("cards", "compared", cards),
        Topic("points", "compared", cards),
    ]


def count(state: State, events: Sequence[Event]) -> Iterator[Count]:
    """A point goes to the card that earned it: what a Shapeshifter gains as an Heir is the Shapeshifter's."""
    actions, placed, points = dict.fromkeys(_ACTIONS, 0), dict.fromkeys(CARDS, 0), dict.fromkeys(CARDS, 0)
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
        elif type(event) is Eliminated or type(event) is Stole:
            actions["steal" if type(event) is Stole else "eliminate"] += event.amount > 0
            points[event.card] += event.amount
        elif type(event) is Ambushed:
            points["ambush"] += event.amount
        elif type(event) is Copied or type(event) is Shifted:
            actions["copy" if type(event) is Copied else "move"] += 1
    for action, times in actions.items():
        yield "actions", action, times, 1
    for card in CARDS:
        yield "cards", card, placed[card], 1
        yield "points", card, points[card], placed[card]
