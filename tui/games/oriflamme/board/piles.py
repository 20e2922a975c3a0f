"""One slot of the Line: its top card with what lies on it, and the edges of the cards that it covers."""

from collections.abc import Sequence

from oriflamme.views import SeenPiece
from tui.drawing.canvas import Area
from tui.drawing.cards import put_card
from tui.drawing.faces import Mark, Size
from tui.drawing.palette import livery
from tui.drawing.pixels import block, paint
from tui.drawing.sprites import SHADE, doubled
from tui.drawing.surfaces import put_letter
from tui.drawing.text import pad, width
from tui.games.oriflamme.board.faces import SPRITES, side_shown
from tui.games.oriflamme.text.cards import card_name
from tui.text.catalogue import Words


def coins(points: int, room: int) -> str:
    """A coin for each point while they can be counted at a glance; then one, and the number."""
    return "●" * points if points <= min(room, 3) else f"●{points}"


def draw_piece(
    area: Area, x: int, y: int, size: Size, words: Words, piece: SeenPiece, mark: Mark, turn: float = 1
) -> None:
    put_card(area, x, y, size, side_shown(words, piece), mark, turn=turn)
    if turn < 1:
        return
    if piece.points:
        _draw_points(area, x, y, size, piece)
    if piece.owner is not None:  # A bribed card keeps its first family's letter, under its new one's.
        put_letter(area, x + (not area.pictures), y + 1, piece.owner)
    if piece.verdict:
        _draw_verdict(area, x, y + 2, size)


def draw_covered(area: Area, x: int, y: int, columns: int, words: Words, covered: Sequence[SeenPiece]) -> None:
    """The edge of each covered card, from the row `y` down. The last row stands for all that remain."""
    pieces, owner = covered[::-1], livery(covered[0].seat)
    rows = min(len(pieces), area.height - y)
    for row in range(rows):
        group = pieces[row:] if row == rows - 1 else pieces[row : row + 1]
        inset = min(row + 1, max(columns - 8, 0) // 2)
        left, room = x + inset, columns - 2 * inset
        if area.pictures:
            block(area, left + 1, 2 * (y + row) + 1, room, 2, SHADE)
            text = pad(_edge_text(words, group, room), room, "^")
            area.put(left, y + row, text, "white", f"{owner}-{'deep' if row % 2 else 'dark'}")
            area.put(left + text.find("●"), y + row, "●" * text.count("●"), "yellow")
        else:
            text = _edge_text(words, group, room - 2)
            area.put(left, y + row, "╰" + "─" * (room - 2) + "╯", owner)
            area.put(left + (room - width(text)) // 2, y + row, text, f"{owner} bold")


def _edge_text(words: Words, pieces: Sequence[SeenPiece], room: int) -> str:
    """The most that fits of: a name or a square for each card, a Verdict, and the points."""
    count, points = len(pieces), sum(piece.points for piece in pieces)
    load = "!" * any(piece.verdict for piece in pieces) + (f"●{points}" if points else "")
    name = card_name(words, pieces[0].card) if count == 1 and pieces[0].card else "■" * count
    texts = [f"{label}{gap}{load}".strip() for label in (name, "■" * count, f"■{count}") for gap in (" ", "")]
    return next((text for text in texts if width(text) <= room), load or f"■{count}")


def _draw_points(area: Area, x: int, y: int, size: Size, piece: SeenPiece) -> None:
    if not area.pictures:
        text = coins(piece.points, size.width - 4)
        area.put(x + (size.width - len(text)) // 2, y + size.height - 1, text, "gold bold")
        return
    is_large = size.width >= 9 and size.height >= 8
    text = f"●{piece.points}" if is_large else coins(piece.points, size.width - 2)
    area.put(x + size.width - len(text), y + (len(text) >= size.width), text, "yellow bold", "black")
    if is_large:
        coin = doubled(SPRITES["point"][0]) if size.height >= 18 else SPRITES["point"][0]
        step = coin.width * 5 // 6
        across = (size.width - 2 - coin.width) // step + 1
        floor = min(2 * size.height - 2, 28 if size.height >= 18 else 14) if piece.card else 2 * size.height - 1
        for each in reversed(range(min(piece.points, 2 * across - 1))):
            tier, place = divmod(each, across)
            paint(area, x + 1 + place * step + tier * step // 2, 2 * y + floor - coin.height - tier * (step - 1), coin)


def _draw_verdict(area: Area, x: int, y: int, size: Size) -> None:
    gavel = SPRITES["verdict"][0]
    if area.pictures and size.width >= 12 and size.height >= 8:
        paint(area, x + size.width - gavel.width, 2 * y - 2, gavel)
    else:
        text = " ! " if size.width >= 7 else "!"
        area.put(x + size.width - len(text), y, text, "blood bold" if area.pictures else "bad lit", "white")
