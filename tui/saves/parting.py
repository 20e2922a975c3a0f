"""The lines printed on leaving a game."""

import os
import shlex
import sys
import traceback
from pathlib import Path
from typing import TYPE_CHECKING

from tui.storage.locations import saves_folder
from tui.text.problems import Problem

if TYPE_CHECKING:
    from tui.saves.save import Save


def parting_line(save: "Save", command: str = "etendard resume") -> Problem | None:
    """That the game is saved and how to resume it, or why it is not saved. Nothing for a game that is over or gone."""
    if save.failure:
        return Problem("saves-parting-unsaved", cause=save.failure)
    if save.match.is_over or not os.path.exists(save.path):  # noqa: PTH110 (`Path.exists` can raise)
        return None
    return Problem("saves-parting", command=command + ("" if _is_newest(save) else f" {_quoted(save)}"))


def crash_line(fault: BaseException) -> Problem:
    """The kind of fault and its place, but not its message, which may name a card."""
    frames = traceback.extract_tb(fault.__traceback__)
    place = f"{Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else "?"
    return Problem("common-crash", kind=type(fault).__name__, place=place)


def _is_newest(save: "Save") -> bool:
    from tui.saves.summaries import list_saves

    return [summary.path for summary in list_saves(saves_folder(), {})[:1]] == [save.path]


def _quoted(save: "Save") -> str:
    return f'"{save.path}"' if sys.platform == "win32" else shlex.quote(str(save.path))
