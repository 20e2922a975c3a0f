"""A game being played."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final, Protocol

from tui.match import seats
from tui.match.game import Judge
from tui.match.undo import decider, undo_point
from tui.table import build_scene
from tui.table.build_scene import after_the_game
from tui.table.controller import Preferences, Reply
from tui.table.curtain import last_look
from tui.table.hints import take_hint
from tui.table.presenter import Presenter
from tui.table.prompts import BotMove, Command, Peek, Planned, Play, Request, Resign
from tui.table.scene import Scene
from tui.table.table import BotTurn
from tui.table.viewer import Session

_STAND_IN: Final = "normal"
"""The level of the bot that plays on for whoever resigns."""


class Host(Protocol):
    """What lies beyond the table."""

    @property
    def tally(self) -> Mapping[str, int]:
        """The evening's wins, by name."""

    @property
    def other_game(self) -> str | None:
        """A game that this table could play next."""

    def judge(self) -> Judge:
        """For a hint."""

    def request(self, request: Request, /) -> None: ...

    def finished(self) -> None:
        """The results are about to be shown."""

    def warning(self) -> str:
        """Why the game is not being saved, if it is not."""


class GameController:
    def __init__(self, session: Session, presenter: Presenter, preferences: Preferences, host: Host) -> None:
        self.session, self.presenter, self.preferences, self.host = session, presenter, preferences, host
        self.fresh = 0
        """The first event since a person's last decision."""
        self.hinted: tuple[int, object] | None = None
        """The last decision for which a hint was given, and its move."""

    def scene(self) -> Scene:
        if told := self.telling():
            return told
        if self.session.stage == "over":
            return self._results()
        return build_scene.at_rest(self.bare_scene(), self.session, self.presenter)

    def telling(self) -> Scene | None:
        """The next event that is worth telling at this pace, if any is left."""
        session, settings = self.session, self.preferences.settings
        session.always_curtain = settings.always_curtain
        if settings.pace == "instant" or session.hurried:
            session.skip()
        while frame := session.narration.frame:
            scene = self.bare_scene()
            if entry := scene.journal.entry(frame.index):
                return build_scene.telling(scene, session, self.presenter, entry, settings.pace)
            session.tell_next()
        return None

    def bare_scene(self) -> Scene:
        """The table, with no question."""
        match, curtain, frame = self.session.match, self.session.curtain, self.session.narration.frame
        state, told = (frame.state, frame.index + 1) if frame else (match.state, len(match.events))
        words, settings = self.preferences.words, self.preferences.settings
        scene = build_scene.bare_scene(match, state, told, curtain, self.presenter, words, settings)
        viewer = curtain.viewer if curtain.can_hide else None
        return replace(scene, fresh=self.fresh if viewer is None else last_look(match, viewer))

    def handle(self, action: object) -> Reply | None:
        session = self.session
        match action:
            case Play(move, plan):
                self.fresh = len(session.match.events)
                session.play([move], plan)
            case Planned(cards):
                session.leave(cards)
            case BotMove(move):
                session.play([move])
            case Peek(seat):
                session.peek(seat)
            case Command.GIVE_UP:
                session.conceal()
                return Reply(build_scene.giving_up(self.bare_scene().perspective, session.match.humans))
            case Resign(seat):
                seats.hand_to_bot(session.match, seat, _STAND_IN, resigned=True)
                session.match.record.notes.seat_changes[-1].announced = True
                session.reseat()
            case Command.STOP:
                seats.stop(session.match)
                session.reseat()
            case Command.HURRY:
                session.hurried = True
            case Request():
                self.host.request(action)
            case Command.LIFT:
                session.lift()
            case Command.HIDE:
                session.hide()
            case Command.DONE:
                session.leave()
            case Command.NEXT:
                session.tell_next()
            case Command.SKIP:
                session.skip()
            case Command.HINT:
                move, reply = take_hint(session.match, self.host.judge(), self.scene(), self.presenter)
                self.hinted = session.decision, move
                return reply
            case Command.UNDO:
                return self._undo()
            case Command.TAKE_BACK:
                self._take_back()
            case Command.SHOW_CARDS:
                session.curtain.uncover(range(len(session.match.record.players)))
            case Command.SHOW_RESULTS:
                session.curtain.conceal()
        return None

    def bot_turn(self) -> BotTurn | None:
        return self.session.bot_turn()

    def warning(self) -> str:
        return self.host.warning()

    def _results(self) -> Scene:
        self.host.finished()
        return after_the_game(self.bare_scene(), self.session.match, self.host.tally, self.host.other_game)

    def _undo(self) -> Reply | None:
        """A player takes back their own private decision at will; any other needs the table's agreement."""
        session = self.session
        step = undo_point(session.match)
        assert step is not None
        seat = decider(session.match, step)
        if session.curtain.can_hide and session.curtain.viewer == seat:
            self._take_back()
            return None
        session.conceal()
        return Reply(build_scene.agreement(self.bare_scene().perspective, seat))

    def _take_back(self) -> None:
        step = undo_point(self.session.match)
        assert step is not None
        self.fresh = self.session.match.marks[step.at]
        self.session.take_back(step)
