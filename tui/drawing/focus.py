"""What a drawing should make stand out."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Focus:
    """What the board should make stand out, by key. Each mark needs a shape as well as a colour."""

    cursor: str | None = None
    chosen: frozenset[str] = frozenset()
    """Picked in earlier steps of this move."""
    offered: frozenset[str] = frozenset()
    barred: frozenset[str] = frozenset()
    lit: frozenset[str] = frozenset()
    """Concerned by the event being told."""
    withheld: frozenset[str] = frozenset()
    """Left out, until a lesson introduces them."""

    def style(self, key: str, otherwise: str = "") -> str:
        """The style of a thing written on one line."""
        if key == self.cursor:
            return "cursor"
        if key in self.chosen:
            return "gold bold"
        if key in self.lit:
            return f"{otherwise} lit"
        return "barred" if key in self.barred else otherwise

    def bracket(self, key: str, text: str) -> str:
        """The text between marks that show the cursor or an earlier pick; two cells wider in every case."""
        marks = "[]" if key == self.cursor else "<>" if key in self.chosen else "()" if key in self.barred else "  "
        return marks[0] + text + marks[1]
