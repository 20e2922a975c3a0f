"""The options that every command takes, and the language that follows from them."""

from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile
from typing import Any

import click

from tui.cli.streams import locale_is_ascii, prints_on_terminal
from tui.storage import versioned
from tui.storage.locations import settings_file
from tui.storage.settings import Settings, language_of
from tui.text.catalogue import Words
from tui.text.languages import find_language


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
        settings = versioned.peek(settings_file(), Settings)
        ascii_only = self.overrides.get("ascii", settings.ascii) or (prints_on_terminal() and locale_is_ascii())
        return Words(self.overrides.get("language") or language_of(settings), ascii_only)


def invocation() -> Invocation:
    """The run that is under way."""
    return click.get_current_context().find_root().ensure_object(Invocation)
