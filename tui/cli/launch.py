"""Starts the full-screen app for a command."""

import sys
from typing import NoReturn

from tui.cli.interrupts import importing
from tui.cli.invocation import invocation
from tui.cli.streams import draws_unicode, terminal_fault
from tui.play.launch import Opening, Salvage
from tui.storage.settings import load_settings
from tui.text.problems import Problem


def draw(opening: Opening, notice: Problem | None = None) -> NoReturn:
    """Run the app, then exit with its status. Raises `Problem` where there is no terminal."""
    if fault := terminal_fault():
        raise fault
    settings, about_settings = load_settings()
    overrides = invocation().overrides | ({} if draws_unicode() else {"ascii": True})
    with importing():
        from tui.app.app import run

    status = run(opening, settings, overrides, about_settings or notice)
    if status == 2 and isinstance(opening, Salvage):
        raise opening.problem
    sys.exit(status)
