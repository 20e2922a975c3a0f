"""Setting up a game: the regulars, the seats, who starts, and the game's own rows."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import count
from typing import Final

from tui.games.registry import GAMES
from tui.match.aliases import Aliases, alike
from tui.match.game import Setup
from tui.match.match import Match, fresh_seed, generator
from tui.match.players import BOT_NAMES, LEVELS, Player, bot_name, check_name
from tui.match.record import Series
from tui.match.saves import RECENT, Summary, list_saves
from tui.match.settings import saves_folder
from tui.menus.context import Back, Context, Help, Menu, NewGame, Over
from tui.menus.form import Form, Row
from tui.menus.previews import CardList, Preview
from tui.table.variants import Field, Value
from tui.text.catalogue import Words
from tui.text.problems import Problem
from tui.text.sanitize import clean

_OPPONENTS: Final = 3


class Regulars:
    """Saves are read from the newest, and only as far as each answer needs."""

    def __init__(self) -> None:
        self._saves = list_saves(saves_folder(), GAMES)[:RECENT]

    @cached_property
    def last_game(self) -> str:
        return next((save.game for save in self._saves if save.game), next(iter(GAMES)))

    @cached_property
    def last_table(self) -> tuple[Player, ...]:
        """The latest with several people, since playing alone has its own entry; else the latest with one."""
        tables = (save.table for least in (2, 1) for save in self._saves if len(_people(save)) >= least)
        return next(tables, ())

    @cached_property
    def names(self) -> list[str]:
        """From the most recent."""
        return list(dict.fromkeys(name for save in self._saves for name in _people(save)))

    def meant(self, typed: str, present: Sequence[str]) -> str | None:
        """The regular whose name this nearly is, unless they are present, or the standings count the two as one."""
        resolve = self._aliases.resolve
        taken = {resolve(clean(name)).casefold() for name in (typed, *present)}
        if clean(typed).casefold() in map(str.casefold, self.names):
            return None
        return next(iter(alike(typed, [name for name in self.names if resolve(name).casefold() not in taken])), None)

    @cached_property
    def _aliases(self) -> Aliases:
        return Aliases(quietly=True)

    def alone(self, game: str, words: Words) -> NewGame:
        """A game against bots: those of the last such game, for whoever played it, or else three normal ones."""
        usual = (Player(words("menu-alone-name")), *(Player(name, "normal") for name in BOT_NAMES[:_OPPONENTS]))
        seats = GAMES[game].rules().SEATS
        tables = (save.table for save in self._saves if len(_people(save)) == 1 and len(save.table) in seats)
        return NewGame(game, next(tables, usual), 0, GAMES[game].variants().form({}).setup())


def _people(save: Summary) -> list[str]:
    return [player.name for player in save.table if not player.bot]


HUMAN: Final = "human"
USUAL_LEVEL: Final = "normal"
_USUAL_SEATS: Final = 3


@dataclass(eq=False)
class Seat:
    name: str = ""
    bot: str | None = None
    suggested: str = ""
    """The name that we gave it, which follows the kind of player until another is typed."""

    @property
    def kind(self) -> str:
        return self.bot or HUMAN


class Seating:
    def __init__(self, words: Words, counts: range, players: Sequence[Player]) -> None:
        self._words, self.counts = words, counts
        self.seats = [Seat(player.name, player.bot) for player in players[: counts[-1]]]
        while not players and len(self.seats) < _USUAL_SEATS:
            self.add()
        self.starter: Seat | None = self.seats[0]
        """`None` leaves it to chance."""
        self.keeps_starter = False
        """It is someone's turn to start, wherever they now sit."""

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= self.counts[-1]

    def limits(self) -> Problem:
        return Problem("setup-counts", least=self.counts[0], most=self.counts[-1])

    def kinds(self, seat: Seat) -> list[Value]:
        """Who may take a seat. The ids are `HUMAN` and the bots' levels."""
        words = self._words
        levels = [level for level in LEVELS if level != "random" or level == seat.bot]
        bots = [(level, words("setup-bot", level=words(f"common-level-{level}"))) for level in levels]
        return [
            Value(kind, label, words(f"setup-kind-{kind}-detail"))
            for kind, label in [(HUMAN, words("setup-human")), *bots]
        ]

    def add(self, bot: str | None = None) -> None:
        """Raises `Problem` if the table is full."""
        if self.is_full:
            raise self.limits()
        self.seats.append(Seat(bot=bot))
        self._suggest(self.seats[-1])

    def fill(self, players: Sequence[Player]) -> None:
        """Replace every seat. Raises `Problem` if they are too few or too many.

        A bot of a level that was there keeps its name, and so its wins in a series.
        """
        if len(players) not in self.counts:
            raise self.limits()
        taken = [player.name for player in players if not player.bot]
        bots = [seat for seat in self.seats if seat.bot and seat.name.casefold() not in map(str.casefold, taken)]
        taken += [seat.name for seat in bots]
        starter, self.seats = self.starter, []
        for player in players:
            if kept := next((seat for seat in bots if seat.bot == player.bot), None):
                bots.remove(kept)
            self.seats.append(kept or Seat(bot_name(taken) if player.bot else player.name, player.bot))
            taken.append(self.seats[-1].name)
        stays = (seat for seat in self.seats if self.keeps_starter and starter and seat.name == starter.name)
        self.starter = next(stays, self.seats[0])

    def remove(self, seat: Seat) -> None:
        """Raises `Problem` if too few would be left."""
        if len(self.seats) <= self.counts[0]:
            raise self.limits()
        self.seats.remove(seat)
        if self.starter is seat:
            self.starter = self.seats[0]

    def move(self, seat: Seat, way: int) -> int:
        """Move a seat one place round the table, and return its new index."""
        index = (self.seats.index(seat) + way) % len(self.seats)
        self.seats.remove(seat)
        self.seats.insert(index, seat)
        return index

    def set_kind(self, seat: Seat, kind: str) -> None:
        bot = None if kind == HUMAN else kind
        renamed = (bot is None) != (seat.bot is None) and seat.name.strip() in ("", seat.suggested)
        seat.bot = bot
        if renamed:
            self._suggest(seat)

    def checked(self) -> list[Player | Problem]:
        """Each seat's player, or what is wrong with its name."""
        results: list[Player | Problem] = []
        for seat in self.seats:
            try:
                name = check_name(seat.name, [each.name for each in results if isinstance(each, Player)])
                results.append(Player(name, seat.bot))
            except Problem as problem:
                results.append(problem)
        return results

    def _suggest(self, seat: Seat) -> None:
        taken = [other.name for other in self.seats if other is not seat]
        numbered = (self._words("setup-player", number=number) for number in count(self.seats.index(seat) + 1))
        seat.suggested = bot_name(taken) if seat.bot else next(name for name in numbered if name not in taken)
        seat.name = seat.suggested


