"""A game's own art on the pages: its cards, and the table of a saved game."""

from collections.abc import Callable
from typing import ClassVar, Final

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from tui.drawing.canvas import Area, Focus
from tui.drawing.journal import CardsPage
from tui.drawing.pixels import cloth
from tui.menus.context import Context, Over
from tui.menus.previews import CardList, Preview
from tui.menus.saved_games import SavedGamesList
from tui.screen.forms import FormScreen, Page, Picture
from tui.table.prompts import Show

_BOARD: Final = (80, 17)
"""The least that a table is drawn in."""


class Gallery(Picture):
    """The cards beside a page, on a wide terminal. A click opens them on a page of their own."""

    def __init__(self, context: Context, preview: Callable[[], Preview | None]) -> None:
        super().__init__(context, self._draw_cards)
        self._preview = preview
        self._drawn: Preview | None = None

    def follow(self) -> None:
        if self.size and self._preview() is not self._drawn:
            self.redraw()

    def on_click(self) -> None:
        if self._drawn:
            self.context.go(Over(CardList(self.context, self._drawn)))

    def _draw_cards(self, area: Area) -> None:
        cloth(area, rails=False)
        self._drawn = self._preview()
        if self._drawn:
            self._drawn.entry.board().draw_cards(area, self._drawn.perspective, Focus())


class CardsScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "point('right')", "keys-choose", key_display="keys-label-left"),
        *(Binding(key, f"point('{key}')", show=False) for key in ("left", "up", "down", "home", "end")),
        *(Binding(f"page{way}", f"point('page-{way}')", show=False) for way in ("up", "down")),
        Binding("enter", "back", show=False),
    ]

    def __init__(self, context: Context, form: CardList) -> None:
        super().__init__(context)
        self._form, self._cards = form, CardsPage(Show.CARDS, form.preview.perspective, form.preview.entry.board())
        self._picture = Picture(context, self._cards.draw)

    def heading(self) -> str:
        return self._form.title()

    def body(self) -> ComposeResult:
        yield self._picture

    def action_point(self, key: str) -> None:
        self._cards.scroll(key)
        self._picture.redraw()

    def on_click(self, event: events.Click) -> None:
        if (key := self._picture.spot_at(event)) and self._cards.point(key.removeprefix("scroll:")):
            self._picture.redraw()


class SavedGamesScreen(FormScreen):
    """A tall terminal shows the public table of the game under the cursor."""

    def __init__(self, context: Context, form: SavedGamesList) -> None:
        super().__init__(context, form)
        self._saves = form

    def on_option_list_option_highlighted(self) -> None:
        self.picture.redraw()

    def draw(self, area: Area) -> None:
        index = self._rows.highlighted
        preview = None if index is None or area.height < _BOARD[1] else self._saves.preview(index)
        if not preview:
            super().draw(area)
            return
        board = preview.entry.board()
        (board.draw_results if preview.is_finished else board.draw)(area, preview.perspective, Focus())
