"""Names made safe for a terminal, and stand-ins for terminals that show ASCII alone."""

import re
import unicodedata
from functools import lru_cache
from typing import Final

_STAND_INS: Final = {
    "-": "─━╌┄–—‑",
    "=": "═",
    "|": "│┃║╎┆▏▕",
    "+": "╭╮╰╯┌┐└┘┏┓┗┛╔╗╚╝├┤┬┴┼╞╡╒╕╘╛╠╣╦╩",
    "#": "█▓■▊▉▌▐▎▍▋▀▄▁▂▃▅▆▇▔",
    ":": "░",
    "%": "▒",
    "o": "●",
    "*": "◆•",
    ".": "·□○…",
    ">": "▶▸→»",
    "<": "◀◂←«",
    "^": "▲↑",
    "v": "▼↓",
    "x": "×✗",
    "~": "≈",
    "/": "╱",
    "\\": "╲",
    "'": "’‘",
    " ": "\u00a0\u202f",
}
GLYPHS: Final = {ord(glyph): plain for plain, glyphs in _STAND_INS.items() for glyph in glyphs}
"""A one-cell ASCII stand-in for each glyph that the screens draw, for `str.translate`."""

_PROSE: Final = GLYPHS | str.maketrans(
    {"…": "...", "·": "-", "«": '"', "»": '"', "“": '"', "”": '"', "œ": "oe", "Œ": "Oe", "æ": "ae", "−": "-", "°": "o"}
)


@lru_cache(maxsize=2048)
def to_ascii(text: str) -> str:
    """Prose without its accents and typographic marks. Letters of other scripts are left alone."""
    decomposed = unicodedata.normalize("NFD", text.replace("« ", "«").replace(" »", "»").translate(_PROSE))
    return unicodedata.normalize("NFC", "".join(char for char in decomposed if not "\u0300" <= char <= "\u036f"))


def printable(text: str) -> str:
    """Text with nothing that could steer a terminal or throw a frame out of line. Any white space becomes a space."""
    spaced = (" " if char.isspace() else char for char in text)
    return "".join(
        char for char in spaced if not unicodedata.category(char).startswith("C") and not "\ufe00" <= char <= "\ufe0f"
    )


def clean(text: str) -> str:
    """Text from outside, printable, on one line, with its accents composed."""
    return " ".join(unicodedata.normalize("NFC", printable(text)).split())


def fold(text: str) -> str:
    """Typed words without their case, accents or punctuation, for comparing: `Drapeau-Noir` is `drapeau noir`."""
    return " ".join(re.findall(r"[^\W_]+", to_ascii(text.casefold())))


def sentences_of(text: str) -> list[str]:
    return re.split(r"(?:(?<=[.!?])|(?<=[.!?]”)|(?<=[.!?]\s»))\s+(?![\s»])", text) if text else []
