"""Joins a review to its workers, and to the copy in which a decision is tried again."""

from msgspec.structs import replace

from tui.controllers.review import ReviewController
from tui.forms.context import Context
from tui.forms.destinations import ReviewGame
from tui.forms.hosts import help_for
from tui.games.registry import GAMES
from tui.match.match import Match
from tui.match.players import Player
from tui.match.record import Notes
from tui.match.seats import players_after
from tui.play import launch
from tui.review.analysis import Analysis
from tui.saves.save import Save
from tui.scenes.actions import Request
from tui.storage.locations import saves_folder


class ReviewHost:
    def __init__(self, context: Context, review: ReviewGame) -> None:
        self._context, self._review, entry = context, review, GAMES[review.match.game.NAME]
        self._analysis = Analysis(review.match, entry, review.seed)
        self.controller = ReviewController(self._analysis, entry.presenter(), context, self)
        self._analysis.start()

    def request(self, request: Request) -> None:
        self._context.go(help_for(self._review.match.record) if request is Request.HELP else self._review.back)

    def try_again(self, moment: int, seat: int) -> None:
        match = self._review.match
        players = [
            Player(player.name, None if other == seat else player.bot or "normal")
            for other, player in enumerate(players_after(match, match.marks[moment]))
        ]
        blind = {number: text for number, text in match.record.notes.blind.items() if number <= moment}
        notes = Notes(blind=blind, practice=True)
        record = replace(match.record, players=players, moves=match.record.moves[:moment], notes=notes, raw={})
        self._context.go(launch.Resume(Save.create(Match(match.game, record), saves_folder())))

    def close(self) -> None:
        self._analysis.stop()
