"""Cards and lists of cards, as parts of a sentence."""

from collections.abc import Iterable

from oriflamme.cards import Card
from oriflamme.views import View
from tui.games.oriflamme.text.cards import card_gist, card_name, card_text
from tui.games.oriflamme.text.lookups import OriflammePerspective, top_at


def card_arguments(perspective: OriflammePerspective, card: Card | None) -> dict[str, str]:
    """A card for a message: its name, its id, and the kind of article that it takes."""
    words = perspective.words
    if card is None:
        return {"card": "", "id": "hidden", "article": "hidden"}
    return {"card": card_name(words, card), "id": card, "article": words("oriflamme-article", id=card)}


def named(perspective: OriflammePerspective, seat: int, card: Card | None) -> str:
    """A card with its family, inside a sentence: "Tom's Spy", "Tom's hidden card"."""
    return perspective.words("oriflamme-owned", name=perspective.name(seat), **card_arguments(perspective, card))


def subject(perspective: OriflammePerspective, seat: int, card: Card) -> str:
    """The same, to open a sentence."""
    return perspective.words("oriflamme-subject", name=perspective.name(seat), **card_arguments(perspective, card))


def named_at(perspective: OriflammePerspective, slot: int) -> str:
    top = top_at(perspective, slot)
    return named(perspective, top.seat, top.card)


def explained(perspective: OriflammePerspective, card: Card, briefly: bool = False) -> str:
    """A card's name and what it does."""
    words = perspective.words
    if briefly:
        return words("oriflamme-gist", card=card_name(words, card), gist=card_gist(words, card))
    return words("oriflamme-explained", card=card_name(words, card), text=card_text(words, card))


def card_list(perspective: OriflammePerspective, cards: Iterable[Card]) -> str:
    return ", ".join(card_name(perspective.words, card) for card in cards) or perspective.words("oriflamme-none")


def hidden_cards(perspective: OriflammePerspective, view: View) -> str:
    hand, aside = card_list(perspective, view.hand), card_list(perspective, view.aside)
    return perspective.words("oriflamme-shown", hand=hand, aside=aside)


def with_card(perspective: OriflammePerspective, sentences: Iterable[str], card: Card | None) -> str:
    """The sentences, then as much of what a card does as three lines leave room for."""
    said = list(sentences)
    endings = [explained(perspective, card), explained(perspective, card, briefly=True)] if card else []
    texts = (" ".join([*said, ending]) for ending in endings)
    return next((text for text in texts if len(text) <= 220), " ".join(said))
