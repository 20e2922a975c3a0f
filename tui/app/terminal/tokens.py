"""Splits a terminal's input into characters, escape sequences and pastes, whatever the bytes and their timing."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

ESCAPE_WAIT: Final = 0.22
"""Seconds before a lone ESC is the Escape key. A slow link can put 0.15 s between the bytes of an arrow."""
SEQUENCE_WAIT: Final = 1.0
"""Seconds of silence before an unfinished sequence or paste is given up."""
LENGTH_LIMIT: Final = 4096
"""Bytes in one sequence, and bytes kept of one paste."""

_ESC: Final = b"\x1b"
_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_SEQUENCE = re.compile(
    rb"""\x1b(?:
        \[M[ -\xff]{3}           # A mouse report in the oldest form.
      | \[\[[A-E]                # F1 to F5 on the Linux console.
      | \[[0-9]+\$               # A key with Shift, in rxvt.
      | \[(?![M\[])[0-?]*[ -/]*[@-~]
      | O[0-9;]*[A-FHMP-Sa-dj-y]
    )""",
    re.VERBOSE,
)
_UNFINISHED = re.compile(rb"\x1b(?:\[M[ -\xff]{0,2}|\[\[|\[[0-?]*[ -/]*|O[0-9;]*)?")
_WORD_KEYS: Final = (b"\x1bb", b"\x1bf", b"\x1b\x7f")
"""Option with ←, → or Backspace on a Mac, which edit a name word by word."""
_UTF8_START = re.compile(rb"[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2}")


class Pasted(NamedTuple):
    text: str


class Tokenizer:
    """Yields single characters, whole escape sequences and `Pasted` text.

    ESC before an ordinary key is two keys, never Alt with that key: tmux sends both alike, and Alt has no use here.
    Bytes that are not UTF-8 are read in the `legacy` encoding.
    """

    def __init__(self, legacy: str = "cp1252", word_keys: bool = True) -> None:
        self._legacy, self._word_keys = legacy, word_keys
        self._pending = b""
        self._paste: bytes | None = None
        self._heard = 0.0
        self._late_until = 0.0

    @property
    def deadline(self) -> float | None:
        """When to call `expire`, if nothing more has come."""
        if self._paste is None and not self._pending:
            return None
        in_sequence = self._paste is not None or self._pending.startswith(b"\x1b[")
        return self._heard + (SEQUENCE_WAIT if in_sequence else ESCAPE_WAIT)

    def feed(self, data: bytes, now: float) -> list[str | Pasted]:
        if now < self._late_until and data.startswith(b"[") and _SEQUENCE.match(_ESC + data):
            data = _ESC + data  # The rest of a sequence whose ESC was taken for a key must not be typed as text.
        fresh = not self._pending
        self._pending, self._heard, self._late_until = self._pending + data, now, 0.0
        if fresh and self._word_keys and self._paste is None and data in _WORD_KEYS:
            return [self._take(len(data)).decode()]
        return list(self._split(final=False))

    def expire(self, now: float) -> list[str | Pasted]:
        """What was held back, once its deadline has passed."""
        if self.deadline is None or now < self.deadline:
            return []
        if self._pending == _ESC:
            self._late_until = now + SEQUENCE_WAIT
        return list(self._split(final=True))

    def _split(self, final: bool) -> Iterator[str | Pasted]:
        while self._pending or self._paste is not None:
            if self._paste is not None:
                tokens = self._pasted(self._paste, final)
            else:
                tokens = self._escaped(final) if self._pending.startswith(_ESC) else self._character(final)
            if tokens is None:
                return
            yield from tokens

    def _pasted(self, before: bytes, final: bool) -> list[str | Pasted] | None:
        text, ended, self._pending = self._pending.partition(_PASTE_END)
        if not ended and not final:
            text, self._pending = text[: -len(_PASTE_END)], text[-len(_PASTE_END) :]  # The end may come in two reads.
            self._paste = (before + text)[:LENGTH_LIMIT]
            return None
        self._paste, data = None, (before + text)[:LENGTH_LIMIT]
        try:
            return [Pasted(data.decode(errors="ignore" if len(data) == LENGTH_LIMIT else "strict"))]
        except UnicodeDecodeError:
            return [Pasted(data.decode(self._legacy, "ignore"))]

    def _escaped(self, final: bool) -> list[str | Pasted] | None:
        if whole := _SEQUENCE.match(self._pending):
            sequence = self._take(whole.end())
            if sequence == _PASTE_START:
                self._paste = b""
                return []
            return [sequence.decode("latin-1")]
        start = _UNFINISHED.match(self._pending)
        assert start
        if start.end() == len(self._pending) < LENGTH_LIMIT and not final:
            return None
        if start.end() > 2:  # A sequence cut short is dropped, and what cut it is read afresh.
            self._take(start.end())
            return []
        return [self._take(1).decode()]

    def _character(self, final: bool) -> list[str | Pasted] | None:
        if not final and _UTF8_START.fullmatch(self._pending):
            return None
        first = self._pending[:4].decode(errors="surrogateescape")[0]
        if "\udc80" <= first <= "\udcff":
            return list(self._take(1).decode(self._legacy, "ignore"))
        return [self._take(len(first.encode())).decode()]

    def _take(self, length: int) -> bytes:
        taken, self._pending = self._pending[:length], self._pending[length:]
        return taken
