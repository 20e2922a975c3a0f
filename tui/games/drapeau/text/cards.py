"""What is printed on Drapeau Noir's cards, built from the deck in play so that a player's own cards read as well."""

from drapeau.cards import TRAITS, Deck, Traits, part_of, treasure_of
from tui.text.catalogue import Words


def card_name(words: Words, deck: Deck, card: str) -> str:
    return words.own(deck.cards[card].names[words.language])


def card_kind(words: Words, deck: Deck, card: str) -> str:
    """`Crew`, `Permanent` or `Special`."""
    return words(f"drapeau-kind-{deck.cards[card].kind}")


def card_text(words: Words, deck: Deck, card: str) -> str:
    """What an Adventure card does, without its name or value."""
    printed = deck.cards[card]
    if printed.effect:
        return words(f"drapeau-effect-{printed.effect}")
    if printed.kind == "crew":
        return words("drapeau-kind-crew-text")
    return _traits_text(words, printed.traits)


def pirate_name(words: Words, deck: Deck, pirate: str) -> str:
    return words.own(deck.pirates[pirate].names[words.language])


def pirate_text(words: Words, deck: Deck, pirate: str) -> str:
    """A pirate's `combat` is their value, where a permanent's is a bonus."""
    traits = dict(deck.pirates[pirate].traits)
    value = words("drapeau-pirate-combat", count=traits.pop("combat", 0))
    return f"{value} {_traits_text(words, traits)}"


def treasure_name(words: Words, deck: Deck, treasure: str) -> str:
    return words.own(deck.treasures[treasure][words.language])


def part_name(words: Words, deck: Deck, card: str) -> str:
    """`Aztec Gold 2` for `gold-2`."""
    return words("drapeau-part-name", treasure=treasure_name(words, deck, treasure_of(card)), part=part_of(card))


def _traits_text(words: Words, traits: Traits) -> str:
    sentences = [words(f"drapeau-trait-{trait}", count=traits[trait]) for trait in TRAITS if trait in traits]
    return " ".join(sentences) or words("drapeau-trait-none")
