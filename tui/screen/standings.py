"""The standings and the evening on screen: a picture that follows the cursor, over the list."""

from collections.abc import Sequence
from typing import ClassVar, Final

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container

from tui.drawing.canvas import Area
from tui.drawing.palette import livery
from tui.drawing.pixels import cloth
from tui.drawing.standings import Curve, Laureate, draw_bars, draw_curves, draw_podium, podium_width
from tui.drawing.text import Line, cut, pad, width
from tui.match.players import NAME_LIMIT
from tui.match.standings import RECENT, Standing, Tally
from tui.menus.context import Context
from tui.menus.form import Row
from tui.menus.standings import Evening, PersonRow, StandingsList, change_text, rating_text
from tui.screen.forms import FormScreen
from tui.screen.widgets import RowList
from tui.text.catalogue import Words

_COLOURS: Final = 6
_PLACES: Final = 5
"""The columns of places. The last also counts any lower one."""
_WIDEST: Final = 150


def _seats(table: Sequence[Standing]) -> dict[str, int]:
    """A colour for each of the first people, in the order of their names so that it seldom changes."""
    return {name: seat for seat, name in enumerate(sorted(each.name for each in table[:_COLOURS]))}


def _wins(words: Words, tally: Tally) -> str:
    return words("standings-wins", won=round(tally.won, 2))


def _laureates(people: Sequence[tuple[Standing, str]]) -> list[Laureate]:
    """Those with the same figure share a step."""
    seats, figures = _seats([each for each, _ in people]), [figure for _, figure in people]
    return [Laureate(seats[each.name], each.name, figure, 1 + figures.index(figure)) for each, figure in people[:3]]


class _Table(RowList):
    """The people who play in company are in columns, whose titles are in the heading over them."""

    def __init__(self, words: Words) -> None:
        super().__init__()
        self._words = words

    def people(self, alone: bool) -> list[Standing]:
        return [row.standing for row in self.rows if isinstance(row, PersonRow) and row.alone == alone]

    def fit(self, index: int, room: int) -> list[Line]:
        table, words, lit = self.people(alone=False), self._words, index == self.highlighted
        if not table or index > len(table):
            return super().fit(index, room)
        places = range(1, min(max(len(each.places) for each in table), _PLACES) + 1)
        wide = 3 * (room >= 100)
        sizes = [7 + wide, 6 + wide, 8 + wide, *[4 + wide] * len(places), 2 * RECENT + 2 + wide]
        names = room - sum(sizes) - 1
        if not index:
            titles = [words("standings-column-rating"), "", words("standings-column-games")]
            titles += [*(words("standings-place", place=place) for place in places), words("standings-column-form")]
            columns = "".join(pad(title, size, ">") for title, size in zip(titles, sizes, strict=True))
            return [[(pad(self.rows[0].label, names), "gold bold"), (columns, "dim")]]
        standing = table[index - 1]
        seat, rating, change = _seats(table).get(standing.name), standing.rating, standing.change
        counts = [*standing.places[: _PLACES - 1], sum(standing.places[_PLACES - 1 :]), *[0] * _PLACES]
        cells = [
            (rating_text(words, rating).ljust(5) if rating else "", "bold"),
            (change_text(words, change) if rating else "", "good" if change > 0 else "bad" if change else "dim"),
            (str(len(standing.in_company)), ""),
            *((str(count or "·"), "" if count else "dim") for count in counts[: len(places)]),
        ]
        recent = [part.result.place for part in standing.in_company[-RECENT:]]
        line = [
            (f"{'▶' if lit else ' '}{index:>2} ", "dim"),
            (pad(cut(standing.name, NAME_LIMIT), names - 4), "bold" if seat is None else f"{livery(seat)} bold"),
            *((pad(text, size, ">"), style) for (text, style), size in zip(cells, sizes, strict=False)),
            (" " * (sizes[-1] - 2 * len(recent)), ""),
            *((f" {place}", "gold bold" if place == 1 else "dim") for place in recent),
        ]
        return [[(text, "" if lit else style) for text, style in line]]


