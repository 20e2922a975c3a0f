"""What the balance report counts in a game of Drapeau Noir, whatever its deck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from drapeau import events as ev
from drapeau.positions import deck_of
from drapeau.rules import winners
from drapeau.state import State
from tui.games.drapeau.certainty import attackers_chances
from tui.games.drapeau.text.cards import card_name, pirate_name
from tui.match.game import Setup
from tui.simulation.report import Topic
from tui.simulation.tally import Count
from tui.text.catalogue import Words

_ROWS: Final = {
    "actions": ("draw-adventure", "draw-treasure", "draw-island", "pass", "lay", "play", "duel", "board"),
    "fights": ("duel-fought", "duel-won", "flight", "combat", "combat-won", "ally", "final", "final-won"),
}
_DRAMA: Final = {
    "may-flee": "boarding",
    "card-turned": "combat",
    "combat-won": "combat",
    "duel-won": "duel-fought",
    "duel-sure": "duel-fought",
    "join-attack": "rally",
    "join-defence": "rally",
    "stay-out": "rally",
}
"""Each share's count, and the count that it is a share of. Final duels are left out."""
SURE: Final = 0.9


def topics(words: Words, setup: Setup) -> list[Topic]:
    """The report's tables, with the name of each row."""
    deck = deck_of(setup)
    cards = {card: card_name(words, deck, card) for card in deck.cards}
    usable = {card: name for card, name in cards.items() if deck.cards[card].kind != "crew"}
    return [
        Topic("pirates", "wins", {pirate: pirate_name(words, deck, pirate) for pirate in deck.pirates}),
        *(Topic(key, "mean", {row: words(f"simulate-drapeau-{row}") for row in rows}) for key, rows in _ROWS.items()),
        Topic("drama", "share", {row: words(f"simulate-drapeau-share-{row}") for row in _DRAMA}),
        Topic("used", "share", usable),
        Topic("cards", "mean", usable),
        Topic("committed", "mean", cards),
    ]


def count(state: State, events: Sequence[ev.Event]) -> Iterator[Count]:
    """What one game adds to each row."""
    for seat, pirate in enumerate(state.pirates):
        yield "pirates", pirate, int(seat in winners(state)), 1
    deeds = Counter(_deeds(events))
    deeds["duel-sure"] = sum(chance >= SURE for chance in attackers_chances(state, events))
    for table, rows in _ROWS.items():
        for row in rows:
            yield table, row, deeds[row], 1
    for row, whole in _DRAMA.items():
        yield "drama", row, deeds[row], deeds[whole]
    used = Counter(each.card for each in events if type(each) is ev.PermanentLaid or type(each) is ev.SpecialPlayed)
    committed = Counter(each.card for each in events if type(each) is ev.Committed)
    for card in state.deck.cards:
        yield "used", card, int(used[card] > 0), 1
        yield "cards", card, used[card], 1
        yield "committed", card, committed[card], 1


def _deeds(events: Sequence[ev.Event]) -> Iterator[str]:
    """The rows that the events count in. A draw or a fight that a special causes is not an action of its own."""
    before: ev.Event | None = None
    by_special = turned = False
    for event in events:
        match event:
            case ev.TurnBegan():
                by_special = turned = False
            case ev.Drawing(_, pile) if type(before) is ev.TurnBegan:
                yield f"draw-{pile}"
            case ev.Looked() if type(before) is ev.TurnBegan:
                yield "draw-island"
            case ev.Passed():
                yield "pass"
            case ev.PermanentLaid():
                yield "lay"
            case ev.SpecialPlayed():
                by_special = True
                yield "play"
            case ev.Guarded(_, _, "duel" | "boarding" as fight) if not by_special:
                yield "duel" if fight == "duel" else "board"
            case ev.DuelBegan(final=final):
                yield from ["final"] if final else ["duel-fought", *["duel"] * (not by_special)]
            case ev.DuelEnded() if event.winner == event.attacker:
                yield "final-won" if event.final else "duel-won"
            case ev.BoardingBegan(flight=flight):
                turned = False
                yield from ["boarding", *["board"] * (not by_special), *["may-flee"] * (flight == "possible")]
            case ev.FlightChosen(flees=True):
                yield "flight"
            case ev.Rallied(side=side):
                yield from ["rally", "ally", f"join-{side}"] if side else ["rally", "stay-out"]
            case ev.Turned():
                turned = True
            case ev.BoardingEnded(winner):
                yield from ["combat", *["combat-won"] * (winner == "attack"), *["card-turned"] * turned]
        before = event
