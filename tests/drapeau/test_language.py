"""The card language as it is typed: spellings, names and texts, the manual's examples, and each fault."""

import re
import tomllib
from pathlib import Path

import pytest

from drapeau.cards import name_in, text_in
from drapeau.decks import builtin_deck, canonical, from_tables
from drapeau.decks.shorthand import NAMED_EFFECTS
from drapeau.powers import Bonus, Effect, Perk
from tests.drapeau.table import with_cards
from tests.drapeau.test_decks import faults

SECTIONS = {"effect": "specials", "power": "permanents", "fight": "crew", "pirate": "pirates"}


def tables(line):
    """A deck with one more entry, `x`, from a line such as `effect = …`."""
    return with_cards(**{SECTIONS.get(line.split()[0], "crew"): "[x]\n" + line.replace("pirate =", "power =")})["deck"]


def test_traits_and_named_effects_are_powers():
    deck = builtin_deck()
    assert deck.cards["grapnels"].powers == (Bonus("add", 1, fight="boarding", role="attacker"), Perk("no_flight", 1))
    assert deck.cards["tavern"].effects == (Effect("draw", "card", 3),)


@pytest.mark.parametrize(
    ("name", "power"),
    [
        ("see-holds", 'do = "look", what = "holds", of = "others"'),
        ("draw-three", 'do = "draw", count = 3, what = "cards"'),
        ("search-island", 'do = "salvage", what = "treasure"'),
        ("seize-flag", 'do = "seize flag"'),
        ("sink-treasure", 'do = "discard", what = "treasure", from = "a pirate", pick = "at random"'),
        ("swap-treasure", 'do = "swap", what = "treasure"'),
        ("board-by-surprise", 'do = "board", no_flight = true'),
        ("destroy-permanent", 'do = "discard", what = "permanent", of = "a pirate", pick = "you"'),
        ("steal-permanent", 'Do = "Steal", what = "permanent"'),
    ],
)
def test_each_named_effect_can_be_spelt_out(name, power):
    assert from_tables(tables(f"effect = {{ {power} }}")).cards["x"].effects == (NAMED_EFFECTS[name],)


def test_two_spellings_of_a_power_give_the_same_tables():
    short = tables('effect = { what = "Cards", do = "steal" }')
    full = tables('effect = [{ when = "played", do = "take", count = "1", what = "card", from = "A Pirate" }]')
    assert repr(canonical(short)) == repr(canonical(full))


def test_every_example_of_the_manual_is_sound():
    manual = (Path(__file__).parents[2] / "docs" / "decks.md").read_text(encoding="utf-8")
    from_tables(tomllib.loads(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]))
    examples = re.findall(r"\| `((?:effect|power|fight) = .*?)` \|", manual)
    assert len(examples) > 8
    for line in examples:
        from_tables(tables(line))


def test_a_name_falls_back_from_region_to_language_to_english():
    names = from_tables(tables('de = "Affe"\npt_BR = "Mico"\nname = { gsw = "Aff" }')).cards["x"].names
    assert [name_in(names, code) for code in ("de", "de-AT", "pt-BR", "pt", "gsw")] == [
        "Affe",
        "Affe",
        "Mico",
        "x",
        "Aff",
    ]


def test_a_text_serves_its_own_language_or_all():
    one, every = (from_tables(tables(line)).cards["x"].texts for line in ('text.fr = "Hé !"', 'text = "Ho!"'))
    assert [text_in(texts, code) for texts in (one, every) for code in ("fr-CA", "en")] == ["Hé !", None, "Ho!", "Ho!"]


def test_a_picture_is_named_like_an_id():
    assert from_tables(tables('picture = "Ghost Crew"')).cards["x"].picture == "ghost-crew"


@pytest.mark.parametrize(
    ("line", "reason", "where", "details"),
    [
        ('effect = { do = "drwa", what = "card" }', "unknown-word", "effect.do", {"nearest": "draw"}),
        ('effect = { do = "draw" }', "missing-key", "effect", {"key": "what", "choices": "card, treasure"}),
        ('effect = { do = "draw", what = "permanent" }', "word-not-here", "effect.what", {"choices": "card, treasure"}),
        ('effect = { do = "draw", what = "card", cuont = 2 }', "unknown-key", "effect", {"nearest": "count"}),
        ('effect = { do = "draw", what = "card", count = 10 }', "out-of-range", "effect.count", {"high": 9}),
        ('effect = { do = "take", what = "card", from = "you" }', "word-not-here", "effect.who", {}),
        ('effect = { do = "take", what = "card", from = "left", who = "left" }', "key-twice", "effect", {"key": "who"}),
        ('effect = { do = "reverse" }', "word-not-here", "effect.do", {}),
        ('effect = ["draw-three", { draw = 2 }]', "no-verb", "effect[2]", {"choices": "do"}),
        ('effect = ["draw-two"]', "unknown-effect", "effect[1]", {"nearest": "draw-three"}),
        (f"effect = {['draw-three'] * 9}", "too-many-powers", "effect", {"limit": 8}),
        ('power = { do = "draw", what = "card" }', "missing-key", "power", {"key": "when"}),
        ('power = { when = "laid", do = "take", what = "card" }', "missing-key", "power", {"key": "who"}),
        ('power = { when = "laid", do = "stall", who = "enemy" }', "word-not-here", "power.who", {}),
        ('power = "hold of five"', "not-a-table", "power", {}),
        ('power = { in = "duel", as = "ally", add = 1 }', "never-applies", "power", {"found": "ally"}),
        ('power = { when = "you win", do = "duel" }', "could-loop", "power", {"do": "duel", "when": "you-win"}),
        ('power = { when = "each turn", do = "stall", who = "others" }', "could-loop", "power", {"do": "stall"}),
        ('power = { when = "you flee", do = "act again" }', "not-your-turn", "power", {"when": "you-flee"}),
        ('effect = { do = "duel", prize = "flag", who = "left" }', "word-not-here", "effect.who", {"choices": "flag"}),
        ('fight = { do = "board" }', "could-loop", "fight", {"when": "turned"}),
        ('fight = { in = "boarding", do = "reverse" }', "word-not-here", "fight.in", {"choices": "duel"}),
        ('fight = { worth = "highest card" }', "unknown-word", "fight.worth", {"nearest": "highest-enemy-card"}),
        ("pirate = { hold = 3 }", "hold-too-small", "power", {"needed": 4}),
        ('pirate = { when = "each turn", do = "throw", count = 2, what = "treasure" }', "hold-drained", "power", {}),
        ('pirate = { prevent = "special", discard = true }', "unknown-key", "power", {"choices": "prevent"}),
        (f'text = "{"x" * 201}"', "text-too-long", "text", {"limit": 200}),
        ('text = { english = "Ho!" }', "bad-language", "text", {"found": "english"}),
        ("picture = 3", "not-text", "picture", {}),
    ],
    ids=lambda value: str(value)[:24],
)
def test_one_slip_is_one_fault(line, reason, where, details):
    [found] = faults(tables(line))
    assert (found[0], found[1].split(".", 2)[2]) == (reason, where)
    assert details.items() <= found[2].items()


@pytest.mark.parametrize(("line", "lists"), [("flavour = 1", True), ('do = "draw"', True), ("txet = 1", False)])
def test_the_choices_are_listed_when_no_key_is_really_near(line, lists):
    [(reason, _, details)] = faults(tables(line))
    assert (reason, "fight, text" in details.get("choices", "")) == ("unknown-key", lists)
