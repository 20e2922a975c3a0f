"""The built-in deck as a file to start from, with comments that explain the format in the player's language."""

import textwrap

from drapeau.cards import EFFECTS, TRAITS, YES_OR_NO_TRAITS
from drapeau.decks import builtin_source
from drapeau.decks.entries import CARD_LIMIT, NAME_LIMIT, RANGES
from tui.text.catalogue import Words

_WIDTH = 100


def export(words: Words) -> str:
    """TOML text. In ASCII, accents in names become escapes, so that it is still the very same deck."""
    lines = [*_comment(words("deck-export-intro", name_limit=NAME_LIMIT)), ""]
    for line in builtin_source().splitlines():
        if line.startswith("["):
            lines += ["", *_explanation(words, line.strip("[]"))]
        if line and not line.startswith("#"):
            lines.append("".join(_escaped(char) for char in line) if words.ascii_only else line)
    return "\n".join(lines) + "\n"


def _explanation(words: Words, section: str) -> list[str]:
    values = RANGES["value"]
    lines = _comment(words(f"deck-export-{section}", low=values[0], high=values[-1], card_limit=str(CARD_LIMIT)))
    if section == "pirates":
        for trait in TRAITS:
            sample = "true" if trait in YES_OR_NO_TRAITS else "2"
            text = words(f"drapeau-trait-{trait}", count=2)
            if trait in RANGES:
                text = words("deck-export-up-to", text=text, high=RANGES[trait][-1])
            lines += _row(f"{trait} = {sample}", text)
    if section == "specials":
        for effect in EFFECTS:
            lines += _row(effect, words(f"drapeau-effect-{effect}"))
    return lines


def _comment(text: str) -> list[str]:
    wrapper = textwrap.TextWrapper(_WIDTH, "# ", "# ", break_on_hyphens=False)
    return [line for paragraph in text.splitlines() for line in wrapper.wrap(paragraph)]


def _row(term: str, text: str) -> list[str]:
    lead = f"#   {term:<20}"
    return textwrap.wrap(text, _WIDTH, initial_indent=lead, subsequent_indent="#".ljust(len(lead)))


def _escaped(char: str) -> str:
    return char if char.isascii() else f"\\u{ord(char):04x}"
