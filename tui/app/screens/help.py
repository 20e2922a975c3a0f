"""The help: the keys, and each game's summary, rules and cards, with a search."""

from collections.abc import Iterator, Sequence
from functools import partial

from tui.app.screens.lists import turned
from tui.app.screens.page import Page
from tui.drawing.canvas import Area
from tui.drawing.field import Field
from tui.drawing.flow import Bit, draw_item
from tui.drawing.focus import Focus
from tui.drawing.text import Line, pad, width, wrap
from tui.games.registry import GAMES
from tui.match.game import Setup
from tui.play.keys import KEYS, key_label
from tui.play.pager import Pager
from tui.scenes.actions import Show
from tui.scenes.reference import BULLET, Section, search
from tui.scenes.reference import Page as Leaf
from tui.text.catalogue import Words


class HelpPage(Page):
    """Its tabs are one game's pages, the keys, and a last one that leads to the next game."""

    def __init__(self, game: str | None, setup: Setup, keys_first: bool) -> None:
        super().__init__()
        self._game = game or next(iter(GAMES))
        self._setups = {self._game: setup}
        self._keys_first = keys_first
        self._books: dict[str, list[Leaf]] = {}
        self._tab = 0
        self._query: Field | None = None
        self._readers: dict[int | str, Pager] = {}

    def on_mount(self) -> None:
        self._tab = len(self._leaves) if self._keys_first else 0

    def heading(self) -> str:
        return self.words("help-title", game=self.words(f"common-game-{self._game}"))

    def field(self) -> Field | None:
        return self._query

    def footer(self) -> Sequence[str]:
        return ["up:scroll", "back"] if self._query else ["left:page", "up:scroll", "search", "back:close"]

    def draw(self, body: Area) -> None:
        words, page = self.words, body.part(max((body.width - 104) // 2, 0), 0, 104)
        if self._query:
            x = page.put(1, 0, f"{words('help-search')} ", "gold bold")
            self._query.draw(page.part(x, 0, 40), active=True)
        else:
            other = words(f"common-game-{self._other(1)}")
            titles = [*(leaf.title for leaf in self._leaves), words("help-keys"), f"{other} ▸"]
            tabs = [Bit(title, "gold", f"tab:{index}") for index, title in enumerate(titles)]
            draw_item(page, 1, 0, tabs, Focus(cursor=f"tab:{self._tab}"))
        self._reader().draw(page.part(0, 1))

    def command(self, command: str) -> None:
        if command == "search":
            self._query = Field()
        elif command == "back" and self._query:
            self._query = None
        elif command == "help":
            self.leave()
        elif command in ("left", "right", "inspect") and not self._query:
            self._show_tab(self._tab + (-1 if command == "left" else 1))
        else:
            self._reader().scroll("page-down" if command == "lift" else command)
            super().command(command)

    def click(self, key: str) -> None:
        self._show_tab(int(key.partition(":")[2]))

    def _other(self, way: int) -> str:
        return turned(list(GAMES), self._game, way)

    @property
    def _leaves(self) -> list[Leaf]:
        return self._book(self._game)

    def _book(self, game: str) -> list[Leaf]:
        if game not in self._books:
            self._books[game] = GAMES[game].rules_pages(self.words, self._setups.get(game, {}))
        return self._books[game]

    def _show_tab(self, tab: int) -> None:
        if not 0 <= tab <= len(self._leaves):
            self._game, self._readers = self._other(-1 if tab < 0 else 1), {}
            tab = len(self._leaves) if tab < 0 else 0
        self._tab = tab

    def _search(self, query: str) -> list[Section]:
        """This game's findings, then the others' under their names."""
        found, words = search(self._leaves, query), self.words
        for game in (game for game in GAMES if game != self._game):
            prefix = f"{words(f'common-game-{game}')} {words.own('·')} "
            others = search(self._book(game), query)
            found += [Section(prefix + section.title, section.paragraphs) for section in others]
        return found

    def _reader(self) -> Pager:
        """Each tab, and each search, keeps its place."""
        words = self.words
        key = self._query.text if self._query else self._tab
        if key not in self._readers:
            if isinstance(key, str):
                found = self._search(key) or [Section(words("help-no-match"), ())]
                title, source = words("help-found"), partial(_section_lines, found)
            elif key < len(self._leaves):
                title, source = self._leaves[key].title, partial(_section_lines, self._leaves[key].sections)
            else:
                title, source = words("help-keys"), partial(_key_lines, words)
            self._readers[key] = Pager(
                Show.MEMORY, title, lambda room, end: iter([*source(room)][:: -1 if end else 1]), False
            )
        return self._readers[key]


def _section_lines(sections: Sequence[Section], room: int) -> Iterator[Line]:
    for number, section in enumerate(sections):
        yield from [[]] * bool(number)
        yield from ([(line, "gold bold")] for line in wrap(section.title, room))
        for paragraph in section.paragraphs:
            bullet = BULLET if paragraph.startswith(BULLET) else ""
            for row, line in enumerate(wrap(paragraph[len(bullet) :], room - len(bullet))):
                yield [(" " * len(bullet) if row else bullet, "gold"), (line, "")]


def _key_lines(words: Words, room: int) -> Iterator[Line]:
    commands = [command for command in (*KEYS, "quit") if words.has(f"keys-{command}-help")]
    indent = max(width(key_label(words, command)) for command in commands) + 2
    for command in commands:
        for row, line in enumerate(wrap(words(f"keys-{command}-help"), room - indent)):
            yield [(pad("" if row else key_label(words, command), indent), "key"), (line, "")]
    yield []
    yield from ([(line, "dim")] for line in wrap(words("help-mouse"), room))
