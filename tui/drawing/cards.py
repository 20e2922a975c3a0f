"""A card: what it shows and how it is marked, painted in pixels or, where there are no pictures, drawn in lines."""

from functools import lru_cache
from sys import intern
from typing import Final, Literal, NamedTuple, TypeAlias

from tui.drawing.canvas import Area, Canvas, Focus
from tui.drawing.palette import livery, mix
from tui.drawing.pixels import paint
from tui.drawing.sprites import CLEAR, COMMON, OWNER, SHADE, Sprite, crest, drawn, fitting, layered, stretched, tinted
from tui.drawing.text import Span, cut, width, wrap, wrap_within
from tui.table.presenter import letter

Mark: TypeAlias = Literal["", "cursor", "chosen", "lit", "barred", "dim", "ghost", "struck"]


class Size(NamedTuple):
    """In cells. Any size can be drawn; these are those that the pictures were made for."""

    width: int
    height: int


HUGE = Size(28, 19)
"""The large picture doubled, a name and text."""
LARGE = Size(16, 12)
"""A picture of 12×12, a name and three rows of text."""
MEDIUM = Size(14, 8)
"""A picture of 12×12 and a name."""
SMALL = Size(10, 6)
"""A picture of 8×8 and a name. It can lose one row, and be as narrow as 3 cells: the picture's middle is kept."""


class Face(NamedTuple):
    """One side of a card. With no name and no picture it is the back, which bears its owner's crest."""

    seat: int | None = None
    name: str = ""
    picture: tuple[Sprite, ...] = ()
    """In its sizes, from the largest."""
    text: str = ""
    """Shown on a card that is large enough."""
    emblems: tuple[tuple[str, ...], ...] = ()
    """The picture's stand-ins among line drawings, as rows of ASCII, from the largest."""
    short_names: tuple[str, ...] = ()
    """For a card too narrow for its name: that name broken into rows by spaces, then, for line drawings, initials."""
    corner: str = ""
    """A value, written in the top left corner, or in the right one if the owner's letter is there."""
    secret: bool = False
    """The card lies face down, and only its owner sees this side."""
    lettered: bool = True
    """Whether it bears its owner's letter."""
    livery: str = ""
    """Other colours than its owner's."""

    @property
    def letter(self) -> str:
        return letter(self.seat) if self.seat is not None and self.lettered else ""

    @property
    def is_back(self) -> bool:
        return not self.name and not self.picture

    def name_rows(self, room: int, rows: int) -> tuple[str, ...]:
        """The whole name in at most so many rows, or nothing: a name is never cut."""
        rows = rows if room >= 7 else min(rows, 1)
        for name in (self.name, *self.short_names[:1])[:rows]:
            lines = wrap(name, room)
            if " ".join(lines) == name and 0 < len(lines) <= rows and max(map(width, lines)) <= room:
                return lines
        return ()


def mark_of(key: str, focus: Focus) -> Mark:
    if key == focus.cursor:
        return "cursor"
    return "chosen" if key in focus.chosen else "lit" if key in focus.lit else "barred" if key in focus.barred else ""


def outline_card(area: Area, x: int, y: int, size: Size, face: Face, mark: Mark, turn: float) -> None:
    if turn < 1:
        narrowed = max(round(size.width * turn), 2)
        x, size = x + (size.width - narrowed) // 2, Size(narrowed, size.height)
    for row, line in enumerate(_lines(size, face, mark), y):
        area.line(x, row, line)


@lru_cache(maxsize=96)
def _lines(size: Size, face: Face, mark: Mark) -> list[list[Span]]:
    canvas = Canvas(*size)
    card, colour = canvas.area, "" if face.seat is None else livery(face.seat)
    if mark in ("cursor", "chosen", "lit", "struck"):
        inside = card.frame({"lit": f"{colour} bold", "struck": "bad bold"}.get(mark, "gold bold"), "heavy")
    else:
        style = {"barred": "barred", "ghost": "gold"}.get(mark, colour)
        inside = card.frame(style, "dashed" if face.secret or mark == "ghost" else "plain")
    if face.is_back or (face.secret and inside.height > 2):
        inside.part(0, 0, None, None if face.is_back else 1).fill("░", colour)
        inside = inside.part(0, 1)
    if not face.is_back:
        rows = _face_rows(face, inside, colour)
        for y, (text, style) in enumerate(rows, max((inside.height - len(rows)) // 2, 0)):
            inside.centre(y, cut(text, inside.width), style)
    card.put(1, 0, face.letter, f"{colour} lit")
    card.put(size.width - width(face.corner) - 1 if face.letter else 1, 0, face.corner, "bold")
    return [[(text, style) for text, style, _ in canvas.spans(y)] for y in range(size.height)]


def _face_rows(face: Face, inside: Area, colour: str) -> list[Span]:
    name = face.name_rows(inside.width, min(inside.height, 2))
    if not name and face.name:
        name = face.short_names[1:] if inside.width < 5 and face.short_names[1:] else (face.name,)
    spare = inside.height - len(name)
    fits = (rows for rows in face.emblems if len(rows) <= spare and max(map(width, rows)) <= inside.width)
    rows = [*((row, colour) for row in next(fits, ())), *((row, "bold") for row in name)]
    if inside.width >= 11 and inside.height >= 8:
        rows += [(row, "dim") for row in wrap_within(face.text, inside.width, inside.height - len(rows))]
        rows += [("", "")] * (min(inside.height, 9) - len(rows))
    return rows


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


def put_card(
    area: Area, x: int, y: int, size: Size, face: Face, mark: Mark = "", *, key: str = "", turn: float = 1
) -> None:
    """Draw a card with its corner at a cell, as a picture or in lines. It may stick out of the area, and is cut there.

    With a `key` it is a spot. `turn` is the share of its width that shows as it turns over.
    """
    (paint_card if area.pictures else outline_card)(area, x, y, size, face, mark, turn)
    if key:
        area.part(max(x, 0), max(y, 0), size.width + min(x, 0), size.height + min(y, 0)).spot(key)
