"""Starts the full-screen app, or the line mode, for a command."""

import sys
from typing import NoReturn

from tui.cli.interrupts import importing
from tui.cli.invocation import invocation
from tui.cli.streams import draws_unicode, takes_escape_codes, terminal_fault
from tui.play.launch import Opening, Salvage
from tui.storage import versioned
from tui.storage.locations import settings_file
from tui.storage.settings import Settings, load_settings
from tui.text.problems import Problem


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
            from tui.app.app import run

        status = run(opening, settings, overrides | ({} if draws_unicode() else {"ascii": True}), notice)
    if status == 2 and isinstance(opening, Salvage):
        raise opening.problem
    sys.exit(status)


def launch_fault() -> Problem | None:
    """Why nothing can be played here. The line mode plays anywhere."""
    return None if _is_plain() else terminal_fault()


def _is_plain() -> bool:
    return "plain" in invocation().overrides or versioned.peek(settings_file(), Settings).plain
