"""Who sits at the table, what a name may be, and typed lists of players such as `Léa, Tom, bot hard`."""

import re
from collections.abc import Sequence
from itertools import chain, count
from typing import Final, NamedTuple

from msgspec import Struct
from rich.cells import cell_len, chop_cells

from tui.text.languages import in_every_language
from tui.text.problems import Problem
from tui.text.sanitize import clean, fold

NAME_LIMIT: Final = 20
"""In terminal cells."""
LEVELS: Final = ("easy", "normal", "hard", "random")
BOT_NAMES: Final = ("Gaston", "Margot", "Blanche", "Basile", "Ninon", "Firmin", "Odile", "Thibaut", "Isaure", "Lubin")


class Player(Struct, frozen=True):
    name: str
    bot: str | None = None
    """The level, for a bot."""


def check_name(typed: str, taken: Sequence[str]) -> str:
    """The name as it will be shown. Raises `Problem` if it is empty, too long or already taken."""
    name = clean(typed[: 50 * NAME_LIMIT])
    if not cell_len(name):
        raise Problem("common-name-empty")
    if cell_len(name) > NAME_LIMIT or len(name) > 4 * NAME_LIMIT:
        raise Problem("common-name-long", name=chop_cells(name, NAME_LIMIT)[0][:NAME_LIMIT], limit=NAME_LIMIT)
    if name.casefold() in (other.casefold() for other in taken):
        raise Problem("common-name-taken", name=name)
    return name


def bot_name(taken: Sequence[str]) -> str:
    """A name for a bot, which nobody else at the table has."""
    folded = {name.casefold() for name in taken}
    numbered = (f"{name} {number}" for number in count(2) for name in BOT_NAMES)
    return next(name for name in chain(BOT_NAMES, numbered) if name.casefold() not in folded)


_QUOTES = '"“”«»'
_QUOTED = r'\s*(?:"((?:[^"]|"")*)"|“([^”]*)”|«([^»]*)»)\s*'
_BETWEEN_WORDS = re.compile(r"[\s:=()]+")


class Entry(NamedTuple):
    text: str
    quoted: bool
    """Then it is a name, whatever it says."""


def split_entries(typed: str) -> list[Entry]:
    """Entries are parted by commas, or by semicolons in a list that has none. One in quotes may hold either."""
    separator = next((mark for mark in ",;，、" if mark in re.sub(_QUOTED, "", typed)), ",")
    entries = []
    for found in re.finditer(
        rf"(?:{_QUOTED}|([^{separator}]*)){separator}", typed.rstrip().removesuffix(separator) + separator
    ):
        text = found[found.lastindex or 0]
        quoted = found.lastindex != 4
        if not quoted and text.lstrip().startswith(tuple(_QUOTES)) and sum(map(text.count, _QUOTES)) == 1:
            raise Problem("cli-quote-open", value=text.strip()[:60])
        entries.append(Entry(text.replace('""', '"') if quoted else text, quoted))
    return entries


def players_of(entries: list[Entry]) -> list[Player]:
    """Humans are named first, so that no bot takes a name that one of them typed. Raises `Problem`."""
    levels = [None if entry.quoted else _bot_level(entry.text) for entry in entries]
    names: dict[int, str] = {}
    for seat in sorted(range(len(entries)), key=lambda seat: levels[seat] is not None):
        taken = list(names.values())
        names[seat] = bot_name(taken) if levels[seat] else check_name(entries[seat].text, taken)
    return [Player(names[seat], level) for seat, level in enumerate(levels)]


def bots_of(entries: list[Entry]) -> list[Player]:
    """Where every seat is a bot's, a level alone will do. Raises `Problem`."""
    players: list[Player] = []
    for text, _ in entries:
        level = find_level(text) or _bot_level(text)
        if level is None:
            raise Problem("record-not-one-of", value=text[:60], known=", ".join(LEVELS))
        players.append(Player(bot_name([player.name for player in players]), level))
    return players


def find_level(typed: str) -> str | None:
    word = fold(typed)
    return next((level for level in LEVELS if word in (level, *in_every_language(f"common-level-{level}"))), None)


def _bot_level(entry: str) -> str | None:
    """`bot`, `bot:hard`, `bot hard`, `hard-bot`, `robot difficile`; `None` for a name."""
    bot_words = in_every_language("common-bot")
    match fold(entry).split():
        case [word] if word in bot_words and entry.strip().isalpha():
            return "normal"
        case [word, level] if word in bot_words and find_level(level):
            return find_level(level)
        case [level, word] if word in bot_words and find_level(level):
            return find_level(level)
    if _BETWEEN_WORDS.split(entry.strip().lower())[0] == "bot":
        raise Problem("cli-bot-unknown", value=entry.strip()[:60], known=", ".join(f"bot:{each}" for each in LEVELS))
    return None
