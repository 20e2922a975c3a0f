"""One seat of the set-up: its letter, its name, who takes it, and buttons to move and remove it."""

from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.suggester import SuggestFromList
from textual.widget import Widget
from textual.widgets import Select, Static

from tui.app.widgets.fields import Action, TextField
from tui.app.widgets.fitted import Fitted
from tui.drawing.seats import badge_of
from tui.forms.seating import Seat
from tui.forms.setup import SetupForm
from tui.match.players import NAME_LIMIT
from tui.text.catalogue import Words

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
        self._fault.display = False

    @property
    def seat(self) -> Seat:
        return self._seating.seats[self.index]

    def compose(self) -> ComposeResult:
        letter, style = badge_of(self.index)
        yield HorizontalGroup(Static(Fitted(lambda room: [[(f" {letter} ", style)]], 1), classes="letter"), *self.cells)
        yield self._fault

    def show(self, fault: str) -> None:
        with self.prevent(TextField.Changed, Select.Changed):
            self.field.value = self.seat.name
            if (kinds := self._seating.kinds(self.seat)) != self.kinds:
                self.kinds = kinds
                self.kind.set_options(self._options())
            self.kind.value = self.seat.kind
        if fault or self._fault.display:
            self._fault.update(f"▲ {fault}")
            self._fault.display = bool(fault)

    def _options(self) -> list[tuple[Content, str]]:
        return [(Content(kind.label), kind.id) for kind in self.kinds]
