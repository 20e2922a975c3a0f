"""The quay: who has the flag and who gets it next, and how many cards lie in each pile and on the island."""

from typing import Final

from tui.drawing.canvas import Area
from tui.drawing.flow import Bit, draw_item, item_width
from tui.drawing.pixels import paint, wash
from tui.games.drapeau.board.pictures import SEA
from tui.games.drapeau.board.shot import Shot
from tui.games.drapeau.text.lookups import FLAG_KEY, PILES, pile_key
from tui.scenes.perspective import letter

PICTURED_ROWS: Final = 3
_ICON: Final = 6


def draw_supply(area: Area, shot: Shot) -> None:
    """In one row, or with a picture beside each in `PICTURED_ROWS`."""
    words, table = shot.perspective.words, shot.perspective.table
    flag = words("drapeau-flag", holder=letter(table.flag), next=letter(table.next_flag))
    counts = (table.adventure_pile, len(table.discard), table.treasure_pile, table.island)
    bits = [Bit(f"◆ {flag}", "bold", FLAG_KEY)]
    bits += [Bit(f"{words(f'drapeau-{pile}')} {n}", "", pile_key(pile)) for pile, n in zip(PILES, counts, strict=True)]
    icon = _ICON * (area.height >= PICTURED_ROWS and area.pictures)
    needed = item_width(bits) + icon * len(bits)
    gap = min(max(area.width - needed, 0) // len(bits), 8)
    x, y = max(area.width - needed - gap * (len(bits) - 1), 0) // 2, area.height // 2
    wash(area, "panel")
    if not area.pictures:
        area.put(0, y, "≈" * area.width, "sea")
    for name, bit in zip(("flag", *PILES), bits, strict=True):
        place = area.part(x, 0, icon + item_width([bit]))
        if shot.shows(bit.key):
            paint(place.part(0, 0, icon), 0, 0, SEA[f"pile-{name}"][0])
            draw_item(place, icon, y, [bit], shot.focus)
            place.spot(bit.key)
        x += place.width + gap
