"""The ships as the rows of a table, when they are too many or their names too long to lie side by side."""

from tui.drawing.canvas import Area
from tui.drawing.text import cut, pad, width
from tui.games.drapeau.board.plates import hold_marks, permanent_rows, plate_width, put_plate
from tui.games.drapeau.board.shot import Shot
from tui.games.drapeau.text.lookups import combat, pirate_name, ship_key


def draw_roster(area: Area, shot: Shot) -> None:
    """A heading, then a row for each ship."""
    perspective = shot.perspective
    words, table = perspective.words, perspective.table
    seats = range(len(table.ships))
    names = max(plate_width(perspective, seat, in_full=True) for seat in seats) + 1
    names = min(names, max(area.width - 60, *(plate_width(perspective, seat) + 1 for seat in seats)))
    pirates = min(max(width(pirate_name(perspective, seat)) for seat in seats), max(area.width - names - 45, 14))
    headings = [words(f"drapeau-column-{column}") for column in ("pirate", "combat", "hand", "hold", "permanents")]
    holds = max(len(hold_marks(table, seat)) for seat in seats)
    sizes = [max(pirates, width(headings[0])), width(headings[1]), width(headings[2]), max(holds, width(headings[3]))]
    gap = 1 if names + sum(sizes) + 48 > area.width else 2
    columns = [names + gap]
    for size in sizes:
        columns.append(columns[-1] + size + gap)
    for x, heading in zip(columns, headings, strict=True):
        area.put(x, 0, heading, "dim")
    for seat, ship in enumerate(table.ships):
        row = area.part(0, seat + 1, None, 1)
        put_plate(row.part(0, 0, names), shot, seat, "◆" if seat == table.flag else " ")
        stalled = f"{words('drapeau-ship-stalled')} " * (seat in table.stalled)
        room = area.width - columns[-1] - width(stalled)
        cells = [
            (cut(pirate_name(perspective, seat), pirates), ""),
            (pad(str(combat(perspective, seat)), sizes[1], "^"), ""),
            (pad(str(ship.hand_size), sizes[2], "^"), ""),
            (hold_marks(table, seat), "gold"),
            ("".join(permanent_rows(perspective, seat, room, 1)[:1]), "good"),
        ]
        for x, (text, style) in zip(columns, cells, strict=True):
            row.put(x, 0, text, style)
        row.right(0, stalled, "bad bold")
        row.spot(ship_key(seat))
