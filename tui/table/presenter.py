"""What a game's words are given (views, never the state), and the protocols that they fit.

A module of functions fits a protocol as well as an object does.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, Protocol, TypeAlias, TypeVar

from tui.match.match import Match
from tui.match.players import Player
from tui.match.seats import players_after
from tui.table.curtain import Curtain
from tui.table.prompts import Choice, Prompt
from tui.text.catalogue import Words


@dataclass(frozen=True)
class Paragraph:
    text: str
    seat: int | None = None
    """The player whose name goes before it."""
    quiet: bool = False
    """It explains the rest."""


@dataclass(frozen=True)
class Cell:
    text: str = ""
    """A few characters; none if nothing is known."""
    seat: int | None = None
    """The player that it stands for."""


@dataclass(frozen=True)
class Grid:
    title: str
    columns: Sequence[str]
    rows: Sequence[tuple[str, Sequence[Cell]]]


Note: TypeAlias = Paragraph | Grid


Table = TypeVar("Table")
View = TypeVar("View")


@dataclass(frozen=True)
class Perspective(Generic[Table, View]):
    """One moment of a game, as someone may see it."""

    words: Words
    players: Sequence[Player]
    table: Table
    views: Mapping[int, View]
    """The secrets on show, by seat: none on the public table, one on a private screen, all when every card is shown."""
    events: Sequence[Any] = field(compare=False)
    """What has happened so far, as the viewer or the public saw it; all of it when every card is shown."""
    memory_aid: bool = True
    shared: bool = False
    """Several people pass the device, so that each private screen costs a hand-over."""
    shows_wins: bool = True
    """A move that wins is pointed out, unless finding it is the exercise."""

    @property
    def viewer(self) -> int | None:
        """Whose private screen this is, if anyone's."""
        return next(iter(self.views)) if len(self.views) == 1 else None

    @property
    def view(self) -> View | None:
        return None if self.viewer is None else self.views[self.viewer]

    def name(self, seat: int) -> str:
        return self.players[seat].name

    def level(self, seat: int) -> str:
        """`hard bot`; nothing for a person."""
        level = self.players[seat].bot
        return self.words("table-bot", level=self.words(f"common-level-{level}")) if level else ""

    def label(self, seat: int) -> str:
        """A person's name, or a bot's with its level."""
        level = self.level(seat)
        return self.words("table-bot-named", name=self.name(seat), level=level) if level else self.name(seat)


AnyPerspective: TypeAlias = Perspective[Any, Any]


def letter(seat: int) -> str:
    """What marks a player's things besides colour."""
    return chr(ord("A") + seat)


def perspective_of(
    match: Match, state: Any, told: int, curtain: Curtain, words: Words, memory_aid: bool = True
) -> AnyPerspective:
    """A state after `told` events, with the secrets that the curtain shows and no others."""
    game, seats, viewer = match.game, curtain.shown, curtain.viewer
    return Perspective(
        words=words,
        players=players_after(match, told),
        table=game.public_view(state),
        views={seat: game.view(state, seat) for seat in seats},
        events=(match.events if len(seats) > 1 else match.seen_by(viewer))[:told],
        memory_aid=memory_aid,
        shared=curtain.sole is None,
    )


Weight: TypeAlias = Literal["brief", "plain", "grand", "heading"]


@dataclass(frozen=True)
class EventText:
    """An event in words."""

    text: str
    lit: tuple[str, ...] = ()
    """The keys of the things concerned."""
    seat: int | None = None
    """Who did it."""
    weight: Weight = "plain"
    """How long it stays on screen. A heading opens a round or a turn, in the journal and in a replay."""
    fight: Literal["begins", "ends"] | None = None
    offers: bool = False
    """It lists what a player now chooses from."""


