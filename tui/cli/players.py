"""`etendard players`: the standings."""

import json
from dataclasses import asdict
from itertools import groupby
from typing import Any

import click
from rich.console import Console
from rich.progress import track

from tui.cli.common import Command, complain, heading, in_option, lay_out, say, words
from tui.games.registry import GAMES
from tui.match.standings import RECENT, Season, Standing, Tally, records
from tui.menus.standings import details, feat_row, headline
from tui.table.reference import BULLET, Section
from tui.text.problems import Problem

_MANY = 50
"""From so many saves to read, a progress bar shows."""


@click.command("players", cls=Command, help="standings-help")
@click.option("--json", "as_json", is_flag=True, help="standings-option-json")
@click.option("--merge", nargs=2, metavar="NAMES", help="standings-option-merge")
def command(as_json: bool, merge: tuple[str, str] | None) -> None:
    season, console = Season(GAMES), Console(stderr=True)
    left = len(season.reading.left)
    quiet = left < _MANY or not console.is_terminal
    for _ in track(season.read(), words()("standings-reading"), left, console=console, transient=True, disable=quiet):
        pass
    notices = [Problem("standings-skipped", cause=problem) for problem in season.reading.damaged.values()]
    for notice in filter(None, [*notices, season.aliases.notice]):
        complain(notice.word(words()))
    if merge:
        try:
            name, into = season.merge(*merge)
        except Problem as problem:
            raise in_option("--merge", problem) from problem
    if as_json:
        say(json.dumps([_row(each) for each in season.table]))
    else:
        say(words()("standings-merged-now", name=name, into=into) if merge else _page(season.table))


def _row(standing: Standing) -> dict[str, Any]:
    rating = standing.rating
    return {
        "name": standing.name,
        "game": standing.game,
        **Tally.of(standing.parts)._asdict(),
        "form": [part.result.won for part in standing.parts[-RECENT:]],
        "rivals": [asdict(rival) for rival in standing.rivals],
        "best_score": standing.best_score,
        "quickest_win": standing.quickest_win,
        "strongest_bot": standing.strongest_bot,
        "rating": rating and round(rating.points, 1),
        "provisional": rating and rating.provisional,
        "places": standing.places,
        "alone": {level: tally._asdict() for level, tally in standing.alone.items()},
    }


def _page(table: list[Standing]) -> str:
    lines, said = [], words()
    for game, group in groupby(table, key=lambda standing: standing.game):
        lines += heading(said(f"common-game-{game}").upper(), "=")
        rows = list(group)
        for each in rows:
            title = said("standings-title-line", name=each.name, record=", ".join(headline(said, each)))
            lines += lay_out(said, Section(title, (" ".join(details(said, each)),)))
        feats = (feat_row(said, feat) for feat in records(rows, GAMES[game].feats().FEATS))
        items = [said("standings-title-line", name=row.label, record=row.note.replace("  ", ", ")) for row in feats]
        lines += (
            lay_out(said, Section(said("standings-records"), tuple(BULLET + each for each in items))) if items else []
        )
    if any(each.rating and each.rating.provisional for each in table):
        lines += ["", said("standings-unsettled")]
    return "\n".join(lines).lstrip() or said("standings-none")
