"""Where a duel is fought: a ship's deck, and what stands between the two cards."""

from typing import Final

from drapeau import events
from drapeau.state import Duel
from tui.drawing.animation import burst, phase
from tui.drawing.canvas import Area
from tui.drawing.pixels import block, paint
from tui.drawing.sprites import fitting
from tui.drawing.surfaces import figures
from tui.drawing.text import cut
from tui.games.drapeau.board import emblems
from tui.games.drapeau.board.laid import TURNED_AT
from tui.games.drapeau.board.pictures import SEA, treasure_picture
from tui.games.drapeau.board.seascape import draw_backdrop
from tui.games.drapeau.board.shot import Shot
from tui.games.drapeau.text.lookups import DrapeauPerspective, value_of

VERDICT_AT: Final = 0.6
"""The time at which the result is given, in the motion of the event that shows the cards."""


def draw_deck(area: Area, floor: int, card_rows: int) -> int:
    """Planks under a rail, with the sea beyond."""
    if not area.pictures:
        return area.height
    top = 2 * (area.height - floor) - max(card_rows // 2, 2)
    rail = top - max(card_rows // 3, 2)
    draw_backdrop(area.part(0, 0, None, (top + 1) // 2), rail - card_rows // 3 * (card_rows > 6))
    for x in range(1, area.width, 6) if card_rows > 6 else ():
        block(area, x, rail, 1, top - rail, "bark")
        block(area, x - 1, rail, 6, 1, "wood")
    block(area, 0, top, area.width, 2 * area.height - top, "wood")
    for y in range(top, 2 * area.height, 3) if card_rows > 6 else ():
        block(area, 0, y, area.width, 1, "bark")
        for x in range(y * 7 % 23, area.width, 23):
            block(area, x, y, 1, 3, "bark")
    return area.height


def draw_middle(area: Area, shot: Shot, duel: Duel, is_told: bool) -> None:
    """Crossed swords, or the treasure at stake; then what the two cards count as."""
    perspective, centre = shot.perspective, (area.width // 2, area.height)
    ending = _ending(perspective) if duel.decided and is_told else None
    if ending and ending.cards:
        first, second = ending.values or (value_of(perspective, card) for card in ending.cards)
        _draw_score(area, first, second)
        if len(ending.reversed_by) == 1:
            area.centre(area.height - 1, cut(f" {perspective.words('drapeau-reversed')} ", area.width), "cursor")
    elif area.pictures:
        sizes = treasure_picture(duel.treasure) if duel.treasure else SEA["swords"]
        sprite = fitting(sizes, area.width - 2, 2 * area.height)
        paint(area, (area.width - sprite.width) // 2, area.height - sprite.height // 2, sprite)
    else:
        area.centre(area.height // 2, emblems.SWORDS, "bad bold" if duel.treasure else "dim")
    burst(area, centre, phase(shot.time_of(events.DuelEnded), TURNED_AT, VERDICT_AT))


def _draw_score(area: Area, first: int, second: int) -> None:
    sign, y = "=><"[(first > second) - (first < second)], (area.height - 1) // 2
    for small in (False, True) if area.pictures else ():
        left, right = (figures(str(value), "white", small) for value in (first, second))
        side = max(left.width, right.width)
        if 2 * side + 7 <= area.width:
            x, top = area.width // 2, 2 * y + 1 - left.height // 2
            block(area, x - side - 3, top - 1, 2 * side + 7, left.height + 2, "black")
            paint(area, x - 2 - left.width, top, left)
            paint(area, x + 3, top, right)
            area.put(x, y, sign, "yellow bold", "black")
            return
    area.centre(y, f" {first} {sign} {second} ", "cursor")


def _ending(perspective: DrapeauPerspective) -> events.DuelEnded:
    return next(event for event in reversed(perspective.events) if isinstance(event, events.DuelEnded))
