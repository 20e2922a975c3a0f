"""A game being played: what each command does at each stage of the session."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from tui.match.automatic import thought
from tui.match.match import Step
from tui.match.undo import decider, undo_point
from tui.play.controller import Controller, Preferences, Think, Wait
from tui.scenes import journal, menus, pacing, stages
from tui.scenes.presenter import EventText, Presenter
from tui.scenes.prompts import Prompt
from tui.scenes.scene import Scene
from tui.session.session import Session


class Host(Protocol):
    """What lies beyond the table."""

    @property
    def tally(self) -> Mapping[str, int]:
        """The evening's wins, by name."""

    def request(self, command: str) -> None:
        """One of `help`, `settings`, `rematch`, `replay` and `leave`."""

    def finished(self) -> None:
        """The results are about to be shown."""

    def warning(self) -> str:
        """Why the game is not being saved, if it is not."""


class GameController(Controller):
    def __init__(self, session: Session, presenter: Presenter, preferences: Preferences, host: Host) -> None:
        super().__init__(presenter, preferences)
        self.session = session
        self.host = host
        self._told: EventText | None = None
        self._fresh = 0
        """The first event since a human's last decision."""
        self._cards_shown = False
        self._at_sea = False
        self.show()

    def compose(self) -> Scene:
        session, settings = self.session, self.preferences.settings
        session.always_curtain = settings.always_curtain
        if settings.pace == "instant":
            session.skip()
        while frame := session.frame:
            scene = self._bare_scene()
            if entry := journal.entry(session.match, self.presenter, scene.perspective, frame.index):
                self._told = entry.told
                keys = ["confirm:next", "back:skip"] if settings.pace == "step" else ["confirm:skip"]
                keys += ["hide"] * session.can_hide
                return replace(scene, message=entry.told.text, lit=entry.told.lit, keys=[*keys, "journal"])
            session.tell_next()
        return self._at_rest()

    def pending(self) -> Wait | Think | None:
        session = self.session
        if self.reader or self.picker.prompt:
            return None
        if session.stage == "telling" and self._told:
            seconds = pacing.seconds(self._told, self.preferences.settings.pace)
            return None if seconds is None else Wait(seconds, partial(self._do, session.tell_next))
        if session.stage == "thinking" and (level := session.match.record.players[session.seat].bot):
            return Think(partial(thought, session.match, level, session.seed), self._play_for_bot)
        return None

    def warning(self) -> str:
        return self.host.warning()

    def announce(self, text: str) -> None:
        """Tell the table something that must be acknowledged before play goes on."""
        if text:
            self.picker.push(menus.announcement(self.words, text, self.picker.pop))

    def play(self, move: Any) -> None:
        self._fresh = len(self.session.match.events)
        self._do(self.session.play, [move])

    def act(self, command: str) -> None:
        session = self.session
        if command in ("help", "settings", "rematch", "replay", "leave"):
            self.host.request(command)
        elif command == "hide" and session.can_hide:
            self._do(session.hide)
        elif session.stage == "telling":
            self._act_while_telling(command)
        elif session.stage == "over":
            if command in ("cards", "results") or (command == "back" and self._cards_shown):
                self._cards_shown = command == "cards"
                self.show()
        elif command == "lift" and session.stage == "curtain" and not self.picker.prompt:
            self._do(session.lift)
        elif command == "done" or (command == "back" and (session.peeking or session.stage == "reading")):
            self._do(session.leave)
        elif command == "back":
            self.picker.push(self._pause_menu())
        elif command == "in-private":
            self._do(session.peek, session.seat)
        elif command == "as-prepared":
            self._play_prepared()
        elif command == "resume":
            self.show()
        elif command in self._extras():
            {"peek": self._ask_who_peeks, "prepare": self._prepare, "undo": self._undo, "sea": self._sea}[command]()

    def _do(self, change: Callable[..., object], *args: Any) -> None:
        change(*args)
        self._at_sea = False
        self.show()

    def _at_rest(self) -> Scene:
        """The scene once every event has been told."""
        if self.session.stage == "over":
            return self._results()
        scene = stages.staged(self._bare_scene(), self.session, self.presenter, self.act)
        return replace(scene, keys=self._footer(scene))

    def _bare_scene(self) -> Scene:
        session = self.session
        viewer = session.viewer
        seats = [] if viewer is None else [viewer]
        scene = stages.bare_scene(session, self.presenter, self.words, self.preferences.settings, seats)
        if self._at_sea and (overview := self.presenter.overview(scene.perspective)):
            scene = replace(scene, board=overview)
        if viewer is None or session.solo is not None:
            return replace(
                scene, fresh=self._fresh, badge=scene.badge if viewer is None else scene.perspective.name(viewer)
            )
        return replace(scene, fresh=session.last_look(viewer))

    def _results(self) -> Scene:
        self.host.finished()
        everyone = list(range(len(self.session.match.record.players))) if self._cards_shown else []
        scene = stages.bare_scene(self.session, self.presenter, self.words, self.preferences.settings, everyone)
        commands = ("rematch", "results" if self._cards_shown else "cards", "replay", "leave")
        prompt = menus.after_the_game(scene.perspective, self.host.tally, commands, self.act)
        keys = ["left:choose", "confirm", "journal"]
        if self._cards_shown:
            return replace(scene, prompt=replace(prompt, first="end:results"), fresh=self._fresh, keys=[*keys, "look"])
        board = self.presenter.results
        return replace(scene, prompt=prompt, board=board, full=True, landmarks=(), fresh=self._fresh, keys=keys)

    def _extras(self, scene: Scene | None = None) -> list[str]:
        """The commands on offer besides the decision itself."""
        session, perspective = self.session, (scene or self.scene).perspective
        extras = []
        if session.viewer is None and session.match.humans:
            extras.append("peek")
        if session.can_hide and self.presenter.preparation(perspective, self._keep_prepared):
            extras.append("prepare")
        if self.presenter.overview(perspective):
            extras.append("sea")
        return [*extras, "undo"] if session.match.humans else extras

    def _footer(self, scene: Scene) -> list[str]:
        session = self.session
        keys = ["lift"] if session.stage == "curtain" else ["confirm"] if scene.prompt else []
        keys.append("back" if session.peeking or session.stage == "reading" else "back:menu")
        keys += ["hide"] * session.can_hide
        keys += [extra for extra in self._extras(scene) if extra != "undo" or self._can_undo()]
        keys = ["sea:fight" if key == "sea" and self._at_sea else key for key in keys]
        keys += ["journal", *["memory"] * scene.perspective.memory_aid, "look"]
        return keys

    def _can_undo(self) -> bool:
        return undo_point(self.session.match) is not None

    def _pause_menu(self) -> Prompt:
        memory = ["memory"] * self.scene.perspective.memory_aid
        commands = ["resume", *self._extras(), "journal", *memory, "settings", "leave"]
        return menus.pause(self.words, commands, self._from_pause)

    def _from_pause(self, command: str) -> None:
        self.picker.pop()
        self.command(command)

    def _act_while_telling(self, command: str) -> None:
        if command == "confirm" and self.preferences.settings.pace == "step":
            self._do(self.session.tell_next)
        elif command in ("confirm", "back", "undo"):
            self._do(self.session.skip)
            if command == "undo":
                self.act(command)

    def _play_for_bot(self, move: Any) -> None:
        self._do(self.session.play, [move])

    def _play_prepared(self) -> None:
        self._fresh = len(self.session.match.events)
        played = self.session.play_prepared()
        self.show()
        if not played:
            self.notice = self.words("table-nothing-prepared")

    def _ask(self, prompt: Prompt) -> None:
        """Put a question of the table's own, in place of any half-made move."""
        self.show()
        self.picker.push(prompt)

    def _ask_who_peeks(self) -> None:
        session = self.session
        self._ask(
            menus.who_peeks(self.scene.perspective, session.match.humans, session.seat, partial(self._do, session.peek))
        )

    def _prepare(self) -> None:
        if prompt := self.presenter.preparation(self.scene.perspective, self._keep_prepared):
            self._at_sea = False
            self._ask(prompt)

    def _keep_prepared(self, occasion: str, cards: list[str] | None) -> None:
        self._do(self.session.prepare, occasion, cards)

    def _sea(self) -> None:
        self._at_sea = not self._at_sea
        self.show()

    def _undo(self) -> None:
        session = self.session
        step = undo_point(session.match)
        if step is None:
            self.notice = self.words(f"table-no-undo-{session.match.undo_bar or 'start'}")
            return
        seat = decider(session.match, step)
        if session.can_hide and session.viewer == seat:
            self._take_back(step)
            return
        session.conceal()
        self.show()
        agree = partial(self._take_back, step)
        self._ask(menus.agreement(self.scene.perspective, seat, session.solo is not None, agree, self.act))

    def _take_back(self, step: Step) -> None:
        self._fresh = self.session.match.marks[step.at]
        self._do(self.session.take_back, step)
