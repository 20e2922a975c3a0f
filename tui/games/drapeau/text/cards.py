"""What is printed on Drapeau Noir's cards, built from their powers so that a player's own cards are worded too."""

from collections.abc import Sequence
from typing import assert_never

from drapeau.cards import UNNAMED, Card, Deck, Names, Pirate, name_in, part_of, text_in, treasure_of
from drapeau.decks import DECK_NAMES, builtin_deck
from drapeau.decks.language import AFTER_FIGHT, BEFORE_FIGHT
from drapeau.powers import POSTS, Bonus, Effect, Guard, Perk, Post, Power, Trick, applies, is_flat, strength_of
from tui.text.catalogue import Words


def powers_text(words: Words, powers: Sequence[Power], when_turned: bool = False) -> str:
    """A sentence for each power, in order. `when_turned` is for what a card does in a fight, not for a ship's."""
    return " ".join(power_text(words, power, when_turned, powers[:index]) for index, power in enumerate(powers))


def power_text(words: Words, power: Power, when_turned: bool = False, earlier: Sequence[Power] = ()) -> str:
    """`earlier` are the powers that come before it on the same card."""
    match power:
        case Effect():
            text = _effect(words, power, when_turned, earlier)
        case Bonus():
            text = _bonus(words, power, when_turned, earlier)
        case Trick():
            text = words(f"drapeau-trick-{power.do}", count=power.count, **_circumstances(words, power))
        case Guard():
            text = words(f"drapeau-guard-{power.prevent}{'-once' * power.discard}")
        case Perk():
            text = words(f"drapeau-perk-{power.name}", count=power.amount)
        case _:
            assert_never(power)
    return text[:1].upper() + text[1:]


def signed(words: Words, amount: int) -> str:
    """`+2` or `-2`."""
    return words("drapeau-plus" if amount >= 0 else "drapeau-minus", count=abs(amount))


def _effect(words: Words, effect: Effect, when_turned: bool, earlier: Sequence[Power]) -> str:
    before = [each for each in earlier if isinstance(each, Effect) and _moment(each) == _moment(effect)]
    clause = effect_clause(words, effect, before)
    if before and before[-1] is earlier[-1]:
        return words("drapeau-when-then", effect=clause)
    if (effect.who, effect.when) == ("enemy", "enemy-flees"):
        return words("drapeau-when-played", effect=clause)  # "Whoever flees from you" gives the moment too.
    suffix = "-turned" if when_turned and effect.when != "turned" else ""
    details = _circumstances(words, effect) if effect.when in AFTER_FIGHT else {}
    if effect.when in BEFORE_FIGHT:
        details = {"fight": effect.fight}
    return words(f"drapeau-when-{effect.when}{suffix}", effect=clause, **details)


def _moment(effect: Effect) -> tuple[str, str, str]:
    return effect.when, effect.fight, effect.role


def effect_clause(words: Words, effect: Effect, before: Sequence[Effect] = ()) -> str:
    """What happens, without its moment: `draw an Adventure card`."""
    who: str = effect.who
    if who == "a-pirate" and any(each.who == who for each in before):
        who = "that-pirate"
    elif who == "flag" and any(each.do == "seize-flag" for each in before):
        who = "last-flag"
    elif who == "enemy" and effect.when == "enemy-flees":
        who = "fleeing"
    phrases = (
        {}
        if who == "you"
        else {form: words(f"drapeau-{form}", who=who) for form in ("who", "whom", "whose", "from", "to")}
    )
    if effect.what and effect.what != "island":
        phrases["cards"] = words(
            f"drapeau-cards-{effect.what}{'-random' * (effect.pick == 'random')}", count=effect.count
        )
    return words(f"drapeau-effect-{_wording(effect)}", count=effect.count, what=effect.what or "", **phrases)


def _wording(effect: Effect) -> str:
    """The end of the key of an effect's clause."""
    do, own = effect.do, "-own" * (effect.who == "you")
    pries = effect.pick == "you" and effect.what != "permanent" and not own
    match do:
        case "draw" | "stall":
            return do + own
        case "salvage":
            return f"salvage-{effect.what}{own}"
        case "take":
            return "take-seen" if pries else "take-given" if effect.pick == "owner" else "take"
        case "discard" if effect.what == "treasure":
            return "sink-seen" if pries else f"{'sink' if effect.pick == 'random' else 'throw'}{own}"
        case "discard":
            return "discard-seen" if pries else "destroy" if effect.pick == "you" and not own else do + own
        case "duel":
            return "duel-flag" if effect.prize == "flag" else "duel-prize" if effect.pick == "you" else do
        case "board":
            return "board-by-surprise" if effect.no_flight else do
        case "look" if effect.what == "island":
            return "look-island"
        case "give" | "swap" | "look" | "pass-left" | "pass-right" | "seize-flag" | "act-again":
            return do
        case _:
            assert_never(do)


