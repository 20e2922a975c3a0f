"""From one game to the next: for the same table at once, or through the set-up."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from tui.games.registry import GAMES
from tui.match import seats
from tui.match.match import Match, generator
from tui.match.players import Player
from tui.match.record import Record, Series
from tui.match.record_files import read_record
from tui.match.saves import RECENT, Save, list_saves
from tui.match.settings import saves_folder
from tui.menus.context import Context, NewGame, Resume
from tui.menus.setup import SetupForm
from tui.table.variants import Value
from tui.text.problems import Problem

_SAME_MATCH = "match"


def other_game(record: Record) -> str | None:
    """Another game that seats this table."""
    fitting = (name for name in GAMES if name != record.game and len(record.players) in GAMES[name].rules().SEATS)
    return next(fitting, None)


def next_game(match: Match, seed: int, other: str | None = None) -> NewGame:
    """The next player starts. In a series, its next game."""
    game = _proposed(match, seed, other)
    if game.series:
        seats.note_continued(match)
    return game


def _proposed(match: Match, seed: int, other: str | None = None) -> NewGame:
    game, record, running = match.game, match.record, match.record.notes.series
    starter = game.to_act(game.load(record.start, setup=record.setup, log=lambda event: None))
    first = (starter + 1) % len(record.players) if isinstance(starter, int) else 0
    seed = generator(seed, "rematch", 0).getrandbits(64)
    setups = {**(running.setups if running else {}), record.game: dict(GAMES[record.game].variants().again(record))}
    if following := None if other else seats.following(match):
        following = replace(following, setups={name: setups[name] for name in following.games[1:] if name in setups})
    name = other or (following.games[0] if following else record.game)
    setup = setups[name] if name in setups else GAMES[name].variants().from_options({}, "play")
    return NewGame(name, seats.next_players(record), first, setup, seed, following, record.notes.hints_allowed)


class NextGameForm(SetupForm):
    """The set-up between two games, filled in as a rematch would be. Going back returns to the results."""

    def __init__(self, context: Context, save: Save, seed: int) -> None:
        self._save, self._next = save, _proposed(save.match, seed)
        game = self._next
        super().__init__(context, game.game, game.setup, game.seed, game.players)
        self.seating.starter, self.seating.keeps_starter = self.seating.seats[game.first], True
        self._length, self._hints = _SAME_MATCH if game.series else self._length, "on" if game.hints else "off"

    def title(self) -> str:
        words = self._context.words
        return words("setup-title-next", game=words(f"common-game-{self.game}"))

    def back(self) -> None:
        self._context.go(Resume(self._save))

    def start(self) -> None:
        super().start()
        if self._length == _SAME_MATCH:
            seats.note_continued(self._save.match)
            self._save.close()

    def _lengths(self) -> list[Value]:
        if not (series := self._next.series):
            return super()._lengths()
        words = self._context.words
        players = [each for each in self.seating.checked() if isinstance(each, Player)]
        wins = zip(players, self._wins(series, players), strict=True)
        score = ", ".join(words("table-wins", name=player.name, count=round(won, 2)) for player, won in wins)
        label, detail = (
            words("setup-length-match", target=series.target),
            words("setup-length-match-detail", wins=score),
        )
        return [Value(_SAME_MATCH, label, detail), *super()._lengths()]

    def _series(self, players: Sequence[Player]) -> Series | None:
        if self._length == _SAME_MATCH and (series := self._next.series):
            return replace(series, wins=self._wins(series, players))
        return super()._series(players)

    def _wins(self, series: Series, players: Sequence[Player]) -> list[float]:
        """Those who stay keep their wins, wherever they now sit."""
        wins = {player.name.casefold(): won for player, won in zip(self._next.players, series.wins, strict=True)}
        return [wins.get(player.name.casefold(), 0) for player in players]


def has_new_cards(record: Record) -> bool:
    """Whether a game has cards beyond the usual ones that someone at its table has not played with lately."""
    unfamiliar = GAMES[record.game].variants().unfamiliar
    cards = unfamiliar(record)
    unmet = {player.name: cards for player in record.players if cards and not player.bot}
    for summary in list_saves(saves_folder(), GAMES)[:RECENT] if unmet else ():
        if summary.game == record.game and summary.progress > 1 and not summary.problem:
            with suppress(Problem):
                met = unfamiliar(read_record(summary.path, GAMES))
                unmet |= {each.name: unmet[each.name] - met for each in summary.players if each.name in unmet}
        if not any(unmet.values()):
            break
    return any(unmet.values())