class Presenter(Protocol):
    def status(self, perspective: AnyPerspective, /) -> str:
        """For the title bar: the round, the phase."""

    def has_overview(self, perspective: AnyPerspective, /) -> bool:
        """Whether one part of the table, such as a fight, is shown in place of the whole."""

    def landmarks(self, perspective: AnyPerspective, /) -> Sequence[str]:
        """The keys of what can be inspected. Those that start with `score:` belong to the results."""

    def describe(self, perspective: AnyPerspective, key: str, /) -> str:
        """A landmark in about three lines."""

    def prompt(self, perspective: AnyPerspective, /) -> Prompt:
        """The decision of the seat to act, from the public view alone unless the perspective is that seat's."""

    def planning(self, perspective: AnyPerspective, /) -> Prompt | None:
        """What a viewer who has just moved and read the result can choose ahead, before they pass the device on."""

    def tell(self, event: Any, perspective: AnyPerspective, /) -> EventText | None:
        """An event, already redacted, in words; `None` if it goes without saying. It may be long past."""

    def recap(self, perspective: AnyPerspective, since: int, /) -> Sequence[EventText]:
        """The events from an index on, in one line for each turn or each thing that mattered."""

    def last_turn(self, perspective: AnyPerspective, seat: int, /) -> int:
        """The index of the first event after a seat's previous turn."""

    def memory(self, perspective: AnyPerspective, /) -> Sequence[Note]:
        """The memory aid."""

    def cards(self, perspective: AnyPerspective, /) -> Sequence[Note]:
        """What each card of this game does."""

    def verdict(self, perspective: AnyPerspective, /) -> Sequence[str]:
        """Who has won a finished game, then how, if that needs saying."""


class Spoken(Protocol):
    """A module of functions fits it. Things have the keys that the board gives them, so a lesson can veil them."""

    def table(self, perspective: AnyPerspective, withheld: Sequence[str], /) -> Sequence[str]:
        """The keys of the things on the table, the most pressing first, but for what a lesson withholds."""

    def score(self, perspective: AnyPerspective, /) -> Sequence[str]:
        """The keys of the things that tell who is winning."""

    def brief(self, perspective: AnyPerspective, key: str, /) -> str:
        """One thing in a line; nothing if it is not there."""

    def places(self, perspective: AnyPerspective, /) -> Mapping[str, Sequence[str]]:
        """What can be asked about, by key, with the names that it answers to."""

    def inspect(self, perspective: AnyPerspective, key: str, /) -> Sequence[str]:
        """All about one of the places."""

    def cards(self, perspective: AnyPerspective, /) -> Sequence[Choice]:
        """Every card of this game: its id as the key, its name as the label, and what it does as the detail."""

    def names(self, perspective: AnyPerspective, /) -> Mapping[str, str]:
        """The ids of the cards that may need explaining now, by name."""

    def held(self, perspective: AnyPerspective, /) -> Sequence[str]:
        """The ids of the cards in the viewer's hand."""

    def meaning(self, perspective: AnyPerspective, card: str, /) -> tuple[str, str]:
        """What a card does, in full and in a few words; nothing if it has only its value."""

    def number(self, perspective: AnyPerspective, key: str, /) -> int | None:
        """The number that the choice with this key always has, if any."""

    def fact(self, perspective: AnyPerspective, choice: Choice, picked: Sequence[str], /) -> str:
        """What decides a choice, in a few words. `picked` are the keys of the move's earlier steps."""

    def hand(self, perspective: AnyPerspective, seat: int, withheld: Sequence[str], /) -> Sequence[str]:
        """The secrets of a seat that the perspective shows."""

    def heading(self, perspective: AnyPerspective, /) -> str:
        """What opens this part of the game, before any of its moves is told; nothing if the recap says enough."""

    def reminder(self, perspective: AnyPerspective, picked: Sequence[str], /) -> Sequence[str]:
        """What the decider needs at a step of a move that neither the last events nor the question say."""

    def results(self, perspective: AnyPerspective, /) -> Sequence[str]:
        """What follows the verdict of a finished game."""
