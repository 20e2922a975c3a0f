"""The memory aid: where the viewer last saw each Treasure card, what others hold, and which cards are still out."""

from collections import Counter

from drapeau.cards import PARTS, treasure_of
from drapeau.memory import Sighting, known_cards, last_seen, parts, with_empty_places
from drapeau.preview import unseen_cards
from drapeau.views import View
from tui.games.drapeau.text.descriptions import counted
from tui.games.drapeau.text.lookups import DrapeauPerspective, treasure_name, value_of
from tui.games.drapeau.text.reference import spread
from tui.scenes.notes import Cell, Grid, Note, Paragraph
from tui.scenes.perspective import letter


def memory(perspective: DrapeauPerspective) -> list[Note]:
    words, view = perspective.words, perspective.view
    cards: list[Note] = [values(perspective), *_unseen_tricks(perspective)]
    if view is None:
        return [*cards, Paragraph(words("drapeau-memory-public"), quiet=True)]
    hands = [
        Paragraph(words("drapeau-memory-hand", cards=counted(perspective, known)), seat)
        for seat, known in known_cards(view, perspective.events).items()
    ]
    return [_sightings(perspective, view), Paragraph(words("drapeau-memory-legend"), quiet=True), *hands, *cards]


def values(perspective: DrapeauPerspective) -> Grid:
    """Each value, its copies in the deck and those discarded."""
    words, in_deck = perspective.words, spread(perspective.table.deck)
    gone = Counter(value_of(perspective, card) for card in perspective.table.discard)
    rows = [
        (words(f"drapeau-values-{row}"), [Cell(str(counts[value])) for value in in_deck])
        for row, counts in (("deck", in_deck), ("discarded", gone))
    ]
    return Grid(words("drapeau-values-value"), [str(value) for value in in_deck], rows)


def _unseen_tricks(perspective: DrapeauPerspective) -> list[Note]:
    """The cards with a power in fights that someone could still be holding."""
    deck = perspective.table.deck
    if not any(card.fight for card in deck.cards.values()):
        return []
    unseen = [card for card in unseen_cards(perspective.view or perspective.table).elements() if deck.cards[card].fight]
    return [Paragraph(perspective.words("drapeau-memory-tricks", cards=counted(perspective, unseen)))]


def _sightings(perspective: DrapeauPerspective, view: View) -> Grid:
    table, seen = perspective.table, last_seen(view, with_empty_places(view, perspective.events))
    treasures = dict.fromkeys(map(treasure_of, table.deck.treasure_cards(len(table.ships))))
    rows = [
        (treasure_name(perspective, treasure), [_place(perspective, seen.get(card)) for card in parts(treasure)])
        for treasure in treasures
    ]
    return Grid(perspective.words("drapeau-memory-seen"), [str(part) for part in range(1, PARTS + 1)], rows)


def _place(perspective: DrapeauPerspective, sighting: Sighting | None) -> Cell:
    if sighting is None or sighting.gone:
        return Cell()
    place, doubt = sighting.place, "?" * (not sighting.certain)
    if not isinstance(place, int):
        return Cell(perspective.words("drapeau-memory-island") + doubt)
    return Cell(
        perspective.words("drapeau-memory-you") if place == perspective.viewer else letter(place) + doubt, place
    )
