"""What marks a player's things: a colour, and a letter for those who cannot see it."""

from tui.drawing.text import Span
from tui.scenes.perspective import AnyPerspective, letter


def colour(seat: int) -> str:
    return f"seat{seat % 6}"


def badge_of(seat: int) -> Span:
    """A player's letter on their colour."""
    return letter(seat), f"{colour(seat)} lit"


def tag(perspective: AnyPerspective, seat: int, style: str = "") -> Span:
    """A player's letter and name, in their colour."""
    return f"{letter(seat)} {perspective.name(seat)}", f"{colour(seat)} {style}"
