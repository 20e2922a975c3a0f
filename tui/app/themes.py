"""The palette as Textual themes, and the filter behind `--ascii`."""

from typing import Final

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from tui.drawing.palette import COLOURS
from tui.text.sanitize import GLYPHS

THEMES: Final = {
    name: Theme(
        name=f"etendard-{name}",
        dark=name == "dark",
        primary=colours["gold"],
        secondary=colours["sea"],
        accent=colours["coach"],
        success=colours["good"],
        error=colours["bad"],
        foreground=colours["ink"],
        background=colours["paper"],
        surface=colours["paper"],
        panel=colours["paper"],
    )
    for name, colours in COLOURS.items()
}


class AsciiFilter(LineFilter):
    """Replaces each glyph that is drawn, borders and scrollbars too, by its one-cell stand-in."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(GLYPHS), style, control) for text, style, control in segments]
