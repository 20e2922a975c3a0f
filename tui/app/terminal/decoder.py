"""Turns a terminal's input into Textual's events. No input makes it raise, and what it cannot read is dropped."""

import locale
import os
import re
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import Final

from textual import events
from textual._xterm_parser import XTermParser
from textual.message import Message
from textual.messages import TerminalSupportsSynchronizedOutput

from tui.app.terminal.tokens import Pasted, Tokenizer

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


class InputDecoder:
    def __init__(self) -> None:
        # A multiplexer holds Escape back, then sends it with the next key as if Alt had been pressed.
        self._multiplexed = "TMUX" in os.environ or os.environ.get("TERM", "").startswith(("tmux", "screen"))
        encoding = locale.getencoding()
        single_byte = encoding.upper().startswith(("ISO-8859", "ISO8859", "KOI8", "CP125"))
        self.tokenizer = Tokenizer(encoding if single_byte else "cp1252", word_keys=not self._multiplexed)
        self._parser = XTermParser()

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
            self._parser = XTermParser()  # It is waiting for more, or has begun to count in pixels.
        return messages


def _in_latin(message: Message) -> Message:
    latin = isinstance(message, events.Key) and _WITH_CTRL.get(message.key)
    return events.Key(latin, None) if latin else message


def _is_wanted(message: Message) -> bool:
    if isinstance(message, events.Key):
        return message.key.isprintable() and not "\ud800" <= (message.character or "") <= "\udfff"
    return isinstance(message, _WANTED)
