"""The root command, which opens the menu or loads a subcommand."""

from importlib import import_module
from typing import Final

import click

from tui.cli.commands import Group
from tui.cli.interrupts import importing
from tui.text.catalogue import Words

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
            from tui.cli.launch import draw
            from tui.play.launch import Menu

        draw(Menu())
