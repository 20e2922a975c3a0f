"""The results: the winner's ship before the finished treasure, and the fights that each pirate won."""

from collections import Counter
from random import Random

from drapeau import events
from drapeau.cards import PARTS
from tui.drawing.canvas import Area, Focus, layer
from tui.drawing.cards import HUGE, MEDIUM, Size, put_card
from tui.drawing.notes import colour, tag
from tui.drawing.pixels import block, paint, wash
from tui.drawing.sprites import fitting
from tui.drawing.text import cut, pad, width, wrap
from tui.games.drapeau.board.art import WATER, treasure_picture
from tui.games.drapeau.board.cards import pirate_face
from tui.games.drapeau.board.draw_context import Shot
from tui.games.drapeau.board.seascape import Vessel, draw_backdrop, draw_ship, rig_within, waterline
from tui.games.drapeau.board.treasures import draw_treasure
from tui.games.drapeau.text.lookups import DrapeauPerspective, treasure_name
from tui.games.drapeau.text.presenter import verdict


def draw_results(area: Area, perspective: DrapeauPerspective, focus: Focus) -> int:
    return layer(area, _draw_results, Shot(perspective))


def _draw_results(area: Area, shot: Shot) -> int:
    perspective = shot.perspective
    won, seats = perspective.events[-1], len(perspective.table.ships)
    lines = wrap(f"◆ {verdict(perspective)[0]} ◆", area.width - 2)
    roomy = area.height >= 24
    columns = 2 if seats > 3 and area.height < 32 else 1
    below = len(lines) + -(-seats // columns) + 2 + 2 * roomy
    rows = min(area.height - below, 34 if area.pictures else 14)
    _draw_triumph(area.part(0, 0, None, rows), perspective, won.seat, won.treasure)
    page = area.part(0, rows, None, below)
    wash(page, WATER)
    for y, line in enumerate(lines, roomy):
        page.centre(y, line, f"{colour(won.seat)} bold")
    page.centre(len(lines) + roomy, perspective.words("drapeau-results-turns", count=perspective.table.turns), "dim")
    _draw_fights(page.part(0, len(lines) + 1 + 2 * roomy), perspective, columns)
    return rows + below


def _draw_triumph(area: Area, perspective: DrapeauPerspective, seat: int, treasure: str) -> None:
    """The pirate, the treasure in the sky, and the ship under the Black Flag."""
    rig = rig_within(area.width // 3, area.height - (area.height > 13))
    keel, horizon = waterline(area, rig)
    apart, scatter = min(area.width // 3, 50), Random(3)
    draw_backdrop(area, horizon)
    for _ in range(area.width * area.height // 24):
        x, y = scatter.randrange(area.width), int(horizon * scatter.random() ** 2)
        block(area, x, y, 1, 1, scatter.choice(("yellow", "pink", "white", "green", "brass")))
    draw_ship(area, area.width // 2 + apart, keel, Vessel(seat, rig, "flag", "■" * PARTS, heads_left=True))
    size = next(
        (each for each in (HUGE, Size(20, 12), Size(18, MEDIUM.height)) if each.height <= area.height), Size(18, 5)
    )
    face = pirate_face(perspective, seat, size)
    put_card(area, area.width // 2 - apart - size.width // 2, (area.height - size.height) // 2, size, face)
    if area.pictures:
        sprite = fitting(treasure_picture(treasure), area.width, 2 * area.height - 2)
        top = (area.height - 1 - sprite.height // 2) // 2
        paint(area, (area.width - sprite.width) // 2, 2 * top, sprite)
        y = top + sprite.height // 2
    else:
        y = min(area.height - 1, 12) // 2 * 2
        draw_treasure(area.part(0, 0, None, y).middle(28 if y == 12 else 2 * y), treasure, range(1, PARTS + 1))
    area.centre(y, f" {cut(treasure_name(perspective, treasure), 24)} ", "cursor")


def _draw_fights(area: Area, perspective: DrapeauPerspective, columns: int) -> None:
    words, table = perspective.words, perspective.table
    duels = Counter(event.winner for event in perspective.events if isinstance(event, events.DuelEnded))
    boardings: Counter[int | None] = Counter(
        event.captain for event in perspective.events if isinstance(event, events.BoardingEnded)
    )
    seats = range(len(table.ships))
    counts: dict[str, Counter[int | None]] = {
        words("drapeau-results-duels"): duels,
        words("drapeau-results-boardings"): boardings,
    }
    heading = words("drapeau-results-won")
    names = max(width(heading), *(width(perspective.name(seat)) + 2 for seat in seats)) + 1
    size, rows = names + sum(width(title) + 1 for title in counts), -(-len(seats) // columns)
    extra = 2 * (columns * (size + 5) <= area.width)
    names, size, between = names + extra, size + 2 * extra, " " * (1 + extra)
    gap = 6 if columns * (size + 6) <= area.width else 1
    page = area.middle(columns * (size + gap) - gap)
    for column in range(columns):
        place = page.part(column * (size + gap), 0, size)
        place.put(0, 0, heading + " " * (names - width(heading)) + between.join(counts), "dim")
        for y, seat in enumerate(seats[column * rows : (column + 1) * rows], 1):
            place.line(0, y, [tag(perspective, seat, "bold" if seat in table.winners else "")])
            place.put(names, y, between.join(pad(str(won[seat]), width(title), "^") for title, won in counts.items()))
