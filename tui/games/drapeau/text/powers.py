"""Powers in words. Each power is one sentence of the catalogues, whose blanks take phrases of the catalogues."""

from collections.abc import Sequence
from typing import assert_never

from drapeau.decks.grammar import AFTER_FIGHT
from drapeau.powers import Bonus, Effect, Guard, Perk, Power, Trick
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
