"""Oriflamme's rules reference."""

from collections.abc import Mapping, Sequence
from typing import Any

from oriflamme.boxes import ALTERED, MIXED, PILES, box_of, house_rules_for, possible_cards, with_twin
from oriflamme.cards import CARDS, CHARACTERS, SNARES, Card
from tui.games.oriflamme.text.cards import OWN_TRANSLATIONS, card_list, card_name, card_text
from tui.table.reference import Page, Section, section
from tui.text.catalogue import Words


def pages(words: Words, setup: Mapping[str, Any] | None = None) -> list[Page]:
    """The summary, the full rules and the cards of a set-up, with its house rules marked. A mix lists all cards."""
    setup = setup or {}
    chosen = {option for option, on in (setup.get("options") or {}).items() if on}
    ten = possible_cards(setup)
    cards, is_base = with_twin(ten), ten == CARDS

    def topics(*names: str) -> list[Section]:
        return [section(words, f"rules-oriflamme-{name}") for name in names]

    details = [_item(words, card, words(f"rules-oriflamme-card-{card}")) for card in cards]
    rules = [
        *topics("about", "goal", "setup", "placement", "resolution", "elimination"),
        *([] if is_base else topics("sequels", "order")),
        section(words, "rules-oriflamme-details", details),
        *topics("end-tops" if "tie_counts_tops" in chosen else "end", "secrets"),
        _house_rules(words, ten, chosen),
        *([_mixing(words)] if box_of(ten) == MIXED else []),
        *topics("boxes"),
    ]
    listed = [
        section(words, f"rules-oriflamme-{kind}", [_card(words, card, chosen) for card in some])
        for kind, some in (
            ("characters", [card for card in cards if card in CHARACTERS]),
            ("intrigues", [card for card in cards if card not in CHARACTERS]),
        )
        if some
    ]
    if translated := [card for card in cards if card in OWN_TRANSLATIONS]:
        listed.append(section(words, "rules-oriflamme-names", cards=card_list(words, translated)))
    snares = [card for card in ten if card in SNARES]
    summary = section(
        words,
        "rules-oriflamme-summary",
        snare=snares[0] if len(snares) == 1 else "other",
        tie="tops" if "tie_counts_tops" in chosen else "all",
    )
    return [
        Page(words("rules-page-summary"), (summary,)),
        Page(words("rules-page-full"), tuple(rules)),
        Page(words("rules-page-cards"), tuple(listed)),
    ]


def _item(words: Words, card: Card, text: str) -> str:
    return words("rules-item", name=card_name(words, card), text=text)


def _card(words: Words, card: Card, chosen: set[str]) -> str:
    name, text = card_name(words, card), card_text(words, card)
    if rule := next((rule for rule in chosen if ALTERED.get(rule) == card), None):
        return words("rules-item-altered", name=name, text=text, rule=words(f"oriflamme-option-{rule}-text"))
    return _item(words, card, text)


def _mixing(words: Words) -> Section:
    piles = [words("rules-oriflamme-pile", count=count, cards=card_list(words, pile)) for count, pile in PILES]
    return section(words, "rules-oriflamme-mixing", piles)


def _house_rules(words: Words, cards: Sequence[Card], chosen: set[str]) -> Section:
    items = [
        words(
            "rules-item-in-force" if option in chosen else "rules-item",
            name=words(f"oriflamme-option-{option}"),
            text=words(f"oriflamme-option-{option}-text"),
        )
        for option in house_rules_for(cards)
    ]
    return section(words, "rules-oriflamme-house", items)
