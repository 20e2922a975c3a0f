"""Oriflamme's table: the families, the Line, and under it a hand or what lies off the Line."""

from typing import Final

from oriflamme.views import View
from tui.drawing.animation import Moment
from tui.drawing.canvas import Area, Focus, layer
from tui.drawing.cards import HUGE, LARGE, MEDIUM, SMALL
from tui.drawing.notes import badge_of, draw_paragraphs
from tui.drawing.pixels import cloth
from tui.games.oriflamme.board.animation import Staging, at_rest, motion, staged
from tui.games.oriflamme.board.cards import card_keys, crib_width, draw_cards, draw_crib
from tui.games.oriflamme.board.families import draw_families, draw_heaps, heaps
from tui.games.oriflamme.board.hand import draw_hand, hand_rows
from tui.games.oriflamme.board.line import END, Cloth, draw_line
from tui.games.oriflamme.board.results import draw_results
from tui.games.oriflamme.text.cards import OriflammePerspective, hidden_cards

__all__ = ["animate", "card_keys", "draw", "draw_cards", "draw_overview", "draw_results", "motion", "shows"]

_CLOTHS: Final = (
    (47, Cloth(HUGE.height, 2, rails=True)),
    (38, Cloth(LARGE.height, 3, rails=True)),
    (27, Cloth(LARGE.height, 1, rails=True)),
    (22, Cloth(MEDIUM.height + 1, 1, rails=True)),
    (19, Cloth(MEDIUM.height, 1, rails=False)),
)
"""The Line's share of at least so many rows under the plates."""
_CRIB_FROM: Final = 110
"""The width from which the table has the crib: beside the Line while that leaves its cards large, and else below."""
_CRIB_ROWS: Final = 5


def shows(key: str) -> bool:
    return key.partition(":")[0] in ("hand", "slot", "gap")


def draw(area: Area, perspective: OriflammePerspective, focus: Focus) -> int:
    return _draw(area, perspective, focus, at_rest(perspective))


draw_overview = draw
"""The Line is always on screen."""


def animate(area: Area, perspective: OriflammePerspective, focus: Focus, moment: Moment) -> int:
    return _draw(area, perspective, focus, staged(perspective, moment))


def _draw(area: Area, perspective: OriflammePerspective, focus: Focus, staging: Staging) -> int:
    words, table = perspective.words, perspective.table
    y = int(area.height >= 28)
    y += draw_families(area.part(0, y), perspective, focus, staging.influence, staging.seat) + (area.height >= 44)
    shape = _cloth_for(area.part(0, y), perspective)
    line, has_crib = area.part(0, y, None, shape.rows), area.width >= _CRIB_FROM
    cloth(line, shape.rails)
    crib = crib_width(words, table.cards, shape.rows - 1)
    if is_beside := has_crib and crib and (MEDIUM.width - 1) * len(table.line) + 2 * END + crib <= area.width:
        layer(line.part(area.width - crib, 0), draw_crib, words, table.cards)
        line = line.part(0, 0, area.width - crib)
    draw_line(line, shape, perspective, focus, staging)
    y += shape.rows + (area.height >= 37)
    piled = heaps(words, table)
    kept = 2 if piled and shape.rails else 0  # On a large table, a hand leaves room for them.
    y += _draw_secrets(area.part(0, y, None, area.height - y - kept), perspective, focus, shape)
    below = area.part(1, y, area.width - 2, SMALL.height + 1 if is_beside else 3)
    y += layer(below, draw_heaps, words, piled)
    if has_crib and not is_beside:
        y += area.height > y + _CRIB_ROWS
        y += layer(area.part(0, y, None, _CRIB_ROWS), draw_crib, words, table.cards)
    for effect in staging.effects:
        effect(area.part(0, 0, None, y))
    return y


def _cloth_for(area: Area, perspective: OriflammePerspective) -> Cloth:
    """On a small table, the Line takes the rows that a hand, or the curtain, can spare."""
    table, view = perspective.table, perspective.view
    if shape := next((shape for rows, shape in _CLOTHS if area.height >= rows), None):
        return shape
    if not view:
        is_roomy = area.height >= 13 and table.step != "place" and not perspective.views
        return Cloth(MEDIUM.height if is_roomy else SMALL.height - (area.height < 11), 1, rails=False)
    has_piles = any(len(stack) > 1 for stack in table.line)
    least = Cloth(SMALL.height - 1, has_piles, rails=False)
    rest = area.part(0, least.rows)
    spare = rest.height - hand_rows(rest, perspective.words, view, _tallest_hand(area, view, least))
    return Cloth(SMALL.height - (spare + has_piles < 2), int(has_piles or spare > 0), rails=False)


def _tallest_hand(area: Area, view: View, line: Cloth) -> int:
    """On a small table, a hand that is not being played from lies flat, and its last cards give way to the discards."""
    if line.rails or view.table.step == "place":
        return max(line.cards, MEDIUM.height)
    return 1 if len(view.hand) <= 2 else 4 + (not area.pictures)


def _draw_secrets(area: Area, perspective: OriflammePerspective, focus: Focus, line: Cloth) -> int:
    """The viewer's hand, or in words every hand that a finished game shows."""
    if view := perspective.view:
        is_marked = any(key.startswith("hand:") for key in (focus.cursor or "", *focus.chosen, *focus.lit))
        tallest = _tallest_hand(area, view, line)
        return layer(area, draw_hand, perspective.words, view, focus if is_marked else Focus(), tallest)
    hands = [(badge_of(seat), hidden_cards(perspective, view)) for seat, view in perspective.views.items()]
    return draw_paragraphs(area.part(1, 0, area.width - 2).middle(120), hands) if hands else 0
