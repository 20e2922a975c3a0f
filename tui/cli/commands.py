"""Commands and groups whose help is in the catalogues, and which all take the global options."""

from typing import TYPE_CHECKING, Any

import click

from tui import __version__
from tui.cli.arguments import rejoined
from tui.cli.invocation import invocation
from tui.cli.parameter_types import OneOf, metavar
from tui.cli.streams import columns, say
from tui.storage.settings import PACES
from tui.text.catalogue import LANGUAGES, Words
from tui.text.languages import find_language, in_every_language
from tui.text.problems import Problem

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


def _override(ctx: click.Context, param: click.Parameter, value: Any) -> None:
    if value and param.name:
        invocation().overrides[param.name] = value


def _print_version(ctx: click.Context, param: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        say(f"etendard {__version__}")
        ctx.exit()


def _print_help(ctx: click.Context, param: click.Parameter | None, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        say(ctx.get_help())
        ctx.exit()


def _global_options() -> list[click.Parameter]:
    setting: dict[str, Any] = {"expose_value": False, "callback": _override}
    action: dict[str, Any] = {"expose_value": False, "is_flag": True, "is_eager": True}
    return [
        click.Option(
            ["--lang", "language"], type=OneOf(LANGUAGES, find=find_language), help="cli-option-lang", **setting
        ),
        click.Option(["--pace"], type=OneOf(PACES), help="cli-option-pace", **setting),
        click.Option(["--ascii"], is_flag=True, help="cli-option-ascii", **setting),
        click.Option(["--plain"], is_flag=True, help="cli-option-plain", **setting),
        click.Option(["--version"], callback=_print_version, help="cli-option-version", **action),
        click.Option(["-h", "--help"], callback=_print_help, help="cli-option-help", **action),
    ]


class Command(click.Command):
    """A command whose `help`, and whose options' `help`, are keys of the catalogues."""

    allow_extra_args = True  # So that the complaint is ours.

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.add_help_option = False
        self.params += _global_options()

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            rest = super().parse_args(ctx, rejoined(args))
        except click.UsageError as error:
            error.ctx = error.ctx or ctx
            raise
        if rest and not isinstance(self, click.Group) and not ctx.resilient_parsing:
            key = "cli-extra-player" if ctx.params.get("players") else "cli-extra-argument"
            raise usage_error(ctx, Problem(key, value=rest[0][:60]))
        return rest

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        words = invocation().words
        formatter.width = min(formatter.width, max(columns() - 2, 40))
        formatter.write_usage(ctx.command_path, " ".join(self._synopsis(words)), f"{words('cli-usage')} ")
        with formatter.indentation():
            for paragraph in words(self.help).splitlines() if self.help else ():
                formatter.write_paragraph()
                formatter.write_text(paragraph)
        options = [_option_row(each, words) for each in self.params if isinstance(each, click.Option)]
        for heading, rows in (("cli-commands", self._command_rows(ctx, words)), ("cli-options", options)):
            if rows:
                formatter.write_paragraph()
                formatter.write(f"{words(heading)}\n")
                with formatter.indentation():
                    formatter.write_dl(rows, col_max=24)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list["CompletionItem"]:
        items = click.Command.shell_complete(self, ctx, incomplete)
        words = ctx.find_root().obj.words
        for item in items:
            item.help = item.help and words(item.help)
        return items

    def _synopsis(self, words: Words) -> list[str]:
        pieces = ["[OPTIONS]"]
        for param in self.params:
            if isinstance(param, click.Argument):
                piece = _placeholder(param, words) + ("..." if param.nargs < 0 else "")
                pieces.append(piece if param.required else f"[{piece}]")
        return pieces

    def _command_rows(self, ctx: click.Context, words: Words) -> list[tuple[str, str]]:
        return []


class Group(Command, click.Group):
    """A command with subcommands. Each is listed with the first line of its help."""

    command_class = Command

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.no_args_is_help = False

    def summary(self, name: str, words: Words) -> str:
        key = self.commands[name].help
        return words(key).splitlines()[0] if key else ""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        known, name, rest = self.list_commands(ctx), args[0].lower(), args[1:]
        if name in known or ctx.resilient_parsing:
            return super().resolve_command(ctx, [name, *rest])
        if name not in {*in_every_language("cli-help-word"), "/?"}:
            raise usage_error(ctx, Problem("cli-command-unknown", name=args[0][:60], known=", ".join(known)))
        if not rest or rest[0].startswith("-"):
            _print_help(ctx, None, wanted=True)
        return self.resolve_command(ctx, [*rest, "--help"])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            if type(error) is click.UsageError and error.ctx is ctx and ctx.invoked_subcommand is None:
                known = ", ".join(self.list_commands(ctx))
                raise usage_error(
                    ctx, Problem("cli-missing-choice", name=Problem("cli-meta-command"), known=known)
                ) from error
            raise

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list["CompletionItem"]:
        from click.shell_completion import CompletionItem

        rows = self._command_rows(ctx, ctx.find_root().obj.words)
        names = [CompletionItem(name, help=summary) for name, summary in rows if name.startswith(incomplete)]
        return names + super().shell_complete(ctx, incomplete)

    def _synopsis(self, words: Words) -> list[str]:
        command = words("cli-meta-command")
        return [*super()._synopsis(words), f"[{command}]" if self.invoke_without_command else command]

    def _command_rows(self, ctx: click.Context, words: Words) -> list[tuple[str, str]]:
        return [(name, self.summary(name, words)) for name in self.list_commands(ctx)]


def usage_error(ctx: click.Context, cause: Problem) -> Problem:
    """A fault in the command line, with the `--help` to read."""
    return Problem("cli-see-help", cause=cause, command=ctx.command_path)


def _option_row(option: click.Option, words: Words) -> tuple[str, str]:
    value = "" if option.is_flag else f" {_placeholder(option, words)}"
    return ", ".join(option.opts) + value, words(option.help) if option.help else ""


def _placeholder(param: click.Parameter, words: Words) -> str:
    if isinstance(param.type, OneOf) and not param.type.placeholder and not param.metavar:
        return "|".join(param.type.choices)
    return words(f"cli-meta-{metavar(param).lower()}")
