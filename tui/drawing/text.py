"""Measuring, cutting and wrapping text by terminal cells.

A style is a few words of the palette, such as `"seat2 bold"`. Text is never read as markup.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from tui.text.width import cell_size, with_room

Span: TypeAlias = tuple[str, str]
"""Text and its style."""
Line: TypeAlias = Sequence[Span]

_BREAK = re.compile(r"(?<![«◆]) +(?![?!:;»%◆ ])")  # French punctuation, and an ornament, stay with its word.


@lru_cache(maxsize=768)
def cells(text: str) -> tuple[str, ...]:
    """The text cell by cell: a wide character is followed by an empty cell, and an accent joins its letter."""
    result: list[str] = []
    for char in text:
        size = cell_size(char)
        if size:
            result += (char, "")[:size]
        elif result and char.isprintable():
            result[-1 if result[-1] else -2] += char
    return tuple(result)


def width(text: str) -> int:
    return len(cells(text))


def cut(text: str, room: int) -> str:
    """The text, ending in an ellipsis if it is wider than `room`."""
    if width(text) <= room:
        return text
    return _head(text, room - 1).rstrip() + "…" if room > 0 else ""


def pad(text: str, room: int, align: str = "<") -> str:
    """The text in exactly `room` cells, aligned left (`<`), centre (`^`) or right (`>`)."""
    text = cut(text, room)
    spare = room - width(text)
    before = {"<": 0, "^": spare // 2, ">": spare}[align]
    return " " * before + with_room(text) + " " * (spare - before)


@lru_cache(maxsize=256)
def wrap(text: str, room: int) -> tuple[str, ...]:
    """The text in lines of at most `room` cells. A line break in the text is kept."""
    lines: list[str] = []
    room = max(room, 2)
    for paragraph in text.splitlines():
        line = ""
        for word in _BREAK.split(paragraph):
            if line and width(line) + 1 + width(word) <= room:
                line += " " + word
                continue
            if line:
                lines.append(line)
            line = word
            while width(line) > room:
                lines.append(_head(line, room))
                line = line[len(lines[-1]) :]
        lines.append(line)
    return tuple(lines)


def wrap_within(text: str, room: int, height: int) -> tuple[str, ...]:
    """Wrapped text of at most `height` lines; the last ends in an ellipsis if some is left out."""
    lines = wrap(text, room)
    if len(lines) <= height:
        return lines
    return (*lines[: height - 1], cut(" ".join(lines[height - 1 :]), room)) if height > 0 else ()


def flow(sizes: Iterable[int], room: int, gap: int = 1) -> list[tuple[int, int]]:
    """The column and row of each item, set side by side in as many rows as they need."""
    places = []
    x = y = 0
    for size in sizes:
        if x and x + size > room:
            x, y = 0, y + 1
        places.append((x, y))
        x += size + gap
    return places


def _head(text: str, room: int) -> str:
    kept = cells(text)[: room + 1]
    return "".join(kept[: room - 1] if kept[room:] == ("",) else kept[:room])
