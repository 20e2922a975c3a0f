"""The palette as Textual themes, and the filters behind `--ascii` and `NO_COLOR`."""

from functools import lru_cache
from typing import ClassVar, Final

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter
from textual.scrollbar import ScrollBar, ScrollBarRender
from textual.theme import Theme

from tui.drawing.palette import COLOURS, Palette, resolve
from tui.text.sanitize import GLYPHS

_STAND_INS: Final = GLYPHS | str.maketrans("╸╺", "--")  # The ends of the line under a tab.


def theme_of(palette: Palette) -> Theme:
    """Each colour of the palette is also a variable of the stylesheet."""
    colours = {name: resolve(palette, name).get_truecolor().hex for name in COLOURS[palette.theme]}
    paper, gold = colours["paper"], colours["gold"]
    surface, panel = (Color.parse(paper).blend(Color.parse(colours["ink"]), share).hex for share in (0.09, 0.18))
    by_colour = {
        gold: "block-cursor-background",
        paper: "block-cursor-foreground",
        surface: "scrollbar-background scrollbar-background-hover scrollbar-background-active",
        panel: "block-hover-background",
        colours["dim"]: "scrollbar scrollbar-hover scrollbar-active",
    }
    variables = {variable: colour for colour, names in by_colour.items() for variable in names.split()}
    return Theme(
        name=palette.theme,
        dark=palette.theme == "dark",
        primary=gold,
        foreground=colours["ink"],
        background=paper,
        surface=surface,
        panel=panel,
        variables={**colours, **variables, "panel": panel},
    )


class _WholeCells(ScrollBarRender):
    """Fonts disagree on eighths of a block."""

    VERTICAL_BARS: ClassVar[list[str]] = [" "]


ScrollBar.renderer = _WholeCells


class AsciiFilter(LineFilter):
    """Replaces each glyph that is drawn, borders too, by its one-cell stand-in."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(_STAND_INS), style, control) for text, style, control in segments]


class NoColourFilter(LineFilter):
    """Leaves the terminal its own two colours. What stood on a strong colour, such as the cursor, is reversed."""

    def __init__(self, theme: str) -> None:
        super().__init__()
        self._paper = Color.parse(COLOURS[theme]["paper"])

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and _colourless(style, self._paper), control) for text, style, control in segments]


@lru_cache(maxsize=1024)
def _colourless(style: Style, paper: Color) -> Style:
    behind = style.color if style.reverse else style.bgcolor
    stands_out = (
        behind and not behind.is_default and abs(Color.from_rich_color(behind).brightness - paper.brightness) > 0.3
    )
    return style.without_color + Style(reverse=bool(stands_out))
