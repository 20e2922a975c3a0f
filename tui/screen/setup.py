"""The set-up on screen: the seats, the rows that alter the rules, and picking cards."""

from functools import partial
from math import ceil
from typing import ClassVar, Final

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Grid, Horizontal, HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.suggester import SuggestFromList
from textual.widget import Widget
from textual.widgets import Button, Input, Select, Static

from tui.drawing.notes import badge_of
from tui.drawing.standings import draw_banners
from tui.match.players import NAME_LIMIT
from tui.menus.context import Context
from tui.menus.form import Row
from tui.menus.setup import USUAL_LEVEL, Picking, Seat, SetupForm
from tui.screen.forms import Page, Picture
from tui.screen.previews import Gallery
from tui.screen.widgets import Action, Fitted, RowList, Scroller, TextField
from tui.text.catalogue import Words
from tui.text.problems import Problem

_BUTTONS: Final = {"up": "↑", "down": "↓", "remove": "×"}


class NameField(TextField):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "screen.move(0, 1)", "keys-choose", key_display="keys-label-up"),
        Binding("enter", "submit", "keys-next", key_display="keys-label-confirm"),
    ]


class KindSelect(Select[str], inherit_bindings=False):
    """The arrows are left to move between fields."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "screen.move(0, 1)", "keys-choose", key_display="keys-label-up"),
        Binding("enter", "show_overlay", "keys-human-or-bot", key_display="keys-label-confirm"),
        Binding("space", "show_overlay", show=False),
    ]


class SeatRow(VerticalGroup):
    """It stands for a place at the table, and shows whoever sits there now."""

    def __init__(self, form: SetupForm, index: int, words: Words) -> None:
        super().__init__()
        self._seating, self.index = form.seating, index
        self.kinds = form.seating.kinds(self.seat)
        self.field = NameField(self.seat.name, words("setup-name-detail", limit=NAME_LIMIT))
        self.field.suggester = SuggestFromList(form.regulars.names, case_sensitive=False)
        self.kind = KindSelect(self._options(), value=self.seat.kind, allow_blank=False, compact=True)
        buttons = [Action(sign, words(f"setup-{name}-detail"), name, "sign") for name, sign in _BUTTONS.items()]
        self.cells: list[Widget] = [self.field, self.kind, *buttons]
        self._fault = Static(classes="fault", markup=False)
        self.spelling = Action("", "", "spelling", "spelling")
        self._fault.display = self.spelling.display = False

    @property
    def seat(self) -> Seat:
        return self._seating.seats[self.index]

    @property
    def grid(self) -> list[list[Widget]]:
        return [self.cells, [self.spelling]] if self.spelling.display else [self.cells]

    def compose(self) -> ComposeResult:
        letter, style = badge_of(self.index)
        yield HorizontalGroup(Static(Fitted(lambda room: [[(f" {letter} ", style)]], 1), classes="letter"), *self.cells)
        yield from (self._fault, self.spelling)

    def show(self, fault: str, spelling: Row | None) -> None:
        with self.prevent(TextField.Changed, Select.Changed):
            self.field.value = self.seat.name
            if (kinds := self._seating.kinds(self.seat)) != self.kinds:
                self.kinds = kinds
                self.kind.set_options(self._options())
            self.kind.value = self.seat.kind
        if fault or self._fault.display:
            self._fault.update(f"▲ {fault}")
            self._fault.display = bool(fault)
        if spelling:
            self.spelling.label, self.spelling.detail = Content(f"▲ {spelling.label}"), spelling.detail
        self.spelling.display = bool(spelling)

    def _options(self) -> list[tuple[Content, str]]:
        return [(Content(kind.label), kind.id) for kind in self.kinds]


class SetupScreen(Page):
    def __init__(self, context: Context, form: SetupForm) -> None:
        super().__init__(context)
        words = context.words
        self._form, self._seating = form, form.seating
        self._seats = [SeatRow(form, index, words) for index in range(len(form.seating.seats))]
        limits = form.seating.limits().word(words)
        self._adding = HorizontalGroup(
            Action(words("setup-add"), limits, "add"),
            Action(words("setup-add-bot"), words("setup-add-bot-detail"), "add-bot"),
            id="adding",
        )
        self._table = VerticalGroup(*self._seats, self._adding, classes="panel")
        self._rules = RowList(embedded=True).add_class("panel")
        self._start = Action(words("setup-start"), limits, "start", "main")
        self._banners = Picture(context, lambda area: draw_banners(area, [seat.name for seat in form.seating.seats]))
        self._banners.add_class("art")
        self._gallery = Gallery(context, form.preview)
        self._table.border_title = Content(words("setup-seats"))
        self._rules.border_title = Content(words("setup-rules"))
        self.AUTO_FOCUS = ".main" if form.regulars.last_table else "Input"  # type: ignore[misc]
        self._insisted = False
        """Enter was pressed on an empty name, so it is no longer just being typed."""

    def heading(self) -> str:
        return self._form.title()

    def body(self) -> ComposeResult:
        actions = HorizontalGroup(self._start, classes="actions")
        form = Container(self._banners, Scroller(self._table, self._rules, actions), id="body")
        yield Horizontal(form, self._gallery)

    def grid(self) -> list[list[Widget]]:
        adding = [[*self._adding.children]] * self._adding.display
        return [*(row for seat in self._seats for row in seat.grid), *adding, [self._rules], [self._start]]

    def detail(self) -> str:
        seat = self._seat_of(self.focused)
        if seat and self.focused in seat.kind.walk_children(with_self=True):
            return next(kind.detail for kind in seat.kinds if kind.id == seat.seat.kind)
        return super().detail()

    def update(self) -> None:
        for row, result in zip(self._seats, self._seating.checked(), strict=False):
            being_typed = not row.seat.name and row.field is self.focused and not self._insisted
            fault = result.word(self.context.words) if isinstance(result, Problem) and not being_typed else ""
            row.show(fault, self._form.spelling_row(row.seat))
        self._adding.display = not self._seating.is_full
        self._rules.show(self._form.rows())
        self._banners.redraw()
        self._gallery.follow()
        super().update()

    def on_screen_resume(self) -> None:
        self.update()

    def on_descendant_blur(self, event: events.DescendantBlur) -> None:
        if isinstance(event.widget, Input) and not event.widget.value:
            self.update()

    def on_input_changed(self, event: Input.Changed) -> None:
        if (row := self._seat_of(event.input)) and row.seat.name != event.input.value:
            row.seat.name, self._insisted = event.input.value, False
            self.update()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if row := self._seat_of(event.input):
            if isinstance(self._seating.checked()[row.index], Problem):
                self._insist(row)
            else:
                self.set_focus(self._start if row is self._seats[-1] else self._seats[row.index + 1].field)

    def on_select_changed(self, event: Select.Changed) -> None:
        if (row := self._seat_of(event.select)) and row.seat.kind != event.select.value:
            self.attempt(partial(self._seating.set_kind, row.seat, str(event.select.value)))

    def on_row_list_used(self, event: RowList.Used) -> None:
        self.attempt(event.action)

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        name, row = event.button.name, self._seat_of(event.button)
        if name == "start":
            self._begin()
        elif not row:
            await self._add(USUAL_LEVEL if name == "add-bot" else None)
        elif name == "spelling":
            self.set_focus(row.field)
            if (spelling := self._form.spelling_row(row.seat)) and spelling.run:
                self.attempt(spelling.run)
        elif name == "remove":
            await self._remove(row)
        else:
            index = self._seating.move(row.seat, -1 if name == "up" else 1)
            self.set_focus(self._seats[index].cells[row.cells.index(event.button)])
            self.update()

    def action_move(self, across: int, down: int) -> None:
        was_elsewhere = self.focused is not self._rules
        super().action_move(across, down)
        if was_elsewhere and self.focused is self._rules and down < 0:
            self._rules.action_last()

    def action_back(self) -> None:
        self._form.back()

    def action_help(self) -> None:
        self.context.go(self._form.help())

    def _seat_of(self, widget: Widget | None) -> SeatRow | None:
        return next((row for row in self._seats if widget and row in widget.ancestors), None)

    async def _add(self, bot: str | None) -> None:
        self.attempt(partial(self._seating.add, bot))
        if len(self._seats) < len(self._seating.seats):
            row = SeatRow(self._form, len(self._seats), self.context.words)
            await self._table.mount(row, before=self._adding)
            self._seats.append(row)
            self.set_focus(row.kind if bot else row.field)

    async def _remove(self, row: SeatRow) -> None:
        self.attempt(partial(self._seating.remove, row.seat))
        if len(self._seats) > len(self._seating.seats):
            last = self._seats.pop()
            if last is row:
                self.set_focus(self._seats[-1].cells[-1])
            await last.remove()

    def _insist(self, row: SeatRow) -> None:
        self._insisted = True
        self.set_focus(row.field)
        self.update()

    def _begin(self) -> None:
        faulty = [
            row for row, each in zip(self._seats, self._seating.checked(), strict=True) if isinstance(each, Problem)
        ]
        if faulty:
            self._insist(faulty[0])
        else:
            self.attempt(self._form.start)


_COLUMNS: Final = 3


class PickingScreen(Page):
    AUTO_FOCUS = "Action"

    def __init__(self, context: Context, form: Picking) -> None:
        super().__init__(context)
        self._form = form
        self._buttons = [Action(row.label, row.detail, str(index)) for index, row in enumerate(form.rows())]
        self._panel = Scroller(classes="panel")
        values, self._actions = self._buttons[: len(form.field.values)], self._buttons[len(form.field.values) :]
        height = ceil(len(values) / _COLUMNS)
        self._lines = [values[top::height] for top in range(height)]

    def heading(self) -> str:
        return self._form.title()

    def body(self) -> ComposeResult:
        with Container(id="body"):
            with self._panel:
                for line in self._lines:
                    yield Grid(*line)
            yield HorizontalGroup(*self._actions, classes="actions")

    def grid(self) -> list[list[Widget]]:
        return [[*line] for line in (*self._lines, self._actions)]

    def on_mount(self) -> None:
        self._actions[0].add_class("main")
        self.update()

    def update(self) -> None:
        self._panel.border_title = Content(self._form.intro())
        for button, row in zip(self._buttons, self._form.rows(), strict=True):
            button.label = Content(row.label)
            button.set_class(bool(row.chosen), "picked")
        super().update()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if run := self._form.rows()[int(event.button.name or 0)].run:
            self.attempt(run)
