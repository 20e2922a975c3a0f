"""All that one picture of the table is drawn from."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace

from tui.drawing.animation import Moment
from tui.drawing.canvas import Focus
from tui.games.drapeau.text.lookups import DrapeauPerspective


@dataclass(frozen=True, eq=False)
class DrawContext:
    """Equal to another of the very same perspective, so that what is drawn from it can be cached."""

    perspective: DrapeauPerspective
    focus: Focus = field(default_factory=Focus)
    moment: Moment | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DrawContext) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    @property
    def event(self) -> object:
        return self.moment.event if self.moment else None

    def time_of(self, *kinds: type, seat: int | None = None) -> float:
        """How far an event of these kinds has gone, by that seat if one is given; 1 if none is under way."""
        if self.moment and isinstance(self.event, kinds) and seat in (None, getattr(self.event, "seat", None)):
            return self.moment.time
        return 1.0

    def shows(self, key: str) -> bool:
        """A lesson brings the table in piece by piece."""
        return key not in self.focus.withheld

    def still(self, *kinds: str) -> "DrawContext":
        """Without motion, and with only the marks on keys of these kinds: the rest cannot change the drawing."""
        focus = self.focus

        def kept(keys: frozenset[str]) -> frozenset[str]:
            return frozenset(key for key in keys if key.startswith(kinds))

        cursor = focus.cursor if focus.cursor and focus.cursor.startswith(kinds) else None
        chosen, offered, barred, lit = map(kept, (focus.chosen, focus.offered, focus.barred, focus.lit))
        return DrawContext(
            self.perspective, replace(focus, cursor=cursor, chosen=chosen, offered=offered, barred=barred, lit=lit)
        )

    def _key(self) -> Hashable:
        return id(self.perspective), self.focus, self.moment and (id(self.moment.event), self.moment.time)
