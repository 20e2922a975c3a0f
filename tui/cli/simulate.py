"""`etendard simulate`: bots against bots, and the balance report."""

import json
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Final

import click
import msgspec
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.text import Text

from tui.cli.charts import Charts
from tui.cli.common import (
    Command,
    File,
    Integer,
    game_argument,
    say,
    seed_option,
    setup_of,
    setup_options,
    words,
)
from tui.cli.seats import seated
from tui.cli.streams import columns
from tui.cli.windows import enable_escape_codes
from tui.games.registry import GAMES
from tui.match.player_lists import bots_of
from tui.match.seeds import fresh_seed
from tui.simulation.records import make_folder, remove_drafts
from tui.simulation.report import build_report
from tui.simulation.runs import Plan
from tui.simulation.tally import Tally
from tui.simulation.workers import batches
from tui.text.sanitize import clean

MOST_GAMES: Final = 1_000_000_000
MOST_JOBS: Final = 256
_BAR_WIDTH: Final = 30


@click.command("simulate", cls=Command, help="simulate-help")
@game_argument
@click.option("--players", metavar="LEVELS", required=True, help="simulate-option-players")
@click.option("--games", type=Integer(1, MOST_GAMES), required=True, help="simulate-option-games")
@seed_option
@click.option("--jobs", type=Integer(1, MOST_JOBS), help="simulate-option-jobs")
@setup_options
@click.option("--records", type=File(), metavar="FOLDER", help="simulate-option-records")
@click.option("--json", "as_json", is_flag=True, help="simulate-option-json")
def command(
    game: str,
    players: str,
    games: int,
    seed: int | None,
    jobs: int | None,
    rules: tuple[str, ...],
    records: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    setup = setup_of(game, rules, options, "simulate")
    bots = seated(game, players, setup, bots_of)
    levels = tuple(str(bot.bot) for bot in bots)
    balance = GAMES[game].balance()
    # A seed that is drawn is printed, so it is kept short enough to type again.
    seed = fresh_seed() % 10**9 if seed is None else seed
    plan = Plan(GAMES[game].rules, levels, games, seed, setup, balance.count, records)
    if records:
        make_folder(records)
    tally, seconds = _play_with_progress(plan, jobs)
    if records:
        remove_drafts(records, plan.file_prefix)
    names = [
        words()("simulate-player", number=number, level=words()(f"common-level-{level}"))
        for number, level in enumerate(levels, 1)
    ]
    report = build_report(plan, tally, seconds, names, balance.topics(words(), setup))
    chosen = {each.name: str(options[each.name] or each.simulated) for each in GAMES[game].OPTIONS if each.simulated}
    if as_json:
        say(json.dumps(msgspec.to_builtins(report) | chosen))
    else:
        console = Console(width=columns(), color_system="auto" if enable_escape_codes() else None)
        heading, *charts = Charts(words(), console.width).draw(report)
        choices = [Text(words()(f"simulate-with-{name}", value=clean(value))) for name, value in chosen.items()]
        with console.capture() as page:
            console.print(heading, *choices, *charts, sep="\n")
        say("\n".join(line.rstrip() for line in page.get().splitlines()))
    if tally.games < games:
        raise click.Abort


def _play_with_progress(plan: Plan, jobs: int | None) -> tuple[Tally, float]:
    """Play under a progress bar until the last game or Ctrl+C; returns what was played and how long it took."""
    console = Console(stderr=True)
    progress = Progress(
        TextColumn("{task.description}", markup=False),
        TextColumn("{task.fields[bar]}", style="cyan"),
        MofNCompleteColumn(),
        TimeRemainingColumn(elapsed_when_finished=True),
        console=console,
        auto_refresh=False,  # No thread may run while the workers are forked.
        transient=console.is_terminal,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = progress.add_task(words()("simulate-progress"), total=plan.games, bar=_bar(0))
    total = Tally()
    with progress, closing(batches(plan, jobs)) as work:
        console.show_cursor()  # Hidden, it would stay so after Ctrl+Z or a kill.
        began = drawn = time.perf_counter()
        with suppress(KeyboardInterrupt):
            for batch in work:
                total += batch
                progress.update(task, completed=total.games, bar=_bar(total.games / plan.games))
                if time.perf_counter() - drawn > 0.1:
                    progress.refresh()
                    drawn = time.perf_counter()
        return total, time.perf_counter() - began


def _bar(done: float) -> str:
    return words().own(("█" * int(done * _BAR_WIDTH)).ljust(_BAR_WIDTH, "░"))
