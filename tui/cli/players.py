"""`etendard players`: the standings."""

import json
from dataclasses import asdict
from itertools import groupby
from typing import Any

import click
from rich.console import Console
from rich.progress import track

from tui.cli.common import Command, complain, heading, lay_out, say, words
from tui.games.registry import GAMES
from tui.match.settings import saves_folder
from tui.match.standings import Reading, Standing, standings
from tui.menus.standings import details, headline
from tui.table.reference import Section
from tui.text.problems import Problem

_MANY = 50
"""From so many saves to read, a progress bar shows."""


@click.command("players", cls=Command, help="standings-help")
@click.option("--json", "as_json", is_flag=True, help="standings-option-json")
def command(as_json: bool) -> None:
    reading, console = Reading(saves_folder(), GAMES), Console(stderr=True)
    quiet = len(reading.left) < _MANY or not console.is_terminal
    for _ in track(
        reading.steps(), words()("standings-reading"), len(reading.left), console=console, transient=True, disable=quiet
    ):
        pass
    for problem in reading.damaged.values():
        complain(Problem("standings-skipped", cause=problem).word(words()))
    table = standings(reading.outcomes())
    say(json.dumps([_row(each) for each in table]) if as_json else _page(table))


def _row(standing: Standing) -> dict[str, Any]:
    return asdict(standing) | {"rivals": [asdict(rival) for rival in standing.rivals.values()]}


def _page(table: list[Standing]) -> str:
    lines = []
    for game, rows in groupby(table, key=lambda standing: standing.game):
        lines += heading(words()(f"common-game-{game}").upper(), "=")
        for each in rows:
            title = words()("standings-title-line", name=each.name, record=headline(words(), each))
            lines += lay_out(words(), Section(title, (" ".join(details(words(), each)),)))
    return "\n".join(lines).lstrip() or words()("standings-none")
