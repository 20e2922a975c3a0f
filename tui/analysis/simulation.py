"""Bots against bots. A game depends on the plan and on its own number alone, so games can be played in any order.

Totals are whole numbers, so that order changes nothing in them.
"""

import time
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing, suppress
from functools import partial
from math import lcm
from pathlib import Path
from random import Random
from typing import Any, Final, TypeAlias

from msgspec import Struct, field

from tui.analysis.pool import cores, results
from tui.match.game import CHANCE, AnyGame, Setup
from tui.match.match import Match, generator
from tui.match.players import BOT_NAMES, Player
from tui.match.record import Record
from tui.match.record_files import record_text
from tui.match.text_files import free_name, in_file, system_fault, write_atomically

Count: TypeAlias = tuple[str, str, int, int]
"""What one game adds to one row: the table, the row, an amount, and the number of occasions that gave it."""


class Sample(Struct, gc=False):
    """The sums that give a row's mean and its interval, with each game as one observation."""

    games: int = 0
    amount: int = 0
    occasions: int = 0
    amount_squared: int = 0
    product: int = 0
    occasions_squared: int = 0

    def __add__(self, other: "Sample") -> "Sample":
        return Sample(
            self.games + other.games,
            self.amount + other.amount,
            self.occasions + other.occasions,
            self.amount_squared + other.amount_squared,
            self.product + other.product,
            self.occasions_squared + other.occasions_squared,
        )


class Tally(Struct):
    """All that is kept of the games played. Its size does not grow with their number."""

    games: int = 0
    unfinished: int = 0
    moves: int = 0
    by_moves: Counter[int] = field(default_factory=Counter)
    """How many finished games took each number of moves."""
    by_progress: Counter[int] = field(default_factory=Counter)
    """The same, in rounds or turns."""
    samples: dict[tuple[str, str], Sample] = {}
    """By table and row."""

    def count(self, counts: Iterable[Count]) -> None:
        """Add one game's counts, at most one for each row."""
        samples = self.samples
        for table, row, amount, occasions in counts:
            sample = samples.get((table, row)) or samples.setdefault((table, row), Sample())
            sample.games += 1
            sample.amount += amount
            sample.occasions += occasions
            sample.amount_squared += amount * amount
            sample.product += amount * occasions
            sample.occasions_squared += occasions * occasions

    def sample(self, table: str, row: str) -> Sample:
        return self.samples.get((table, row), Sample())

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            self.unfinished + other.unfinished,
            self.moves + other.moves,
            self.by_moves + other.by_moves,
            self.by_progress + other.by_progress,
            {key: self.sample(*key) + other.sample(*key) for key in self.samples | other.samples},
        )


def make_folder(folder: Path) -> None:
    """Raises `Problem`."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise in_file(folder, system_fault(error)) from error


def write_record(game: AnyGame, record: Record, path: Path) -> None:
    """Write a record, under a numbered name if that one is taken. Raises `Problem`."""
    try:
        write_atomically(free_name(path), record_text(Match(game, record)), durable=False)
    except OSError as error:
        raise in_file(path, system_fault(error)) from error


def remove_drafts(folder: Path, prefix: str) -> None:
    """Clear away what the workers were writing when they were stopped."""
    with suppress(OSError):
        for draft in folder.glob(f".{prefix}*.tmp"):
            draft.unlink()


Bot: TypeAlias = Callable[[Any, Sequence[Any], Random], Any]
"""A move, from a seat's view, its events and its generator."""

PLAYERS: Final = "players"
"""The table of wins by place in `Plan.players`. Like the next, its rows are numbered from 1."""
ORDER: Final = "order"
"""The table of wins by order of play."""


class Plan(Struct, frozen=True):
    """The games to play. Other processes may get a copy, so its functions must be picklable."""

    game: Callable[[], AnyGame]
    players: tuple[str | Bot, ...]
    """Each a level, or a bot of one's own. They move one seat to the left after each game."""
    games: int
    seed: int
    setup: Setup = {}
    count: Callable[[Any, Sequence[Any]], Iterable[Count]] | None = None
    """What the balance report keeps of a game, given its last state and all its events."""
    records: Path | None = None
    """A folder in which to write each game."""

    @property
    def file_prefix(self) -> str:
        return f"{self.game().NAME}-{self.seed}-"


class Outcome(Struct, frozen=True):
    state: Any
    events: list[Any]
    """With every secret."""
    start: Any
    moves: list[Any]


