"""A card in line drawings, for terminals that cannot show pictures. Its mark changes the shape of its border."""

from functools import lru_cache

from tui.drawing.canvas import Area, Canvas
from tui.drawing.faces import Face, Mark, Size
from tui.drawing.palette import livery
from tui.drawing.text import Span, cut, width, wrap_within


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
