"""The root command, which opens the menu or loads a subcommand, and turns any failure into a line and a status."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Final

import click

from tui.cli.commands import Group, Invocation, usage_problem
from tui.cli.interrupts import importing
from tui.cli.streams import abandon_output, complain, is_closed_pipe, prepare_streams
from tui.match.text_files import system_fault
from tui.text.catalogue import Words
from tui.text.problems import Problem

COMMANDS: Final = ("play", "resume", "tutorial", "rules", "replay", "review", "players", "suggest", "simulate", "deck")
"""Each is the `command` of the module of that name, and has a message `cli-summary-<name>`."""


class _LazyGroup(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        with importing():
            command: click.Command = import_module(f"tui.cli.{cmd_name}").command
        return command

    def summary(self, name: str, words: Words) -> str:
        return words(f"cli-summary-{name}")


@click.group("etendard", cls=_LazyGroup, help="cli-help", invoke_without_command=True)
@click.pass_context
def etendard(ctx: click.Context) -> None:
    if ctx.invoked_subcommand is None:
        with importing():
            from tui.cli.common import draw
            from tui.menus.context import Menu

        draw(Menu())


def run(args: Sequence[str] | None) -> int:
    prepare_streams()
    invocation = Invocation(sys.argv[1:] if args is None else args)
    try:
        status = etendard.main(args, "etendard", standalone_mode=False, obj=invocation)
        if sys.stdout:
            sys.stdout.flush()
        return status if isinstance(status, int) else 0
    except Problem as refusal:
        problem = refusal
    except click.ClickException as error:
        problem = usage_problem(error)
    except click.Abort:
        return 130
    except OSError as error:
        abandon_output()
        if is_closed_pipe(error):
            return 1
        problem = Problem("cli-output-failed", cause=system_fault(error))
    complain(problem.word(invocation.words))
    return 2
