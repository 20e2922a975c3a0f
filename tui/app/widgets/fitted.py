"""Styled lines that are laid out only when shown, for the width that they get. They are never read as markup."""

from collections.abc import Callable, Sequence
from functools import cache

from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual

from tui.drawing.text import Line

_ATTRIBUTES = ("bold", "italic", "underline")


class Fitted(Visual):
    def __init__(self, lines: Callable[[int], Sequence[Line]], height: int | None = None) -> None:
        """With a `height`, `lines` is not called until they come into view."""
        self._lines = lines
        self._height = height

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._height or len(self._lines(width))

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        def strip(line: Line) -> Strip:
            content = Content.assemble(*((text, _themed(names)) for text, names in line))
            return next(iter(content.render_strips(width, 1, style, options)), Strip.blank(width, style.rich_style))

        return [strip(line) for line in self._lines(width)[:height]]


@cache
def _themed(style: str) -> str:
    """A style of the palette, such as `seat2 lit`, in the theme's variables."""
    words = style.split()
    colour = next((word for word in words if word not in (*_ATTRIBUTES, "lit")), None)
    if "lit" in words:
        return f"bold $paper on ${colour or 'ink'}"
    return " ".join(word if word in _ATTRIBUTES else f"${word}" for word in words)
