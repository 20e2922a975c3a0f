"""A card: what it shows and how it is marked, painted in pixels or drawn in lines; and the gallery of a game's cards.

Words win over the picture: a card that is too small for both keeps its name and its text.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil
from sys import intern
from typing import Final, Literal, NamedTuple, TypeAlias

from tui.drawing.canvas import Area, Canvas, Focus, Rect
from tui.drawing.palette import livery, mix
from tui.drawing.pixels import block, paint, wash
from tui.drawing.sprites import CLEAR, COMMON, OWNER, SHADE, Sprite, crest, drawn, fitting, layered, stretched, tinted
from tui.drawing.text import Span, cells, pad, width, wrap, wrap_within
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
"""A picture of 8×8 and a name. It can lose one row, and two columns."""
PICTURED: Final = 8
"""The least width at which a named card has a picture."""


class Face(NamedTuple):
    """One side of a card. With no name and no picture it is the back, which bears its owner's crest."""

    seat: int | None = None
    name: str = ""
    picture: tuple[Sprite, ...] = ()
    """In its sizes, from the largest."""
    text: str = ""
    """Shown whole or not at all: under the picture from 7 rows, beside it on a card that lies flat, else instead."""
    emblems: tuple[tuple[str, ...], ...] = ()
    """The picture's stand-ins among line drawings, as rows of ASCII, from the largest."""
    syllables: str = ""
    """The name with a hyphen wherever it may be broken."""
    initials: str = ""
    """For the narrowest card, if the name's first three letters will not do."""
    corner: str = ""
    """A value, written in the top left corner, or in the right one if the owner's letter is there."""
    secret: bool = False
    """The card lies face down, but the viewer knows this side."""
    note: str = ""
    """A word written across the foot of the picture, or else at the top, if it fits."""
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
        """The whole name in at most so many rows, or nothing."""
        whole = wrap(self.name, room)
        for lines in (whole if " ".join(whole) == self.name else (), _hyphenated(self.syllables, room)):
            if 0 < len(lines) <= rows and max(map(width, lines)) <= room:
                return lines
        return ()

    def label(self, room: int, rows: int) -> tuple[str, ...]:
        """The whole name if it fits, and else its first letters."""
        if (whole := self.name_rows(room, rows)) or not self.name:
            return whole
        if self.initials and (room <= 4 or " " in self.name[:room]):
            return ("".join(cells(self.initials)[:room]),)
        return ("".join(cells(self.name)[: room - (room > 5)]).rstrip() + "." * (room > 5),)


