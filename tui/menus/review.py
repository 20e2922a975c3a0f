"""The hosts of a review, and of the copy in which a decision is tried again."""

from msgspec.structs import replace

from tui.analysis.review import Analysis
from tui.match.match import Match
from tui.match.players import Player
from tui.match.record import Notes
from tui.match.saves import Save
from tui.match.seats import players_after
from tui.match.settings import saves_folder
from tui.menus.context import Context, Practise
from tui.menus.hosts import GameHost, Host
from tui.table.review import ReviewController


class ReviewHost(Host):
    def __init__(self, context: Context, match: Match, seed: int) -> None:
        super().__init__(context, match)
        self._analysis = Analysis(match, self.entry, seed)
        self.controller = ReviewController(self._analysis, self.entry.presenter(), context, self)
        self._analysis.start()

    def try_again(self, moment: int, seat: int) -> None:
        match = self.match
        players = [
            Player(player.name, None if other == seat else player.bot or "normal")
            for other, player in enumerate(players_after(match, match.marks[moment]))
        ]
        blind = {number: text for number, text in match.record.notes.blind.items() if number <= moment}
        notes = Notes(blind=blind, practice=True)
        record = replace(match.record, players=players, moves=match.record.moves[:moment], notes=notes, raw={})
        self.context.go(Practise(Save.create(Match(match.game, record), saves_folder())))

    def close(self) -> None:
        self._analysis.stop()


class PracticeHost(GameHost):
    """The copy lies over its review, to which leaving goes back."""