class Picking(Form):
    """Nothing changes until the right number is confirmed. The rows are the values, then two actions."""

    def __init__(self, context: Context, field: Field, change: Callable[[Sequence[str]], object]) -> None:
        self._context, self.field, self._change = context, field, change
        self._picked = set(field.chosen)

    def title(self) -> str:
        return self.field.label

    def intro(self) -> str:
        return self._context.words("setup-picked", picked=len(self._picked), count=self.field.count)

    def rows(self) -> list[Row]:
        words = self._context.words
        return [
            *map(self._row, self.field.values),
            Row(words("setup-pick-done"), self.field.detail, run=self._confirm),
            Row(words("setup-pick-none"), self.field.detail, run=self._picked.clear),
        ]

    def back(self) -> None:
        self._context.go(Back())

    def _row(self, value: Value) -> Row:
        toggle = partial(self._picked.symmetric_difference_update, {value.id})
        chosen = [*self._picked & {value.id}]
        if (words := self._context.words).spoken:
            return Row(value.label, value.detail, words("lines-picked") if chosen else "", toggle)
        return Row(f"[{'x' if chosen else ' '}] {value.label}", value.detail, run=toggle, chosen=chosen)

    def _confirm(self) -> None:
        if len(self._picked) != self.field.count:
            raise Problem("setup-pick-count", picked=len(self._picked), count=self.field.count)
        self._change([value.id for value in self.field.values if value.id in self._picked])
        self.back()


_AT_RANDOM: Final = "random"
_SINGLE: Final = "single"
_TARGETS: Final = (2, 3, 5)
"""The wins that a series may be played to."""


