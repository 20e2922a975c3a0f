"""From one game to the next, for the same table."""

from contextlib import suppress

from msgspec.structs import replace

from tui.games.registry import GAMES
from tui.match import seats
from tui.match.match import Match, generator
from tui.match.record import Record
from tui.match.record_files import read_record
from tui.match.saves import RECENT, list_saves
from tui.match.seats import next_players
from tui.match.settings import saves_folder
from tui.menus.context import NewGame
from tui.text.problems import Problem


def other_game(record: Record) -> str | None:
    """Another game that seats this table."""
    fitting = (name for name in GAMES if name != record.game and len(record.players) in GAMES[name].rules().SEATS)
    return next(fitting, None)


def next_game(match: Match, seed: int, other: str | None = None) -> NewGame:
    """The next player starts. In a series, its next game."""
    game, record, running = match.game, match.record, match.record.notes.series
    starter = game.to_act(game.load(record.start, setup=record.setup, log=lambda event: None))
    first = (starter + 1) % len(record.players) if isinstance(starter, int) else 0
    seed = generator(seed, "rematch", 0).getrandbits(64)
    setups = {**(running.setups if running else {}), record.game: dict(GAMES[record.game].variants().again(record))}
    following = None
    if running and not other:
        following = seats.following(match, running)
        following = replace(following, setups={name: setups[name] for name in following.games[1:] if name in setups})
        running.continued = True
        match.on_change()
    name = other or (following.games[0] if following else record.game)
    setup = setups[name] if name in setups else GAMES[name].variants().from_options({}, "play")
    return NewGame(name, next_players(record), first, setup, seed, following, record.notes.hints_allowed)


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
