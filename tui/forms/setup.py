"""Setting up a game: the seats, who starts, and the game's own rows."""

from contextlib import suppress
from functools import partial
from typing import Final

from tui.forms.context import Context
from tui.forms.destinations import Help, NewGame, Over
from tui.forms.form import Form, Row
from tui.forms.picking import Picking
from tui.forms.regulars import Regulars
from tui.forms.seating import Seating
from tui.games.registry import GAMES
from tui.match.game import Setup
from tui.match.players import Player
from tui.match.record import Series
from tui.match.seeds import fresh_seed, generator
from tui.play.launch import Menu
from tui.scenes.variants import Field, Value
from tui.text.problems import Problem
from tui.text.sanitize import clean

_AT_RANDOM: Final = "random"
_SINGLE: Final = "single"
_TARGETS: Final = (2, 3, 5)
"""The wins that a series may be played to."""


class SetupForm(Form):
    """The rows are what is left to choose once `seating` is filled."""

    def __init__(self, context: Context, game: str, given: Setup, seed: int | None) -> None:
        self._context, self._game, self._seed = context, game, fresh_seed() if seed is None else seed
        self._rules = GAMES[game].variants().form(given)
        self.regulars = Regulars()
        self.seating = Seating(context.words, GAMES[game].rules().SEATS, self.regulars.last_table)
        self._length, self._hints = _SINGLE, "off"

    def title(self) -> str:
        words = self._context.words
        return words("setup-title", game=words(f"common-game-{self._game}"))

    def rows(self) -> list[Row]:
        return [
            self._starter_row(),
            *map(self._rule_row, self._rules.fields(self._context.words)),
            self._length_row(),
            self._hints_row(),
        ]

    def back(self) -> None:
        self._context.go(Menu())

    def help(self) -> Help:
        """The rules as they are set so far."""
        with suppress(Problem):
            return Help(self._game, self._rules.setup())
        return Help(self._game)

    def start(self) -> None:
        """Raises `Problem` for a bad name, or for rules that cannot be played."""
        seating, players = self.seating, list[Player]()
        for result in seating.checked():
            if isinstance(result, Problem):
                raise result
            players.append(result)
        starter = seating.starter or generator(self._seed, "starter", 0).choice(seating.seats)
        setup, series = self._rules.setup(), self._series(len(players))
        self._rules.remember()
        self._context.go(
            NewGame(self._game, players, seating.seats.index(starter), setup, self._seed, series, self._hints == "on")
        )

    def _starter_row(self) -> Row:
        words, seating = self._context.words, self.seating
        values = [Value(str(index), clean(seat.name)) for index, seat in enumerate(seating.seats)]
        return Row(
            words(f"setup-starts-{self._game}"),
            words(f"setup-starts-{self._game}-detail"),
            values=[*values, Value(_AT_RANDOM, words("setup-at-random"))],
            chosen=[str(seating.seats.index(seating.starter)) if seating.starter else _AT_RANDOM],
            choose=self._choose_starter,
        )

    def _choose_starter(self, chosen: str) -> None:
        self.seating.starter = None if chosen == _AT_RANDOM else self.seating.seats[int(chosen)]

    def _length_row(self) -> Row:
        words = self._context.words
        values = [Value(_SINGLE, words("setup-length-single"), words("setup-length-single-detail"))]
        values += [
            Value(f"{kind} {target}", *(words(f"setup-length-{kind}{key}", target=target) for key in ("", "-detail")))
            for kind in ("one", "all")
            for target in _TARGETS
        ]
        return Row(
            words("setup-length"), values=values, chosen=[self._length], choose=partial(setattr, self, "_length")
        )

    def _hints_row(self) -> Row:
        words = self._context.words
        values = [Value(value, words(f"settings-{value}")) for value in ("off", "on")]
        choose = partial(setattr, self, "_hints")
        return Row(
            words("setup-hints"), words("setup-hints-detail"), values=values, chosen=[self._hints], choose=choose
        )

    def _series(self, seats: int) -> Series | None:
        """Raises `Problem` if one of its games cannot seat so many."""
        if self._length == _SINGLE:
            return None
        kind, target = self._length.split()
        games = [self._game, *(game for game in GAMES if game != self._game and kind == "all")]
        for game in games:
            if seats not in GAMES[game].rules().SEATS:
                raise Problem("setup-length-crowded", game=Problem(f"common-game-{game}"), count=seats)
        return Series(int(target), games, [0] * seats)

    def _rule_row(self, field: Field) -> Row:
        change = partial(self._rules.set, field.key)
        row = partial(Row, field.label, field.detail, values=field.values, chosen=field.chosen)
        if not field.values:
            return row(run=partial(change, ()))
        if field.count == 1:
            return row(choose=lambda chosen: change([chosen]))
        return row(run=lambda: self._context.go(Over(Picking(self._context, field, change))))
