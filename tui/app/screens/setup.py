"""The set-up screen: who plays, in which order, who starts, and under which rules."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from tui.app import routes
from tui.app.screens.lists import Row, draw_detail, draw_row, turned
from tui.app.screens.page import Page
from tui.app.screens.seating import KINDS, Seat, Seating
from tui.app.screens.variants import Variants
from tui.drawing.canvas import Area
from tui.drawing.field import Field
from tui.drawing.flow import Bit, draw_item
from tui.drawing.focus import Focus
from tui.drawing.seats import badge_of, colour
from tui.drawing.text import pad, width
from tui.match.game import Setup
from tui.match.players import NAME_LIMIT, Player
from tui.match.seeds import fresh_seed, generator
from tui.text.problems import Problem
from tui.text.sanitize import clean

_CELLS: Final = ("name", "kind", "up", "down", "remove")
_WIDTH: Final = 64


class SetupPage(Page):
    """The cursor goes through the seats, each a row of `_CELLS`, then through ordinary rows."""

    def __init__(self, game: str, seating: Seating, setup: Setup, seed: int | None) -> None:
        super().__init__()
        self._game, self._seating, self._seed = game, seating, fresh_seed() if seed is None else seed
        self._variants = Variants(game, setup)
        self._at, self._cell = 0, "name"
        self._insisted = False
        """Enter was pressed on an empty name, so it is no longer just being typed."""

    def heading(self) -> str:
        return self.words("setup-title", game=self.words(f"common-game-{self._game}"))

    def field(self) -> Field | None:
        return self._seat.name if self._seat and self._cell == "name" else None

    def footer(self) -> Sequence[str]:
        if self.field():
            return ["confirm:next", "up:choose", "inspect:human-or-bot", "back"]
        turns = not self._seat and self._row.turn
        return ["up:choose", "left:change" if turns else "confirm", "back"]

    def draw(self, body: Area) -> None:
        seats, rows = self._seating.seats, self._rows()
        page = body.part((body.width - _WIDTH) // 2, max((body.height - 20) // 3, 0))
        page.put(0, 0, self.words("setup-seats"), "gold bold")
        y = 1
        for index, (seat, result) in enumerate(zip(seats, self._seating.checked(), strict=True)):
            self._draw_seat(page.part(0, y, _WIDTH, 1), index, seat)
            y += 1
            if isinstance(result, Problem) and (seat.name.text or index != self._at or self._insisted):
                fault = f"▲ {result.word(self.words)}"
                body.put(min(page.x + 3, body.width - width(fault) - 1), page.y - body.y + y, fault, "bad bold")
                y += 1
        for index, row in enumerate(rows, len(seats)):
            y += row is rows[-1] or row.label == self._starter_label
            draw_row(page.part(0, y, _WIDTH, 1), row, f"row:{index}", index == self._at)
            y += 1
        draw_detail(body, self.notice, self._detail())

    def command(self, command: str) -> None:
        seat, way = self._seat, -1 if command in ("up", "left") else 1
        if command in ("up", "down"):
            self._go(self._at + way, self._cell)
        elif command == "help":
            self._open_help()
        elif seat and command in ("left", "right", "inspect"):
            self._go(self._at, turned(_CELLS, self._cell, way))
        elif seat and command == "confirm":
            self._use(seat)
        elif not seat and command in ("left", "right", "confirm") and self._row.turn:
            self._row.turn(way)
        elif not seat and command == "confirm" and self._row.run:
            self._row.run()
        elif command == "inspect":
            self._go(self._at + 1)
        else:
            super().command(command)

    def click(self, key: str) -> None:
        kind, _, index = key.partition(":")
        self._go(int(index), kind if kind in _CELLS else "name")
        if not self.field():
            self.command("confirm")

    @property
    def _seat(self) -> Seat | None:
        return self._seating.seats[self._at] if self._at < len(self._seating.seats) else None

    @property
    def _row(self) -> Row:
        return self._rows()[self._at - len(self._seating.seats)]

    @property
    def _starter_label(self) -> str:
        return self.words(f"setup-starts-{self._game}")

    def _rows(self) -> list[Row]:
        words, seating = self.words, self._seating
        adding = [Row(words("setup-add"), self._counts(), run=self._add)] * (len(seating.seats) < seating.counts[-1])
        starter = clean(seating.starter.name.text) if seating.starter else words("setup-at-random")
        return [
            *adding,
            Row(self._starter_label, words(f"setup-starts-{self._game}-detail"), starter, turn=self._turn_starter),
            *self._variants.rows(words),
            Row(words("setup-start"), self._counts(), run=self._start, style="good bold"),
        ]

    def _counts(self) -> str:
        counts = self._seating.counts
        return self.words("setup-counts", least=counts[0], most=counts[-1])

    def _detail(self) -> str:
        if not (seat := self._seat):
            return self._row.detail
        key = f"kind-{seat.bot or 'human'}" if self._cell == "kind" else self._cell
        return self.words(f"setup-{key}-detail", limit=NAME_LIMIT)

    def _draw_seat(self, area: Area, index: int, seat: Seat) -> None:
        words, here = self.words, index == self._at
        area.put(0, 0, *badge_of(index))
        name = area.part(2, 0, NAME_LIMIT + 3)
        seat.name.draw(name, here and self._cell == "name", f"{colour(index)} bold")
        name.spot(f"name:{index}")
        kind = words("setup-bot", level=words(f"common-level-{seat.bot}")) if seat.bot else words("setup-human")
        texts = (pad(kind, 18, "^"), "▲", "▼", "×")
        item = [Bit(text, "gold", f"{cell}:{index}") for cell, text in zip(_CELLS[1:], texts, strict=True)]
        draw_item(area, name.width + 4, 0, item, Focus(cursor=f"{self._cell}:{self._at}"))

    def _go(self, row: int, cell: str = "name") -> None:
        self._at, self._insisted = row % (len(self._seating.seats) + len(self._rows())), False
        self._cell = cell if self._seat else "name"
        if field := self.field():
            field.select()

    def _use(self, seat: Seat) -> None:
        seating, cell = self._seating, self._cell
        if cell == "kind":
            seating.set_kind(seat, turned(KINDS, seat.bot, 1))
        elif cell in ("up", "down"):
            self._go(seating.move(seat, -1 if cell == "up" else 1), cell)
        elif cell == "remove" and len(seating.seats) == seating.counts[0]:
            self.notice = self._counts()
        elif cell == "remove":
            seating.remove(seat)
            self._go(min(self._at, len(seating.seats) - 1), cell)
        elif isinstance(seating.checked()[self._at], Problem):
            self._insisted = True
        else:
            self._go(-1 if seat is seating.seats[-1] else self._at + 1)

    def _add(self) -> None:
        self._seating.add()
        self._go(len(self._seating.seats) - 1)

    def _turn_starter(self, way: int) -> None:
        seating = self._seating
        seating.starter = turned([*seating.seats, None], seating.starter, way)

    def _open_help(self) -> None:
        setup: Setup = {}
        with suppress(Problem):
            setup = self._variants.setup()
        routes.open_help(self.app, self._game, setup)

    def _start(self) -> None:
        seating = self._seating
        results = seating.checked()
        players = [each for each in results if isinstance(each, Player)]
        if len(players) < len(results):
            self._go(next(index for index, each in enumerate(results) if isinstance(each, Problem)))
            self._insisted = True
            return
        starter = seating.starter or generator(self._seed, "starter", 0).choice(seating.seats)
        try:
            setup = self._variants.setup()
            routes.start_game(self.app, self._game, players, seating.seats.index(starter), setup, self._seed)
        except Problem as problem:
            self.notice = problem.word(self.words)