class _BotSeat:
    """Shows a bot what its seat may know, and nothing else."""

    def __init__(self, game: AnyGame, seat: int, bot: Bot) -> None:
        self._game, self._seat, self._bot = game, seat, bot
        self._seen: list[Any] = []
        self._told = 0

    def choose(self, state: Any, events: list[Any], rng: Random) -> Any:
        game, seat = self._game, self._seat
        self._seen += [game.redact(event, seat) for event in events[self._told :]]
        self._told = len(events)
        move = game.resolve(state, self._bot(game.view(state, seat), self._seen, rng))
        game.check(state, move)
        return move


def play_game(plan: Plan, number: int) -> Outcome:
    """Play one game, to its end or until it is overlong. Seat 0 starts."""
    game, seed, size = plan.game(), plan.seed, len(plan.players)
    players = [plan.players[(seat - number) % size] for seat in range(size)]
    seats = [
        None if player == "random" else _BotSeat(game, seat, game.bot(player) if isinstance(player, str) else player)
        for seat, player in enumerate(players)
    ]
    chance, generators = generator(seed, CHANCE, number), [generator(seed, seat, number) for seat in range(size)]
    events: list[Any] = []
    log = events.append
    start = game.deal(size, chance, first=0, setup=plan.setup)
    state = game.load(start, setup=plan.setup, log=log)
    moves = []
    while (actor := game.to_act(state)) is not None and not game.is_overlong(state):
        if not isinstance(actor, int):
            move = chance.choice(game.chances(state))
        elif (seat := seats[actor]) is None or game.is_forced(state):
            legal = game.legal_moves(state)
            move = legal[int(generators[actor].random() * len(legal))]  # Twice as fast as `choice`.
        else:
            move = seat.choose(state, events, generators[actor])
        game.apply(state, move, log)
        moves.append(move)
    return Outcome(state, events, start, moves)


def play_games(plan: Plan, numbers: Iterable[int]) -> Tally:
    """Play some of the plan's games in this process."""
    game, size, tally = plan.game(), len(plan.players), Tally()
    whole = lcm(*range(1, size + 1))  # One win, in parts that any number of winners can share.
    rows = [str(row) for row in range(1, size + 1)]
    for number in numbers:
        outcome = play_game(plan, number)
        winners = game.winners(outcome.state)
        tally.games += 1
        tally.moves += len(outcome.moves)
        if winners:
            tally.by_moves[len(outcome.moves)] += 1
            tally.by_progress[game.progress(outcome.state)] += 1
        else:
            tally.unfinished += 1
        shares = [whole // len(winners) if seat in winners else 0 for seat in range(size)]
        tally.count([(ORDER, row, shares[seat], whole) for seat, row in enumerate(rows)])
        tally.count([(PLAYERS, row, shares[(player + number) % size], whole) for player, row in enumerate(rows)])
        if plan.count:
            tally.count(plan.count(outcome.state, outcome.events))
        if plan.records:
            path = plan.records / f"{plan.file_prefix}{number + 1:0{len(str(plan.games))}}.json"
            write_record(game, _record(plan, number, outcome), path)
    return tally


def _record(plan: Plan, number: int, outcome: Outcome) -> Record:
    """A player keeps one name from game to game, whatever its seat."""
    bots = [Player(BOT_NAMES[place], bot if isinstance(bot, str) else None) for place, bot in enumerate(plan.players)]
    return Record(
        game=plan.game().NAME,
        players=[bots[(seat - number) % len(bots)] for seat in range(len(bots))],
        start=outcome.start,
        moves=list(map(str, outcome.moves)),
        setup=dict(plan.setup),
    )


BATCH_SECONDS: Final = 0.1
"""Long enough to make the exchanges cheap, short enough for a smooth progress bar and little loss at Ctrl+C."""


def batches(plan: Plan, jobs: int | None = None) -> Generator[Tally, None, None]:
    """Tallies that add up to the whole plan, as they come. Closing the generator stops the work at once."""
    schedule = _Schedule(plan.games)
    tasks = iter(schedule.take, range(0))
    with closing(results(partial(_timed, plan), tasks, min(jobs or cores(), plan.games))) as answers:
        for batch, seconds in answers:
            schedule.adjust(batch.games, seconds)
            yield batch


class _Schedule:
    """Hands out the games' numbers, in batches that take about `BATCH_SECONDS` whatever the bots."""

    def __init__(self, games: int) -> None:
        self._left = range(games)
        self._size = 1

    def take(self) -> range:
        taken, self._left = self._left[: self._size], self._left[self._size :]
        return taken

    def adjust(self, games: int, seconds: float) -> None:
        self._size = 2 * games if seconds < BATCH_SECONDS / 2 else max(1, int(games * BATCH_SECONDS / seconds))


def _timed(plan: Plan, numbers: range) -> tuple[Tally, float]:
    began = time.perf_counter()
    return play_games(plan, numbers), time.perf_counter() - began
