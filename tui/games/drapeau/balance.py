"""What the balance report counts in a game of Drapeau Noir, whatever its deck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from drapeau import events as ev
from drapeau.positions import deck_of
from drapeau.rules import winners
from drapeau.state import State
from tui.games.drapeau.text.cards import card_name, pirate_name
from tui.match.game import Setup
from tui.simulation.report import Topic
from tui.simulation.tally import Count
from tui.text.catalogue import Words

_ROWS: Final = {
    "actions": ("draw-adventure", "draw-treasure", "draw-island", "pass", "lay", "play", "duel", "board"),
    "fights": ("duel-won", "flight", "combat", "combat-won", "ally", "final", "final-won"),
}


def topics(words: Words, setup: Setup) -> list[Topic]:
    deck = deck_of(setup)
    cards = {card: card_name(words, deck, card) for card in deck.cards}
    return [
        Topic("pirates", "wins", {pirate: pirate_name(words, deck, pirate) for pirate in deck.pirates}),
        *(Topic(key, "mean", {row: words(f"simulate-drapeau-{row}") for row in rows}) for key, rows in _ROWS.items()),
        Topic("cards", "mean", {card: name for card, name in cards.items() if deck.cards[card].kind != "crew"}),
        Topic("committed", "mean", cards),
    ]


def count(state: State, events: Sequence[ev.Event]) -> Iterator[Count]:
    for seat, pirate in enumerate(state.pirates):
        yield "pirates", pirate, int(seat in winners(state)), 1
    deeds = Counter(_deeds(events))
    for table, rows in _ROWS.items():
        for row in rows:
            yield table, row, deeds[row], 1
    used = Counter(each.card for each in events if type(each) is ev.PermanentLaid or type(each) is ev.SpecialPlayed)
    committed = Counter(each.card for each in events if type(each) is ev.Committed)
    for card in state.deck.cards:
        yield "cards", card, used[card], 1
        yield "committed", card, committed[card], 1


def _deeds(events: Sequence[ev.Event]) -> Iterator[str]:
    """The rows that the events count in. A draw or a boarding that a special causes is not an action of its own."""
    turn_began = False
    for event in events:
        if type(event) is ev.Drawing and turn_began:
            yield f"draw-{event.pile}"
        elif type(event) is ev.Looked and turn_began:
            yield "draw-island"
        elif type(event) is ev.Passed:
            yield "pass"
        elif type(event) is ev.PermanentLaid:
            yield "lay"
        elif type(event) is ev.SpecialPlayed:
            yield "play"
        elif type(event) is ev.DuelBegan:
            yield "final" if event.final else "duel"
        elif type(event) is ev.DuelEnded and event.winner == event.attacker:
            yield "final-won" if event.final else "duel-won"
        elif type(event) is ev.BoardingBegan and event.flight != "surprised":
            yield "board"
        elif type(event) is ev.FlightChosen and event.flees:
            yield "flight"
        elif type(event) is ev.Rallied and event.side:
            yield "ally"
        elif type(event) is ev.BoardingEnded:
            yield "combat"
            if event.winner == "attack":
                yield "combat-won"
        turn_began = type(event) is ev.TurnBegan
