"""Going from one screen to another. A table is always switched away from, so no hand is left to pop back to.

Each screen is imported when first shown, so that the menu waits for none of them.
"""

from collections.abc import Callable

from textual.app import App
from textual.screen import Screen

from tui.app.screens.form import FormScreen
from tui.app.screens.menu import MenuScreen
from tui.app.screens.page import Page
from tui.forms import destinations as to
from tui.forms.context import Context
from tui.forms.form import Form
from tui.forms.menu import MainMenu
from tui.forms.picking import Picking
from tui.forms.places import OpenTable, lies_over, open_place
from tui.forms.setup import SetupForm
from tui.games.registry import GAMES
from tui.saves.save import Save
from tui.text.problems import Problem


class Routes:
    def __init__(self, app: App[None], context: Context, before_table: Callable[[], object]) -> None:
        self._app, self._context, self._before_table = app, context, before_table
        self.last_save: Save | None = None

    async def go(self, destination: to.Destination, notice: str = "") -> None:
        """Show a destination with a notice, or else say on the current screen why it cannot be shown."""
        try:
            match destination:
                case to.Back():
                    await self._back()
                case to.Hide():
                    await self.hide()
                case to.Quit(status):
                    self._app.exit(return_code=status)
                case _:
                    screen = self._screen(open_place(self._context, destination, notice))
                    await self._show(screen, lies_over(destination), notice)
        except Problem as problem:
            if len(self._app.screen_stack) == 1:
                await self._show(self._screen(MainMenu(self._context)))
            _tell(self._app.screen, problem.word(self._context.words))

    async def hide(self) -> None:
        """Drop the curtain over each table, and only then uncover the top one."""
        tables = [screen for screen in self._app.screen_stack if hasattr(screen, "hide_unseen")]
        for table in tables:
            table.hide_unseen()
        self._before_table()
        while tables and self._app.screen is not tables[-1]:
            await self._app.pop_screen()

    def _screen(self, opened: Form | OpenTable | to.Help) -> Screen[None]:
        context = self._context
        if isinstance(opened, OpenTable):
            return self._table(opened)
        if isinstance(opened, to.Help):
            from tui.app.screens.help import HelpScreen

            return HelpScreen(context, opened)
        if isinstance(opened, MainMenu):
            return MenuScreen(context, opened)
        if isinstance(opened, SetupForm):
            from tui.app.screens.setup import SetupScreen

            return SetupScreen(context, opened)
        if isinstance(opened, Picking):
            from tui.app.screens.picking import PickingScreen

            return PickingScreen(context, opened)
        return FormScreen(context, opened)

    def _table(self, opened: OpenTable) -> Screen[None]:
        from tui.app.screens.table import TableScreen
        from tui.play.table import Table

        self.last_save = opened.save or self.last_save
        table = Table(opened.controller, GAMES[opened.game].board())
        if opened.announcement:
            table.dialogue.ask(opened.announcement)
            table.follow()
        return TableScreen(self._context, table, opened.close)

    async def _show(self, screen: Screen[None], over: bool = False, notice: str = "") -> None:
        """A page over a private screen is marked as private too, since closing it shows the hand again."""
        app, is_first = self._app, len(self._app.screen_stack) == 1
        if isinstance(screen, Page):
            screen.private_badge = getattr(app.screen, "private_badge", None) if over else None
        elif not is_first:
            self._before_table()
        if notice and (over or isinstance(screen, Page)):
            _tell(screen, notice)
        await (app.push_screen(screen) if over or is_first else app.switch_screen(screen))

    async def _back(self) -> None:
        stack = self._app.screen_stack
        if len(stack) <= 2:
            await self._show(self._screen(MainMenu(self._context)))
            return
        if not isinstance(stack[-2], Page):
            self._before_table()
        await self._app.pop_screen()


def _tell(screen: object, notice: str) -> None:
    if hasattr(screen, "tell"):
        screen.tell(notice)
