"""The pages to read beside the table: the memory aid, and the cards in play."""

from oriflamme.boxes import with_twin
from oriflamme.cards import CHARACTERS
from oriflamme.views import known_in_hand, unseen
from tui.games.oriflamme.text.lookups import OriflammePerspective
from tui.games.oriflamme.text.phrases import card_arguments, card_list, explained, hidden_cards
from tui.scenes.notes import Paragraph


def memory(perspective: OriflammePerspective) -> list[Paragraph]:
    """Which cards each family can still have, and what everyone has learnt of where they are."""
    notes = [Paragraph(perspective.words("oriflamme-memory"), quiet=True)]
    return notes + [Paragraph(_family(perspective, seat), seat) for seat in range(len(perspective.table.influence))]


def cards(perspective: OriflammePerspective) -> list[Paragraph]:
    """What each of the ten cards does."""
    notes = []
    for kind in ("characters", "intrigues"):
        notes.append(Paragraph(perspective.words(f"oriflamme-cards-{kind}"), quiet=True))
        in_play = (
            card for card in with_twin(perspective.table.cards) if (card in CHARACTERS) == (kind == "characters")
        )
        notes += [Paragraph(explained(perspective, card)) for card in in_play]
    return notes


def _family(perspective: OriflammePerspective, seat: int) -> str:
    words, table = perspective.words, perspective.table
    if view := perspective.views.get(seat):
        return hidden_cards(perspective, view)
    hidden, in_hand = unseen(table, seat), known_in_hand(table, seat)
    facts = [
        words("oriflamme-memory-known", slot=slot, **card_arguments(perspective, piece.card))
        for slot, stack in enumerate(table.line, 1)
        for piece in stack
        if piece.known and piece.seat == seat
    ]
    if in_hand:
        facts.append(words("oriflamme-memory-in-hand", cards=card_list(perspective, in_hand)))
    if dealt := [card for card in hidden if (seat, card) in table.not_aside and card not in in_hand]:
        facts.append(words("oriflamme-memory-not-aside", cards=card_list(perspective, dealt)))
    listed = card_list(perspective, [card for card in hidden if (seat, card) not in table.not_aside])
    return words("oriflamme-memory-with", cards=listed, facts=" ".join(facts)) if facts else listed
