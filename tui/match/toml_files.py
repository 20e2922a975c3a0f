"""Reading TOML, with its faults told as a player needs them: the line, the column, and what to change."""

import re
import tomllib
from typing import Any, Final

from tui.text.problems import Problem

_PLACE = re.compile(r"\(at line (\d+), column (\d+)\)$")
_CURLY = re.compile("[“”„«»]")
_TEXT_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]|\\.?|"(?!""))*+"{0,5}'''
    r"""|'''(?:[^']|'(?!''))*+'{0,5}"""
    r"""|"(?:[^"\\\n]|\\.?)*+"?|'[^'\n]*+'?|#[^\n]*+""",
    re.DOTALL,
)
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_ODD_SPACE = re.compile(r"[\u00a0\u2000-\u200a\u202f\u3000]")
_DEEP_KEY = re.compile(r"(?:\.[^.=,\n]*+){16}")
_KEY = re.compile(r"\s*\[*([^=\]]{0,60})")
_CAUSES: Final = {
    "Cannot ": "twice",
    "Duplicate inline table key": "key-twice",
    "Expected '='": "equals",
    "Expected ']": "bracket",
    "Unclosed array": "bracket",
    "Unclosed inline table": "comma",
    "Expected newline": "line-end",
    "Illegal character '\\n'": "quote",
    "Found invalid character '\\n'": "quote",
    "Unterminated string": "quote",
    'Expected "': "quote",
    "Illegal character": "control",
    "Found invalid character": "control",
    "Unescaped": "backslash",
    "Invalid hex": "backslash",
    "Escaped character": "backslash",
    "Invalid value": "value",
    "Invalid date": "value",
    "Invalid initial character": "key",
}
"""By how `tomllib`'s message starts. It has no other way of telling them apart."""


def parse(text: str) -> dict[str, Any]:
    """The tables of a TOML text. Raises `Problem`."""
    text = _ODD_SPACE.sub(" ", _FENCE.sub("", text))  # What comes along with a deck pasted from a chat or a page.
    if _DEEP_KEY.search(_TEXT_OR_COMMENT.sub("", text)):  # `tomllib` takes quadratic time over `a.b.c.d…`.
        raise Problem("deck-too-deep")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _explain(text, str(error)) from error
    except RecursionError as error:
        raise Problem("deck-too-deep") from error
    except ValueError as error:
        raise Problem("deck-number-too-long") from error


def _explain(text: str, message: str) -> Problem:
    lines = text.split("\n")
    place = _PLACE.search(message)
    number, column = (int(place[1]), int(place[2])) if place else (len(lines), len(lines[-1]) + 1)
    line = lines[number - 1]
    cause = next((cause for start, cause in _CAUSES.items() if message.startswith(start)), "other")
    if cause == "quote" and not place:  # `tomllib` looked for the closing quote as far as the end of the text.
        opening = [match.start() for match in _TEXT_OR_COMMENT.finditer(text) if _is_left_open(match[0])]
        if opening:
            number = text.count("\n", 0, opening[0]) + 1
            line, column = lines[number - 1], opening[0] - text.rfind("\n", 0, opening[0])
    cause, column = _refine(cause, line, column)
    key = match[1].strip() if (match := _KEY.match(line)) else ""
    return Problem("deck-syntax", line=str(number), column=str(column), cause=Problem(f"deck-syntax-{cause}", key=key))


def _is_left_open(token: str) -> bool:
    quote = token[:3] if token[:3] in ('"""', "'''") else token[0]
    return quote != "#" and not token.removeprefix(quote).endswith(quote)


def _refine(cause: str, line: str, column: int) -> tuple[str, int]:
    """Look at the line itself for the slips of word processors and of typing by hand."""
    char = line[column - 1 : column]
    if cause in ("twice", "key-twice"):
        return cause, len(line) - len(line.lstrip()) + 1 if cause == "twice" else column
    if _CURLY.match(char) or char in ("‘", "’"):
        return "curly", column
    if line.count('"') % 2:
        curly = _CURLY.search(line)
        return ("curly", curly.start() + 1) if curly else ("quote", column)
    if cause in ("key", "comma") and line[column - 1 :].lstrip()[:1] in ("", "#"):
        return "one-line", column
    if cause == "key" and char == "}":
        return "last-comma", column
    if char.isalpha() and not char.isascii() and cause in ("equals", "key", "bracket", "other"):
        return "accent", column
    return cause, column
