"""A game being replayed: both ways, by move or by round, as the public or a seat saw it, or with every card shown."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Final, Protocol

from tui.match.match import Match
from tui.match.timeline import Timeline, neighbour
from tui.play.controller import Controller, Preferences
from tui.scenes import journal, stages
from tui.scenes.perspective import perspective_of
from tui.scenes.presenter import Presenter
from tui.scenes.prompts import Choice, Prompt
from tui.scenes.scene import Scene

_STEPS: Final = {
    "left": "earlier",
    "right": "later",
    "confirm": "later",
    "up": "round-back",
    "down": "round-on",
    "page-up": "round-back",
    "page-down": "round-on",
}
"""What the keys do while no question is open and nothing is being inspected."""


class Archive(Protocol):
    """What lies beyond the replay."""

    def request(self, command: str) -> None:
        """`help` or `leave`."""

    def note_viewing(self, seat: int | None) -> str:
        """Keep word that an unfinished game's secrets are being shown. Returns why they may not be, if so."""


class ReplayController(Controller):
    def __init__(self, match: Match, presenter: Presenter, preferences: Preferences, archive: Archive) -> None:
        super().__init__(presenter, preferences)
        self._match, self._archive = match, archive
        self._timeline = Timeline(match)
        self.moment = 0
        self._seats: Sequence[int] = ()
        """Whose secrets are shown."""
        self._curtain: int | None = None
        self.show()

    def compose(self) -> Scene:
        match, words, stops = self._match, self.words, self._timeline.decisions
        told = match.marks[self.moment]
        state, memory_aid = self._timeline.state(self.moment), self.preferences.settings.memory_aid
        perspective = replace(perspective_of(match, state, told, self._seats, words, memory_aid), prepared={})
        fresh = match.marks[neighbour(stops, self.moment, -1)] if self.moment else 0
        first = next(
            filter(None, (journal.entry(match, self.presenter, perspective, i) for i in range(fresh, told))), None
        )
        game = match.game.NAME
        scene = Scene(
            perspective=perspective,
            title=stages.title(words, game, self.presenter.status(perspective)),
            badge=stages.badge(perspective),
            board=self.presenter.draw,
            journal=partial(journal.backwards, match, self.presenter, perspective, told),
            fresh=fresh,
            landmarks=self.presenter.landmarks(perspective),
            message=words("replay-at", number=stops.index(self.moment), count=len(stops) - 1),
            aside=first.told.text if first else "",
            keys=[
                "earlier",
                "later",
                f"round-back:back-{game}",
                f"round-on:on-{game}",
                "view",
                "back:close",
                "journal",
                *["hide"] * bool(self._seats),
            ],
        )
        if self._curtain is None:
            return scene
        name = perspective.name(self._curtain)
        message, aside = words("table-pass-to", name=name), words("table-look-away")
        return replace(scene, curtain=self._curtain, keys=["lift", "back"], message=message, aside=aside)

    def command(self, command: str) -> None:
        stepping = not (self.reader or self.picker.prompt or self.picker.looking)
        super().command(_STEPS.get(command, command) if stepping else command)

    def act(self, command: str) -> None:
        timeline = self._timeline
        moments = {
            "earlier": neighbour(timeline.decisions, self.moment, -1),
            "later": neighbour(timeline.decisions, self.moment, 1),
            "round-back": neighbour(timeline.rounds, self.moment, -1),
            "round-on": neighbour(timeline.rounds, self.moment, 1),
            "home": 0,
            "end": timeline.decisions[-1],
        }
        if command == "help":
            self._archive.request(command)
        elif command == "hide" or (command == "back" and self._curtain is not None):
            self._view(())
        elif self._curtain is not None:
            if command == "lift":
                self._view([self._curtain])
        elif command == "back":
            self._archive.request("leave")
        elif command == "view":
            self.show()
            self.picker.push(self._whose_view())
        elif command in moments:
            self.moment = moments[command]
            self.show()

    def _view(self, seats: Sequence[int], curtain: int | None = None) -> None:
        self._seats, self._curtain = seats, curtain
        self.show()

    def _whose_view(self) -> Prompt:
        words, perspective = self.words, self.scene.perspective
        choices = [Choice("view:public", words("replay-public"), run=partial(self._view, ()))]
        for seat in (*range(len(perspective.players)), None):
            label = words("replay-all") if seat is None else perspective.name(seat)
            if self._match.to_act is None:
                choices.append(Choice(f"view:{seat}", label, run=partial(self._show_secrets, seat)))
            else:
                choices.append(Choice(f"view:{seat}", label, then=partial(self._are_you_sure, seat)))
        return Prompt(words("replay-whose"), choices)

    def _are_you_sure(self, seat: int | None) -> Prompt:
        words = self.words
        choices = [
            Choice("sure:no", words("replay-no"), words("replay-told"), run=self.show),
            Choice("sure:yes", words("replay-yes"), words("replay-told"), run=partial(self._show_secrets, seat)),
        ]
        return Prompt(words("replay-unfinished"), choices)

    def _show_secrets(self, seat: int | None) -> None:
        unfinished = self._match.to_act is not None
        if unfinished and (refusal := self._archive.note_viewing(seat)):
            self.show()
            self.notice = refusal
        elif seat is None:
            self._view(range(len(self._match.record.players)))
        else:
            self._view(() if unfinished else [seat], seat if unfinished else None)
