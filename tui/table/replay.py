"""A game being replayed: both ways, by move or by round, as the public or a seat saw it, or with every card shown."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from tui.match.match import Match, Timeline, neighbour
from tui.table import build_scene
from tui.table.build_scene import shortcut
from tui.table.controller import Controller, Preferences, Reply
from tui.table.curtain import Curtain
from tui.table.presenter import AnyPerspective, Presenter
from tui.table.prompts import Choice, Command, Prompt, Request
from tui.table.scene import Scene
from tui.text.catalogue import Words


class Archive(Protocol):
    """The callbacks from a replay to the rest of the program."""

    def request(self, request: Request, /) -> None: ...

    def note_viewing(self, seat: int | None) -> str:
        """Keep word that an unfinished game's secrets are being shown. Returns why they may not be, if so."""


@dataclass(frozen=True)
class GoTo:
    moment: int


@dataclass(frozen=True)
class ShowSecrets:
    seat: int | None
    """`None` for everyone's."""


class ReplayController(Controller):
    def __init__(self, match: Match, presenter: Presenter, preferences: Preferences, archive: Archive) -> None:
        self.presenter, self._preferences, self._match, self._archive = presenter, preferences, match, archive
        self._timeline = Timeline(match)
        self._curtain = Curtain()
        self.moment = 0

    def scene(self) -> Scene:
        match, words, stops = self._match, self._preferences.words, self._timeline.decisions
        state, told = self._timeline.state(self.moment), match.marks[self.moment]
        scene = build_scene.bare_scene(
            match, state, told, self._curtain, self.presenter, words, self._preferences.settings
        )
        scene = replace(scene, fresh=match.marks[neighbour(stops, self.moment, -1)] if self.moment else 0)
        if self._curtain.waits_for is not None:
            shortcuts = [shortcut(words, "lift", Command.LIFT), shortcut(words, "back", Command.HIDE)]
            return replace(build_scene.curtained(scene, self._curtain.waits_for), shortcuts=shortcuts)
        first = next(filter(None, map(scene.journal.entry, range(scene.fresh, told))), None)
        return replace(
            scene,
            message=words("replay-at", number=stops.index(self.moment), count=len(stops) - 1),
            aside=first.told.text if first else "",
            shortcuts=self._shortcuts(scene),
        )

    def handle(self, action: object) -> Reply | None:
        match action:
            case GoTo(moment):
                self.moment = moment
            case ShowSecrets(seat):
                return self._show_secrets(seat)
            case Command.LIFT:
                self._curtain.lift()
            case Command.HIDE:
                self._curtain.conceal()
            case Request():
                self._archive.request(action)
        return None

    def _shortcuts(self, scene: Scene) -> list[Choice]:
        words, game, moment = self._preferences.words, self._match.game.NAME, self.moment
        decisions, rounds = self._timeline.decisions, self._timeline.rounds
        return [
            shortcut(words, "earlier", GoTo(neighbour(decisions, moment, -1))),
            shortcut(words, "later", GoTo(neighbour(decisions, moment, 1))),
            shortcut(words, "round-back", GoTo(neighbour(rounds, moment, -1)), f"back-{game}"),
            shortcut(words, "round-on", GoTo(neighbour(rounds, moment, 1)), f"on-{game}"),
            Choice("view", words("keys-view"), then=partial(_whose_view, scene.perspective, self._match.is_over)),
            shortcut(words, "back", Request.LEAVE, "close"),
            *[shortcut(words, "hide", Command.HIDE)] * self._curtain.can_hide,
            *build_scene.pages(scene.perspective),
            *build_scene.overview(scene.perspective, self.presenter),
            shortcut(words, "home", GoTo(0)),
            shortcut(words, "end", GoTo(decisions[-1])),
        ]

    def _show_secrets(self, seat: int | None) -> Reply | None:
        unfinished = not self._match.is_over
        if unfinished and (refusal := self._archive.note_viewing(seat)):
            return Reply(notice=refusal)
        if seat is None:
            self._curtain.uncover(range(len(self._match.record.players)))
        elif unfinished:
            self._curtain.drop(seat)
        else:
            self._curtain.uncover([seat])
        return None


def _whose_view(perspective: AnyPerspective, is_over: bool) -> Prompt:
    words = perspective.words
    choices = [Choice("view:public", words("replay-public"), action=Command.HIDE)]
    for seat in (*range(len(perspective.players)), None):
        key, label = f"view:{seat}", words("replay-all") if seat is None else perspective.name(seat)
        if is_over:
            choices.append(Choice(key, label, action=ShowSecrets(seat)))
        else:
            choices.append(Choice(key, label, then=partial(_are_you_sure, words, seat)))
    return Prompt(words("replay-whose"), choices)


def _are_you_sure(words: Words, seat: int | None) -> Prompt:
    choices = [
        Choice("sure:no", words("replay-no"), words("replay-told"), action=Command.RESUME),
        Choice("sure:yes", words("replay-yes"), words("replay-told"), action=ShowSecrets(seat)),
    ]
    return Prompt(words("replay-unfinished"), choices)