class StandingsScreen(FormScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "select(1, 1)", "standings-key-period", key_display="keys-label-left"),
        Binding("left", "select(1, -1)", show=False),
        Binding("tab", "select(0, 1)", "standings-key-game", key_display="keys-label-inspect"),
        Binding("shift+tab", "select(0, -1)", show=False),
    ]

    def __init__(self, context: Context, form: StandingsList) -> None:
        self._table, self._standings = _Table(context.words), form
        super().__init__(context, form, self._table)

    def body(self) -> ComposeResult:
        yield from (self.picture, self._intro, Container(self._table, id="body"))

    def explain(self) -> None:
        super().explain()
        self.picture.redraw()

    def action_select(self, selector: int, way: int) -> None:
        self._standings.selectors()[selector].turn(way)
        self.refill(self.form.cursor)

    def on_click(self, event: events.Click) -> None:
        if key := self.picture.spot_at(event):
            selector, _, value = key.partition(":")
            if choose := self._standings.selectors()[int(selector)].choose:
                choose(value)
            self.refill(self.form.cursor)

    def draw(self, screen: Area) -> None:
        words, row = self.context.words, self._table.row
        self._draw_tabs(screen.middle(_WIDEST), self._standings.selectors())
        cloth(screen.part(0, 1), rails=False)
        area = screen.part(0, 1).middle(_WIDEST)
        company = self._table.people(alone=False)
        if not (table := company or self._table.people(alone=True)):
            return
        figures = [
            rating_text(words, each.rating)
            if company and each.rating and self._standings.period != "tonight"
            else _wins(words, Tally.of(each.in_company or each.parts))
            for each in table
        ]
        draw_podium(area, _laureates(list(zip(table, figures, strict=True))))
        chart = area.part(podium_width(area) + 1, area.height > 12, area.width - podium_width(area) - 2)
        chart = chart.part(0, 0, None, chart.height - (area.height > 12))
        pointed = row.standing if isinstance(row, PersonRow) else table[0]
        if not company or (isinstance(row, PersonRow) and row.alone):
            bars = [
                (words(f"common-level-{level}"), won / played, f"{round(won, 1):g}/{played}")
                for level, (played, won) in pointed.alone.items()
            ]
            draw_bars(chart, words("standings-wins-alone", name=pointed.name), bars)
            return
        seats = _seats(table)
        drawn = [each for each in table if (each.name in seats or each is pointed) and each.curve]
        if curves := [Curve(seats.get(each.name), each.name, each.curve) for each in drawn]:
            draw_curves(chart, words("standings-curves"), curves, pointed.name)

    def _draw_tabs(self, area: Area, selectors: Sequence[Row]) -> None:
        for index, selector in enumerate(selectors):
            x = area.width - sum(width(value.label) + 2 for value in selector.values) - 1 if index else 1
            for value in selector.values:
                is_chosen = value.id in selector.chosen
                label = f"[{value.label}]" if is_chosen else f" {value.label} "
                area.part(x, 0, width(label), 1).spot(f"{index}:{value.id}")
                x = area.put(x, 0, label, "cursor" if is_chosen else "dim")


class EveningScreen(FormScreen):
    def __init__(self, context: Context, form: Evening) -> None:
        super().__init__(context, form)
        self._evening = form

    def body(self) -> ComposeResult:
        yield from (self.picture, Container(self._rows, id="body"))

    def draw(self, screen: Area) -> None:
        """The podium by wins, beside as many of the last games as fit."""
        words, area = self.context.words, screen.middle(_WIDEST)
        cloth(screen, rails=False)
        draw_podium(area, _laureates([(own[0], _wins(words, tally)) for tally, own in self._evening.people()]))
        page = area.part(podium_width(area) + 1, 0, area.width - podium_width(area) - 2)
        lines = self._evening.intro().splitlines()[-page.height :]
        stride, page = 2 if 2 * len(lines) <= page.height else 1, page.middle(max(map(width, lines)))
        for index, line in enumerate(lines):
            page.put(0, (page.height - stride * (len(lines) - 1)) // 2 + stride * index, cut(line, page.width))
