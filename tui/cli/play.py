"""`etendard play`: a new game."""

from typing import Any

import click

from tui.cli.common import Command, check_seats, game_argument, in_option, seed_option, setup_of, setup_options
from tui.cli.launch import draw
from tui.games.registry import GAMES
from tui.match.match import Match
from tui.match.players import LEVELS, Player, bot_name, check_name
from tui.play.launch import Play
from tui.text.problems import Problem


@click.command("play", cls=Command, help="cli-play-help")
@game_argument
@click.option("--players", "names", metavar="LIST", help="cli-play-players")
@seed_option
@setup_options
def command(game: str, names: str | None, seed: int | None, rules: tuple[str, ...], **options: Any) -> None:
    setup = setup_of(game, rules, options, "play")
    players = None
    if names is not None:
        entries = names.split(",")
        check_seats(game, len(entries))
        try:
            players = _players(entries)
            Match.deal(GAMES[game].rules(), players, 0, setup=setup)  # A deck may seat fewer than its game.
        except Problem as problem:
            raise in_option("--players", problem) from problem
    draw(Play(game, players, seed, setup))


def _players(entries: list[str]) -> list[Player]:
    """Humans are named first, so that no bot takes a name that one of them typed."""
    levels = [_level(entry) for entry in entries]
    names: dict[int, str] = {}
    for seat in sorted(range(len(entries)), key=lambda seat: levels[seat] is not None):
        taken = list(names.values())
        names[seat] = bot_name(taken) if levels[seat] else check_name(entries[seat], taken)
    return [Player(names[seat], level) for seat, level in enumerate(levels)]


def _level(entry: str) -> str | None:
    word, colon, level = (part.strip() for part in entry.lower().partition(":"))
    if word != "bot":
        return None
    if colon and level not in LEVELS:
        raise Problem("record-not-one-of", value=entry[:60], known=", ".join(f"bot:{each}" for each in LEVELS))
    return level or "normal"
