"""The width of text in terminal cells, and the names whose width terminals dispute.

`राहुल` takes three cells or four, and `👍🏽` two or four. Rich, and so Textual, counts the fewest.
We lay text out for the most (`cell_size`), make up the difference with spare cells (`with_room`), and have the
terminal go on from the column that Rich expects, whatever it drew (`pinned`).
"""

import re
import unicodedata
from typing import Final

from rich.cells import cell_len, get_character_cell_size

SPARE: Final = "\u2007"
"""A blank that stands for a cell which Rich does not count. No name holds one."""

_DISPUTED: Final = (
    "[\u0900-\u1cff\u261d\u26f9\u270a-\u270d\u302e\u302f\u3164\ua800-\uabff\ud7b0-\ud7ff\uffa0\U00010000-\U0001faff]"
)
"""The scripts of India and South-East Asia, loose Hangul, and emoji."""
_RUN: Final = re.compile(f"({_DISPUTED}+){SPARE}*")
_RUN_AND_BLANKS: Final = re.compile(rf"({_DISPUTED}+)((?:(?:\x1b\[[0-9;]*m)*[ {SPARE}]){{0,8}})")
_STYLE: Final = re.compile(r"\x1b\[[0-9;]*m")
_SAVE, _RESTORE = "\x1b7", "\x1b8"


def cell_size(char: str) -> int:
    """The most cells that a character takes."""
    if char == SPARE:
        return 0
    size = get_character_cell_size(char)
    if size or not is_disputed(char) or unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return size
    return 2 if unicodedata.east_asian_width(char) == "W" else 1


def is_disputed(text: str) -> bool:
    return _RUN.search(text) is not None


def with_room(text: str) -> str:
    """The text with spare cells, so that Rich finds it as wide as `cell_size` does."""
    return _RUN.sub(lambda run: run[1] + SPARE * (sum(map(cell_size, run[1])) - cell_len(run[1])), text)


def pinned(output: str) -> str:
    """Output in which each disputed run is written over its own cells and the next blanks, and then stepped over."""
    return _RUN_AND_BLANKS.sub(_pin, output)


def _pin(found: re.Match[str]) -> str:
    run, blanks = found[1], " " * cell_len(found[1]) + found[2].replace(SPARE, " ")
    step = f"\x1b[{count}C" if (count := blanks.count(" ")) else ""
    return f"{_SAVE}{blanks}{_RESTORE}{_SAVE}{run}{_RESTORE}{step}{''.join(_STYLE.findall(blanks))}"
