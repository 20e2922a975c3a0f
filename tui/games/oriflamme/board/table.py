"""Oriflamme's table: the families, the Line, and under it a hand or what has left the game."""

from tui.drawing.animation import Moment
from tui.drawing.canvas import Area, Focus, layer
from tui.drawing.cards import HUGE, LARGE, MEDIUM, SMALL
from tui.drawing.notes import badge_of, draw_paragraphs
from tui.games.oriflamme.board.animation import Staging, at_rest, motion, staged
from tui.games.oriflamme.board.cards import card_keys, draw_cards, draw_hand
from tui.games.oriflamme.board.families import MAT_ROWS, draw_families, draw_lost, draw_mats, kept_by
from tui.games.oriflamme.board.line import Cloth, draw_line
from tui.games.oriflamme.board.results import draw_results
from tui.games.oriflamme.text.cards import OriflammePerspective, hidden_cards

__all__ = ["animate", "card_keys", "draw", "draw_cards", "draw_overview", "draw_results", "motion", "shows"]

_CLOTHS = (
    (50, Cloth(HUGE.height, 2, rails=True)),
    (42, Cloth(LARGE.height, 4, rails=True)),
    (35, Cloth(LARGE.height, 2, rails=True)),
    (26, Cloth(MEDIUM.height, 1, rails=True)),
    (21, Cloth(MEDIUM.height, 1, rails=False)),
    (15, Cloth(SMALL.height, 1, rails=False)),
    (0, Cloth(SMALL.height - 1, 1, rails=False)),
)
"""The Line's share of a board of at least so many rows."""


def shows(key: str) -> bool:
    return key.partition(":")[0] in ("hand", "slot", "gap")


def draw(area: Area, perspective: OriflammePerspective, focus: Focus) -> int:
    return _draw(area, perspective, focus, at_rest(perspective))


draw_overview = draw
"""The Line is always on screen."""


def animate(area: Area, perspective: OriflammePerspective, focus: Focus, moment: Moment) -> int:
    return _draw(area, perspective, focus, staged(perspective, moment))


def _draw(area: Area, perspective: OriflammePerspective, focus: Focus, staging: Staging) -> int:
    table = perspective.table
    # A public resolution has no hand and no curtain under it, so a small table can spare rows for larger cards.
    spare = 4 if 17 <= area.height < 21 and not perspective.views and table.step != "place" else 0
    shape = next(shape for rows, shape in _CLOTHS if area.height + spare >= rows)
    tall = area.height >= 23 or (area.height >= 15 and bool(table.reserve or table.waiting_twins))
    y = int(area.height >= 19)
    y += draw_families(area.part(0, y), perspective, focus, staging.influence, tall) + (area.height >= 44)
    draw_line(area.part(0, y, None, shape.rows), shape, perspective, focus, staging)
    y += shape.rows + (area.height >= 37)
    y += _draw_below(area.part(0, y), perspective, focus)
    for effect in staging.effects:
        effect(area.part(0, 0, None, y))
    return y


def _draw_below(area: Area, perspective: OriflammePerspective, focus: Focus) -> int:
    words, table = perspective.words, perspective.table
    if perspective.view:
        if focus.offered or focus.cursor:
            return draw_hand(area, words, perspective.view, focus)
        return layer(area, draw_hand, words, perspective.view, Focus())
    if perspective.views:
        hands = [(badge_of(seat), hidden_cards(perspective, view)) for seat, view in perspective.views.items()]
        return draw_paragraphs(area.part(1, 0, area.width - 2).middle(120), hands)
    if area.height > MAT_ROWS + 1:
        kept = tuple(tuple(kept_by(table, seat)) for seat in range(len(table.out)))
        return layer(area.part(0, 0, None, MAT_ROWS), draw_mats, words, table.hand_sizes, kept, table.out)
    return layer(area.part(1, 0, area.width - 2, 2), draw_lost, words, table.out)
