"""One of the game's decks as a file to start from, with comments that explain the format in the player's language."""

import textwrap
import tomllib
from typing import Final

from drapeau.cards import TRAITS, YES_OR_NO_TRAITS
from drapeau.decks import builtin_source, builtin_tables, from_tables
from drapeau.decks.entries import CARD_LIMIT, NAME_LIMIT, RANGES
from drapeau.shorthand import NAMED_EFFECTS, trait_powers
from tui.games.drapeau.text.cards import card_text
from tui.games.drapeau.text.powers import powers_text
from tui.text.catalogue import Words

_WIDTH: Final = 100
_EXAMPLES: Final = {
    "crew": (
        'fight = { as = "ally", add = 3 }',
        'fight = { in = "duel", as = "defender", worth = 9 }',
        'fight = { do = "send back" }',
    ),
    "permanents": (
        "power = { hold = 5 }",
        'power = { as = "defender", add = 3, per = "enemy ally" }',
        'power = { when = "you win", in = "boarding", do = "draw", what = "card" }',
        'power = { prevent = "special", discard = true }',
    ),
    "specials": (
        'effect = { do = "take", count = 2, what = "cards", from = "a pirate" }',
        'effect = { who = "every pirate", do = "pass left", what = "treasure" }',
        'effect = [{ do = "draw", what = "treasure" }, { do = "discard", what = "card" }]',
    ),
}


def export(words: Words, name: str = "basic") -> str:
    """TOML text. In ASCII, accents in names become escapes, so that it is still the very same deck."""
    lines = [*_comment(words("deck-export-intro", name_limit=NAME_LIMIT)), ""]
    explained = set()
    for line in builtin_source(name).splitlines():
        if line.startswith("["):
            section = line.strip("[]").partition(".")[0]  # A long entry has a heading of its own.
            lines += ["", *([] if section in explained else _explanation(words, section))]
            explained.add(section)
        if line and not line.startswith("#"):
            lines.append("".join(_escaped(char) for char in line) if words.ascii_only else line)
    return "\n".join(lines) + "\n"


def _explanation(words: Words, section: str) -> list[str]:
    values = RANGES["value"]
    lines = _comment(words(f"deck-export-{section}", low=values[0], high=values[-1], card_limit=str(CARD_LIMIT)))
    if section == "pirates":
        for trait in TRAITS:
            sample = "true" if trait in YES_OR_NO_TRAITS else "2"
            text = powers_text(words, trait_powers({trait: 2}))
            if trait in RANGES:
                text = words("deck-export-up-to", text=text, high=RANGES[trait][-1])
            lines += _row(f"{trait} = {sample}", text)
    if section == "specials":
        for name, effect in NAMED_EFFECTS.items():
            lines += _row(name, powers_text(words, [effect]))
    for example in _EXAMPLES.get(section, ()):
        lines += [f"#   {example}", *_row("", _wording(words, section, example))]
    return lines


def _wording(words: Words, section: str, example: str) -> str:
    """What a card typed like this would say."""
    tables = builtin_tables()
    tables[section]["example"] = {"name": "example", "value": 1, "copies": 1} | tomllib.loads(example)
    return card_text(words, from_tables(tables), "example")


def _comment(text: str) -> list[str]:
    wrapper = textwrap.TextWrapper(_WIDTH, "# ", "# ", break_on_hyphens=False)
    return [line for paragraph in text.splitlines() for line in wrapper.wrap(paragraph)]


def _row(term: str, text: str) -> list[str]:
    lead = f"#   {term:<20}"
    return textwrap.wrap(text, _WIDTH, initial_indent=lead, subsequent_indent="#".ljust(len(lead)))


def _escaped(char: str) -> str:
    return char if char.isascii() else f"\\u{ord(char):04x}"
