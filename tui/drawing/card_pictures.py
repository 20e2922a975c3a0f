"""A card in pixels: a frame in its owner's colour, a picture, parchment under its words, and a shadow."""

from functools import lru_cache
from sys import intern
from typing import Final, NamedTuple

from tui.drawing.canvas import Area
from tui.drawing.faces import Face, Mark, Size
from tui.drawing.palette import livery, mix
from tui.drawing.pixels import paint
from tui.drawing.sheets import COMMON, crest
from tui.drawing.sprites import CLEAR, OWNER, SHADE, Sprite, drawn, fitting, layered, stretched, tinted
from tui.drawing.text import width, wrap

_TINTS: Final = {"barred": ("slate", 0.35), "dim": ("cloth", 0.4), "ghost": ("cloth", 0.25), "struck": ("red", 0.5)}


class _Card(NamedTuple):
    sprite: Sprite
    """With its shadow, so one pixel wider and taller."""
    words: list[tuple[int, int, str, str, str]]
    """A column, a row, text, its style and its paper."""


def paint_card(area: Area, x: int, y: int, size: Size, face: Face, mark: Mark, turn: float) -> None:
    card = _card(size, face, mark)
    if turn < 1:
        narrowed = max(round(size.width * turn), 1) + 1
        paint(area, x + (size.width - narrowed) // 2, 2 * y, stretched(card.sprite, narrowed, card.sprite.height))
        return
    paint(area, x, 2 * y, card.sprite)
    for column, row, text, style, paper in card.words:
        area.put(x + column, y + row, text, style, paper)


@lru_cache(maxsize=64)
def _card(size: Size, face: Face, mark: Mark) -> _Card:
    owner = "faded" if mark == "barred" else face.livery or livery(face.seat)
    edge = f"{owner}-{'light' if face.is_back or face.secret else 'body'}"
    edge = "highlight" if mark in ("cursor", "chosen", "lit", "ghost") else edge
    words = []
    if face.is_back:
        sprite = _back(size, face.seat, edge)
    else:
        lines, top = _wording(size, face)
        sprite = _front(size, face, edge, top, len(lines))
        for row, (text, style) in enumerate(lines, top):
            words.append(((size.width - width(text)) // 2, row, text, style, ""))
    sprite = sprite.recoloured(lambda colour: intern(colour.replace(OWNER, owner)))
    if tint := _TINTS.get(mark):
        sprite = sprite.recoloured(lambda colour: colour if colour == "highlight" else mix(colour, *tint))
    words.append((0, 0, face.letter, f"{owner}-ink bold", f"{owner}-body"))
    words.append((size.width - width(face.corner) if face.letter else 0, 0, face.corner, "black bold", "parchment"))
    shadow = [CLEAR] * (size.width + 1)
    rows = [[*row, CLEAR] for row in sprite.rows] + [shadow]
    for y, casting in enumerate(sprite.rows if mark != "ghost" else (), 1):
        rows[y][1:] = [own or (above and SHADE) for own, above in zip(rows[y][1:], casting, strict=True)]
    return _Card(Sprite(rows), [each for each in words if each[2]])


def _wording(size: Size, face: Face) -> tuple[list[tuple[str, str]], int]:
    """The rows on the parchment, and the row at which it starts."""
    title, body = ("white bold", "parchment") if face.secret else ("black bold", "sepia")
    if size.height >= 11 and size.width >= 13:
        top = 14 if size.height >= 18 and size.width >= 26 else 7
        name = face.name_rows(size.width - 2, 2) or face.name_rows(size.width, 2)
        text = wrap(face.text, size.width - 2)
        rows = size.height - top
        lines = [(line, title) for line in name]
        lines += [(line, body) for line in text] if len(name) + len(text) <= rows else []
        return lines + [("", "")] * (rows - 1 - len(lines)), top
    name = face.name_rows(size.width, 2 if size.height >= 6 else 1)
    if not name and face.name and size.height >= 6:
        name = ("",)  # The parchment still tells a face from a back.
    return [(line, title) for line in name], size.height - len(name)


def _front(size: Size, face: Face, edge: str, top: int, rows: int) -> Sprite:
    """`top` and `rows` say where the parchment lies."""
    columns, height, window = size.width, 2 * size.height, 2 * top
    is_tall = size.height - top > 2
    sides = columns >= 8
    plate = "owner-dark" if face.secret else "parchment"

    def ground(x: int, y: int) -> str:
        if y >= window and not is_tall:
            return plate
        if sides and x in (0, columns - 1):
            return CLEAR if y == height - 1 or (y == 0 and (x or not face.lettered)) else edge
        if y == 1 and columns < 8:
            return "owner-body"
        if y == 0 or (y == height - 1 and rows < size.height - top + (not rows)):
            return edge
        if y >= window:
            return plate
        return "owner-deep"

    def dashed(x: int, y: int) -> str:
        return "owner-dark" if face.secret and ground(x, y) == edge and (x + y) % 2 else ground(x, y)

    layers = [(drawn(columns, height, dashed), 0, 0)]
    if face.picture:
        room = columns - 2 * sides
        picture = fitting(face.picture, room if room >= 10 else 8, window)
        if 10 <= room < face.picture[0].width <= window:
            picture = face.picture[0]
        picture = tinted(picture, "owner-deep", 0.3) if face.secret else picture
        left = (room - picture.width) // 2
        inside = layered(room, window, [(picture, left, (window - picture.height + 1) // 2)])
        layers.append((inside, sides, 0))
    return layered(columns, height, layers)


def _back(size: Size, seat: int | None, edge: str) -> Sprite:
    """A lattice in the owner's colour, which no face has, under a crest with a dark outline."""
    columns, height = size.width, 2 * size.height
    sides = columns >= 5
    sizes = COMMON["compass"] if seat is None else crest(seat)
    badge = fitting(sizes, columns - 2 * sides - 2 * (columns > 10 or columns < 6), height - 4 - 4 * (height > 14))
    left, top = (columns - badge.width) // 2, (height - badge.height) // 2
    grain = 2 if columns >= 22 else 1

    def colour_at(x: int, y: int) -> str:
        if sides and x in (0, columns - 1):
            return CLEAR if y in (0, height - 1) else edge
        if y in (0, height - 1):
            return edge
        if any(badge.at(x - left + dx, y - top + dy) for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))):
            return badge.at(x - left, y - top) or "owner-deep"
        return mix("owner-dark", "owner-body", 0.7) if (x // grain + y // grain) % 2 else "owner-dark"

    return drawn(columns, height, colour_at)
