"""What can be typed at any prompt. A command's names are `lines-command-<id>`, and work in every language."""

from collections.abc import Iterable
from functools import cache
from typing import Final, NamedTuple

from tui.text.catalogue import LANGUAGES, Words
from tui.text.sanitize import fold

LETTERS: Final = {
    "table": "t", "hand": "h", "peek": "p", "hide": "x", "score": "s", "card": "c", "slot": "e", "journal": "lj",
    "memory": "m", "hint": "i", "undo": "u", "menu": "o", "preview": "v", "back": "b", "repeat": "r", "rules": "g",
    "help": "?", "quit": "q",
}  # fmt: skip
"""Each command's one-letter forms, which are the full screen's keys wherever a message names one."""
EVERYWHERE: Final = ("preview", "back", "repeat", "rules", "help", "quit")
"""Those that need no table."""
_WITH_ARGUMENT: Final = ("peek", "card", "slot", "journal", "preview", "rules")


class Typed(NamedTuple):
    command: str
    argument: str = ""


def find_command(line: str) -> Typed | None:
    """A question mark before or after an answer asks for its preview."""
    line = line.replace("？", "?")
    if line == "?":
        return Typed("help")
    bare, words = line.strip("? "), line.strip("? ").split()
    for length in (2, 1):
        command, argument = _names().get(fold(" ".join(words[:length]))), " ".join(words[length:])
        if command and (not argument or command in _WITH_ARGUMENT):
            return Typed(command, argument)
    return Typed("preview", bare) if bare != line else None


def is_spelt_out(line: str, command: str) -> bool:
    """Whether a line is a command's whole name, where a letter could be someone's."""
    return len(line) > 1 and find_command(line) == Typed(command)


def help_lines(words: Words, commands: Iterable[str]) -> list[str]:
    """A command that has a key on the full screen shares its description, unless it has one of its own."""
    lines = []
    for command in commands:
        own, name = f"lines-help-{command}", words(f"lines-command-{command}").split(",")[0]
        text = words(own if words.has(own) else f"keys-{command}-help")
        lines.append(words("lines-help-entry", name=name, letter=LETTERS[command][0], text=text))
    return lines


@cache
def _names() -> dict[str, str]:
    names = {letter: command for command, letters in LETTERS.items() for letter in letters}
    for words in map(Words, LANGUAGES):
        names |= {fold(name): command for command in LETTERS for name in words(f"lines-command-{command}").split(",")}
    return names
