"""Reading TOML, with its faults told as a player needs them: the line, the column, and what to change."""

import re
from typing import Any, Final

import tomli

from tui.text.problems import Problem

_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_ODD_SPACE = re.compile(r"[\u00a0\u2000-\u200a\u202f\u3000]")
_TEXT_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]|\\.?|"(?!""))*+"{0,5}'''
    r"""|'''(?:[^']|'(?!''))*+'{0,5}"""
    r"""|"(?:[^"\\\n]|\\.?)*+"?|'[^'\n]*+'?|#[^\n]*+""",
    re.DOTALL,
)
_CURLY = re.compile("[“”„«»]")
_KEY = re.compile(r"\s*\[*([^=\]]{0,60})")
_NEARBY: Final = 2000
"""Characters before a fault that are enough to name it."""


def parse(text: str) -> dict[str, Any]:
    """The tables of a TOML text. Raises `Problem`."""
    text = _ODD_SPACE.sub(" ", _FENCE.sub("", text))  # What comes along with a deck pasted from a chat or a page.
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        cause, place = _fault_in_text(text, error.pos) or _fault_between_texts(text, error.pos)
        start = text.rfind("\n", 0, place) + 1
        key = found[1].strip() if (found := _KEY.match(text, start)) else ""
        line, column = str(text.count("\n", 0, place) + 1), str(place - start + 1)
        raise Problem(
            "deck-syntax", line=line, column=column, cause=Problem(f"deck-syntax-{cause}", key=key)
        ) from error
    except RecursionError as error:
        raise Problem("deck-too-deep") from error
    except ValueError as error:
        raise Problem("deck-number-too-long") from error


def _fault_in_text(text: str, place: int) -> tuple[str, int] | None:
    """The cause and the place of a fault of quoting, given where the parser stopped."""
    char, start = text[place : place + 1], text.rfind("\n", 0, place) + 1
    line = text[start:].partition("\n")[0]
    if _CURLY.match(char) or char in ("‘", "’"):
        return "curly", place
    if line.count('"') % 2 and (curly := _CURLY.search(line)):
        return "curly", start + curly.start()
    if not char.isprintable() and not char.isspace():
        return "control", place
    for token in _TEXT_OR_COMMENT.finditer(text):
        quote = token[0][:3] if token[0][:3] in ('"""', "'''") else token[0][0]
        if token.start() > place:
            break
        if quote != "#" and not token[0].removeprefix(quote).endswith(quote):
            return "quote", place if place == token.end() < len(text) else token.start()
        if quote[0] == '"' and place <= token.end() and "\\" in text[token.start() : place]:
            return "backslash", place
    return ("quote", place) if line.count('"') % 2 else None


def _fault_between_texts(text: str, place: int) -> tuple[str, int]:
    """The same for the other slips of typing by hand, by what stands before that place."""
    char, start = text[place : place + 1], text.rfind("\n", 0, place) + 1
    line = text[start:].partition("\n")[0]
    code = _TEXT_OR_COMMENT.sub(lambda token: (" " if token[0][0] == "#" else "x") * len(token[0]), text[:place])
    before, braces = code[start:][-_NEARBY:], code.count("{") - code.count("}")
    keys = re.findall(r"([\w-]++) *=", code[code.rfind("{") :][-_NEARBY:]) if braces else []
    if before.rstrip().endswith("="):
        return "value", place
    if char.isalpha() and not char.isascii():
        return "accent", place
    if len(keys) != len(set(keys)):
        return "key-twice", place
    if re.search(r"(?:^|[{,]) *[\w-]+ *$", before) and (braces or "=" not in before):
        return "equals", place
    if not braces and line.strip() and _is_toml(line) and code.count("[", 0, start) == code.count("]", 0, start):
        return "twice", start + len(line) - len(line.lstrip())
    if code.count("[") > code.count("]") and code.rfind("[") > code.rfind("{"):
        return "bracket", len(code.rstrip())
    if braces:
        return "comma", place if before.strip() else len(code.rstrip())
    return "line-end" if before.strip() and _is_toml(text[start:place]) else "other", place


def _is_toml(text: str) -> bool:
    try:
        tomli.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
