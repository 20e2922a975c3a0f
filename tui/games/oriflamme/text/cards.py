"""What is printed on Oriflamme's cards. The table, the lessons and the rules reference all read it here."""

from typing import Final

from oriflamme.cards import Card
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
