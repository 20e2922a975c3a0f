"""All that a subcommand's module needs.

    @click.command("simulate", cls=Command, help="simulate-help")
    @game_argument
    @click.option("--games", type=Integer(1, 1_000_000), required=True, help="simulate-option-games")
    @setup_options
    def command(game: str, games: int, rules: tuple[str, ...], **options: Any) -> None:
        setup = setup_of(game, rules, options, "simulate")
        say(words()("simulate-done", games=games))

Every `help` is a key of the catalogues, where each line is a paragraph. A `metavar` must have a message
`cli-meta-<metavar>`. For bad input, raise `Problem`: `main` prints it as one line, and exits with status 2.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tui.cli.commands import Command, Group
from tui.cli.invocation import invocation
from tui.cli.parameter_types import File, Integer, OneOf, completions
from tui.cli.streams import complain, say
from tui.games.registry import GAMES
from tui.scenes.variants import Purpose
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


def setup_options(function: _F) -> _F:
    """Passes `rules`, and each game's own options by their names, for `setup_of`."""
    for option in reversed([option for entry in GAMES.values() for option in entry.OPTIONS]):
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
    for name in sorted(given.keys() - {option.name for option in entry.OPTIONS}):
        raise in_option(f"--{name}", Problem("cli-other-game", game=title))
    setup = entry.variants().from_options(given, purpose)
    if house_rules:
        setup["options"] = setup.get("options", {}) | house_rules
    return setup


def _complete_rule(ctx: click.Context, param: click.Parameter, incomplete: str) -> list["CompletionItem"]:
    return completions((rule for game in GAMES.values() for rule in game.rules().OPTIONS), incomplete)
