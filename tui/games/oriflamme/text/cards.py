"""Oriflamme's cards in words, alone or in a sentence, and the keys of the things on its table."""

from collections.abc import Iterable
from typing import Final, TypeAlias

from oriflamme.cards import Card
from oriflamme.events import Event, Revealed, TwinPlaced
from oriflamme.views import PublicView, SeenPiece, View
from tui.table.presenter import Perspective
from tui.text.catalogue import Words

OWN_TRANSLATIONS: Final[frozenset[Card]] = frozenset({
    "cutthroat", "apothecary", "felon", "schemer", "empress", "informer", "judge", "fanatic", "diplomat", "deserter",
    "extortion", "deal",
})  # fmt: skip
"""The cards whose French name is this project's own."""


def card_name(words: Words, card: Card) -> str:
    return words(f"oriflamme-name-{card}")


def card_text(words: Words, card: Card) -> str:
    """What the card does, in at most 135 characters."""
    return words(f"oriflamme-text-{card}")


def card_gist(words: Words, card: Card) -> str:
    """A reminder of at most 45 characters, for the face of a large card."""
    return words(f"oriflamme-gist-{card}")


def short_effect(words: Words, card: Card) -> str:
    """What the card does in a few words, which fit two rows of 12 cells."""
    return words(f"oriflamme-effect-{card}")


OriflammePerspective: TypeAlias = Perspective[PublicView, View]


def stack_at(perspective: OriflammePerspective, slot: int) -> tuple[SeenPiece, ...]:
    """A slot's cards from bottom to top, named as far as the perspective allows."""
    stack = perspective.table.line[slot - 1]
    view = perspective.views.get(stack[0].seat)
    return view.line[slot - 1] if view else stack


def top_at(perspective: OriflammePerspective, slot: int) -> SeenPiece:
    return stack_at(perspective, slot)[-1]


def slot_key(slot: int) -> str:
    return f"slot:{slot}"


def gap_key(gap: int) -> str:
    """Gap 0 is the left end, and gap G lies just right of slot G."""
    return f"gap:{gap}"


def family_key(seat: int) -> str:
    return f"family:{seat}"


def hand_key(card: str) -> str:
    return f"hand:{card}"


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


def is_new(perspective: OriflammePerspective, kind: type[Event], **fields: object) -> bool:
    """Whether no such event has happened yet. A rule is given in full until it has applied once."""
    return not any(
        isinstance(event, kind) and all(getattr(event, name) == value for name, value in fields.items())
        for event in perspective.events
    )


def reminded(perspective: OriflammePerspective, card: Card) -> str:
    """What a card does: in full until the table has seen one at work, and then in brief."""
    is_unseen = is_new(perspective, TwinPlaced) if card == "twin" else is_new(perspective, Revealed, card=card)
    return explained(perspective, card, briefly=not is_unseen)


def card_list(words: Words, cards: Iterable[Card]) -> str:
    return ", ".join(card_name(words, card) for card in cards) or words("oriflamme-none")


def hidden_cards(perspective: OriflammePerspective, view: View) -> str:
    hand, aside = card_list(perspective.words, view.hand), card_list(perspective.words, view.aside)
    return perspective.words("oriflamme-shown", hand=hand, aside=aside)


def with_card(perspective: OriflammePerspective, sentences: Iterable[str], card: Card | None, rule: str = "") -> str:
    """The sentences, then a reminder of what a card does, or this rule: in brief if they would be too long."""
    said = list(sentences)
    endings = [rule or reminded(perspective, card), explained(perspective, card, briefly=True)] if card else []
    texts = (" ".join([*said, ending]) for ending in endings)
    return next((text for text in texts if len(text) <= 185), " ".join(said))