def _hyphenated(syllables: str, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for part in syllables.replace("-", "- ").split():
        if lines and lines[-1].endswith("-") and width(lines[-1] + part) <= room + 1:
            lines[-1] = lines[-1][:-1] + part
        else:
            lines.append(part)
    return tuple(lines)


def mark_of(key: str, focus: Focus) -> Mark:
    if key == focus.cursor:
        return "cursor"
    return "chosen" if key in focus.chosen else "lit" if key in focus.lit else "barred" if key in focus.barred else ""


def put_card(
    area: Area, x: int, y: int, size: Size, face: Face, mark: Mark = "", *, key: str = "", turn: float = 1
) -> None:
    """Draw a card with its corner at a cell, as a picture or in lines. It may stick out of the area, and is cut there.

    With a `key` it is a spot. `turn` is the share of its width that shows as it turns over. A card that stands out
    has a glow in the column on each side, and under the cursor its name is lit: its own colours stay whole.
    """
    (_paint if area.pictures else _outline)(area, x, y, size, face, mark, turn)
    if key:
        area.part(max(x, 0), max(y, 0), size.width + min(x, 0), size.height + min(y, 0)).spot(key)


def shows_words(size: Size, face: Face, pictures: bool) -> bool:
    """Whether a card of this size shows its whole name and its text."""
    plan = _plan(size, face, pictures)
    return bool(face.name_rows(size.width, len(plan.name))) and bool(plan.text) == bool(face.text)


def worded(face: Face, texts: Iterable[str], size: Size, pictures: bool) -> Face:
    """With the first of these texts that a card of this size shows, or with none."""
    faces = (face._replace(text=text) for text in texts)
    return next((each for each in faces if shows_words(size, each, pictures)), face._replace(text=""))


class _Plan(NamedTuple):
    """Where things go on a face, in cells."""

    window: Rect
    """For the picture. It has no height if there is none."""
    page: Rect
    """For the words."""
    name: tuple[str, ...]
    text: tuple[str, ...]


@lru_cache(maxsize=256)
def _plan(size: Size, face: Face, pictures: bool) -> _Plan:
    columns, rows = size
    top = side = 0
    if not pictures:
        top = int(rows > 4 or not face.text)  # A low card has its name on its border.
    elif face.text and rows >= 4 and columns >= 4 * rows + 3:
        side = 14 if rows >= 6 else 9
    elif rows >= 11 and columns >= 13:
        top = 14 if rows >= 18 and columns >= 26 else 7
    elif face.name and (columns < PICTURED or rows < (7 if face.text else 5)):
        top = int(bool(face.letter or face.corner) or not face.text)
    elif face.text:
        top = 6 if rows >= 9 and columns >= 12 else 4
    else:
        top = rows - len(face.label(columns, min(rows - 4, 2)))
    height = rows - top - (not pictures)
    margin = int(not pictures or (top > 6 and height > 3) or (side > 0 and rows > 4))
    page = Rect(side + margin, top, columns - side - 2 * margin, height)
    most = min(height, 2 if face.text else 3)
    name = face.name_rows(page.width, most) or face.name_rows(columns - side, most) or face.label(columns - side, 1)
    text = _balanced(face.text, page.width)
    is_whole = len(name) + len(text) <= height and " ".join(text).split() == face.text.split()
    window = Rect(0, 0, side, rows) if side else Rect(0, 0, columns, top if top >= 4 else 0)
    return _Plan(window, page, name, text if is_whole else ())


def _balanced(text: str, room: int) -> tuple[str, ...]:
    """Wrapped. Two rows are made as even as they can be, so that no short word is left alone."""
    rows = wrap(text, room)
    narrower = (wrap(text, columns) for columns in range(width(text) // 2, room) if len(rows) == 2)
    return next((each for each in narrower if len(each) == 2 and " ".join(each) == text), rows)


def _outline(area: Area, x: int, y: int, size: Size, face: Face, mark: Mark, turn: float) -> None:
    if turn < 1:
        narrowed = max(round(size.width * turn), 2)
        x, size = x + (size.width - narrowed) // 2, Size(narrowed, size.height)
        face = face if face.is_back or face.name_rows(narrowed, 1) else Face(face.seat)
    for row, line in enumerate(_lines(size, face, mark), y):
        area.line(x, row, line)


@lru_cache(maxsize=96)
def _lines(size: Size, face: Face, mark: Mark) -> list[list[Span]]:
    """A name that needs the whole width is written over the sides."""
    canvas = Canvas(*size)
    card, colour = canvas.area, "" if face.seat is None else livery(face.seat)
    if mark in ("cursor", "chosen", "lit", "struck"):
        inside = card.frame("bad bold" if mark == "struck" else f"{colour or 'gold'} bold", "heavy")
    else:
        style = {"barred": "barred", "ghost": "gold"}.get(mark, colour)
        inside = card.frame(style, "dashed" if face.secret or mark == "ghost" else "plain")
    if face.is_back:
        inside.fill("░", colour)
    else:
        _, page, name, text = _plan(size, face, pictures=False)
        spare = page.height - len(name) - len(text)
        fits = (
            each for each in face.emblems if page.y and len(each) <= spare and max(map(width, each)) <= inside.width
        )
        rows = [*((row, colour) for row in next(fits, ())), *((row, "bold") for row in name)]
        rows += [(row, "dim") for row in text]
        for y, (row, style) in enumerate(rows, page.y + (0 if text else (page.height - len(rows)) // 2)):
            card.centre(y, row, style)
    if width(face.note) <= size.width - 4:
        card.put(size.width - width(face.note) - 1, 0, face.note, "dim italic")
    card.put(1, 0, face.letter, f"{colour} lit")
    card.put(size.width - width(face.corner) - 1 if face.letter else 1, 0, face.corner, "bold")
    return [[(text, style) for text, style, _ in canvas.spans(y)] for y in range(size.height)]


_TINTS: Final = {"barred": ("slate", 0.35), "dim": ("cloth", 0.3), "ghost": ("cloth", 0.25), "struck": ("red", 0.5)}


class _Card(NamedTuple):
    sprite: Sprite
    """With its shadow, so one pixel wider and taller."""
    words: list[tuple[int, int, str, str, str]]
    """A column, a row, text, its style and its paper."""


def _paint(area: Area, x: int, y: int, size: Size, face: Face, mark: Mark, turn: float) -> None:
    card = _card(size, face, "cursor" if mark == "chosen" else "" if mark == "lit" else mark)
    if turn < 1:
        narrowed = max(round(size.width * turn), 1) + 1
        paint(area, x + (size.width - narrowed) // 2, 2 * y, stretched(card.sprite, narrowed, card.sprite.height))
        return
    paint(area, x, 2 * y, card.sprite)
    for column, row, text, style, paper in card.words:
        area.put(x + column, y + row, text, style, paper)
    if mark in ("cursor", "chosen", "lit"):
        put_glow(area, x, y, size)


def put_glow(area: Area, x: int, y: int, size: Size) -> None:
    for column in (x - 1, x + size.width):
        block(area, column, 2 * y, 1, 2 * size.height, "highlight")


@lru_cache(maxsize=96)
def _card(size: Size, face: Face, mark: Mark) -> _Card:
    owner = "faded" if mark == "barred" else face.livery or livery(face.seat)
    words = []
    if face.is_back:
        sprite = _back(size, face.seat)
    else:
        plan = _plan(size, face, pictures=True)
        sprite, page = _front(size, face, plan), plan.page
        title, body = ("white bold", "white") if face.secret else ("black bold", "black" if mark in _TINTS else "sepia")
        title = title if page.y or plan.window.height else f"{owner}-ink bold"
        lines = [*((line, title) for line in plan.name), *((line, body) for line in plan.text)]
        is_centred = not plan.window.height and not plan.text
        for row, (text, style) in enumerate(lines, page.y + is_centred * (page.height - len(lines)) // 2):
            words.append((page.x + (page.width - width(text)) // 2, row, text, style, ""))
        if mark == "cursor":
            words[: len(plan.name)] = [
                (min(x, page.x), y, pad(text, max(page.width, width(text)), "^"), "paper bold", "highlight")
                for x, y, text, _, _ in words[: len(plan.name)]
            ]
        if plan.window.height and width(face.note) <= plan.window.width:
            left = (plan.window.width - width(face.note)) // 2
            words.append((left, plan.window.height - 1, face.note, "steel italic", f"{owner}-deep"))
        elif width(face.note) < size.width:
            words.append((size.width - width(face.note), 0, face.note, f"{owner}-ink italic", ""))
    sprite = sprite.recoloured(lambda colour: intern(colour.replace(OWNER, owner)))
    if tint := _TINTS.get(mark):
        sprite = sprite.recoloured(lambda colour: mix(colour, *tint))
    words.append((0, 0, face.letter, f"{owner}-ink bold", f"{owner}-body"))
    words.append((size.width - width(face.corner) if face.letter else 0, 0, face.corner, "black bold", "parchment"))
    shadow = [CLEAR] * (size.width + 1)
    rows = [[*row, CLEAR] for row in sprite.rows] + [shadow]
    for y, casting in enumerate(sprite.rows if mark != "ghost" and size.width >= PICTURED else (), 1):
        rows[y][1:] = [own or (above and SHADE) for own, above in zip(rows[y][1:], casting, strict=True)]
    return _Card(Sprite(rows), [each for each in words if each[2]])


def _front(size: Size, face: Face, plan: _Plan) -> Sprite:
    """A frame round the picture, and round the words too where they leave room. With no picture, a band on top."""
    columns, height, page = size.width, 2 * size.height, plan.page
    across, down = plan.window.width, 2 * plan.window.height
    is_flat, sides = across < columns, int(across > PICTURED + 1)
    is_framed = bool(down) and not is_flat and page.x > 0
    is_framed &= all(width(line) <= page.width for line in plan.name)
    has_foot = len(plan.name) + len(plan.text) < page.height and is_framed

    def colour_at(x: int, y: int) -> str:
        edge = ("owner-dark" if (x + y) % 2 else "owner-light") if face.secret else "owner-body"
        if x < across and y < down:
            if (down > 8 and y in (0, height - 1)) or (x == 0 and across > PICTURED) or (sides and x == columns - 1):
                return edge
            return "owner-deep"
        if not down and y < 2:
            return "owner-body"
        if (is_framed and x in (0, columns - 1)) or (has_foot and y == height - 1):
            return edge
        return "owner-dark" if face.secret else "plate"

    layers = [(drawn(columns, height, colour_at), 0, 0)]
    if face.picture and down:
        left = int(across > PICTURED)
        room = across - left - sides
        picture = fitting(face.picture, room + 2 * (room >= 10), down)
        picture = tinted(picture, "owner-deep", 0.2) if face.secret else picture
        inside = layered(room, down, [(picture, (room - picture.width) // 2, (down - picture.height + 1) // 2)])
        layers.append((inside, left, 0))
    return layered(columns, height, layers)


def _back(size: Size, seat: int | None) -> Sprite:
    """The owner's colour under a pale crest: gold is kept for coins. Only a wide back has an edge and a lattice."""
    columns, height = size.width, 2 * size.height
    is_wide, grain = columns >= PICTURED, 2 if columns >= 22 else 1
    sizes = COMMON["compass"] if seat is None else crest(seat)
    badge = fitting(sizes, columns - 2 - 2 * (columns > 10), height - 4 - 4 * (height > 14))
    left, top = (columns - badge.width) // 2, (height - badge.height) // 2
    if not is_wide:
        top = 2

    def colour_at(x: int, y: int) -> str:
        on_side, on_end = x in (0, columns - 1), y in (0, height - 1)
        if is_wide and (on_side or on_end):
            return CLEAR if on_side and on_end else "owner-light"
        if badge.width >= 4 and height >= 8 and (colour := badge.at(x - left, y - top)):
            return "steel" if colour in ("brass", "steel") else "white"
        is_woven = columns >= 12 and (x // grain + y // grain) % 2
        return mix("owner-dark", "owner-body", 0.5) if is_woven else "owner-dark" if is_wide else "owner-body"

    return drawn(columns, height, colour_at)


class Exhibit(NamedTuple):
    """A card of the gallery."""

    key: str
    face: Face
    texts: tuple[str, ...]
    """Its whole text, then shorter ones."""


_SMALLEST: Final = Size(12, 8)
_PAGED: Final = Size(14, 8)
_FOOT: Final = 2
"""The rows for the whole text of the card under the cursor."""


def draw_gallery(area: Area, exhibits: Sequence[Exhibit], focus: Focus) -> int:
    """Every card with its picture and the longest of its texts that fits, and the rows used.

    If some are abridged, the one under the cursor is given in full at the foot. Cards that do not fit on one page go
    on several, of which the cursor's is shown.
    """
    size, across, down, faces = _hanging(tuple(exhibits), Size(area.width, area.height), area.pictures)
    pointed = next((place for place, each in enumerate(exhibits) if each.key == focus.cursor), 0)
    first = pointed // (across * down) * across * down
    last = min(first + across * down, len(exhibits))
    is_abridged = any(face.text != each.texts[0] for face, each in zip(faces, exhibits, strict=True))
    foot = _FOOT if is_abridged or across * down < len(exhibits) else 0
    top = (area.height - foot - down * (size.height + 1) + 1) // 2
    for place in range(first, last):
        row, column = divmod(place - first, across)
        count = min(across, last - first - row * across)
        x = (area.width - count * (size.width + 1) + 1) // 2 + column * (size.width + 1)
        key = exhibits[place].key
        put_card(area, x, top + row * (size.height + 1), size, faces[place], mark_of(key, focus), key=key)
    wash(area.part(0, area.height - foot), "panel")
    page = area.part(1, area.height - foot, area.width - 2).middle(140)
    for beyond, arrow, y in ((first - 1, "▲", 0), (last, "▼", 1)):
        if 0 <= beyond < len(exhibits):
            sign = page.part(page.width - 1, y, 1, 1)
            sign.put(0, 0, arrow, "key")
            sign.spot(f"scroll:{exhibits[beyond].key}")
    if is_abridged:
        name, room = exhibits[pointed].face.name, page.width - 2 * (across * down < len(exhibits))
        for y, line in enumerate(wrap_within(f"{name} · {exhibits[pointed].texts[0]}", room, foot)):
            page.put(0, y, line)
        page.put(0, 0, name, "gold bold")
    return area.height


@lru_cache(maxsize=4)
def _hanging(exhibits: tuple[Exhibit, ...], room: Size, pictures: bool) -> tuple[Size, int, int, list[Face]]:
    """The size of the cards, how many go across and down, and their faces: whichever shows the most text."""
    options = []
    for foot in (0, _FOOT):
        for down in range(1, (room.height - foot + 1) // (_SMALLEST.height + 1) + 1):
            across = ceil(len(exhibits) / down)
            columns, rows = (room.width - 1) // across - 1, (room.height - foot + 1) // down - 1
            for limit in (HUGE.height + 2, HUGE.height - 2, LARGE.height - 2):
                size = Size(min(columns, HUGE.width + 8), min(rows, limit))
                faces = [worded(each.face, each.texts, size, pictures) for each in exhibits]
                is_whole = all(face.text == each.texts[0] for face, each in zip(faces, exhibits, strict=True))
                if size.width >= _SMALLEST.width and (is_whole or foot):
                    window = _plan(size, faces[0], pictures=True).window.height
                    merit = sum(len(face.text) for face in faces), window, -down
                    options.append((merit, (size, across, down, faces)))
    if options:
        return max(options, key=lambda option: option[0])[1]
    least = _PAGED if room.height < 27 else Size(17, 11)
    across, down = (room.width - 1) // (least.width + 1), max((room.height - _FOOT + 1) // (least.height + 1), 1)
    rows = max((room.height - _FOOT + 1) // down - 1, least.height)
    size = Size((room.width - 1) // across - 1, min(rows, least.height + 3))
    faces = [worded(each.face, each.texts, size, pictures) for each in exhibits]
    return size, across, down, faces
