"""What subcommands share: arguments, players, printed prose, and starting the full screen or the line mode.

Every `help` is a key of the catalogues, where each line is a paragraph. A `metavar` must have a message
`cli-meta-<metavar>`. For bad input, raise `Problem`: `main` prints it as one line, and exits with status 2.
"""

import re
import sys
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

import click

from tui.cli.commands import Command, File, Group, Integer, OneOf, completions, invocation
from tui.cli.interrupts import importing
from tui.cli.streams import (
    columns,
    complain,
    draws_unicode,
    prints_on_terminal,
    say,
    takes_escape_codes,
    takes_styles,
    terminal_fault,
)
from tui.games.registry import GAMES
from tui.match.match import Match
from tui.match.players import Entry, Player, split_entries
from tui.match.settings import Settings, load_settings, peek, settings_file
from tui.menus.context import Opening, Play, Resume, Salvage, WithPhones
from tui.table.reference import BULLET, Section
from tui.table.variants import Purpose
from tui.text.catalogue import Words
from tui.text.languages import find_game
from tui.text.problems import Problem

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

__all__ = [
    "GAME",
    "Command",
    "File",
    "Group",
    "Integer",
    "OneOf",
    "complain",
    "game_argument",
    "in_option",
    "say",
    "seed_option",
    "setup_of",
    "setup_options",
    "words",
]  # fmt: skip

_F = TypeVar("_F", bound=Callable[..., Any])

GAME = OneOf(GAMES, "GAME", lambda typed: find_game(typed, GAMES))


def words() -> Words:
    """The messages, in the language and the characters that this run asks for."""
    return invocation().words


def in_option(option: str, cause: Problem) -> Problem:
    """The same problem, with the option at fault in front."""
    return Problem("cli-in-option", option=option, cause=cause)


def game_argument(function: _F) -> _F:
    """Passes `game`, a key of `GAMES`."""
    return click.argument("game", type=GAME)(function)


def seed_option(function: _F) -> _F:
    """Passes `seed`, a number or `None`."""
    return click.option("--seed", type=Integer(), help="cli-option-seed")(function)


def phone_options(function: _F) -> _F:
    """Passes `phones` and `listen`, for `with_phones`."""
    function = click.option("--listen", metavar="ADDRESS", help="cli-option-listen")(function)
    return click.option("--phones", is_flag=True, help="cli-option-phones")(function)


def with_phones(opening: Play | Resume, phones: bool, listen: str | None) -> Opening:
    """A bad address is reported on the joining screen, from which the game can go on with the curtain."""
    return WithPhones(opening, listen or "") if phones or listen else opening


def setup_options(function: _F) -> _F:
    """Passes `rules`, and each game's own options by their names, for `setup_of`."""
    for option in reversed([option for entry in GAMES.values() for option in entry.options]):
        kind = File() if option.takes_file else None
        help_key = f"cli-option-{option.name}"
        function = click.option(f"--{option.name}", type=kind, metavar=option.metavar, help=help_key)(function)
    return click.option(
        "--rule", "rules", multiple=True, metavar="NAME", help="cli-option-rule", shell_complete=_complete_rule
    )(function)


def setup_of(game: str, rules: Sequence[str], options: Mapping[str, Any], purpose: Purpose) -> dict[str, Any]:
    """The keys of a record that the options of `setup_options` ask for. Raises `Problem`."""
    entry, title = GAMES[game], Problem(f"common-game-{game}")
    known = entry.rules().OPTIONS
    house_rules = {}
    for typed in rules:
        rule = typed.strip().lower().replace("-", "_")
        if not known:
            raise in_option("--rule", Problem("cli-no-rules", game=title, value=typed[:60]))
        if rule not in known:
            raise in_option("--rule", Problem("record-not-one-of", value=typed[:60], known=", ".join(known)))
        house_rules[rule] = True
    given = {name: str(value) for name, value in options.items() if value is not None}
    for name in sorted(given.keys() - {option.name for option in entry.options}):
        raise in_option(f"--{name}", Problem("cli-other-game", game=title))
    setup = entry.variants().from_options(given, purpose)
    if house_rules:
        setup["options"] = setup.get("options", {}) | house_rules
    return setup


def _complete_rule(ctx: click.Context, param: click.Parameter, incomplete: str) -> list["CompletionItem"]:
    return completions((rule for game in GAMES.values() for rule in game.rules().OPTIONS), incomplete)


def seated(
    game: str, typed: str, setup: Mapping[str, Any], read: Callable[[list[Entry]], list[Player]]
) -> list[Player]:
    """The players that `read` finds in `--players`. Raises `Problem` unless the game can seat them."""
    rules = GAMES[game].rules()
    try:
        entries = split_entries(typed)
        if len(entries) not in rules.SEATS:
            title = Problem(f"common-game-{game}")
            raise Problem("cli-seat-count", game=title, least=rules.SEATS[0], most=rules.SEATS[-1], count=len(entries))
        players = read(entries)
        Match.deal(rules, players, 0, setup=setup)  # A deck may seat fewer than its game.
    except Problem as problem:
        raise in_option("--players", problem) from problem
    return players


_PIPE_WIDTH = 80
_WIDEST = 100
_FRENCH_SPACE = re.compile(r" (?=[:;?!»])|(?<=«) ")
_GLUE = "\u00a0"


def width() -> int:
    """A pipe gets the same text whatever the size of the window."""
    return max(20, min(_WIDEST, columns() - 1)) if prints_on_terminal() else _PIPE_WIDTH


def heading(title: str, rule: str) -> list[str]:
    """Underlined with `rule`, which survives a pipe."""
    return ["", click.style(title, bold=True) if takes_styles() else title, rule * len(title)]


def lay_out(words: Words, section: Section) -> Iterator[str]:
    yield from heading(section.title, "-")
    for index, paragraph in enumerate(section.paragraphs):
        indent = " " * len(BULLET) if paragraph.startswith(BULLET) else ""
        if index and not indent:
            yield ""
        glued = _FRENCH_SPACE.sub(_GLUE, words.own(paragraph))
        for line in textwrap.wrap(glued, width(), subsequent_indent=indent, break_on_hyphens=False):
            yield line.replace(_GLUE, " ")


def draw(opening: Opening, notice: Problem | None = None) -> NoReturn:
    """Play, then exit with the status. Raises `Problem` if the full screen is wanted and there is no terminal."""
    if fault := launch_fault():
        raise fault
    settings, about_settings = load_settings()
    overrides, notice = invocation().overrides, about_settings or notice
    if _is_plain():
        with importing():
            from tui.lines.app import run_lines

        overrides = overrides | ({"ascii": True} if invocation().words.ascii_only else {})
        status = run_lines(opening, settings, overrides, notice, takes_escape_codes())
    else:
        with importing():
            from tui.screen.app import run

        status = run(opening, settings, overrides | ({} if draws_unicode() else {"ascii": True}), notice)
    if status == 2 and isinstance(opening, Salvage):
        raise opening.problem
    sys.exit(status)


def launch_fault() -> Problem | None:
    """Why nothing can be played here. The line mode plays anywhere."""
    return None if _is_plain() else terminal_fault()


def _is_plain() -> bool:
    return "plain" in invocation().overrides or peek(settings_file(), Settings).plain
