"""What is written of a ship: its player, its pirate, its hold and its permanents, as a panel or as a row."""

from collections import Counter
from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

from drapeau.views import PublicView
from tui.drawing.canvas import Area
from tui.drawing.cards import Size, put_card
from tui.drawing.notes import colour
from tui.drawing.palette import livery
from tui.drawing.pixels import block, paint, put_letter
from tui.drawing.text import Span, cut, flow, pad, width, wrap
from tui.games.drapeau.board import art
from tui.games.drapeau.board.art import pirate_picture
from tui.games.drapeau.board.cards import card_face, named, put_slot, widths_for
from tui.games.drapeau.board.draw_context import Shot
from tui.games.drapeau.board.seascape import Vessel, hull
from tui.games.drapeau.text.cards import pirate_power
from tui.games.drapeau.text.lookups import DrapeauPerspective, card_name, combat, pirate_name, ship_key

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


PIRATES_KEY: Final = "pirates:"
"""All of every berth but its name."""
_ASIDE: Final = {"": 1, "figures": 8, "all": 12}
"""The columns needed beside the ship."""
_SHORTEST_PERMANENT: Final = 8
"""The fewest cells that a permanent's name may be cut to."""


Beside: TypeAlias = Literal["", "figures", "all"]


class Style(NamedTuple):
    """How much a berth shows."""

    rig: int
    portrait: int = 0
    """Its side in pixels."""
    power: bool = False
    cards: int = 0
    """The rows of the permanents as cards; with none, they are named."""
    permanent_rows: int = 1
    beside: Beside = ""
    """What stands beside the ship, to save rows."""
    cuts: bool = False
    """The permanents' names may be cut short."""


class Berth(NamedTuple):
    seat: int
    style: Style
    beside: list[Span]
    lines: list[Span]
    permanents: list[str]
    card_widths: list[int]

    @property
    def rows(self) -> int:
        """Under the ship."""
        style = self.style
        return (
            (style.beside != "all") + max(len(self.lines), style.portrait // 2) + (style.cards or style.permanent_rows)
        )


def plan_berth(perspective: DrapeauPerspective, seat: int, columns: int, style: Style, pictures: bool) -> Berth | None:
    """Nothing if the style does not suit the width."""
    table, ship = perspective.table, perspective.table.ships[seat]
    aside = columns + 1 - hull(style.rig).width
    room = columns - (style.portrait + 1 if style.portrait else 0)
    plate = aside if style.beside == "all" else columns
    if aside < _ASIDE[style.beside] or plate < plate_width(perspective, seat) or room < 16 * bool(style.portrait):
        return None
    apart, together, power = _facts(Shot(perspective), seat)
    figures = next(([(text, "")] for text in together if width(text) <= room), apart)
    pirate = cut(pirate_name(perspective, seat), aside if style.beside == "all" else room), "bold"
    beside, lines = {"": ([], [pirate, *figures]), "figures": (apart, [pirate]), "all": ([pirate, *apart], [])}[
        style.beside
    ]
    if style.power:
        lines += [(line, "dim") for line in wrap(power, room)]
    if style.cards:
        names = [card_name(perspective, card) for card in ship.permanents]
        names += ["-"] * (min(table.abilities(seat).perks["permanents"], 4) - len(names))
        widths = widths_for(names, Size(8, style.cards), 14 if style.cards > 6 else 12, columns, pictures)
        return None if widths is None else Berth(seat, style, beside, lines, [], widths)
    least = _SHORTEST_PERMANENT if style.cuts else columns
    fitted = permanent_rows(perspective, seat, columns, style.permanent_rows, least)
    return Berth(seat, style, beside, lines, fitted, []) if len(fitted) <= style.permanent_rows else None


def draw_beside(area: Area, shot: Shot, berth: Berth) -> None:
    """The part that stands in the sky, right of the ship."""
    if berth.style.beside == "all":
        put_plate(area.part(0, area.height - 1), shot, berth.seat)
    for y, (text, style) in enumerate(berth.beside, area.height - 4) if shot.shows(PIRATES_KEY) else ():
        area.put(0, y, text, style)


def draw_berth(area: Area, shot: Shot, berth: Berth) -> None:
    perspective, seat, style = shot.perspective, berth.seat, berth.style
    if style.beside != "all":
        put_plate(area, shot, seat)
        area = area.part(0, 1)
    if not shot.shows(PIRATES_KEY):
        return
    if style.portrait:
        _draw_portrait(area.part(0, 0, style.portrait, style.portrait // 2), perspective, seat)
    for y, (text, ink) in enumerate(berth.lines):
        area.put(style.portrait + 1 if style.portrait else 0, y, text, ink)
    for y, line in enumerate(berth.permanents, area.height - style.permanent_rows):
        area.put(0, y, line, "good")
    x, y, permanents = 0, area.height - style.cards, perspective.table.ships[seat].permanents
    for place, columns in enumerate(berth.card_widths):
        size = Size(columns, style.cards)
        if place < len(permanents):
            put_card(area, x, y, size, named(card_face(perspective, permanents[place], size), size)._replace(corner=""))
        else:
            put_slot(area, x, y, size)
        x += columns + area.pictures


@lru_cache(maxsize=12)
def _facts(shot: Shot, seat: int) -> tuple[list[Span], tuple[str, ...], str]:
    """The figures a row each, the ways of writing them on one row, and the power. Every style that is tried asks."""
    words, table = shot.perspective.words, shot.perspective.table
    counts = {"combat": combat(shot.perspective, seat), "hand": table.ships[seat].hand_size}
    apart = [words(f"drapeau-ship-{name}", count=count) for name, count in counts.items()]
    together = ("  ".join(apart), " ".join(apart), words("drapeau-ship-short", **counts))
    return [(text, "") for text in apart], together, pirate_power(words, table.deck, table.ships[seat].pirate)


def _draw_portrait(area: Area, perspective: DrapeauPerspective, seat: int) -> None:
    block(area, 0, 0, area.width, area.width, f"{livery(seat)}-dark")
    sizes = pirate_picture(perspective.table.deck, perspective.table.ships[seat].pirate)
    paint(area, 0, 0, sizes[area.width < sizes[0].width])
    for y, row in enumerate(() if area.pictures else art.PIRATE):
        area.centre(y, row, colour(seat))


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
