"""The balance report, drawn as tables and bars."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Final

from rich.console import RenderableType
from rich.table import Column
from rich.table import Table as Grid
from rich.text import Text

from tui.simulation.report import Length, Report, Row, Table
from tui.simulation.runs import ORDER, PLAYERS
from tui.text.catalogue import Words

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
