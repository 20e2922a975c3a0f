"""Telling the encoding of a text file from its bytes."""

import codecs
import re
from contextlib import suppress
from typing import Final

_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it begins with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE: Final = 200_000
"""Characters of a file that are enough to judge by."""
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
_STRAY_BYTE = re.compile(r"[\udc80-\udcff]")
_NATURAL = re.compile(
    r"[ß-öø-ÿœš’\xa0]"
    r"|(?<!\w)[À-ÖØ-ÞŒŠŽ]|(?<=[A-Z])[À-ÖØ-ÞŒŠŽ](?![a-z])"  # A capital, but not among small letters.
    r"|(?<!\w)[«»“”‘–—…°€]|[«»“”–—…°€](?!\w)"
)
"""What Western text holds beyond ASCII. Read in the wrong encoding, it holds other things."""


def decode(data: bytes) -> str | None:
    """The text in UTF-8, UTF-16, UTF-32, Windows-1252 or Mac OS Roman; `None` if it is not text."""
    try:
        wide = _wide_encoding(data)
        text = data.decode(wide) if wide else _decode_narrow(data.removeprefix(codecs.BOM_UTF8))
    except UnicodeDecodeError:
        return None
    return None if "\0" in text else text.lstrip("\ufeff")


def _decode_narrow(data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode()
    sample = data[:_SAMPLE].decode(errors="surrogateescape")
    if 0 < 2 * len(_STRAY_BYTE.findall(sample)) <= len(_NOT_ASCII.findall(sample)):
        # UTF-8, into which an older editor has put a few characters of its own.
        return _STRAY_BYTE.sub(_from_windows, data.decode(errors="surrogateescape"))
    windows, mac = (_naturalness(data[:_SAMPLE].decode(name, "replace")) for name in ("cp1252", "mac-roman"))
    return data.decode("mac-roman" if mac > max(windows, 0.75) else "cp1252")


def _from_windows(stray: re.Match[str]) -> str:
    return stray[0].encode(errors="surrogateescape").decode("cp1252")


def _naturalness(text: str) -> float:
    return len(_NATURAL.findall(text)) / (len(_NOT_ASCII.findall(text)) or 1)


def _wide_encoding(data: bytes) -> str | None:
    """Without a mark, the zero bytes tell: the files that we read all start with an ASCII character."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    match [byte == 0 for byte in data[:4]]:
        case [True, True, True, False]:
            return "utf-32-be"
        case [False, True, True, True]:
            return "utf-32-le"
        case [True, False, *_]:
            return "utf-16-be"
        case [False, True, *_]:
            return "utf-16-le"
    return None