def _bonus(words: Words, bonus: Bonus, when_turned: bool, earlier: Sequence[Power]) -> str:
    last = earlier[-1] if earlier else None
    copied = isinstance(last, Bonus) and last.mode == "copy" and (last.fight, last.role) == (bonus.fight, bonus.role)
    if copied and bonus.mode == "add" and not bonus.per:
        return words("drapeau-bonus-then", amount=signed(words, bonus.amount))
    if bonus.mode != "add":
        kind: str = bonus.mode
    elif when_turned:
        kind = "more" if bonus.amount >= 0 else "less"
    else:
        kind = "enemy" if bonus.to_enemy else "ship"
    return words(
        f"drapeau-bonus-{kind}{'-per' * bool(bonus.per)}",
        amount=signed(words, bonus.amount),
        count=abs(bonus.amount),
        per=words(f"drapeau-per-{bonus.per}") if bonus.per else "",
        **_circumstances(words, bonus),
    )


def _circumstances(words: Words, power: Effect | Bonus | Trick) -> dict[str, str]:
    """`fight` is such as "a duel as the attacker", and `where` such as "when you are boarded"."""
    return {
        "fight": words(f"drapeau-fight-{power.role}", fight=words(f"drapeau-a-{power.fight}")),
        "where": words(f"drapeau-where-{power.fight}", role=power.role),
    }


def builtin_name(deck: Deck) -> str | None:
    """Which of the game's own decks this is, if any."""
    return next((name for name in DECK_NAMES if deck == builtin_deck(name)), None)


def _name(words: Words, deck: Deck, key: str, names: Names) -> str:
    """Namesakes are numbered, in the deck's order."""
    name, namesakes = words.own(name_in(names, words.language)), deck.namesakes(words.language).get(key)
    return words("drapeau-namesake", name=name, number=namesakes.index(key) + 1) if namesakes else name


def card_name(words: Words, deck: Deck, card: str) -> str:
    return _name(words, deck, card, deck.cards[card].names)


def card_kind(words: Words, deck: Deck, card: str) -> str:
    """`Crew`, `Permanent` or `Special`."""
    return words(f"drapeau-kind-{deck.cards[card].kind}")


def card_text(words: Words, deck: Deck, card: str, exact: bool = False) -> str:
    """What an Adventure card does, without its name or value. With `exact`, the built wording follows its own."""
    printed = deck.cards[card]
    said = [powers_text(words, printed.effects or printed.powers), fight_text(words, deck, card)]
    built = " ".join(filter(None, said)) or words(f"drapeau-kind-{printed.kind}-text")
    return _own_or_built(words, printed, built, exact)


def fight_text(words: Words, deck: Deck, card: str, posts: Sequence[Post] = POSTS) -> str:
    """What a card does when it is turned by a pirate at one of these posts; empty if only its value counts."""
    printed = deck.cards[card]
    powers = [power for power in printed.fight if any(applies(power, post) for post in posts)]
    if powers and posts is not POSTS and printed.kind == "crew" and (own := text_in(printed.texts, words.language)):
        return words.own(own)
    return powers_text(words, powers, when_turned=True)


def pirate_name(words: Words, deck: Deck, pirate: str) -> str:
    return _name(words, deck, pirate, deck.pirates[pirate].names)


def is_figure(power: Power) -> bool:
    """Whether a pirate's power is wholly told by their attack, their defence and their worth as an ally."""
    return is_flat(power) and isinstance(power, Bonus) and power.fight == "boarding" and "side" not in power.role


def _worded_powers(deck: Deck, source: str) -> list[Power]:
    """Those of a pirate beyond their figures, or all those of a shared power or a permanent."""
    return [power for power in deck.source(source).powers if not (source in deck.pirates and is_figure(power))]


