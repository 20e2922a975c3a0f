"""Click in the player's language: commands whose help and errors are in the catalogues, and the global options."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tui import __version__
from tui.cli.streams import columns, locale_is_ascii, prints_on_terminal, say
from tui.games.registry import GAMES
from tui.match.settings import PACES, Settings, language_of, peek, settings_file
from tui.text.catalogue import LANGUAGES, Words
from tui.text.languages import find_game, find_language, in_every_language
from tui.text.problems import Problem

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


def rejoined(args: list[str]) -> list[str]:
    """`Drapeau Noir` is one argument, and so is the list in `--players Léa, Tom`."""
    joined: list[str] = []
    for arg in args:
        if joined and not arg.startswith("-") and _goes_on(joined, arg):
            joined[-1] += f" {arg}"
        else:
            joined.append(arg)
    return joined


def _goes_on(before: list[str], arg: str) -> bool:
    last = before[-1]
    if before[-2:-1] == ["--players"] or last.startswith("--players="):
        return (last.endswith(",") or arg.startswith(",")) and not find_game(arg, GAMES)
    return last.isalpha() and arg.isalpha() and find_game(f"{last} {arg}", GAMES) is not None


class Invocation:
    """One run of the command."""

    def __init__(self, args: Sequence[str] = ()) -> None:
        self.overrides: dict[str, Any] = {}
        """The fields of `Settings` that were given as options."""
        # Help, and errors in earlier arguments, are worded before click reaches these two options.
        options = list(takewhile(lambda arg: arg != "--", args))
        for arg, following in zip(options, [*options[1:], ""], strict=False):
            name, equals, value = arg.partition("=")
            if name == "--lang" and (language := find_language(value if equals else following)):
                self.overrides["language"] = language
            elif arg == "--ascii":
                self.overrides["ascii"] = True

    @cached_property
    def words(self) -> Words:
        settings = peek(settings_file(), Settings)
        ascii_only = self.overrides.get("ascii", settings.ascii) or (prints_on_terminal() and locale_is_ascii())
        return Words(self.overrides.get("language") or language_of(settings), ascii_only)


def invocation() -> Invocation:
    """The run that is under way."""
    return click.get_current_context().find_root().ensure_object(Invocation)


def label(param: click.Parameter | None) -> Problem:
    """An option's or an argument's name, for a message."""
    if isinstance(param, click.Argument):
        return Problem(f"cli-meta-{metavar(param).lower()}")
    return Problem("cli-verbatim", text=param.opts[-1] if param else "")


def metavar(param: click.Parameter) -> str:
    """The English placeholder of a value: each has a message `cli-meta-<placeholder>`."""
    return (param.metavar or getattr(param.type, "placeholder", None) or "VALUE").strip("[].")


def refuse(param: click.Parameter | None, cause: Problem) -> Problem:
    """The error to raise for a bad value."""
    return Problem("cli-in-option", option=label(param), cause=cause)


class OneOf(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    """One of a few words, in any letter case. `find` knows other ways to say them."""

    name = "choice"

    def __init__(
        self, choices: Iterable[str], placeholder: str | None = None, find: Callable[[str], str | None] | None = None
    ) -> None:
        self.choices = tuple(choices)
        self.placeholder = placeholder
        self._find = find

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        word = str(value).strip().lower()
        found = word if word in self.choices else self._find and self._find(word)
        if not found:
            raise refuse(param, Problem("record-not-one-of", value=str(value)[:60], known=", ".join(self.choices)))
        return found

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> list["CompletionItem"]:
        return completions(self.choices, incomplete)


class Integer(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    """A whole number, within bounds if it has any."""

    name = "integer"
    placeholder = "N"

    def __init__(self, least: int | None = None, most: int | None = None) -> None:
        self.least = least
        self.most = most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        text = str(value).strip()
        if not re.fullmatch(r"[-+]?[0-9]{1,100}", text):
            raise refuse(param, Problem("cli-not-a-number", value=text[:60]))
        number = int(text)
        if self.least is not None and number < self.least:
            raise refuse(param, Problem("record-shape-least", bound=str(self.least)))
        if self.most is not None and number > self.most:
            raise refuse(param, Problem("record-shape-most", bound=str(self.most)))
        return number


class File(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    """A path. Whoever reads it says what is wrong with it."""

    name = "file"
    placeholder = "FILE"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        return Path(value)

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> list["CompletionItem"]:
        from click.shell_completion import CompletionItem

        return [CompletionItem(incomplete, type="file")]


def completions(choices: Iterable[str], incomplete: str) -> list["CompletionItem"]:
    from click.shell_completion import CompletionItem

    return [CompletionItem(choice) for choice in choices if choice.startswith(incomplete.lower())]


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


def usage_problem(error: click.ClickException) -> Problem:
    """Each line ends by naming the `--help` to read."""
    context = error.ctx if isinstance(error, click.UsageError) else None
    return Problem("cli-see-help", cause=_cause(error), command=context.command_path if context else "etendard")


def _cause(error: click.ClickException) -> Problem:
    match error:
        case click.NoSuchOption(possibilities=[nearest, *_]):
            return Problem("cli-option-misspelt", option=error.option_name[:60], nearest=nearest)
        case click.NoSuchOption():
            return Problem("cli-option-unknown", option=error.option_name[:60])
        case click.BadOptionUsage():
            params = error.ctx.command.get_params(error.ctx) if error.ctx else []
            is_flag = any(error.option_name in each.opts and getattr(each, "is_flag", False) for each in params)
            return Problem("cli-option-is-flag" if is_flag else "cli-option-needs-value", option=error.option_name)
        case click.MissingParameter(param=click.Parameter(type=OneOf() as kind) as param):
            return Problem("cli-missing-choice", name=label(param), known=", ".join(kind.choices))
        case click.MissingParameter(param=click.Parameter() as param):
            return Problem("cli-missing", name=label(param))
        case click.BadParameter(param=click.Parameter() as param):
            return Problem("cli-bad-value", name=label(param))
    return Problem("cli-bad-usage")
