"""`etendard resume`: go on with a saved game."""

from contextlib import closing
from pathlib import Path

import click

from tui.cli.common import Command, File, draw, launch_fault, phone_options, with_phones
from tui.games.registry import GAMES
from tui.match.match import BadMove
from tui.match.saves import Save, list_saves
from tui.match.settings import saves_folder
from tui.match.text_files import shown
from tui.menus.context import Resume, Salvage
from tui.text.problems import Problem


@click.command("resume", cls=Command, help="cli-resume-help")
@click.argument("file", type=File(), required=False)
@phone_options
def command(file: Path | None, phones: bool, listen: str | None) -> None:
    path, notice = (file, None) if file else _latest()
    try:
        save = Save.open(path, GAMES)
    except BadMove as problem:
        if launch_fault():
            raise
        draw(Salvage(path, problem))
    with closing(save):
        draw(with_phones(Resume(save), phones, listen), notice)


def _latest() -> tuple[Path, Problem | None]:
    """The newest unfinished game, with a notice if a newer file is damaged. Failing that, the damaged file."""
    damaged = None
    for summary in list_saves(saves_folder(), GAMES):
        if summary.problem:
            damaged = damaged or summary
        elif summary.can_continue:
            skipped = damaged and damaged.problem
            return summary.path, Problem("cli-resume-skipped", cause=skipped) if skipped else None
    if damaged:
        return damaged.path, None
    raise Problem("cli-resume-nothing", folder=shown(saves_folder()))
