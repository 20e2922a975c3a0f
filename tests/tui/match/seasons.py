"""Finished games and their outcomes, for the tests of counting."""

import json
from contextlib import closing
from functools import cache

from tests.tui.tables import advance, dealt, started
from tui.games.registry import GAMES
from tui.match.outcomes import Outcome, Reading, Result
from tui.match.players import LEVELS
from tui.match.saves import Save
from tui.match.settings import saves_folder
from tui.match.standings import Tally, standings

TRIO = ("Léa", "Tom", "Zoé")


@cache
def _whole(game, seats, seed):
    return advance(dealt(game, "ABCDEF"[:seats], seed), lambda match: False).record


def game_until(left, game="oriflamme", players=TRIO, seed=1):
    """The same game whoever sits at it, with so many moves left to play, or with a negative number, so many played."""
    record = _whole(game, len(players), seed)
    match = started(game, record.start, record.moves[: -left or None], players)
    match.rest = record.moves[len(match.record.moves) :]
    return match


def play_out(match, moves=None):
    """Play on a `game_until`."""
    for text in match.rest[:moves]:
        match.play(match.game.parse(text))
    del match.rest[:moves]
    return match


def finished(game="oriflamme", players=TRIO, seed=1):
    return game_until(0, game, players, seed)


def order_of(game="oriflamme", seats=3, seed=1):
    """The seats of that game, from the winner's."""
    match = finished(game, "ABCDEF"[:seats], seed)
    ranks = match.game.ranks(match.state)
    return sorted(range(seats), key=ranks.__getitem__, reverse=True)


def saved(match, folder=None, at=None):
    """Its path. `at` is a date for it."""
    with closing(Save.create(match, folder or saves_folder())) as save:
        path = save.path
    if at:
        record = json.loads(path.read_text("utf-8"))
        record["etendard"]["saved"] = record["etendard"]["started"] = at.isoformat()
        path.write_text(json.dumps(record), "utf-8")
    return path


def read(folder=None):
    reading = Reading(folder or saves_folder(), GAMES)
    list(reading.steps())
    return reading


def table(folder=None):
    return {each.name: each for each in standings(read(folder).outcomes())}


def tallies(folder=None):
    return {name: Tally.of(each.parts) for name, each in table(folder).items()}


def outcome(order, time=0, game="oriflamme"):
    """From the finishing order, such as `Léa Tom=Zoé hard`, in which a level stands for a bot."""
    results = []
    for tied in (word.split("=") for word in order.split()):
        place = len(results) + 1
        results += [Result(name, name if name in LEVELS else None, place, (place == 1) / len(tied)) for name in tied]
    bots = [each.bot for each in results if each.bot]
    return Outcome(game, time, results, bots[0] if len(results) - len(bots) == 1 else None)
