"""`etendard simulate`: bots against bots, and the balance report as tables and bars."""

import json
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from math import ceil
from pathlib import Path
from typing import Any, Final

import click
import msgspec
from rich.console import Console, RenderableType
from rich.progress import MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Column
from rich.table import Table as Grid
from rich.text import Text

from tui.analysis.report import Length, Report, Row, Table, build_report
from tui.analysis.simulation import ORDER, PLAYERS, Plan, Tally, batches, make_folder, remove_drafts
from tui.cli.common import (
    Command,
    File,
    Integer,
    game_argument,
    say,
    seated,
    seed_option,
    setup_of,
    setup_options,
    words,
)
from tui.cli.streams import columns, enable_escape_codes
from tui.games.registry import GAMES
from tui.match.match import fresh_seed
from tui.match.players import bots_of
from tui.text.catalogue import Words
from tui.text.sanitize import clean

_MARKS: Final = {"high": ("▲", "green"), "low": ("▼", "red"), None: ("", "")}
_NAME_WIDTH: Final = 30
_FIGURES_WIDTH: Final = 32
"""What the value, its mark, its interval and the gaps between columns take."""
_BUCKETS: Final = 8


class Charts:
    """Draws reports in one language, for one width of terminal."""

    def __init__(self, words: Words, width: int) -> None:
        self._words = words
        self._name_width = min(_NAME_WIDTH, max(10, width - _FIGURES_WIDTH - 8))
        self._bar_width = max(0, min(40, width - _FIGURES_WIDTH - self._name_width - 1))

    def draw(self, report: Report) -> Iterator[RenderableType]:
        yield from self._summary(report)
        if not report.games:
            return
        for key, table in report.tables.items():
            title = f"simulate-title-{key}" if key in (PLAYERS, ORDER) else f"simulate-title-{report.game}-{key}"
            yield from self._table(title, table)
            if key == PLAYERS:
                yield from self._lengths(report)
        yield Text()
        yield self._say("simulate-legend", "dim", high=_MARKS["high"][0], low=_MARKS["low"][0])

    def _summary(self, report: Report) -> Iterator[Text]:
        game, seed = self._words(f"common-game-{report.game}"), str(report.seed)
        yield self._say("simulate-heading", "bold", game=game, games=report.games, seed=seed)
        if report.games < report.asked:
            yield self._say("simulate-interrupted", "yellow", games=report.games, asked=report.asked)
        yield self._say("simulate-speed", moves=report.moves, seconds=report.seconds)
        if report.unfinished:
            yield self._say("simulate-unfinished", "yellow", count=report.unfinished)

    def _table(self, title: str, table: Table) -> Iterator[RenderableType]:
        style = "percent" if table.kind in ("wins", "share") else "number"
        heading = self._say(title, "bold")
        if table.reference is not None:
            reference = self._figure(style, table.reference)
            heading = Text.assemble(heading, " ", self._say(f"simulate-reference-{table.kind}", "dim", value=reference))
        longest = max((row.value or 0 for row in table.rows), default=0)
        if table.rows:
            yield from (Text(), heading, self._grid([self._cells(row, style, longest) for row in table.rows]))

    def _cells(self, row: Row, style: str, longest: float) -> list[Text]:
        glyph, colour = _MARKS[row.mark]
        value, mark = Text(self._figure(style, row.value), colour), Text(self._words.own(glyph), colour)
        bar = self._bar(row.value or 0, longest, colour)
        return [Text(row.name), value, mark, self._interval(style, row.low, row.high), bar]

    def _lengths(self, report: Report) -> Iterator[RenderableType]:
        """A line for rounds or turns and one for moves, then the spread of the first of them that varies."""
        units = {
            self._words(f"simulate-unit-{report.game}"): report.length["progress"],
            self._words("simulate-unit-moves"): report.length["moves"],
        }
        if report.unfinished == report.games:
            return
        yield from (Text(), self._say("simulate-title-length", "bold"))
        rows = [
            [
                Text(unit),
                Text(self._figure("length", length.mean)),
                Text(),
                self._interval("length", length.low, length.high),
                self._say("simulate-median", median=length.median or 0),
            ]
            for unit, length in units.items()
        ]
        yield self._grid(rows)
        for unit, length in units.items():
            if len(length.games) > 1:
                yield from (Text(), self._say("simulate-title-spread", "bold", unit=unit.lower()), self._spread(length))
                return

    def _spread(self, length: Length) -> Grid:
        least, most, games = min(length.games), max(length.games), sum(length.games.values())
        step = ceil((most - least + 1) / _BUCKETS)
        spans = [range(start, min(start + step, most + 1)) for start in range(least, most + 1, step)]
        shares = [sum(length.games.get(each, 0) for each in span) / games for span in spans]
        rows = [
            [
                self._say("simulate-span", low=span[0], high=span[-1]) if len(span) > 1 else Text(str(span[0])),
                Text(self._figure("percent", share)),
                Text(),
                Text(),
                self._bar(share, max(shares), ""),
            ]
            for span, share in zip(spans, shares, strict=True)
        ]
        return self._grid(rows)

    def _grid(self, rows: Sequence[Sequence[Text]]) -> Grid:
        """Every table has the same columns, so that the bars line up down the page."""
        columns = [
            Column(width=self._name_width + 2, overflow="fold"),
            Column(width=8, justify="right", overflow="fold"),
            Column(width=2, justify="right"),
            Column(width=20, justify="center", overflow="fold"),
            Column(overflow="fold"),
        ]
        grid = Grid.grid(*columns)
        for name, *cells in rows:
            grid.add_row(Text.assemble("  ", name), *cells)
        return grid

    def _bar(self, value: float, longest: float, colour: str) -> Text:
        cells = round(self._bar_width * value / longest) if longest else 0
        return Text(self._words.own("█" * cells), colour or "cyan")

    def _interval(self, style: str, low: float | None, high: float | None) -> Text:
        if low is None or high is None:
            return Text()
        return self._say("simulate-interval", "dim", low=self._figure(style, low), high=self._figure(style, high))

    def _figure(self, style: str, value: float | None) -> str:
        if value is None:
            return "-"
        return self._say(f"simulate-{style}", value=value * 100.0 if style == "percent" else float(value)).plain

    def _say(self, key: str, style: str = "", /, **details: str | int | float) -> Text:
        """French numbers come with narrow spaces, which `own` makes plain when asked to."""
        return Text(self._words.own(self._words(key, **details)), style)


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
    chosen = {each.name: str(options[each.name] or each.simulated) for each in GAMES[game].options if each.simulated}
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