def pirate_power(words: Words, deck: Deck, pirate: str, exact: bool = False) -> str:
    """What a pirate does besides their figures; or what a shared power does."""
    built = powers_text(words, _worded_powers(deck, pirate)) or words("drapeau-no-power")
    return _own_or_built(words, deck.source(pirate), built, exact)


def pirate_text(words: Words, deck: Deck, pirate: str, exact: bool = False) -> str:
    figures = strength_of(filter(is_figure, deck.pirates[pirate].powers))
    return words(
        "drapeau-pirate-text",
        attack=figures.attack,
        defence=figures.defence,
        support=figures.support,
        power=pirate_power(words, deck, pirate, exact),
    )


def shared_texts(words: Words, deck: Deck, exact: bool = False) -> list[str]:
    """Each power that all the pirates have, under its name."""
    return [
        words(
            "drapeau-every-pirate" if rule == UNNAMED else "drapeau-every-pirate-named",
            name=source_name(words, deck, rule),
            text=pirate_power(words, deck, rule, exact),
        )
        for rule in deck.shared
    ]


def common_text(words: Words, deck: Deck) -> str:
    """Empty if the pirates share no power."""
    return " ".join(shared_texts(words, deck))


def shared_rules(words: Words, deck: Deck) -> list[tuple[str, str]]:
    """Each shared power's name, empty if it has none, and its effect in a few words."""
    return [
        ("" if rule == UNNAMED else source_name(words, deck, rule), short_effect(words, deck, rule))
        for rule in deck.shared
    ]


def source_name(words: Words, deck: Deck, source: str) -> str:
    """The name of whatever has a power: a pirate, a shared power or an Adventure card."""
    return words("drapeau-unnamed") if source == UNNAMED else _name(words, deck, source, deck.source(source).names)


def treasure_name(words: Words, deck: Deck, treasure: str) -> str:
    return _name(words, deck, treasure, deck.treasures[treasure])


def part_name(words: Words, deck: Deck, card: str) -> str:
    """`Aztec Gold 2` for `gold-2`."""
    return words("drapeau-part-name", treasure=treasure_name(words, deck, treasure_of(card)), part=part_of(card))


def _own_or_built(words: Words, source: Pirate | Card, built: str, exact: bool) -> str:
    own = text_in(source.texts, words.language)
    if not own or own == built:
        return built
    if exact and not _is_from_high_seas(source):
        return words("drapeau-exact-text", own=words.own(own), built=built)
    return words.own(own)


def _is_from_high_seas(source: Pirate | Card) -> bool:
    """Its own wording is then exact, for as long as nobody has changed it."""
    deck = builtin_deck("high-seas")
    return source in (*deck.cards.values(), *deck.pirates.values(), *deck.shared.values())


def short_effect(words: Words, deck: Deck, source: str) -> str:
    """What a card, a pirate or a shared power does, in a few words; empty if it has only its figures."""
    if own := text_in(deck.source(source).shorts, words.language):
        return words.own(own)
    card = deck.cards.get(source)
    powers = (*card.powers, *card.effects, *card.fight) if card else _worded_powers(deck, source)
    text = ", ".join(_short_power(words, power) for power in powers)
    return text[:1].upper() + text[1:]


def _short_power(words: Words, power: Power) -> str:
    match power:
        case Effect():
            key = _wording(power) if power.do in ("duel", "board") else power.do
            whose = "own" if power.who == "you" else "all" if power.who in ("others", "everyone") else "one"
            what, count = power.what or "", power.count
            things = words("drapeau-brief-things", what=what, count=count)
            deed = words(f"drapeau-brief-{key}", what=what, count=count, things=things, whose=whose)
            return words("drapeau-brief-when", when=power.when, effect=deed)
        case Bonus(mode="copy"):
            return words("drapeau-brief-copy")
        case Bonus():
            amount = signed(words, power.amount) if power.mode == "add" else str(power.amount)
            kind = power.per or (power.fight if power.role == "any" else power.role)
            key = "per" if power.per else "enemy" if power.to_enemy else "bonus"
            return words(f"drapeau-brief-{key}", amount=amount, kind=kind)
        case Trick():
            return words(f"drapeau-brief-{power.do}")
        case Guard():
            return words("drapeau-brief-guard", threat=power.prevent, once=int(power.discard))
        case Perk():
            return words("drapeau-brief-perk", perk=power.name, count=power.amount)
        case _:
            assert_never(power)
