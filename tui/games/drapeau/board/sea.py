"""The sea: every ship, the flag, the piles and the island. Ships are rows of a table, or drawn where there is room."""

from typing import Final

from drapeau.cards import HOLD_LIMIT, PERMANENT_LIMIT
from drapeau.views import Ship
from tui.drawing.canvas import Area
from tui.drawing.cards import draw_card
from tui.drawing.flow import Bit, Item, draw_item
from tui.drawing.focus import Focus
from tui.drawing.seats import colour
from tui.drawing.text import cut, pad, width, wrap
from tui.games.drapeau.board import emblems
from tui.games.drapeau.board.shelf import HandAndHold
from tui.games.drapeau.lookups import FLAG_KEY, PILES, DrapeauPerspective, card_name, pile_key, pirate_name, ship_key
from tui.games.drapeau.text.descriptions import explained_pirate
from tui.scenes.perspective import letter

_SHIP_COLUMNS: Final = 24
_SHIP_ROWS: Final = len(emblems.SHIP) + PERMANENT_LIMIT + 5
_BELOW_SHIPS: Final = 12
"""The rows that drawn ships must leave, so that the sea looks the same whoever is looking."""
_FOR_CARDS: Final = 4
"""The rows that drawing the hand as cards adds. They come before the reminder of the viewer's own power."""


def draw(area: Area, perspective: DrapeauPerspective, focus: Focus) -> int:
    count = len(perspective.table.ships)
    across = count if count * _SHIP_COLUMNS <= area.width else (count + 1) // 2
    rows = -(-count // across) * _SHIP_ROWS
    if rows + _BELOW_SHIPS <= area.height:
        size = min(area.width // across, 32)
        for seat in range(count):
            x = (area.width - across * size) // 2 + seat % across * size
            _draw_ship(area.part(x, seat // across * _SHIP_ROWS, size, _SHIP_ROWS), perspective, focus, seat)
    else:
        rows = _draw_fleet(area, perspective, focus)
    hand_and_hold = HandAndHold(perspective, focus, area)
    area.put(0, rows, "≈" * area.width, "sea")
    draw_item(area, 1, rows, _supply(perspective), focus)
    y = rows + 1 + (area.height > 20 and bool(perspective.views))
    power = (
        () if perspective.viewer is None else wrap(explained_pirate(perspective, perspective.viewer), area.width - 2)
    )
    for line in power if y + len(power) + hand_and_hold.rows + _FOR_CARDS <= area.height else ():
        area.put(1, y, line, "dim")
        y += 1
    return y + hand_and_hold.draw(area.part(0, y))


def hold_marks(ship: Ship) -> str:
    return (
        "■" * min(ship.hold_size, HOLD_LIMIT)
        + "□" * (HOLD_LIMIT - ship.hold_size)
        + "+" * (ship.hold_size > HOLD_LIMIT)
    )


def permanents_within(perspective: DrapeauPerspective, ship: Ship, room: int) -> str:
    """The permanents' names, the longest cut short until they fit."""
    names = [card_name(perspective, card) for card in ship.permanents]
    for most in range(max(map(width, names), default=1), 0, -1):
        if width(text := ", ".join(cut(name, most) for name in names)) <= room:
            return text
    return ""


def name_item(perspective: DrapeauPerspective, focus: Focus, seat: int, room: int) -> Item:
    """A player's letter and name, where the cursor finds their ship. A mark before them shows a possible target."""
    key, style = ship_key(seat), colour(seat)
    mark = "^" if key in focus.offered else "▶" if seat == _acting(perspective) else " "
    return [
        Bit(mark, "gold bold"),
        Bit(letter(seat), f"{style} lit"),
        Bit(pad(perspective.name(seat), room), style, key),
    ]


def _acting(perspective: DrapeauPerspective) -> int:
    """Whose decision it is; while an event is being told, whose turn."""
    table = perspective.table
    return table.turn if table.step in ("busy", "over") else table.seat


def _draw_fleet(area: Area, perspective: DrapeauPerspective, focus: Focus) -> int:
    words, table = perspective.words, perspective.table
    seats = range(len(table.ships))
    names = max(width(perspective.name(seat)) for seat in seats)
    pirates = min(max(width(pirate_name(perspective, seat)) for seat in seats), max(area.width - 66, 14))
    headings = [words(f"drapeau-column-{column}") for column in ("pirate", "combat", "hand", "hold", "permanents")]
    sizes = [max(pirates, width(headings[0])), width(headings[1]), width(headings[2]), HOLD_LIMIT + 1]
    gap = 1 if names + sum(sizes) + 48 > area.width else 2
    columns = [names + 4 + gap]
    for size in sizes:
        columns.append(columns[-1] + size + gap)
    for x, heading in zip(columns, headings, strict=True):
        area.put(x, 0, heading, "dim")
    for seat, ship in enumerate(table.ships):
        row = area.part(0, seat + 1, None, 1)
        row.put(0, 0, "◆" if seat == table.flag else " ", "ink bold")
        draw_item(row, 1, 0, name_item(perspective, focus, seat, names), focus)
        cells = [
            (cut(pirate_name(perspective, seat), pirates), ""),
            (pad(str(table.trait(seat, "combat")), sizes[1], "^"), ""),
            (pad(str(ship.hand_size), sizes[2], "^"), ""),
            (hold_marks(ship), "gold"),
            (permanents_within(perspective, ship, area.width - columns[-1]), "good"),
        ]
        for x, (text, style) in zip(columns, cells, strict=True):
            row.put(x, 0, text, style)
    return len(seats) + 1


def _draw_ship(area: Area, perspective: DrapeauPerspective, focus: Focus, seat: int) -> None:
    words, table, key, style = perspective.words, perspective.table, ship_key(seat), colour(seat)
    ship = table.ships[seat]
    inside = draw_card(area, key, focus, style)
    area.put(1, 0, f" {letter(seat)} ", f"{style} lit")
    inside.centre(0, perspective.name(seat), f"{style} bold")
    for y, row in enumerate(emblems.SHIP, 1):
        inside.centre(y, row, style)
    if seat == table.flag:
        inside.put(inside.width // 2 + 3, 1, emblems.FLAG, "ink lit")
    y = len(emblems.SHIP) + 1
    inside.centre(y, cut(pirate_name(perspective, seat), inside.width), "bold")
    inside.centre(y + 1, words("drapeau-ship-figures", combat=table.trait(seat, "combat"), hand=ship.hand_size))
    inside.put((inside.width - HOLD_LIMIT) // 2, y - 1, hold_marks(ship), "gold")
    for row_y, card in enumerate(ship.permanents, y + 2):
        inside.centre(row_y, cut(card_name(perspective, card), inside.width), "good")
    if key == focus.cursor or key in focus.offered:
        area.centre(area.height - 1, "▲▲" if key == focus.cursor else "^^", "gold bold")
    elif seat == _acting(perspective):
        area.put(5, 0, "▶", "gold bold")


def _supply(perspective: DrapeauPerspective) -> Item:
    words, table = perspective.words, perspective.table
    flag = words("drapeau-flag", holder=letter(table.flag), next=letter(table.next_flag))
    counts = (table.adventure_pile, len(table.discard), table.treasure_pile, table.island)
    item = [Bit(f"◆ {flag}", "bold", FLAG_KEY)]
    for pile, count in zip(PILES, counts, strict=True):
        item += [Bit("≈", "sea"), Bit(f"{words(f'drapeau-{pile}')} {count}", "", pile_key(pile))]
    return item
