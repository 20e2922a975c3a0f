"""Reads `--players`: names and bots for `play`, levels for `simulate`."""

from collections.abc import Callable, Mapping
from typing import Any

from tui.cli.common import in_option
from tui.games.registry import GAMES
from tui.match.match import Match
from tui.match.player_lists import Entry, split_entries
from tui.match.players import Player
from tui.text.problems import Problem


def seated(
    game: str, typed: str, setup: Mapping[str, Any], read: Callable[[list[Entry]], list[Player]]
) -> list[Player]:
    """The players that `read` finds in `--players`. Raises `Problem` unless the game can seat them."""
    rules = GAMES[game].rules()
    try:
        entries = split_entries(typed)
        if len(entries) not in rules.SEATS:
            title = Problem(f"common-game-{game}")
            raise Problem("cli-seat-count", game=title, least=rules.SEATS[0], most=rules.SEATS[-1], count=len(entries))
        players = read(entries)
        Match.deal(rules, players, 0, setup=setup)  # A deck may seat fewer than its game.
    except Problem as problem:
        raise in_option("--players", problem) from problem
    return players
