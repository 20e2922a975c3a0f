"""What is written of a ship wherever it appears: its player's name, its hold and its permanents."""

from collections import Counter
from typing import Final

from drapeau.views import PublicView
from tui.drawing.canvas import Area
from tui.drawing.palette import livery
from tui.drawing.seats import colour
from tui.drawing.surfaces import put_letter
from tui.drawing.text import cut, flow, pad, width
from tui.games.drapeau.board.seascape import Vessel
from tui.games.drapeau.board.shot import Shot
from tui.games.drapeau.text.lookups import DrapeauPerspective, card_name, ship_key

_MARKS: Final = 4
"""The cells of a plate around the name: a pointer, the letter and two brackets."""


def hold_marks(table: PublicView, seat: int) -> str:
    size, limit = table.ships[seat].hold_size, table.abilities(seat).perks["hold"]
    return "■" * min(size, limit) + "□" * (limit - size) + "+" * (size > limit)


def vessel(table: PublicView, seat: int, rig: int, heads_left: bool = False) -> Vessel:
    flies = "flag" if seat == table.flag else "next-flag" if seat == table.next_flag else "pennant"
    return Vessel(seat, rig, flies, hold_marks(table, seat), heads_left)


def plate_width(perspective: DrapeauPerspective, seat: int, in_full: bool = False) -> int:
    """The least that shows the whole name; `in_full`, with a bot's level in words."""
    return width(_names(perspective, seat)[0 if in_full else -1]) + _MARKS


def put_plate(area: Area, shot: Shot, seat: int, tail: str = "") -> None:
    """A player's letter and name across the first row. A mark before them shows a target, or whose move it is."""
    perspective, focus, key, owner = shot.perspective, shot.focus, ship_key(seat), livery(seat)
    room = area.width - _MARKS - width(tail)
    names = _names(perspective, seat)
    name = next((each for each in names if width(each) <= room), cut(names[-1], room))
    style, paper = f"{colour(seat)} bold", ""
    if area.pictures:
        style, paper = "white bold", "faded-dark" if key in focus.barred else f"{owner}-dark"
        if key in focus.lit:
            style, paper = f"{owner}-ink bold", f"{owner}-body"
    if key == focus.cursor or key in focus.chosen or not area.pictures:
        style = focus.style(key, style).replace("gold bold", "cursor")
    mark = "^" if key in focus.offered else "▶" if seat == _acting(perspective.table) else " "
    area.put(0, 0, mark, "white bold" if area.pictures else "gold bold", f"{owner}-dark")
    put_letter(area, 1, 0, seat)
    area.put(2, 0, pad(focus.bracket(key, name), room + 2) + tail, style, paper)
    area.part(0, 0, None, 1).spot(key)


def permanent_rows(perspective: DrapeauPerspective, seat: int, room: int, rows: int, least: int = 1) -> list[str]:
    """The permanents' names, the longest cut short until they fit. One row too many if `least` cells each do not."""
    copies = Counter(perspective.table.ships[seat].permanents)
    names = [(card_name(perspective, card), f" ×{count}" * (count > 1)) for card, count in copies.items()]
    names.sort(key=lambda each: width(each[0]))
    for most in range(room, min(least, room) - 1, -1):
        items = [cut(name, min(most, room - len(times))) + times for name, times in names]
        places = flow(map(width, items), room, gap=2)
        if not places or places[-1][1] < rows:
            used = dict.fromkeys(y for _, y in places)
            return [", ".join(item for item, (_, y) in zip(items, places, strict=True) if y == row) for row in used]
    return ["…"] * (rows + 1)


def _names(perspective: DrapeauPerspective, seat: int) -> list[str]:
    """From the longest. Where a bot's level has no room in words, it is one to three dots."""
    name, bot = perspective.name(seat), perspective.players[seat].bot
    if bot is None:
        return [name]
    dots = "•" * {"normal": 2, "hard": 3}.get(bot, 1)
    level = perspective.words("drapeau-ship-bot", name=name, level=perspective.words(f"common-level-{bot}"))
    return [perspective.label(seat), level, f"{name} {dots}", name + dots, name]


def _acting(table: PublicView) -> int:
    """Whose decision it is; while an event is being told, whose turn."""
    return table.turn if table.step in ("busy", "over") else table.seat
