"""Who usually plays here, as the latest saves tell."""

from functools import cached_property
from typing import Final

from tui.forms.destinations import NewGame
from tui.games.registry import GAMES
from tui.match.players import BOT_NAMES, Player
from tui.saves.summaries import RECENT, Summary, list_saves
from tui.storage.locations import saves_folder
from tui.text.catalogue import Words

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

    def alone(self, game: str, words: Words) -> NewGame:
        """A game against bots: those of the last such game, for whoever played it, or else three normal ones."""
        usual = (Player(words("menu-alone-name")), *(Player(name, "normal") for name in BOT_NAMES[:_OPPONENTS]))
        seats = GAMES[game].rules().SEATS
        tables = (save.table for save in self._saves if len(_people(save)) == 1 and len(save.table) in seats)
        return NewGame(game, next(tables, usual), 0, GAMES[game].variants().form({}).setup())


def _people(save: Summary) -> list[str]:
    return [player.name for player in save.table if not player.bot]
