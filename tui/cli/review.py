"""`etendard review`: what each decision of a finished game was worth."""

import json
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.progress import Progress

from tui.analysis.review import Analysis
from tui.analysis.story import lessons
from tui.cli.common import Command, File, draw, say, seed_option, words
from tui.games.registry import GAMES
from tui.match.record_files import read_match
from tui.match.settings import cache_folder
from tui.match.text_files import in_file
from tui.menus.context import Review
from tui.table.review_text import ReviewText
from tui.text.problems import Problem


@click.command("review", cls=Command, help="review-help")
@click.argument("file", type=File())
@click.option("--json", "as_json", is_flag=True, help="review-option-json")
@seed_option
def command(file: Path, as_json: bool, seed: int | None) -> None:
    match = read_match(file, GAMES)
    if not match.is_over:
        raise in_file(file, Problem("review-unfinished"))
    if not as_json:
        draw(Review(match, seed or 0))
    entry = GAMES[match.game.NAME]
    analysis, console = Analysis(match, entry, seed or 0, cache=cache_folder()), Console(stderr=True)
    with Progress(console=console, transient=True, disable=analysis.is_complete or not console.is_terminal) as progress:
        console.show_cursor()  # Hidden, it would stay so after Ctrl+Z or a kill.
        bar = progress.add_task(words()("review-progress"), total=1)
        for _ in analysis.steps():
            progress.update(bar, completed=analysis.progress)
    text = ReviewText(analysis, entry.presenter(), words())
    moves = [_row(text, moment) for moment in sorted(analysis.grades)]
    chances = [[round(chance, 4) for chance in each or ()] for each in analysis.chances]
    say(json.dumps({"moves": moves, "lessons": [moment + 1 for moment in lessons(analysis)], "chances": chances}))


def _row(text: ReviewText, moment: int) -> dict[str, Any]:
    graded = text.analysis.grades[moment]
    return {
        "number": moment + 1,
        "seat": text.analysis.timeline.choices[moment],
        "played": graded.worse,
        "best": graded.better,
        "loss": round(graded.loss, 4),
        "error": round(graded.error, 4),
        "grade": graded.grade,
        "reason": str(text.decision(moment)),
    }
