"""What lies under each ship: its player's name, its pirate with their power, and its permanents."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

from tui.drawing.canvas import Area
from tui.drawing.cards import put_card
from tui.drawing.faces import Size
from tui.drawing.palette import livery
from tui.drawing.pixels import block, paint
from tui.drawing.seats import colour
from tui.drawing.text import Span, cut, width, wrap
from tui.games.drapeau.board import emblems
from tui.games.drapeau.board.faces import card_face, named, put_slot, widths_for
from tui.games.drapeau.board.pictures import pirate_picture
from tui.games.drapeau.board.plates import permanent_rows, plate_width, put_plate
from tui.games.drapeau.board.seascape import hull
from tui.games.drapeau.board.shot import Shot
from tui.games.drapeau.text.cards import pirate_power
from tui.games.drapeau.text.lookups import DrapeauPerspective, card_name, combat, pirate_name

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
    for y, row in enumerate(() if area.pictures else emblems.PIRATE):
        area.centre(y, row, colour(seat))
