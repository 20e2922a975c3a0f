"""Reading the JSON files that we keep, within limits, with each fault placed and named."""

import json
import math
import re
from typing import Any, Final, TypeVar

import msgspec

from tui.text.problems import Problem

DEPTH_LIMIT: Final = 100
VALUE_LIMIT: Final = 500_000
"""Counted by commas and opening brackets, which takes no parsing and so no memory."""

_T = TypeVar("_T")
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_FENCE = re.compile(r"^```[a-z]* *$", re.MULTILINE)
_LAST_COMMA: Final = r",(?=\s*+[\]}])"
_CURLY_QUOTE = re.compile(r"[“”„«»‘’]\Z|[“”»](?=\s*(?:[:,\]}]|\Z))")
"""One at which the parser stopped, or one that was meant to end a string."""
_LAST_WORD = re.compile(r'(?:"(?:[^"\\\n]|\\.?)*+|[^\s\]}]{0,8})\s*\Z')
"""A string, a number or a constant that the end of the text cuts short."""


class NewerFormat(Problem):
    """A file that a later version wrote."""


def parse_object(text: str) -> dict[str, Any]:
    """The JSON object that is the whole of a text. Raises `Problem`."""
    if not text or text.isspace():
        raise Problem("record-json-empty")
    if text.count(",") + text.count("[") + text.count("{") > VALUE_LIMIT:
        raise Problem("record-json-many", limit=VALUE_LIMIT)
    try:
        value = _loads(text)
        _check_depth(value)
        if _SURROGATE.search(text):
            json.dumps(value, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise _syntax_fault(error) from error
    except RecursionError as error:
        raise Problem("record-json-deep", limit=DEPTH_LIMIT) from error
    except UnicodeEncodeError as error:
        raise Problem("record-json-half-character") from error
    except ValueError as error:
        raise Problem("record-json-huge-number") from error
    if not isinstance(value, dict):
        raise Problem("record-json-no-object")
    return value


def check_format(found: int, known: int) -> None:
    if found > known:
        raise NewerFormat("record-newer", found=str(found)[:20], known=str(known))
    if found < 1:
        raise at("format", Problem("record-shape-least", bound="1"))


def convert(value: Any, kind: type[_T]) -> _T:
    """JSON as one of our types. Raises `Problem`, with the path of the fault."""
    try:
        return msgspec.convert(value, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise at(*shape_fault("", str(error))) from error


def at(where: str, cause: Problem) -> Problem:
    """The same problem, with its path in front, such as `players[1].name`."""
    return Problem("record-at", where=where, cause=cause) if where else cause


def shape_fault(root: str, fault: str) -> tuple[str, Problem]:
    """The path and the cause in an error of msgspec, which tells both in English only."""
    text, path = fault, ""
    if found := re.fullmatch(r"(.*) - at (?:`key` in )?`\$([^`]*)`", fault, re.DOTALL):
        text, path = found.groups()
    return f"{root}{path}".lstrip(".")[:200], _shape_cause(text)


def _shape_cause(text: str) -> Problem:
    if found := re.fullmatch(r"Object missing required field `(.*)`", text):
        return Problem("record-shape-missing", name=found[1])
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", text, re.DOTALL):
        return Problem("record-shape-unknown", name=found[1][:60])
    if found := re.fullmatch(r"Invalid enum value '?(.*?)'?", text, re.DOTALL):
        return Problem("record-shape-value", value=found[1][:60])
    if found := re.fullmatch(r"Expected `int` ([<>])= (\S+)", text):
        return Problem("record-shape-least" if found[1] == ">" else "record-shape-most", bound=found[2])
    if text == "Expected `array` of length >= 1":
        return Problem("record-shape-empty")
    if found := re.fullmatch(r"Expected `(int|str|bool|array|object)[^`]*`, got .*", text):
        return Problem(f"record-shape-{found[1]}")
    return Problem("record-shape-other")


def _loads(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError:
        if (tidied := _tidied(text)) == text:
            raise
    return json.loads(tidied, object_pairs_hook=_without_repeats, parse_float=_number)


def _tidied(text: str) -> str:
    """With spaces in place of what people leave in JSON, so that a fault keeps its line and column.

    Mail programs indent with no-break spaces, a chat adds a fence, and deleting the last move leaves a comma.
    """
    text = _FENCE.sub(lambda fence: " " * len(fence[0]), text.replace("\u00a0", " "))
    if re.search(_LAST_COMMA, text):
        text = re.sub(rf'("(?:[^"\\]|\\.)*+"?)|{_LAST_COMMA}', lambda found: found[1] or " ", text)
    return text


def _number(text: str) -> int | float:
    """JSON has one kind of number, and some programs write 1 as `1.0`."""
    number = float(text)
    if math.isinf(number):
        raise ValueError(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Saving back would lose one of two different values under one key."""
    found = dict(pairs)
    if len(found) < len(pairs):
        for key, value in pairs:
            if found[key] != value:
                raise Problem("record-json-key-twice", name=key[:60])
    return found


def _check_depth(value: Any) -> None:
    level = [value]
    for _ in range(DEPTH_LIMIT + 1):
        nests = [each for each in level if type(each) is dict or type(each) is list]
        if not nests:
            return
        level = [child for nest in nests for child in (nest.values() if type(nest) is dict else nest)]
    raise Problem("record-json-deep", limit=DEPTH_LIMIT)


def _syntax_fault(error: json.JSONDecodeError) -> Problem:
    place = {"line": str(error.lineno), "column": str(error.colno)}
    line_start = error.pos - error.colno + 1
    if curly := _CURLY_QUOTE.search(error.doc, max(line_start, error.pos - 200), error.pos + 1):
        return Problem("record-json-curly", line=place["line"], column=str(curly.start() - line_start + 1))
    rest = error.doc[error.pos : error.pos + 8]
    if rest.startswith(("//", "/*", "#")) and "{" in error.doc:
        return Problem("record-json-comment", **place)
    is_whole = error.pos < len(error.doc) and error.doc[: error.pos].rstrip().endswith("}")
    cut = error.doc[:1000].lstrip().startswith("{") and _LAST_WORD.match(error.doc, error.pos) and not is_whole
    return Problem("record-json-cut" if cut else "record-json-bad", **place)
