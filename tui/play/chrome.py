"""What surrounds every scene: the title bar, the footer of keys, and the notice on a window too small."""

from collections.abc import Sequence
from typing import Final

from tui.drawing.canvas import Area
from tui.drawing.text import cut, pad, width, wrap
from tui.play.keys import key_label
from tui.play.scene import Scene
from tui.play.sight import colour
from tui.words import Words

MINIMUM: Final = (80, 24)


def is_too_small(columns: int, rows: int) -> bool:
    return columns < MINIMUM[0] or rows < MINIMUM[1]


def too_small_text(words: Words, columns: int, rows: int) -> str:
    return words("table-too-small", columns=columns, rows=rows, least_columns=MINIMUM[0], least_rows=MINIMUM[1])


def draw_too_small(area: Area, words: Words) -> None:
    lines = wrap(too_small_text(words, area.width, area.height), area.width - 2)
    for y, line in enumerate(lines, max((area.height - len(lines)) // 2, 0)):
        area.centre(y, line, "gold")


def draw_title(area: Area, scene: Scene) -> None:
    sight = scene.sight
    hint = f" ? {sight.words('keys-help')} "
    x = area.right(0, hint, "dim")
    area.put(x + 1, 0, "?", "key")
    area.part(x, 0).spot("key:help")
    badge_style = f"{colour(sight.viewer)} lit" if sight.viewer is not None else "bad lit" if sight.views else "dim"
    x = area.part(0, 0, x).right(0, f" {scene.badge} ", badge_style)
    area.put(1, 0, cut(scene.title, x - 1), "gold bold")


def draw_warning(area: Area, text: str) -> int:
    """Draw along the top, and return the rows used."""
    area.put(0, 0, pad(f" {text}", area.width), "bad lit")
    return 1


def draw_footer(area: Area, words: Words, keys: Sequence[str]) -> None:
    """As many of the keys as fit; each can be clicked."""
    x = 1
    for key in keys:
        command, _, wording = key.partition(":")
        label, text = key_label(words, command), words(f"keys-{wording or command}")
        size = width(label) + 1 + width(text)
        if x + size <= area.width:
            area.line(x, 0, [(label, "key"), (f" {text}", "dim")])
            area.part(x, 0, size, 1).spot(f"key:{command}")
            x += size + 2
