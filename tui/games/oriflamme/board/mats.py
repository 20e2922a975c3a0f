"""What lies in front of each family on the public table: its hand face down, its reserve, and the cards it has lost."""

from collections.abc import Sequence
from typing import Final

from oriflamme.cards import Card
from tui.drawing.canvas import Area
from tui.drawing.cards import put_card
from tui.drawing.faces import SMALL, Face, Mark
from tui.drawing.palette import livery
from tui.drawing.surfaces import put_letter
from tui.drawing.text import flow, width, wrap_within
from tui.games.oriflamme.board.faces import face_of
from tui.games.oriflamme.board.hand import card_list
from tui.text.catalogue import Words

MAT_ROWS: Final = 9


def draw_mats(
    area: Area,
    words: Words,
    hand_sizes: Sequence[int],
    kept: Sequence[Sequence[tuple[Card, int]]],
    out: Sequence[Sequence[Card]],
) -> int:
    columns = min(area.width // len(out), 46)
    for seat, lost in enumerate(out):
        mat = area.part((area.width - columns * len(out)) // 2 + seat * columns + 1, 1, columns - 3)
        faces: list[tuple[Face, Mark]] = [
            (face_of(words, card, seat, lettered=False)._replace(corner=f"●{points}" if points else ""), "")
            for card, points in kept[seat]
        ]
        faces += [(face_of(words, card, seat, lettered=False), "barred") for card in lost]
        spare = mat.width - (SMALL.width + 4 * (len(faces) - 1) if faces else 0) - 2 * hand_sizes[seat]
        back = SMALL._replace(width=min(spare, SMALL.width))
        fan = back.width + 2 * hand_sizes[seat] if hand_sizes[seat] and spare >= 5 else 0
        step = min((mat.width - fan - SMALL.width) // max(len(faces) - 1, 1), SMALL.width + 1)
        left = (mat.width - fan - (SMALL.width + step * (len(faces) - 1) if faces else 0)) // 2
        for place in range(hand_sizes[seat] if fan else 0):
            put_card(mat, left + 2 * place, 0, back, Face(seat, lettered=place == hand_sizes[seat] - 1))
        for place, (face, mark) in enumerate(faces):
            is_whole = step > SMALL.width or place == len(faces) - 1
            shown = face if is_whole else face._replace(name="", short_names=())
            put_card(mat, left + fan + place * step, 0, SMALL, shown, mark)
        text = f"{words('oriflamme-out')} {card_list(words, lost)}" if lost else ""
        for y, line in enumerate(wrap_within(text, mat.width, 2), SMALL.height):
            mat.put((mat.width - width(line)) // 2, y, line, livery(seat), "paper")
    return MAT_ROWS


def draw_lost(area: Area, words: Words, out: Sequence[Sequence[Card]]) -> int:
    """The cards that have left the game, in words alone. Where rows are short, only the latest are named."""
    label = words("oriflamme-out")
    piles = {seat: lost for seat, lost in enumerate(out) if lost}
    for most in range(max(map(len, piles.values()), default=0), 0, -1):
        texts = [("… " if len(lost) > most else "") + card_list(words, lost[-most:]) for lost in piles.values()]
        _, *places = flow([width(label), *(width(text) + 2 for text in texts)], area.width, gap=2)
        if places[-1][1] < area.height or most == 1:
            area.put(0, 0, label, "dim")
            for seat, text, (x, y) in zip(piles, texts, places, strict=True):
                area.put(put_letter(area, x, y, seat) + 1, y, text, "dim")
            return places[-1][1] + 1
    return 0
