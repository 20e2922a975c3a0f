"""Oriflamme's rules reference."""

from collections.abc import Mapping
from typing import Any

from oriflamme.cards import CARDS, CHARACTERS, Card
from oriflamme.positions import OPTIONS
from tui.games.oriflamme.text.cards import card_name, card_text
from tui.scenes.reference import Page, Section, section
from tui.text.catalogue import Words

_TOPICS = ("goal", "setup", "placement", "resolution", "elimination", "details", "end", "secrets")
_ALTERED: Mapping[Card, str] = {"lord": "lord_counts_covered", "decree": "decree_may_stack"}


def pages(words: Words, setup: Mapping[str, Any] | None = None) -> list[Page]:
    """The summary, the full rules and the cards, with the house rules of a record's `setup` marked."""
    chosen = {option for option, on in ((setup or {}).get("options") or {}).items() if on}
    rules = [section(words, f"rules-oriflamme-{topic}") for topic in ("about", *_TOPICS)]
    characters = [_card(words, card, chosen) for card in CARDS if card in CHARACTERS]
    intrigues = [_card(words, card, chosen) for card in CARDS if card not in CHARACTERS]
    cards = (
        section(words, "rules-oriflamme-characters", characters),
        section(words, "rules-oriflamme-intrigues", intrigues),
    )
    return [
        Page(words("rules-page-summary"), (section(words, "rules-oriflamme-summary"),)),
        Page(words("rules-page-full"), (*rules, _house_rules(words, chosen))),
        Page(words("rules-page-cards"), cards),
    ]


def _card(words: Words, card: Card, chosen: set[str]) -> str:
    name, text = card_name(words, card), card_text(words, card)
    if _ALTERED.get(card) in chosen:
        return words("rules-item-altered", name=name, text=text, rule=words(f"oriflamme-option-{_ALTERED[card]}-text"))
    return words("rules-item", name=name, text=text)


def _house_rules(words: Words, chosen: set[str]) -> Section:
    items = [
        words(
            "rules-item-in-force" if option in chosen else "rules-item",
            name=words(f"oriflamme-option-{option}"),
            text=words(f"oriflamme-option-{option}-text"),
        )
        for option in OPTIONS
    ]
    return section(words, "rules-oriflamme-house", items)
