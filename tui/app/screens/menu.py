"""The title screen."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from tui.app import routes
from tui.app.screens.lists import DETAIL_ROWS, ListPage, Row
from tui.app.screens.settings import language_row
from tui.drawing.canvas import Area
from tui.games.registry import GAMES
from tui.saves.summaries import latest_unfinished
from tui.storage.locations import saves_folder

_TITLE: Final = (
    "  ╱                            ",
    "╔═╗ ╔╦╗ ╔═╗ ╔╗╔ ╔╦╗ ╔═╗ ╦═╗ ╔╦╗",
    "╠═   ║  ╠═  ║║║  ║║ ╠═╣ ╠╦╝  ║║",
    "╚═╝  ╩  ╚═╝ ╝╚╝ ═╩╝ ╩ ╩ ╩╚═ ═╩╝",
)
_PLAIN_TITLE: Final = ("", "", "E  T  E  N  D  A  R  D", "")
_ORIFLAMME: Final = (
    "+               ",
    "|=======~-.__   ",
    "|  \\ | /   _.>~ ",
    "| -- o -- <_    ",
    "|  / | \\   __>~ ",
    "|=======~-'     ",
    "|               ",
)
_BLACK_FLAG: Final = (
    "               o",
    " ~-.__.-~~-.___|",
    "  \\    .-.     |",
    "   )  (o.o)    |",
    "  /   >'='<    |",
    " ~-.__.-~~-.___|",
    "               |",
)


class MenuPage(ListPage):
    WIDTH = 44

    def __init__(self) -> None:
        super().__init__()
        self._unfinished = latest_unfinished(saves_folder(), GAMES)
        self._welcome = False

    def on_mount(self) -> None:
        """The first start offers the tutorial, once."""
        if not self.app.settings.tutorial_offered:
            self._welcome = True
            self.cursor = [row.label for row in self.rows()].index(self.words("menu-tutorial"))
            self.app.change_settings(tutorial_offered=True)

    def heading(self) -> str:
        return ""

    def footer(self) -> Sequence[str]:
        return [*super().footer()[:-1], "quit"]

    def leave(self) -> None:
        """Escape, pressed once too often, must not end the evening."""
        self.cursor = len(self.rows()) - 1

    def command(self, command: str) -> None:
        if command == "quit":
            self.app.exit()
        else:
            super().command(command)

    def rows(self) -> Sequence[Row]:
        words, app = self.words, self.app

        def row(name: str, run: partial[None]) -> Row:
            return Row(words(f"menu-{name}"), words(f"menu-{name}-detail"), run=run)

        rows = [
            *(row(f"new-{game}", partial(routes.open_setup, app, game)) for game in GAMES),
            row("tutorial", partial(routes.open_lessons, app, None)),
            row("rules", partial(routes.open_help, app, None, {}, rules_first=True)),
            row("saved", partial(routes.open_saved_games, app)),
            row("settings", partial(routes.open_settings, app)),
            language_row(self),
            row("quit", partial(app.exit)),
        ]
        if summary := self._unfinished:
            names = words.join([player.name for player in summary.players])
            stage = words(f"saves-progress-{summary.game}", number=summary.progress)
            detail = words("menu-continue-detail", game=words(f"common-game-{summary.game}"), names=names, stage=stage)
            rows.insert(0, Row(words("menu-continue"), detail, run=partial(routes.open_save, self, summary.path)))
        return rows

    def draw(self, body: Area) -> None:
        words = self.words
        top = max((body.height - DETAIL_ROWS - 19) // 3, 0)
        banner = body.part((body.width - 76) // 2, top, 76)
        for y, line in enumerate(_PLAIN_TITLE if self.app.settings.ascii else _TITLE):
            banner.centre(y, line, "gold bold")
        for y, (left, right) in enumerate(zip(_ORIFLAMME, _BLACK_FLAG, strict=True)):
            banner.put(0, y, left, "bad")
            banner.right(y, right, "ink")
        banner.centre(5, words("menu-tagline"), "dim")
        if self._welcome:
            banner.centre(7, words("menu-welcome"), "coach bold")
        super().draw(body.part(0, top + 9 - (not self._welcome)))
