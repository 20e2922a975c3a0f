"""From a terminal's bytes to Textual's events. No input makes it raise, and what it cannot read is dropped."""

import locale
import os
import re
from collections.abc import Callable, Iterable, Iterator
from time import monotonic
from typing import Final, NamedTuple, Protocol

from textual import events
from textual.message import Message
from textual.messages import TerminalSupportsSynchronizedOutput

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


_WANTED: Final = (events.Key, events.MouseEvent, events.AppFocus, events.AppBlur, TerminalSupportsSynchronizedOutput)
"""Not a size: the system's is the true one."""
_LONGEST: Final = 32
"""Textual types a longer sequence out as text."""
_TYPED_TEXT = re.compile(r"\x1b\[[0-9:]*;[0-9:]*;([0-9]{1,7}(?::[0-9]{1,7})*)u")
"""The kitty protocol's key with its text, which an input method can make a whole phrase."""
_WITH_ALT = re.compile(r"\x1b\[(?:1;3([A-DFH])|([0-9]+);3~)")
_WITH_CTRL: Final = {
    f"ctrl+{typed}": f"ctrl+{key}" for key, row in {"c": "сψבؤแㅊ", "z": "яζזئผㅋ"}.items() for typed in row
}
"""The kitty protocol names a key by what it types, so in another script Ctrl+C and Ctrl+Z have other names."""


class Parser(Protocol):
    """Textual's, which names the key or the mouse event that a token stands for."""

    def feed(self, data: str) -> Iterable[Message]: ...


class InputDecoder:
    def __init__(self, new_parser: Callable[[], Parser]) -> None:
        # A multiplexer holds Escape back, then sends it with the next key as if Alt had been pressed.
        self._multiplexed = "TMUX" in os.environ or os.environ.get("TERM", "").startswith(("tmux", "screen"))
        encoding = locale.getencoding()
        single_byte = encoding.upper().startswith(("ISO-8859", "ISO8859", "KOI8", "CP125"))
        self.tokenizer = Tokenizer(encoding if single_byte else "cp1252", word_keys=not self._multiplexed)
        self._new_parser, self._parser = new_parser, new_parser()

    def feed(self, data: bytes | str, now: float | None = None) -> list[Message]:
        data = data.encode(errors="ignore") if isinstance(data, str) else data
        return list(self._events(self.tokenizer.feed(data, monotonic() if now is None else now)))

    def tick(self, now: float | None = None) -> list[Message]:
        """The events that were waiting for a silence, such as Escape."""
        return list(self._events(self.tokenizer.expire(monotonic() if now is None else now)))

    def _events(self, tokens: Iterable[str | Pasted]) -> Iterator[Message]:
        for token in tokens:
            if isinstance(token, Pasted):
                yield events.Paste(token.text.replace("\0", ""))
            elif token == "\x1b":
                yield events.Key("escape", token)
            elif typed := _TYPED_TEXT.fullmatch(token):
                codes = [code for code in map(int, typed[1].split(":")) if 0x20 <= code <= 0x10FFFF]
                yield from self._events(map(chr, codes))
            elif self._multiplexed and (key := _WITH_ALT.fullmatch(token)):
                yield from self._events(["\x1b", f"\x1b[{key[1] or key[2] + '~'}"])
            elif len(token) <= _LONGEST:
                yield from map(_in_latin, filter(_is_wanted, self._parse(token)))

    def _parse(self, token: str) -> list[Message]:
        try:
            messages = list(self._parser.feed(token))
        except (ValueError, OverflowError):  # Numbers that name no character.
            messages = []
        if not messages or isinstance(messages[0], events.Resize):
            self._parser = self._new_parser()  # It is waiting for more, or has begun to count in pixels.
        return messages


def _in_latin(message: Message) -> Message:
    latin = isinstance(message, events.Key) and _WITH_CTRL.get(message.key)
    return events.Key(latin, None) if latin else message


def _is_wanted(message: Message) -> bool:
    if isinstance(message, events.Key):
        return message.key.isprintable() and not "\ud800" <= (message.character or "") <= "\udfff"
    return isinstance(message, _WANTED)
