"""The end: the winner's triumph, and the fights that each pirate won."""

from collections import Counter
from itertools import product
from random import Random
from typing import Final

from drapeau import events
from drapeau.cards import PARTS
from tui.drawing.animation import between, burst, eased, phase
from tui.drawing.canvas import Area, Focus, layer
from tui.drawing.cards import Size, put_card
from tui.drawing.notes import colour, tag
from tui.drawing.pixels import block, paint, wash
from tui.drawing.sprites import cropped, fitting
from tui.drawing.text import pad, width, wrap
from tui.games.drapeau.board.art import WATER, treasure_picture
from tui.games.drapeau.board.cards import cut_name, pirate_face
from tui.games.drapeau.board.draw_context import DrawContext
from tui.games.drapeau.board.seascape import Vessel, draw_backdrop, draw_ship, rig_within, waterline
from tui.games.drapeau.board.treasures import DRAWING_WIDTH, draw_treasure
from tui.games.drapeau.text.lookups import DrapeauPerspective, treasure_name
from tui.games.drapeau.text.presenter import verdict

_JOINED_AT: Final = 0.5
"""The time at which the treasure is whole, in the motion of the win."""


def draw_results(area: Area, perspective: DrapeauPerspective, focus: Focus) -> int:
    return layer(area, _draw_results, DrawContext(perspective))


def _draw_results(area: Area, context: DrawContext) -> int:
    perspective = context.perspective
    won, seats = perspective.events[-1], len(perspective.table.ships)
    lines = wrap(f"◆ {verdict(perspective)[0]} ◆", area.width - 2)
    roomy = area.height >= 24
    columns = 2 if seats > 3 and area.height < 32 else 1
    below = len(lines) + -(-seats // columns) + 2 + 2 * roomy
    rows = min(area.height - below, 34 if area.pictures else 14)
    draw_triumph(area.part(0, 0, None, rows), perspective, won)
    page = area.part(0, rows, None, below)
    wash(page, WATER)
    for y, line in enumerate(lines, roomy):
        page.centre(y, line, f"{colour(won.seat)} bold")
    page.centre(len(lines) + roomy, perspective.words("drapeau-results-turns", count=perspective.table.turns), "dim")
    _draw_fights(page.part(0, len(lines) + 1 + 2 * roomy), perspective, columns)
    return rows + below


def draw_triumph(area: Area, perspective: DrapeauPerspective, won: events.Won, time: float = 1) -> None:
    """The four parts come together in the sky, the ship sails in and hoists the Black Flag, and confetti falls."""
    rig = rig_within(area.width // 3, area.height - 2 * (area.height > 13))
    keel, horizon = waterline(area, rig)
    apart, arrived = min(area.width // 3, 56), eased(phase(time, 0, 0.6))
    draw_backdrop(area, horizon, area.width // 2)
    _draw_confetti(area, horizon, phase(time, _JOINED_AT, 1))
    middle = between(area.width + 20, area.width // 2 + apart, arrived)
    draw_ship(area, middle, keel, Vessel(won.seat, rig, flies_flag=arrived == 1, heads_left=True))
    columns, rows = next((each for each in ((28, 18), (18, 8)) if each[1] <= area.height), (18, 5))
    face = pirate_face(perspective, won.seat).face
    x = between(-columns, area.width // 2 - apart - columns // 2, arrived)
    put_card(area, x, (area.height - rows) // 2, Size(columns, rows), face)
    y = _draw_prize(area, won.treasure, eased(phase(time, 0, _JOINED_AT)))
    if time >= _JOINED_AT:
        burst(area, (area.width // 2, area.height), phase(time, _JOINED_AT, 0.75))
        area.centre(y, f" {cut_name(treasure_name(perspective, won.treasure), 24)} ", "cursor")
        cry = perspective.words("drapeau-triumph", name=perspective.name(won.seat))
        area.centre(y + 1, f" ◆ {cry} ◆ ", f"{colour(won.seat)} lit")


def _draw_confetti(area: Area, horizon: int, time: float) -> None:
    scatter = Random(3)
    for _ in range(area.width * area.height // 30):
        x, y = scatter.randrange(area.width), int(horizon * scatter.random() ** 2)
        block(area, x, between(y - horizon, y, time), 1, 1, scatter.choice(("yellow", "pink", "white", "green")))


def _draw_prize(area: Area, treasure: str, time: float) -> int:
    """Each quarter comes from its own corner. Return the row under the picture."""
    if not area.pictures:
        rows = min(area.height - 2, 8) // 2 * 2
        held = range(1, 1 + between(0, PARTS, time))
        draw_treasure(area.part(0, 0, None, rows).middle(DRAWING_WIDTH if rows == 8 else 2 * rows), treasure, held)
        return rows
    sprite = fitting(treasure_picture(treasure), area.width // 3, 2 * area.height - 4)
    half, top, away = sprite.width // 2, (area.height - 2 - sprite.height // 2) // 2, between(area.height, 0, time)
    for across, down in product((0, 1), repeat=2):
        x, y = area.width // 2 + (across - 1) * half + (4 * across - 2) * away, 2 * top + down * half
        paint(area, x, y + (2 * down - 1) * away, cropped(sprite, across * half, down * half, half, half))
    return top + half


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
