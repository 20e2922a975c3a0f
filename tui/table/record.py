"""A record: the start of a game and its moves, with the table's own notes beside them."""

from typing import Any, Final

from msgspec import Struct, field

from tui.table.players import Player

FORMAT: Final = 1


class TakeBack(Struct):
    """`seat` took back `moves`, which left the record `at` moves long."""

    at: int
    seat: int
    moves: list[str]


class Viewing(Struct):
    """The unfinished game, `at` moves long, was replayed as `seat` saw it, or with `None` with every card shown."""

    at: int
    seat: int | None
    announced: bool = False
    """Whether the table has been told."""


class Notes(Struct):
    """What the table remembers beyond the rules. All of it is optional in a file."""

    looked: list[int] = []
    """For each seat, the number of moves played when it last saw its secrets; -1 for never."""
    prepared: dict[int, dict[str, list[str]]] = {}
    """By seat, then by occasion, the cards that a player has prepared."""
    blind: dict[int, str] = {}
    """By move number, from 1: the form in which a move was picked blind, such as `flip #2`."""
    takebacks: list[TakeBack] = []
    viewings: list[Viewing] = []


class Record(Struct, kw_only=True):
    game: str
    players: list[Player]
    start: Any
    moves: list[str] = []
    setup: dict[str, Any] = {}
    """The keys that alter the rules: `options` and `deck`."""
    notes: Notes = field(default_factory=Notes)
    raw: dict[str, Any] = {}
    """The object as it was read, so that unknown keys survive saving."""
