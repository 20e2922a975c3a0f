"""Oriflamme's table: the families, the Line, and under it a hand or what has left the game."""

from oriflamme.views import View
from tui.drawing.canvas import Area
from tui.drawing.cards import draw_card, draw_face
from tui.drawing.focus import Focus
from tui.drawing.paragraphs import draw_paragraphs
from tui.drawing.seats import badge_of, colour
from tui.drawing.text import Line, cut, flow, width
from tui.games.oriflamme.board.faces import face
from tui.games.oriflamme.board.line import draw_line
from tui.games.oriflamme.board.results import draw as draw_results
from tui.games.oriflamme.lookups import OriflammePerspective, family_key, hand_key
from tui.games.oriflamme.text.cards import card_name
from tui.games.oriflamme.text.descriptions import card_list, hidden_cards
from tui.scenes.perspective import letter

__all__ = ["draw", "draw_overview", "draw_results", "shows"]


def shows(key: str) -> bool:
    return key.partition(":")[0] in ("hand", "slot", "gap")


def draw(area: Area, perspective: OriflammePerspective, focus: Focus) -> int:
    large = area.height >= 31
    y = int(area.height >= 20)
    y += _draw_families(area.part(1, y), perspective, focus) + y
    line_rows = 13 if large else 9 if area.height >= 22 else 7
    draw_line(area.part(0, y, None, line_rows), perspective, focus)
    y += line_rows + large
    if perspective.view:
        return y + _draw_hand(area.part(0, y), perspective, perspective.view, focus, 11 if large else 4)
    if perspective.views:
        hands = [(badge_of(seat), hidden_cards(perspective, view)) for seat, view in perspective.views.items()]
        return y + draw_paragraphs(area.part(1, y, area.width - 2), hands)
    return y + _draw_out(area.part(1, y, area.width - 2, 2 if area.height < 20 else 5), perspective)


draw_overview = draw
"""The Line is always on screen."""


def _draw_families(area: Area, perspective: OriflammePerspective, focus: Focus) -> int:
    table = perspective.table
    lines = [_family(perspective, focus, seat) for seat in range(len(table.influence))]
    sizes = [sum(width(text) for text, _ in line) for line in lines]
    places = flow(sizes, area.width, gap=3)
    if places[-1][1]:
        places = flow(sizes, area.width + 1, gap=1)
    for seat, (line, size, (x, y)) in enumerate(zip(lines, sizes, places, strict=True)):
        area.line(x, y, line)
        area.part(x, y, size, 1).spot(family_key(seat))
    return places[-1][1] + 1


def _family(perspective: OriflammePerspective, focus: Focus, seat: int) -> Line:
    key, style = family_key(seat), colour(seat)
    name = f"[{perspective.name(seat)}]" if key == focus.cursor else f" {perspective.name(seat)} "
    return [
        (letter(seat), f"{style} lit"),
        (name, focus.style(key, f"{style} bold" if seat == perspective.table.to_act else style)),
        (f"●{perspective.table.influence[seat]}", "gold lit" if key in focus.lit else "gold bold"),
        (f" {perspective.words('oriflamme-first')}" if seat == perspective.table.first else "", "dim"),
    ]


def _draw_hand(area: Area, perspective: OriflammePerspective, view: View, focus: Focus, rows: int) -> int:
    words, style = perspective.words, colour(view.seat)
    y = int(area.height > rows)
    if y:
        x = area.put(1, 0, words("oriflamme-hand"), f"{style} bold")
        aside = words("oriflamme-aside", cards=card_list(perspective, view.aside))
        area.part(0, 0, area.width - 1).right(0, cut(aside, area.width - x - 3), "dim")
    sizes = [15 if rows > 4 else max(width(card_name(words, card)) + 2, 10) for card in view.hand]
    while sum(sizes) > area.width:
        spare = [size - width(card_name(words, card)) - 2 for size, card in zip(sizes, view.hand, strict=True)]
        sizes[spare.index(max(spare)) if max(spare) > 0 and rows <= 4 else sizes.index(max(sizes))] -= 1
    x = (area.width - sum(sizes)) // 2
    for card, size in zip(view.hand, sizes, strict=True):
        key, place = hand_key(card), area.part(x, y, size, rows)
        inside = draw_card(place, key, focus, style)
        draw_face(inside, face(words, card, inside, style))
        if key == focus.cursor:
            place.centre(rows - 1, "▲▲", "gold bold")
        x += size
    return y + rows


def _draw_out(area: Area, perspective: OriflammePerspective) -> int:
    """The cards that have left the game. Where rows are short, only the latest are named."""
    label = perspective.words("oriflamme-out")
    piles = {seat: out for seat, out in enumerate(perspective.table.out) if out}
    for most in range(max(map(len, piles.values()), default=0), 0, -1):
        texts = [("… " if len(out) > most else "") + card_list(perspective, out[-most:]) for out in piles.values()]
        _, *places = flow([width(label), *(width(text) + 2 for text in texts)], area.width, gap=2)
        if places[-1][1] < area.height or most == 1:
            area.put(0, 0, label, "dim")
            for seat, text, (x, y) in zip(piles, texts, places, strict=True):
                area.line(x, y, [(letter(seat), f"{colour(seat)} bold"), (f" {text}", "dim")])
            return places[-1][1] + 1
    return 0
