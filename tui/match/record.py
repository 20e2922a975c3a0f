"""A record: the start of a game and its moves, with the table's own notes beside them."""

from typing import Annotated, Any, Final

from msgspec import UNSET, Meta, Struct, UnsetType, field

from tui.match.players import Player

FORMAT: Final = 1
SIZE_LIMIT: Final = 16_000_000
MOVE_LIMIT: Final = 100_000
SETUP_KEYS: Final = ("options", "deck")
DEAL_KEYS: Final = ("box", "cards")
"""These keys of a set-up only steer the deal. What they chose is in the start position, so a record drops them."""
NOTES_KEY: Final = "etendard"
"""All that we add to a file is under one key, which no other program's note is likely to have."""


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
    exported: bool | UnsetType = UNSET
    """It was copied to a file, in which every hand can be read."""


class Hint(Struct):
    """`seat` took a hint when the record was `at` moves long."""

    at: int
    seat: int


class SeatChange(Struct):
    """When the record was `at` moves long, a seat changed hands or names."""

    at: int
    seat: int
    before: Player
    after: Player
    resigned: bool = False
    announced: bool = False


class PhoneChange(Struct):
    """When the record was `at` moves long, a person's hand went to their phone, or came back to the terminal."""

    at: int
    name: str
    joined: bool


class Series(Struct):
    """The game is one of several, played until someone has `target` wins."""

    target: Annotated[int, Meta(ge=1, le=1000)]
    games: Annotated[list[str], Meta(min_length=1)]
    """Those played in turn, from this one."""
    wins: list[Annotated[float, Meta(ge=0, le=1e6)]]
    """By seat, before this game."""
    setups: dict[str, dict[str, Any]] = {}
    """What each of the other games was last dealt with."""
    continued: bool = False
    """The next game has been started."""


class Plan(Struct):
    """The cards that a player chose, when the record was `at` moves long, to be played when their turn comes."""

    at: int
    cards: list[str]


class Notes(Struct):
    """What the table remembers beyond the rules. All of it is optional in a file."""

    looked: list[int] = []
    """For each seat, the number of moves played when it last saw its secrets; -1 for never."""
    plans: dict[int, Plan] = {}
    """By seat, the latest. The game says how long one holds."""
    blind: dict[int, str] = {}
    """By move number, from 1: the form in which a move was picked blind, such as `flip #2`."""
    takebacks: list[TakeBack] = []
    viewings: list[Viewing] = []
    hints: list[Hint] = []
    hints_allowed: bool = False
    """Even with several people at the table."""
    seat_changes: list[SeatChange] = []
    phones: list[PhoneChange] = []
    awaited: list[int] = []
    """The seats that must lift the curtain before play goes on, after a change of seats."""
    stopped: bool = False
    """The table agreed to leave the game unfinished."""
    series: Series | None = None
    practice: bool = False
    """A copy or a lesson, which counts for nothing in the standings."""
    coached: bool = False
    """The tutorial's coach sits beside the first seat."""
    started: str | None = None
    """When the game was first saved, in ISO 8601."""
    saved: str | None = None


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

    def __post_init__(self) -> None:
        self.setup = {key: value for key, value in self.setup.items() if key not in DEAL_KEYS}

    def cut_notes(self) -> None:
        """Make the notes fit a record whose last moves are gone."""
        notes, length = self.notes, len(self.moves)
        notes.looked = [min(looked, length) for looked in notes.looked]
        notes.blind = {number: text for number, text in notes.blind.items() if number <= length}
        notes.plans = {seat: plan for seat, plan in notes.plans.items() if plan.at < length}
        dated: list[TakeBack | Viewing | Hint | SeatChange | PhoneChange] = [*notes.takebacks, *notes.viewings]
        dated += [*notes.hints, *notes.seat_changes, *notes.phones]
        for note in dated:
            note.at = max(min(note.at, length), 0)
