"""The page of the cards in play: each ship's powers, then every Adventure card of the deck."""

from tui.games.drapeau.text.cards import common_text
from tui.games.drapeau.text.descriptions import explained, ship_powers
from tui.games.drapeau.text.lookups import DrapeauPerspective, by_value
from tui.scenes.notes import Note, Paragraph


def cards(perspective: DrapeauPerspective) -> list[Note]:
    table, common = perspective.table, common_text(perspective.words, perspective.table.deck)
    return [
        *([Paragraph(common)] if common else []),
        *(Paragraph("\n".join(ship_powers(perspective, seat)), seat) for seat in range(len(table.ships))),
        Paragraph(perspective.words("drapeau-all-cards"), quiet=True),
        *(Paragraph(explained(perspective, card, exact=True)) for card in by_value(perspective, table.deck.cards)),
    ]
