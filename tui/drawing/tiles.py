"""A game's layout for a phone: zones of tiles, which the page arranges for whatever screen it gets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from tui.drawing.cards import Exhibit
from tui.drawing.sprites import Sprite
from tui.table.presenter import AnyPerspective


class Figure(NamedTuple):
    """A number or a short word, after its picture."""

    text: str = ""
    icon: Sprite | None = None


@dataclass(frozen=True)
class Tile:
    """A card, a player or a pile."""

    key: str = ""
    """As in the scene's choices and landmarks. With one, the tile can be tapped."""
    name: str = ""
    """It may hold soft hyphens."""
    picture: Sprite | None = None
    livery: str = "nobody"
    corner: str = ""
    """A card's value, or its slot."""
    text: str = ""
    figures: tuple[Figure, ...] = ()
    look: Literal["face", "back", "secret", "gap", "missing"] = "face"
    """A `secret` is a card that the others see face down. A `gap` only shows while it is offered."""
    is_active: bool = False
    """It is the player or the card to act, a winner, or a whole treasure."""
    parts: tuple["Tile", ...] = ()
    """The four quarters of a picture."""
    alias: str = ""
    """Names it in a move chosen ahead, if its key may change by then."""


class Zone(NamedTuple):
    title: str
    kind: Literal["players", "row", "piles", "cards", "pieces"]
    """The first three are compact. `cards` come with their whole texts, and `pieces` in parts."""
    tiles: Sequence[Tile]

    @property
    def keyed(self) -> dict[str, Tile]:
        """The tiles and the parts that can be tapped."""
        return {each.key: each for tile in self.tiles for each in (tile, *tile.parts) if each.key}


class Upcoming(NamedTuple):
    """A decision that the viewer can prepare while they wait."""

    topic: str
    title: str
    perspective: Callable[[], AnyPerspective]
    """The table as it would be if that decision came now."""


class PhoneLayout(Protocol):
    """Each is given one seat's perspective."""

    def zones(self, perspective: AnyPerspective, /) -> Sequence[Zone]:
        """The public table and the viewer's secrets, from the top of the page."""

    def exhibits(self, perspective: AnyPerspective, /) -> Sequence[Exhibit]:
        """The cards in play."""

    def upcoming(self, perspective: AnyPerspective, /) -> Sequence[Upcoming]: ...

    def topic(self, perspective: AnyPerspective, /) -> str | None:
        """That of the viewer's decision at hand, if it is one that can be prepared."""
