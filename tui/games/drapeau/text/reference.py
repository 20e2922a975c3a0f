"""Drapeau Noir's rules reference, which follows the deck in play and has only the rulings that it needs."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, Final, assert_never

from drapeau.cards import Deck, Kind
from drapeau.decks.language import BEFORE_FIGHT
from drapeau.positions import deck_of
from drapeau.powers import Bonus, Effect, Guard, Perk, Power, Trick
from tui.games.drapeau.text import cards
from tui.table.reference import Page, Section, section
from tui.text.catalogue import Words

_RULINGS: Final = (
    "order", "before-fight", "after-fight", "worth", "copy", "cancel", "send-back", "reverse", "duel-bonus", "prize",
    "flag-duel", "act-again", "aimed", "block", "flight-loss", "ally-loot", "limits", "pass", "stall", "salvage",
    "hands",
)  # fmt: skip


def rulings_for(deck: Deck) -> list[str]:
    """The ends of the keys `rules-drapeau-ruling-*`, in reading order."""
    pirates = [*deck.pirates.values(), *deck.shared.values()]
    needed = {topic for pirate in pirates for power in pirate.powers for topic in _topics(power, False)}
    for card in deck.cards.values():
        needed.update(topic for power in (*card.powers, *card.effects) for topic in _topics(power, False))
        needed.update(topic for power in card.fight for topic in _topics(power, True))
        needed.update(["order"] * (len(card.effects) > 1))
    return [topic for topic in _RULINGS if topic in needed]


def _topics(power: Power, when_turned: bool) -> Iterator[str]:
    match power:
        case Effect():
            yield from _effect_topics(power)
        case Bonus(mode="copy"):
            yield from ("worth", "copy")
        case Bonus():
            yield "worth" if when_turned else "duel-bonus" * (power.fight != "boarding")
        case Trick():
            yield power.do
        case Guard():
            yield from (power.prevent, "aimed" * (power.prevent == "special"))
            yield "block" * (power.discard and power.prevent != "flight-loss")
        case Perk():
            yield "limits" * (power.name in ("hold", "permanents"))
        case _:
            assert_never(power)


def _effect_topics(effect: Effect) -> Iterator[str]:
    if effect.when in ("turned", "you-win", "you-lose", "you-stay-out"):
        yield "after-fight"
    if effect.do in ("pass-left", "pass-right"):
        yield "pass"
    if effect.when in BEFORE_FIGHT:
        yield "before-fight"
    if effect.do in ("stall", "act-again"):
        yield effect.do
    if effect.prize == "flag":
        yield "flag-duel"
    if effect.do == "duel" and effect.pick == "you":
        yield "prize"
    if effect.what == "card" and effect.do != "draw":
        yield "salvage" if effect.do == "salvage" else "hands"


_TOPICS = ("about", "goal", "setup", "hold", "turn", "final", "flag", "duel", "boarding", "loot", "cards", "secrets")
_KINDS: tuple[Kind, ...] = ("crew", "permanent", "special")


def pages(words: Words, setup: Mapping[str, Any] | None = None) -> list[Page]:
    """The summary, the full rules, and the cards of the deck that a record's `setup` calls for."""
    deck = deck_of(setup)
    values = [words("rules-drapeau-value", value=value, count=count) for value, count in spread(deck).items()]
    rulings = [words(f"rules-drapeau-ruling-{topic}") for topic in rulings_for(deck)]
    meetings = [section(words, "rules-drapeau-rulings", rulings)] if rulings else []
    listed = (*card_sections(words, deck), *meetings, section(words, "rules-drapeau-values", values))
    return [
        Page(words("rules-page-summary"), (section(words, "rules-drapeau-summary", cards.shared_texts(words, deck)),)),
        Page(words("rules-page-full"), tuple(section(words, f"rules-drapeau-{topic}") for topic in _TOPICS)),
        Page(words("rules-page-cards"), listed),
    ]


def card_sections(words: Words, deck: Deck) -> list[Section]:
    """Everything in a deck, as players read it. A kind of card that the deck lacks has no section."""
    origin = f"rules-drapeau-deck-{cards.builtin_name(deck) or 'custom'}"
    pirates = [
        words("rules-item", name=cards.pirate_name(words, deck, each), text=cards.pirate_text(words, deck, each, True))
        for each in deck.pirates
    ]
    sections = [
        section(words, origin, count=len(deck.adventure_cards())),
        section(words, "rules-drapeau-pirates", [*cards.shared_texts(words, deck, exact=True), *pirates]),
    ]
    for kind in _KINDS:
        if items := [_card(words, deck, name) for name, card in deck.cards.items() if card.kind == kind]:
            sections.append(section(words, f"rules-drapeau-{kind}", items))
    return [*sections, _treasures(words, deck)]


def spread(deck: Deck) -> dict[int, int]:
    """How many Adventure cards have each value, from the lowest."""
    return dict(sorted(Counter(deck.cards[card].value for card in deck.adventure_cards()).items()))


def _card(words: Words, deck: Deck, card: str) -> str:
    return words(
        "rules-drapeau-card",
        name=cards.card_name(words, deck, card),
        value=deck.cards[card].value,
        count=deck.cards[card].copies,
        text=cards.card_text(words, deck, card, exact=True),
    )


def _treasures(words: Words, deck: Deck) -> Section:
    names = [cards.treasure_name(words, deck, treasure) for treasure in deck.treasures]
    items = [
        words("rules-drapeau-in-play", seats=seats, treasures=words.join(names[:count]))
        for seats, count in deck.treasures_in_play.items()
    ]
    if unused := names[max(deck.treasures_in_play.values()) :]:
        items.append(words("rules-drapeau-never-in-play", treasures=words.join(unused)))
    return section(words, "rules-drapeau-treasures", items)
