"""The lines printed on leaving: the evening, a crash, what could not be saved, and the command that resumes a game."""

import os
import re
import shlex
import sys
import traceback
from collections.abc import Iterator, Sequence
from pathlib import Path

from tui.games.registry import GAMES
from tui.match.saves import Save, latest_unfinished
from tui.match.settings import saves_folder
from tui.menus.form import Form
from tui.text.catalogue import Words
from tui.text.problems import Problem
from tui.text.sanitize import clean


def exit_messages(
    words: Words, saves: Sequence[Save], fault: BaseException | None, command: str, evening: Form | None = None
) -> Iterator[str]:
    """`saves` are closed, and the last was played last. A crash's own message may name a card, so it is left out."""
    if evening and not fault:
        yield from (evening.title(), *evening.intro().splitlines())
        for row in evening.rows():
            record = row.note.replace("  ", ", ")
            yield row.label if row.is_heading else words("standings-title-line", name=row.label, record=record)
    if fault:
        frames = traceback.extract_tb(fault.__traceback__)
        place = f"{Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else "?"
        yield words("common-crash", kind=type(fault).__name__, place=place)
    for save in saves:
        if save.failure:
            game = Problem(f"common-game-{save.match.game.NAME}")
            yield Problem("saves-parting-unsaved", game=game, cause=save.failure).word(words)
        elif save is saves[-1] and not save.match.is_over and os.path.exists(save.path):  # noqa: PTH110 (`Path.exists` can raise)
            latest = latest_unfinished(saves_folder(), GAMES)
            file = "" if latest and latest.path == save.path else f" {_quoted(save.path, words.ascii_only)}"
            yield words("saves-parting", command=command + file)


def _quoted(path: Path, ascii_only: bool) -> str:
    """For the shell. A name that would not be printed as it is gets spelt in bytes."""
    name = str(path.absolute())
    if sys.platform == "win32":
        return f'"{name}"'
    if clean(name) == name and (name.isascii() or not ascii_only):
        return shlex.quote(name)
    spelt = re.sub(rb"[^\w/.-]", lambda byte: b"\\%03o" % byte[0][0], os.fsencode(name))
    return f"\"$(printf '{spelt.decode()}')\""
