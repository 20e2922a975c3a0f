"""What a typed line means: a command, or choices of the prompt. Nothing else is consulted, so it tells no secret.

A command's names are `lines-command-<id>`, and work in every language.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import count
from typing import Final, NamedTuple, TypeAlias

from tui.table.prompts import Choice, Planned, Prompt
from tui.text.catalogue import LANGUAGES, Words
from tui.text.languages import in_every_language
from tui.text.sanitize import clean, fold

Path: TypeAlias = tuple[Choice, ...]
"""A choice for each step of a question. It is empty if the line means nothing, or could mean several things."""

_NUMBER: Final = re.compile(r"(\d{1,4})[.)]?")
_MOST_WORDS: Final = 20


def numbered(prompt: Prompt, fixed: Callable[[str], int | None] = lambda key: None) -> dict[int, Choice]:
    """The choices by number, in the order to list them: 0, which declines, comes last.

    A choice has the number that is `fixed` for its key, or else the next free one. A greyed one keeps its number, and
    so leaves a gap in the list, unless it is a card in hand.
    """
    found = {number: choice for choice in prompt.choices if (number := fixed(choice.key)) is not None}
    free = (number for number in count(1) if number not in found)
    for choice in prompt.choices:
        if choice not in found.values() and not (choice.why_not and choice.key.startswith("hand:")):
            found[next(free)] = choice
    return dict(sorted(found.items(), key=lambda item: (item[0] == 0, item[0])))


def number_in(line: str) -> int | None:
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", line))
    return int(found[1]) if found else None


def exactly(prompt: Prompt, line: str) -> Path:
    """By its whole label."""
    for spelling in (_plainly, fold) if any(char.isalpha() for char in line) else (_plainly,):
        if found := [(choice,) for choice in prompt.choices if spelling(choice.label) == spelling(line)]:
            return _only(found)
    return ()


def loosely(prompt: Prompt, line: str) -> Path:
    """By a move's notation, or by words of the labels, through as many steps as they name."""
    typed = frozenset(fold(line).split())
    if not any(word.isalpha() for word in typed) or len(typed) > _MOST_WORDS:
        return ()
    written = next((path for path in _moves(prompt) if str(path[-1].move) == _plainly(line)), ())
    return written or _only(list(_named(prompt, typed)))


def _only(paths: Sequence[Path]) -> Path:
    """The one open path, or failing any, the one that is greyed."""
    found = [path for path in paths if not path[-1].why_not] or paths
    return found[0] if len(found) == 1 else ()


def _plainly(text: str) -> str:
    return clean(text).casefold()


def _moves(prompt: Prompt) -> Iterator[Path]:
    """Each move with no cards planned for later. Those are picked one by one, in too many orders to go through."""
    plans = any(choice.plan is not None or isinstance(choice.action, Planned) for choice in prompt.choices)
    for choice in (choice for choice in prompt.choices if not choice.why_not):
        if choice.move is not None and choice.plan is None:
            yield (choice,)
        elif choice.then and not plans:
            yield from ((choice, *rest) for rest in _moves(choice.then()))


def _named(prompt: Prompt, typed: frozenset[str]) -> Iterator[Path]:
    """The paths whose every step is named by a word, and which leave no word over."""
    for choice in prompt.choices:
        label = fold(choice.label).split()
        verbs = set(fold(str(choice.move or "")).split()[:1])
        named, left = typed & {*label}, typed - {*label} - verbs
        is_named = named - _fillers() or typed & verbs - _fillers()
        if is_named and left <= _fillers():
            yield (choice,)
        elif named and choice.then and not choice.why_not:
            yield from ((choice, *rest) for rest in _named(choice.then(), left))


@cache
def _fillers() -> frozenset[str]:
    """Small words that may be typed or left out, and pick nothing by themselves."""
    return frozenset(" ".join(in_every_language("lines-fillers")).split())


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
