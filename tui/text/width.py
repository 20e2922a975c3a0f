"""The width of text in terminal cells.

Rich gives no width to the spacing vowel signs of Indian scripts, as in राहुल, while terminals that follow `wcwidth` give
each a cell. Textual measures with Rich, so importing this module corrects Rich's own table.
"""

import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from typing import Final

from rich import cells
from rich.cells import CellTable, cell_len, get_character_cell_size

__all__ = ["cell_len", "get_character_cell_size", "letter_cells"]

_HANGUL_FILLERS: Final = (0x3164, 0xFFA0)
_LAST_MARK: Final = 0x1FFFF

_rich_table: Callable[[str], CellTable] = vars(cells)["load_cell_table"]


def letter_cells(text: str) -> int:
    """The width without those signs, by which a name's length is limited: they belong to the letter before."""
    return cell_len("".join(char for char in text if not _is_corrected(ord(char))))


def _is_corrected(code: int) -> bool:
    return unicodedata.category(chr(code)) == "Mc" or code in _HANGUL_FILLERS


@cache
def _corrected_table(unicode_version: str = "auto") -> CellTable:
    table = _rich_table(unicode_version)
    return table._replace(widths=[entry for span in table.widths for entry in _corrected(*span)])


def _corrected(first: int, last: int, width: int) -> Iterator[tuple[int, int, int]]:
    """One range of the table, split around the characters that do take room."""
    for code in range(first, min(last, _LAST_MARK) + 1) if width == 0 else ():
        if _is_corrected(code):
            if first < code:
                yield first, code - 1, 0
            yield code, code, 2 if unicodedata.east_asian_width(chr(code)) == "W" else 1
            first = code + 1
    if first <= last:
        yield first, last, width


vars(cells)["load_cell_table"] = _corrected_table
get_character_cell_size.cache_clear()
cells.cached_cell_len.cache_clear()