class SetupForm(Form):
    """The rows are what is left to choose once `seating` is filled."""

    def __init__(
        self, context: Context, game: str, given: Setup, seed: int | None, players: Sequence[Player] = ()
    ) -> None:
        self._context, self.game, self._seed = context, game, fresh_seed() if seed is None else seed
        self._rules = GAMES[game].variants().form(given)
        self.regulars = Regulars()
        self.seating = Seating(context.words, GAMES[game].rules().SEATS, players or self.regulars.last_table)
        self._length, self._hints = _SINGLE, "off"
        self._dealt = cache(lambda: Preview.of_cards(game, self._rules.setup(), context.words))
        self._phones = "on" if context.invites_phones or (context.phones and context.phones.lobby.is_in_use) else "off"

    def title(self) -> str:
        words = self._context.words
        return words("setup-title", game=words(f"common-game-{self.game}"))

    def rows(self) -> list[Row]:
        words = self._context.words
        fields, house = self._rules.fields(words), GAMES[self.game].rules().OPTIONS
        return [
            *(filter(None, map(self.spelling_row, self.seating.seats)) if words.spoken else ()),
            *(self._rule_row(field) for field in fields if field.key not in house),
            Row(words("setup-see-cards"), words("setup-see-cards-detail"), run=self._show_cards),
            self._starter_row(),
            self._length_row(),
            self._switch_row("hints"),
            self._switch_row("phones"),
            *(self._rule_row(field) for field in fields if field.key in house),
        ]

    def preview(self) -> Preview | None:
        """The cards chosen so far, unless they cannot be dealt."""
        with suppress(Problem):
            return self._dealt()
        return None

    def spelling_row(self, seat: Seat) -> Row | None:
        """For a name that is nearly a regular's, the offer to take theirs."""
        present = [other.name for other in self.seating.seats]
        meant = None if seat.bot or seat.name == seat.suggested else self.regulars.meant(seat.name, present)
        if not meant:
            return None
        words, names = self._context.words, {"name": clean(seat.name), "regular": meant}
        label, detail = words("setup-meant", **names), words("setup-meant-detail", **names)
        return Row(label, detail, run=partial(setattr, seat, "name", meant))

    def back(self) -> None:
        self._context.go(Menu())

    def help(self) -> Help:
        """The rules as they are set so far."""
        with suppress(Problem):
            return Help(self.game, self._rules.setup())
        return Help(self.game)

    def start(self) -> None:
        """Raises `Problem` for a bad name, or for rules that cannot be played."""
        seating, players = self.seating, list[Player]()
        for result in seating.checked():
            if isinstance(result, Problem):
                raise result
            players.append(result)
        starter = seating.starter or generator(self._seed, "starter", 0).choice(seating.seats)
        setup, series = self._rules.setup(), self._series(players)
        for game in series.games if series else ():
            if len(players) not in GAMES[game].rules().SEATS:
                raise Problem("setup-length-crowded", game=Problem(f"common-game-{game}"), count=len(players))
        Match.deal(GAMES[self.game].rules(), players, 0, setup=setup)  # A deck may seat fewer than its game.
        self._rules.remember()
        self._context.go(
            NewGame(
                self.game,
                players,
                seating.seats.index(starter),
                setup,
                self._seed,
                series,
                self._hints == "on",
                self._phones == "on",
            )
        )

    def _starter_row(self) -> Row:
        words, seating = self._context.words, self.seating
        values = [Value(str(index), clean(seat.name)) for index, seat in enumerate(seating.seats)]
        return Row(
            words("setup-starts"),
            words(f"setup-starts-{self.game}-detail"),
            values=[*values, Value(_AT_RANDOM, words("setup-at-random"))],
            chosen=[str(seating.seats.index(seating.starter)) if seating.starter else _AT_RANDOM],
            choose=self._choose_starter,
        )

    def _choose_starter(self, chosen: str) -> None:
        self.seating.starter = None if chosen == _AT_RANDOM else self.seating.seats[int(chosen)]

    def _length_row(self) -> Row:
        label, choose = self._context.words("setup-length"), partial(setattr, self, "_length")
        return Row(label, values=self._lengths(), chosen=[self._length], choose=choose)

    def _lengths(self) -> list[Value]:
        words = self._context.words
        values = [Value(_SINGLE, words("setup-length-single"), words("setup-length-single-detail"))]
        values += [
            Value(f"{kind} {target}", *(words(f"setup-length-{kind}{key}", target=target) for key in ("", "-detail")))
            for kind in ("one", "all")
            for target in _TARGETS
        ]
        return values

    def _switch_row(self, name: str) -> Row:
        words = self._context.words
        values = [Value(value, words(f"settings-{value}")) for value in ("off", "on")]
        chosen, choose = [getattr(self, f"_{name}")], partial(setattr, self, f"_{name}")
        return Row(words(f"setup-{name}"), words(f"setup-{name}-detail"), values=values, chosen=chosen, choose=choose)

    def _series(self, players: Sequence[Player]) -> Series | None:
        if self._length == _SINGLE:
            return None
        kind, target = self._length.split()
        games = [self.game, *(game for game in GAMES if game != self.game and kind == "all")]
        return Series(int(target), games, [0] * len(players))

    def _show_cards(self) -> None:
        self._context.go(Over(CardList(self._context, self._dealt())))

    def _rule_row(self, field: Field) -> Row:
        def change(chosen: Sequence[str]) -> None:
            self._rules.set(field.key, chosen)
            self._dealt.cache_clear()

        row = partial(Row, field.label, field.detail, values=field.values, chosen=field.chosen)
        if not field.values:
            return row(run=partial(change, ()))
        if field.count == 1:
            return row(choose=lambda chosen: change([chosen]))
        return row(run=lambda: self._context.go(Over(Picking(self._context, field, change))))
