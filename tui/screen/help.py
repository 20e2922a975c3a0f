"""The help on screen. Its tabs are one game's pages, the keys, and a last one that leads to the next game."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.content import Content
from textual.widgets import Input, Static, Tab, Tabs

from tui.drawing.text import Line, pad, width, wrap
from tui.menus.context import Context, Help
from tui.menus.help import Manual
from tui.screen.forms import Page
from tui.screen.previews import Gallery
from tui.screen.widgets import Fitted, Scroller, TextField
from tui.table.reference import BULLET, Section


class HelpScreen(Page):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "turn(1)", "keys-page", key_display="keys-label-left"),
        Binding("tab", "turn(1)", show=False),
        Binding("left,shift+tab", "turn(-1)", show=False),
        Binding("down", "read('scroll_down')", "keys-scroll", key_display="keys-label-up"),
        Binding("up", "read('scroll_up')", show=False),
        Binding("pagedown,space", "read('page_down')", show=False),
        Binding("pageup", "read('page_up')", show=False),
        Binding("home", "read('scroll_home')", show=False),
        Binding("end", "read('scroll_end')", show=False),
        Binding("slash", "search", "keys-search"),
        Binding("escape", "back", "keys-close", key_display="keys-label-back"),
        Binding("question_mark,f1", "help", show=False),
    ]

    def __init__(self, context: Context, asked: Help) -> None:
        super().__init__(context)
        self._manual = Manual(context.words, asked.game, asked.setup)
        self._tab = len(self._manual.pages()) if asked.keys_first else 0
        self._places: dict[tuple[str, int], float] = {}
        """How far each tab has been read."""
        self._tabs = self._new_tabs()
        self._query, self._text = TextField(), Static()
        self._search = HorizontalGroup(Static(Content(context.words("help-search"))), self._query, id="search")
        self._search.display = False
        self._reader, self._gallery = Scroller(self._text), Gallery(context, self._manual.preview)

    def heading(self) -> str:
        return self._manual.title()

    def body(self) -> ComposeResult:
        yield Horizontal(Vertical(self._tabs, self._search, self._reader, id="text"), self._gallery, id="spread")

    def on_mount(self) -> None:
        self.update()

    def update(self) -> None:
        pages, place = self._manual.pages(), self._places.get((self._manual.game, self._tab), 0)
        if self._search.display:
            lines, place = partial(_section_lines, self._manual.search(self._query.value)), 0
        elif self._tab < len(pages):
            lines = partial(_section_lines, pages[self._tab].sections)
        else:
            lines = partial(_key_lines, self._manual.keys(), self.context.words("help-mouse"))
        self._text.update(Fitted(lru_cache(maxsize=2)(lambda room: [*lines(room)])))
        self._reader.scroll_to(y=0, animate=False, immediate=True)
        if place:
            self._reader.scroll_to(y=place, animate=False)
        self._gallery.follow()
        super().update()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self._search.display if action in ("turn", "search") else super().check_action(action, parameters)

    async def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        if event.tabs is self._tabs and (tab := int(self._tabs.active.removeprefix("tab-"))) != self._tab:
            await self.action_turn(tab - self._tab)

    def on_input_changed(self, event: Input.Changed) -> None:
        self.update()

    async def action_turn(self, way: int) -> None:
        manual = self._manual
        self._places[manual.game, self._tab] = self._reader.scroll_y
        self._tab += way
        if 0 <= self._tab <= len(manual.pages()):
            self._tabs.active = f"tab-{self._tab}"
        else:
            manual.game = manual.neighbour(-1 if way < 0 else 1)
            self._tab = len(manual.pages()) if way < 0 else 0
            old, self._tabs = self._tabs, self._new_tabs()
            async with self.batch():
                await self.mount(self._tabs, before=old)
                await old.remove()
        self.update()

    async def action_read(self, action: str) -> None:
        await self._reader.run_action(action)

    def action_search(self, wanted: bool = True) -> None:
        self._search.display, self._tabs.display, self._query.value = wanted, not wanted, ""
        self.set_focus(self._query if wanted else None)
        self.update()

    def action_back(self) -> None:
        if self._search.display:
            self.action_search(wanted=False)
        else:
            super().action_back()

    def action_help(self) -> None:
        super().action_back()

    def _new_tabs(self) -> Tabs:
        manual = self._manual
        titles = [*(page.title for page in manual.pages()), self.context.words("help-keys")]
        titles.append(f"{manual.name(manual.neighbour(1))} ▸")
        tabs = Tabs(*(Tab(Content(title), id=f"tab-{n}") for n, title in enumerate(titles)), active=f"tab-{self._tab}")
        tabs.can_focus = False
        return tabs


def _section_lines(sections: Sequence[Section], room: int) -> Iterator[Line]:
    for number, section in enumerate(sections):
        yield from [[]] * bool(number)
        yield from ([(line, "gold bold")] for line in wrap(section.title, room))
        for paragraph in section.paragraphs:
            bullet = BULLET if paragraph.startswith(BULLET) else ""
            for row, line in enumerate(wrap(paragraph[len(bullet) :], room - len(bullet))):
                yield [(" " * len(bullet) if row else bullet, "gold"), (line, "")]


def _key_lines(keys: Sequence[tuple[str, str]], mouse: str, room: int) -> Iterator[Line]:
    indent = max(width(key) for key, _ in keys) + 2
    for key, text in keys:
        for row, line in enumerate(wrap(text, room - indent)):
            yield [(pad("" if row else key, indent), "gold bold"), (line, "")]
    yield []
    yield from ([(line, "dim")] for line in wrap(mouse, room))
