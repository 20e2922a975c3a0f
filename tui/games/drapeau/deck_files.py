"""Deck files: reading the players' own, naming the built-in ones, and exporting one to start from."""

import textwrap
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Final

from drapeau.decks import DECK_NAMES, DeckError, Fault, builtin_source, builtin_tables, canonical, from_tables
from drapeau.decks.fields import NAME_LIMIT
from drapeau.decks.shorthand import NAMED_EFFECTS, TRAITS, YES_OR_NO_TRAITS, trait_power
from drapeau.decks.tables import CARD_LIMIT, RANGES
from tui.games.drapeau.text.cards import card_text, powers_text
from tui.match.settings import decks_folder
from tui.match.text_files import in_file, read_text, shown
from tui.match.toml_files import parse
from tui.text.catalogue import Words
from tui.text.languages import in_every_language
from tui.text.problems import Problem
from tui.text.sanitize import fold

SIZE_LIMIT: Final = 1_000_000


class BadDeck(Problem):
    """Every fault of a deck file: worded together on one line, or apart through `each`."""

    def __init__(self, path: Path, faults: Sequence[Problem]) -> None:
        super().__init__("deck-faults", file=str(path), count=len(faults))
        self._faults = faults
        self.each = [in_file(path, fault) for fault in faults]

    def word(self, words: Words) -> str:
        if len(self.each) == 1:
            return self.each[0].word(words)
        return " ".join([super().word(words), *(fault.word(words) for fault in self._faults)])


def read_deck(path: Path) -> dict[str, Any]:
    """The canonical tables of a deck file, for a record's `deck`. Raises a `Problem` that names the file."""
    text = read_text(path, SIZE_LIMIT)
    try:
        typed = parse(text)
    except Problem as problem:
        raise in_file(path, problem) from problem
    if not typed:
        raise in_file(path, Problem("deck-empty"))
    try:
        return canonical(typed)
    except DeckError as error:
        raise BadDeck(path, [_problem(fault) for fault in error.faults]) from error


def _problem(fault: Fault) -> Problem:
    """When nothing is near what was typed, the choices say more than the nearest."""
    listed = "choices" in fault.details and (fault.reason.startswith("unknown-") or fault.reason == "missing-key")
    return Problem(f"drapeau-why-deck-{fault.reason}{'-choices' * listed}", where=fault.where, **fault.details)


def list_decks() -> list[Path]:
    """The deck files in the data folder, by name. None is opened: a faulty one says why once it is chosen."""
    try:
        found = [path for path in decks_folder().iterdir() if path.suffix.lower() == ".toml" and path.is_file()]
    except OSError:
        return []
    return sorted((path for path in found if not path.name.startswith(".")), key=lambda path: path.name.casefold())


def find_name(typed: str) -> str | None:
    """The deck meant by its id, or by its title in any language."""
    wanted = fold(typed[:100])
    return next((name for name in DECK_NAMES if wanted in {fold(name), *in_every_language(f"deck-name-{name}")}), None)


def named_or_read(path: Path) -> dict[str, Any]:
    """The tables of a deck file or, with no such file, of the deck of that name. Raises `Problem`."""
    typed = str(path)
    try:
        found = path.exists() and not path.is_dir()
    except (OSError, ValueError):
        found = True  # Reading it tells what is wrong.
    if not found and (name := find_name(typed)):
        return builtin_tables(name)
    if not found and typed == path.stem and not path.exists():
        raise Problem("deck-neither", name=shown(path), names=", ".join(DECK_NAMES))
    return read_deck(path)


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
        'effect = { do = "duel", prize = "flag" }',
        'effect = [{ do = "look", what = "island" }, { do = "act again" }]',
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
            text = powers_text(words, [trait_power(trait, 2)])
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
