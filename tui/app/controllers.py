"""A game on screen, played or replayed: joins its controller to the save, the tally and the other screens."""

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from tui.app import routes
from tui.app.screens.table import TableScreen
from tui.games.registry import GAMES
from tui.match.match import Match
from tui.match.record import Viewing
from tui.match.seeds import fresh_seed, generator
from tui.play.game_controller import GameController
from tui.play.replay_controller import ReplayController
from tui.saves.save import Save
from tui.scenes.journal import viewing_text
from tui.session.session import Session
from tui.text.problems import Problem

if TYPE_CHECKING:
    from tui.app.app import EtendardApp


class GameHost:
    def __init__(self, app: "EtendardApp", save: Save, seed: int | None) -> None:
        self._app, self._save = app, save
        self._seed = fresh_seed() if seed is None else seed
        self._counted = save.match.to_act is None
        """A game that was over before it was opened is not one of this evening's."""

    @property
    def tally(self) -> Mapping[str, int]:
        return self._app.tally

    def screen(self, notice: str) -> TableScreen:
        """The table, first telling of any replay that showed secrets since the game was last open."""
        app, match = self._app, self._save.match
        session = Session(match, self._seed, app.settings.always_curtain)
        untold = [viewing for viewing in match.record.notes.viewings if not viewing.announced]
        if untold:
            session.skip()
        controller = GameController(session, GAMES[match.game.NAME].presenter(), app, self)
        texts = [notice, *dict.fromkeys(viewing_text(controller.scene.perspective, viewing.seat) for viewing in untold)]
        controller.announce(" ".join(texts).strip())
        for viewing in untold:
            viewing.announced = True
        return TableScreen(controller, self._save.close)

    def request(self, command: str) -> None:
        app, record = self._app, self._save.match.record
        if command == "help":
            routes.open_help(app, record.game, record.setup)
        elif command == "settings":
            routes.open_settings(app)
        elif command == "replay":
            routes.open_replay(app, self._save.match, self._save.path)
        elif command == "rematch":
            self._rematch()
        else:
            self._save.close()
            routes.to_menu(app)

    def finished(self) -> None:
        match = self._save.match
        if not self._counted:
            self._counted = True
            self._app.tally.update(match.record.players[seat].name for seat in match.game.winners(match.state))

    def warning(self) -> str:
        return self._save.warning.word(self._app.words) if self._save.warning else ""

    def _rematch(self) -> None:
        game, record = self._save.match.game, self._save.match.record
        starter = game.to_act(game.load(record.start, setup=record.setup, log=lambda event: None))
        first = (starter + 1) % len(record.players) if isinstance(starter, int) else 0
        seed = generator(self._seed, "rematch", 0).getrandbits(64)
        routes.start_game(self._app, record.game, record.players, first, record.setup, seed)


class ReplayHost:
    def __init__(self, app: "EtendardApp", match: Match, path: Path) -> None:
        self._app, self._match, self._path = app, match, path

    def screen(self) -> TableScreen:
        return TableScreen(ReplayController(self._match, GAMES[self._match.game.NAME].presenter(), self._app, self))

    def request(self, command: str) -> None:
        if command == "help":
            routes.open_help(self._app, self._match.record.game, self._match.record.setup)
        else:
            routes.back(self._app)

    def note_viewing(self, seat: int | None) -> str:
        """Secrets stay hidden unless the file takes the note: the game may be open in another window."""
        try:
            with closing(Save.open(self._path, GAMES)) as save:
                record = save.match.record
                record.notes.viewings.append(Viewing(len(record.moves), seat))
                save.flush()
                problem = save.warning
        except Problem as refusal:
            problem = refusal
        return Problem("replay-not-noted", cause=problem).word(self._app.words) if problem else ""
