"""What surrounds every screen: the title bar, the footer of keys, and the notice on a window too small."""

from collections.abc import Sequence
from typing import Final

from tui.drawing.canvas import Area
from tui.drawing.keys import key_label
from tui.drawing.notes import colour
from tui.drawing.pixels import wash
from tui.drawing.text import Span, cut, pad, width, wrap
from tui.table.prompts import Show
from tui.table.scene import Scene
from tui.text.catalogue import Words

MINIMUM: Final = (80, 24)


def is_too_small(columns: int, rows: int) -> bool:
    return columns < MINIMUM[0] or rows < MINIMUM[1]


def draw_too_small(area: Area, words: Words) -> None:
    sizes = {"columns": area.width, "rows": area.height, "least_columns": MINIMUM[0], "least_rows": MINIMUM[1]}
    lines = wrap(words("table-too-small", **sizes), area.width - 2)
    for y, line in enumerate(lines, max((area.height - len(lines)) // 2, 0)):
        area.centre(y, line, "gold")


def badge(scene: Scene) -> Span:
    """Who may look at a scene."""
    viewer = scene.perspective.viewer
    if viewer is None:
        return scene.badge, "bad lit" if scene.perspective.views else "dim"
    return scene.badge, f"{colour(viewer)} lit"


def draw_title(area: Area, words: Words, title: str, badge: Span | None) -> None:
    """The badge says who may look."""
    wash(area, "panel")
    x = area.right(0, f" ? {words('keys-help')} ", "dim")
    area.put(x + 1, 0, "?", "key")
    area.part(x, 0).spot("key:help")
    if badge:
        x = area.part(0, 0, x).right(0, f" {badge[0]} ", badge[1])
    area.put(1, 0, cut(title, x - 1), "gold bold")


def draw_warning(area: Area, text: str) -> int:
    """Draw along the top, and return the rows used."""
    area.put(0, 0, pad(f" {text}", area.width), "bad lit")
    return 1


def draw_footer(area: Area, words: Words, keys: Sequence[tuple[str, str]]) -> None:
    """As many of the keys as fit, each with what it does; each can be clicked."""
    x = 1
    for name, text in keys:
        label = key_label(words, name)
        size = width(label) + 1 + width(text)
        if x + size <= area.width:
            area.line(x, 0, [(label, "key"), (f" {text}", "dim")])
            area.part(x, 0, size, 1).spot(f"key:{name}")
            x += size + 2


Hint = tuple[str, str]
"""The name of a key, and what it does."""


def page_keys(scene: Scene, kind: Show) -> list[Hint]:
    words = scene.perspective.words
    move = ("left", words("keys-read-card")) if kind in (Show.CARDS, Show.TONIGHT) else ("up", words("keys-scroll"))
    close = ("confirm", words("keys-begin")) if kind is Show.TONIGHT else ("back", words("keys-close"))
    return [move, close, *_kept(scene, "hide")]


def inspection_keys(scene: Scene) -> list[Hint]:
    words = scene.perspective.words
    return [
        ("left", words("keys-inspect-table")),
        ("back", words("keys-back")),
        *_kept(scene, "hide", "journal", "memory", "cards"),
    ]


def step_keys(scene: Scene) -> list[Hint]:
    """Inside a move, or a question of the table's own."""
    words = scene.perspective.words
    steering = [("left", words("keys-choose")), ("confirm", words("keys-confirm")), ("back", words("keys-back"))]
    return [*steering, *_kept(scene, "hide", "hint"), *_inspect(scene)]


def scene_keys(scene: Scene, overview: bool) -> list[Hint]:
    """Two keys that do the same are listed once."""
    words, prompt = scene.perspective.words, scene.prompt
    keys = [("left", words("keys-choose"))] * bool(prompt and prompt.deliberate)
    keys += [("confirm", words("keys-confirm"))] * bool(prompt)
    for choice in scene.shortcuts:
        label = words("keys-overview-back") if overview and choice.key == "overview" else choice.label
        if not choice.why_not and all(label != listed for _, listed in keys):
            keys.append((choice.key, label))
    return [*keys, *_inspect(scene)]


def _kept(scene: Scene, *keys: str) -> list[Hint]:
    return [(choice.key, choice.label) for choice in scene.shortcuts if choice.key in keys and not choice.why_not]


def _inspect(scene: Scene) -> list[Hint]:
    return [("inspect", scene.perspective.words("keys-inspect"))] if scene.landmarks else []
