"""All that a game's words and board are given: views, never the state."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

from tui.match.match import Match
from tui.match.players import Player
from tui.match.seats import players_after
from tui.session.curtain import Curtain
from tui.text.catalogue import Words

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
    history: Callable[[], Sequence[Any]] = field(compare=False)
    memory_aid: bool = True
    shared: bool = False
    """Several people pass the device, so that each private screen costs a hand-over."""

    @property
    def viewer(self) -> int | None:
        """Whose private screen this is, if anyone's."""
        return next(iter(self.views)) if len(self.views) == 1 else None

    @property
    def view(self) -> View | None:
        return None if self.viewer is None else self.views[self.viewer]

    @cached_property
    def events(self) -> Sequence[Any]:
        """What has happened so far, as the viewer or the public saw it; all of it when every card is shown."""
        return self.history()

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
        history=lambda: [each if len(seats) > 1 else game.redact(each, viewer) for each in match.events[:told]],
        memory_aid=memory_aid,
        shared=curtain.sole is None,
    )
