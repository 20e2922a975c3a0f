"""What is printed on Drapeau Noir's cards, built from the deck in play so that a player's own cards read as well."""

from collections.abc import Sequence
from typing import TypeGuard

from drapeau.cards import Deck, Pirate, name_in, part_of, text_in, treasure_of
from drapeau.decks import DECK_NAMES, builtin_deck
from drapeau.powers import POSTS, Bonus, Post, Power, applies
from drapeau.shorthand import trait_powers
from tui.games.drapeau.text.powers import powers_text, signed
from tui.text.catalogue import Words


def builtin_name(deck: Deck) -> str | None:
    """Which of the game's own decks this is, if any."""
    return next((name for name in DECK_NAMES if deck == builtin_deck(name)), None)


def card_name(words: Words, deck: Deck, card: str) -> str:
    return words.own(name_in(deck.cards[card].names, words.language))


def card_kind(words: Words, deck: Deck, card: str) -> str:
    """`Crew`, `Permanent` or `Special`."""
    return words(f"drapeau-kind-{deck.cards[card].kind}")


def card_text(words: Words, deck: Deck, card: str, exact: bool = False) -> str:
    """What an Adventure card does, without its name or value. With `exact`, the built wording follows its own."""
    printed = deck.cards[card]
    said = [powers_text(words, printed.effects or printed.powers), fight_text(words, deck, card)]
    built = " ".join(filter(None, said)) or words(f"drapeau-kind-{printed.kind}-text")
    return _own_or_built(words, text_in(printed.texts, words.language), built, exact)


def fight_text(words: Words, deck: Deck, card: str, posts: Sequence[Post] = POSTS) -> str:
    """What a card does when it is turned by a pirate at one of these posts; empty if only its value counts."""
    powers = [power for power in deck.cards[card].fight if any(applies(power, post) for post in posts)]
    return powers_text(words, powers, when_turned=True)


def pirate_name(words: Words, deck: Deck, pirate: str) -> str:
    return words.own(name_in(deck.pirates[pirate].names, words.language))


def pirate_combat(deck: Deck, pirate: str) -> int:
    """A pirate's `combat` is their value, where a permanent's is a bonus."""
    return deck.pirates[pirate].traits.get("combat", 0)


def pirate_power(words: Words, deck: Deck, pirate: str, exact: bool = False) -> str:
    """What a pirate does, besides their combat value and what every pirate does."""
    printed, powers = deck.pirates[pirate], _beyond_combat(deck.pirates[pirate])
    for power in common_powers(deck):
        powers.remove(power)
    built = powers_text(words, powers) or words("drapeau-no-power")
    return _own_or_built(words, text_in(printed.texts, words.language), built, exact)


def common_powers(deck: Deck) -> list[Power]:
    """The powers that all of a deck's pirates have. Players learn them once, as a rule."""
    first, *others = map(_beyond_combat, deck.pirates.values())
    return [power for power in dict.fromkeys(first) if all(power in powers for powers in others)]


def common_text(words: Words, deck: Deck) -> str:
    """Empty if the pirates have no power in common."""
    return rule_text(words, common_powers(deck))


def rule_text(words: Words, powers: Sequence[Power]) -> str:
    """Powers that every pirate has, worded as a rule of the game."""
    rules = [words("drapeau-rally-rule", amount=signed(words, each.amount)) for each in powers if is_rally_rule(each)]
    if others := [power for power in powers if not is_rally_rule(power)]:
        rules.append(words("drapeau-every-pirate", text=powers_text(words, others)))
    return " ".join(rules)


def is_rally_rule(power: Power) -> TypeGuard[Bonus]:
    """Whether it is a captain's bonus for each ally on the other side."""
    return isinstance(power, Bonus) and (power.role, power.per, power.to_enemy) == ("captain", "enemy-ally", False)


def pirate_text(words: Words, deck: Deck, pirate: str, exact: bool = False) -> str:
    power = pirate_power(words, deck, pirate, exact)
    return words("drapeau-pirate-text", count=pirate_combat(deck, pirate), power=power)


def source_name(words: Words, deck: Deck, source: str) -> str:
    """The name of whatever has a power: a pirate or an Adventure card."""
    return (pirate_name if source in deck.pirates else card_name)(words, deck, source)


def treasure_name(words: Words, deck: Deck, treasure: str) -> str:
    return words.own(name_in(deck.treasures[treasure], words.language))


def part_name(words: Words, deck: Deck, card: str) -> str:
    """`Aztec Gold 2` for `gold-2`."""
    return words("drapeau-part-name", treasure=treasure_name(words, deck, treasure_of(card)), part=part_of(card))


def _beyond_combat(pirate: Pirate) -> list[Power]:
    powers = list(pirate.powers)
    if "combat" in pirate.traits:
        powers.remove(*trait_powers({"combat": pirate.traits["combat"]}))
    return powers


def _own_or_built(words: Words, own: str | None, built: str, exact: bool) -> str:
    if not own or own == built:
        return built
    return words("drapeau-exact-text", own=words.own(own), built=built) if exact else words.own(own)
