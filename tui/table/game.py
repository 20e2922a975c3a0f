"""A game being played."""

from dataclasses import replace
from typing import Protocol

from tui.match.seats import last_player
from tui.match.undo import decider, undo_point
from tui.table import build_scene
from tui.table.commentary import Commentator
from tui.table.controller import Controller, Preferences, Reply
from tui.table.curtain import last_look
from tui.table.ending import Aftermath, after_the_game
from tui.table.hints import take_hint
from tui.table.presenter import Presenter
from tui.table.prompts import Command, Peek, Planned, Play, Request, Resign, TakeBack
from tui.table.scene import Scene
from tui.table.table import Refused, Table
from tui.table.viewer import SharedViewer, Viewer


class Host(Protocol):
    """The callbacks from a game to the rest of the program."""

    @property
    def aftermath(self) -> Aftermath: ...

    def judge(self) -> Commentator:
        """For a hint."""

    def request(self, request: Request, /) -> None: ...

    def finished(self) -> None:
        """The results are about to be shown."""

    def warning(self) -> str:
        """Why the game is not being saved, if it is not."""


class GameController(Controller):
    """The scenes and the actions of one viewer."""

    table: Table

    def __init__(self, viewer: Viewer, presenter: Presenter, preferences: Preferences, host: Host) -> None:
        self.presenter, self.preferences, self.host = presenter, preferences, host
        self.hinted: tuple[int, object] | None = None
        """The last decision for which a hint was given, and its move."""
        self.shows_wins = True
        self.look_through(viewer)

    def look_through(self, viewer: Viewer, fresh: int = 0) -> None:
        self.viewer, self.table = viewer, viewer.table
        self.fresh = fresh
        """The first event since the last decision taken here."""

    def settle(self) -> None:
        self.pass_over_silence()
        if self.viewer.stage == "over":
            self.host.finished()

    def pass_over_silence(self) -> None:
        """Go to the next event that is worth telling at this pace, if any is left."""
        viewer, settings = self.viewer, self.preferences.settings
        if isinstance(viewer, SharedViewer):
            viewer.always_curtain = settings.always_curtain
        if settings.pace == "instant" or self.table.hurried:
            viewer.skip()
        while (frame := viewer.narration.frame) and not self.bare_scene().journal.entry(frame.index):
            viewer.tell_next()

    def scene(self) -> Scene:
        viewer, scene = self.viewer, self.bare_scene()
        if frame := viewer.narration.frame:
            entry = scene.journal.entry(frame.index)
            return build_scene.telling(scene, viewer, entry, self.preferences.settings.pace) if entry else scene
        if viewer.stage == "over":
            return after_the_game(scene, viewer.match, self.host.aftermath)
        return build_scene.at_rest(scene, viewer, self.presenter)

    def bare_scene(self) -> Scene:
        """The table, with no question."""
        match, curtain, frame = self.viewer.match, self.viewer.curtain, self.viewer.narration.frame
        state, told = (frame.state, frame.index + 1) if frame else (match.state, len(match.events))
        words, settings = self.preferences.words, self.preferences.settings
        scene = build_scene.bare_scene(match, state, told, curtain, self.presenter, words, settings)
        if not self.shows_wins:
            scene = replace(scene, perspective=replace(scene.perspective, shows_wins=False))
        visitor = curtain.viewer if curtain.can_hide else None
        return replace(scene, fresh=self.fresh if visitor is None else last_look(match, visitor))

    def handle(self, action: object) -> Reply | None:
        viewer, match = self.viewer, self.viewer.match
        match action:
            case Play(decision, move, plan):
                fresh = len(match.events)
                viewer.play(decision, move, plan)
                self.fresh = fresh
            case Command.NEXT:
                viewer.tell_next()
            case Command.SKIP:
                viewer.skip()
            case Command.HINT:
                return self._hint()
            case Command.SHOW_CARDS if match.is_over:
                viewer.curtain.uncover(range(len(match.record.players)))
            case Command.SHOW_RESULTS if match.is_over:
                viewer.curtain.conceal()
            case Command.RESUME:
                pass
            case _ if isinstance(viewer, SharedViewer):
                return self._handle_at_terminal(viewer, action)
            case _:
                raise Refused("table-refused")
        return None

    def warning(self) -> str:
        return self.host.warning()

    def _handle_at_terminal(self, viewer: SharedViewer, action: object) -> Reply | None:
        """The curtain, and whatever is done for the whole table."""
        match action:
            case Command.LIFT:
                viewer.lift()
            case Command.HIDE:
                viewer.hide()
            case Command.DONE:
                viewer.leave()
            case Planned(cards):
                viewer.leave(cards)
            case Peek(seat):
                viewer.peek(seat)
            case Command.UNDO:
                return self._undo(viewer)
            case TakeBack(decision):
                self._take_back(decision)
            case Command.GIVE_UP:
                viewer.conceal()
                return Reply(build_scene.giving_up(self.bare_scene().perspective, viewer.match.humans))
            case Resign(seat):
                self.table.resign(viewer.device, seat)
                if (last := last_player(viewer.match)) in viewer.match.humans and last is not None:
                    return Reply(build_scene.last_player(self.bare_scene().perspective, last))
            case Command.STOP:
                self.table.stop(viewer.device)
            case Command.HURRY:
                self.table.hurried = True
            case Request():
                if action in (Request.SEATS, Request.PHONES):
                    viewer.conceal()
                self.host.request(action)
        return None

    def _hint(self) -> Reply:
        scene = self.scene()
        if not (offered := scene.shortcut("hint")) or offered.why_not:
            raise Refused("table-refused")
        move, reply = take_hint(self.viewer.match, self.host.judge(), scene, self.presenter)
        self.hinted = self.table.decision, move
        return reply

    def _undo(self, viewer: SharedViewer) -> Reply | None:
        """A player takes back their own private decision at will; any other needs the table's agreement."""
        if not (step := undo_point(viewer.match)):
            raise Refused("table-refused-stale")
        seat = decider(viewer.match, step)
        if viewer.curtain.can_hide and viewer.curtain.viewer == seat:
            self._take_back(self.table.decision)
            return None
        viewer.conceal()
        return Reply(build_scene.agreement(self.bare_scene().perspective, seat, self.table.decision))

    def _take_back(self, decision: int) -> None:
        self.table.take_back(self.viewer.device, decision)
        self.fresh = len(self.viewer.match.events)
