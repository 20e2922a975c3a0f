"""What is printed on Drapeau Noir's cards, built from their powers so that a player's own cards are worded too."""

from collections.abc import Sequence
from typing import TypeGuard, assert_never

from drapeau.cards import Deck, Pirate, name_in, part_of, text_in, treasure_of
from drapeau.decks import DECK_NAMES, builtin_deck
from drapeau.decks.language import AFTER_FIGHT
from drapeau.powers import POSTS, Bonus, Effect, Guard, Perk, Post, Power, Trick, applies
from drapeau.shorthand import trait_powers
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
    clause = _clause(words, effect, before)
    if before and before[-1] is earlier[-1]:
        return words("drapeau-when-then", effect=clause)
    if (effect.who, effect.when) == ("enemy", "enemy-flees"):
        return words("drapeau-when-played", effect=clause)  # "Whoever flees from you" gives the moment too.
    suffix = "-turned" if when_turned and effect.when != "turned" else ""
    details = _circumstances(words, effect) if effect.when in AFTER_FIGHT else {}
    return words(f"drapeau-when-{effect.when}{suffix}", effect=clause, **details)


def _moment(effect: Effect) -> tuple[str, str, str]:
    return effect.when, effect.fight, effect.role


def _clause(words: Words, effect: Effect, before: Sequence[Effect]) -> str:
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
    if effect.what:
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
            return "duel-prize" if effect.pick == "you" else do
        case "board":
            return "board-by-surprise" if effect.no_flight else do
        case "give" | "swap" | "look" | "pass-left" | "pass-right" | "seize-flag":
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
