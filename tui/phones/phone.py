"""One person's phone at one table: its scene, its half-made move, and the moves that it has chosen ahead."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote

from tui.drawing.tiles import Tile, Upcoming, Zone
from tui.games.registry import GAMES
from tui.match.settings import Settings
from tui.table.controller import Preferences, Reply
from tui.table.curtain import last_look
from tui.table.game import GameController, Host
from tui.table.prompts import Choice, Command, Play, Prompt
from tui.table.scene import Scene
from tui.table.table import Refused
from tui.table.viewer import SeatViewer, Viewer
from tui.text.problems import Problem


class Step(NamedTuple):
    """One question of a move."""

    prompt: Prompt
    paths: Mapping[str, str]
    """By key, what names each choice in a form: the way to it from the first question."""
    chosen: Choice | None

    @property
    def path(self) -> str:
        return self.paths[self.chosen.key] if self.chosen else ""


@dataclass
class Moment:
    """What a phone shows now. Each part is worked out once, and only if it is needed."""

    phone: "Phone"
    scene: Scene

    @cached_property
    def zones(self) -> Sequence[Zone]:
        return self.phone.layout.zones(self.scene.perspective)

    @cached_property
    def tiles(self) -> dict[str, Tile]:
        return {key: tile for zone in self.zones for key, tile in zone.keyed.items()}

    @property
    def is_turn(self) -> bool:
        return self.scene.decision is not None

    @cached_property
    def upcoming(self) -> Sequence[Upcoming]:
        is_waiting = not self.is_turn and self.phone.viewer.stage != "over"
        return self.phone.layout.upcoming(self.scene.perspective) if is_waiting else ()

    @cached_property
    def topic(self) -> str | None:
        """That of the decision at hand, or else of the one that is being prepared."""
        if self.is_turn:
            return self.phone.layout.topic(self.scene.perspective) or self.phone.decision
        return next((each.topic for each in self.upcoming if each.topic == self.phone.preparing), None)

    def prompt(self, topic: str | None) -> Prompt | None:
        if self.is_turn:
            return self.scene.prompt
        ahead = next((each for each in self.upcoming if each.topic == topic), None)
        return self.phone.controller.presenter.prompt(ahead.perspective()) if ahead else None

    def steps(self, prompt: Prompt | None, path: str) -> Iterator[Step]:
        """As far as a path still leads. After the first question, an only answer needs no tap."""
        before = ""
        while prompt:
            paths = {choice.key: f"{before}/{self._name(choice)}" for choice in prompt.choices}
            chosen = next((each for each in prompt.choices if f"{path}/".startswith(f"{paths[each.key]}/")), None)
            if before and len(prompt.choices) == 1 and not prompt.choices[0].then:
                chosen = prompt.choices[0]
            yield (step := Step(prompt, paths, chosen))
            prompt, before = chosen.then() if chosen and chosen.then and not chosen.why_not else None, step.path

    def path_to(self, prompt: Prompt, keys: Sequence[str]) -> str:
        path = ""
        for key in keys:
            path = [*self.steps(prompt, path)][-1].paths.get(key, path)
        return path

    def _name(self, choice: Choice) -> str:
        tile = self.tiles.get(choice.key)
        return quote(tile.alias if tile and tile.alias else choice.key, safe=":")


class Phone:
    def __init__(self, viewer: SeatViewer, terminal: Viewer, host: Host, table_wide: Preferences, game: int) -> None:
        """`game` tells this table from any other at which the phone has sat."""
        self.viewer, self.seat, self.entry = viewer, viewer.curtain.shown[0], GAMES[viewer.match.game.NAME]
        self.layout, self.words = self.entry.phone(), table_wide.words
        self.controller = GameController(viewer, self.entry.presenter(), self, host)
        self.paths: dict[str, str] = {}
        """By topic, what has been chosen so far."""
        self.preparing: str | None = None
        self.reading: str | None = None
        """The key of the tile that was tapped to be read."""
        self.is_covered = False
        self._terminal, self._table_wide, self._game = terminal, table_wide, game
        self._refusal: tuple[str, Problem] | None = None
        self._hint: tuple[str, Reply] | None = None
        self._played = ("", "")

    @property
    def settings(self) -> Settings:
        return self._table_wide.settings

    @property
    def decision(self) -> str:
        """What names the decision at hand in a form."""
        return f"{self._game}-{self.viewer.table.decision}"

    @property
    def refusal(self) -> str:
        return self._refusal[1].word(self.words) if self._refusal and self._refusal[0] == self.decision else ""

    @property
    def tip(self) -> str:
        return self._hint[1].tip if self._hint and self._hint[0] == self.decision else ""

    @property
    def since(self) -> int:
        """The index of the first event since this player last decided."""
        return last_look(self.viewer.match, self.seat)

    def moment(self) -> Moment:
        """An event reaches the phone when the terminal tells it."""
        told = None if self.settings.pace == "instant" else self._terminal.narration.frame
        while (frame := self.viewer.narration.frame) and (told is None or frame.index < told.index):
            self.viewer.tell_next()
        if self.viewer.stage == "over":
            self.controller.host.finished()
        return Moment(self, self.controller.scene())

    def tap(self, form: Mapping[str, str]) -> None:
        """Do what a button stands for. Only `confirm` plays, and only the decision that its form names."""
        moment, was_reading = self.moment(), self.reading
        self.reading = self._refusal = None
        try:
            match form:
                case {"confirm": path}:
                    self._confirm(moment, form.get("decision", ""), path)
                case {"choose": path} if moment.topic:
                    self.paths[moment.topic] = path
                case {"read": key} if key in moment.tiles and key != was_reading:
                    self.reading = None if self._start_with(moment, key) else key
                case {"prepare": topic}:
                    self.preparing = topic
                case {"cover": answer}:
                    self.is_covered = answer == "on"
                case {"hint": _}:
                    self._take_hint(moment)
        except Refused as refusal:
            self._refusal = self.decision, refusal

    def _confirm(self, moment: Moment, decision: str, path: str) -> None:
        if decision != self.decision:
            raise Refused("phones-played-once" if (decision, path) == self._played else "table-refused-stale")
        steps = [*moment.steps(moment.scene.prompt, path)] if moment.is_turn else []
        choice = steps[-1].chosen if steps and steps[-1].path == path else None
        if not (choice and moment.topic) or choice.why_not or choice.move is None:
            raise Refused("table-refused")
        self.paths.pop(moment.topic, None)
        self.controller.handle(Play(self.viewer.table.decision, choice.move, choice.plan))
        self._played, self.preparing = (decision, path), None

    def _start_with(self, moment: Moment, key: str) -> bool:
        """A tap on a card of the hand chooses it, if just one move that is open or can be prepared starts so."""
        if not any(key in zone.keyed for zone in moment.zones if zone.kind == "cards"):
            return False
        for topic in [moment.topic] if moment.is_turn else [each.topic for each in moment.upcoming]:
            prompt = moment.prompt(topic)
            assert prompt is not None
            assert topic is not None
            ways = [[key]] if prompt.choice(key) else [[each.key, key] for each in prompt.choices if _leads(each, key)]
            if len(ways) == 1:
                self.paths[topic], self.preparing = moment.path_to(prompt, ways[0]), topic
                return True
        return False

    def _take_hint(self, moment: Moment) -> None:
        """It is worked out once for a decision, however often it is asked for."""
        if not (moment.is_turn and moment.topic and moment.scene.prompt):
            raise Refused("table-refused")
        if not (self._hint and self.tip):
            self._hint = self.decision, self.controller.handle(Command.HINT) or Reply()
        self.paths[moment.topic] = moment.path_to(moment.scene.prompt, self._hint[1].path)


def _leads(choice: Choice, key: str) -> bool:
    following = choice.then().choice(key) if choice.then and not choice.why_not else None
    return bool(following and not following.why_not)
