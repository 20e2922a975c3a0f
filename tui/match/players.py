"""Who sits at the table, and what a name may be."""

from collections.abc import Sequence
from itertools import chain, count
from typing import Final

from msgspec import Struct
from rich.cells import chop_cells

from tui.text.problems import Problem
from tui.text.sanitize import clean
from tui.text.width import letter_cells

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
    if not letter_cells(name):
        raise Problem("common-name-empty")
    if letter_cells(name) > NAME_LIMIT or len(name) > 4 * NAME_LIMIT:
        raise Problem("common-name-long", name=chop_cells(name, NAME_LIMIT)[0][:NAME_LIMIT], limit=NAME_LIMIT)
    if name.casefold() in (other.casefold() for other in taken):
        raise Problem("common-name-taken", name=name)
    return name


def bot_name(taken: Sequence[str]) -> str:
    """A name for a bot, which nobody else at the table has."""
    folded = {name.casefold() for name in taken}
    numbered = (f"{name} {number}" for number in count(2) for name in BOT_NAMES)
    return next(name for name in chain(BOT_NAMES, numbered) if name.casefold() not in folded)
