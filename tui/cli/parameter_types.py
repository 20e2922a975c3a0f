"""Click parameter types whose errors are in the player's language."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tui.text.problems import Problem

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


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
