"""A duel: two pirates on a deck, their cards face to face, the claim, the call, then the result."""

import re
from functools import lru_cache
from typing import Final

from drapeau import events
from drapeau.duel import reverses
from drapeau.preview import masked_state, unseen_cards
from drapeau.state import Duel
from drapeau.strength import duel_stances
from tui.drawing.animation import between, burst, eased, phase
from tui.drawing.canvas import Area, layer
from tui.drawing.cards import Size
from tui.drawing.notes import colour, grid_lines
from tui.drawing.pixels import block, figures, paint, wash
from tui.drawing.sprites import SHADE, fitting
from tui.drawing.text import Line, cut, width, wrap
from tui.games.drapeau.board import art
from tui.games.drapeau.board.art import SEA, treasure_picture
from tui.games.drapeau.board.cards import TURNED_AT, Printed, pirate_face, put_face, put_laid, put_slot
from tui.games.drapeau.board.draw_context import DrawContext
from tui.games.drapeau.board.seascape import draw_backdrop, mast_key
from tui.games.drapeau.board.ship_panels import draw_holds, line_width, plate_width, put_plate
from tui.games.drapeau.text import descriptions
from tui.games.drapeau.text.duels import duel_stakes
from tui.games.drapeau.text.lookups import VALUES_KEY, DrapeauPerspective, treasure_name, value_of

VERDICT_AT: Final = 0.6
"""The time at which the result is given, in the motion of the event that shows the cards."""
LEAST_DUEL: Final = 6
"""The rows of the heading, the smallest stage and the plates."""
_CARDS: Final = (
    (34, 19, 190),
    (28, 19, 156),
    (21, 12, 116),
    (16, 11, 0),
    (14, 8, 0),
    (14, 7, 0),
    (14, 5, 0),
    (14, 4, 0),
)
"""The columns and rows of a card, and the columns that the table then needs."""


def is_grand(duel: Duel) -> bool:
    """Whether it is for the game or for the flag."""
    return bool(duel.treasure) or duel.for_flag


def draw_duel(area: Area, context: DrawContext, duel: Duel) -> int:
    """Return the rows used. A grand duel is fought under a banner, in a storm."""
    is_told, is_stormy = context.time_of(events.DuelEnded) >= VERDICT_AT, is_grand(duel)
    known = context.perspective if is_told or not context.moment else context.moment.before
    top = 1 + (is_stormy and area.height >= 12)
    notes, values = _notes(
        DrawContext(known), known.table.duel or duel, min(area.width - 2, 110), area.height - top + 1
    )
    left = area.height - top - 1 - len(notes) - len(values)
    columns, rows, _ = next((each for each in _CARDS if each[1] < left and each[2] <= area.width), _CARDS[-1])
    stage = area.part(0, top, None, max(left if area.pictures else min(left, rows + 2), rows))
    if top > 1 or not is_stormy:
        draw_holds(area.part(0, 0, None, 1), context)
    if is_stormy:
        _draw_banner(area.part(0, top - 1, None, 1), context, duel)
    floor = min((stage.height - rows) // 3, rows // 3)
    layer(stage, _draw_deck, floor, rows, is_stormy)
    if is_stormy:
        _draw_lightning(stage, context)
    below = area.part(0, top + stage.height, None, 1 + len(notes) + len(values))
    wash(below, "panel")
    middle = min(max(area.width - 4 * columns - 12, 12), columns + 12)
    half, size = min((area.width - middle) // 2, 2 * columns + 12), Size(columns, rows)
    stage = stage.part(0, 0, None, stage.height - floor)
    _draw_middle(stage.middle(middle).part(0, stage.height - rows), context, duel, is_told)
    for x, seat in (((area.width - middle) // 2 - half, duel.attacker), ((area.width + middle) // 2, duel.defender)):
        _draw_duellist(stage, x, half, size, context, duel, seat)
        _draw_plate(below.part(x, 0, half), context, duel, seat)
    for row, line in enumerate(notes, 1):
        below.centre(row, line, "gold" if is_stormy else "dim")
    if values:
        place = below.part(0, 1 + len(notes)).middle(line_width(values[0]))
        place.spot(VALUES_KEY)
        for row, spans in enumerate(values):
            place.line(0, row, spans)
    return below.y - area.y + below.height


@lru_cache(maxsize=4)
def _notes(context: DrawContext, duel: Duel, room: int, height: int) -> tuple[list[str], list[Line]]:
    """The stakes in as many whole sentences as fit, and the memory aid: the reversals first, then the values."""
    perspective, rows = context.perspective, min(height - LEAST_DUEL, max(height - 11, 2), 4)
    reversals = _reversals(perspective, duel, room)[:rows]
    text = duel_stakes(perspective, duel.attacker, duel.defender, final=duel.treasure is not None)
    shorter = [text[: end.start()] for end in re.finditer(r"(?<=\.) ", text)]
    options = [wrap(each, room) for each in (text, *reversed(shorter), perspective.words("drapeau-stakes-brief"))]
    notes = [*next((each for each in options if len(each) + len(reversals) <= rows), ()), *reversals]
    values = grid_lines(descriptions.values(perspective), room) if perspective.memory_aid else []
    return notes, values if len(values) <= height - 13 - len(notes) else []


def _reversals(perspective: DrapeauPerspective, duel: Duel, room: int) -> list[str]:
    if duel.decided or not perspective.memory_aid:
        return []
    seen = perspective.view or perspective.table
    state, stances = masked_state(seen), duel_stances(duel.attacker, duel.defender)
    cards = [card for card in unseen_cards(seen).elements() if any(reverses(state, card, each) for each in stances)]
    text = perspective.words("drapeau-reversals-unseen", cards=descriptions.counted(perspective, cards))
    return [cut(text, room)] if cards else []


def _draw_deck(area: Area, floor: int, card_rows: int, is_stormy: bool) -> int:
    """Planks under a rail, with the sea beyond."""
    if not area.pictures:
        return area.height
    top = 2 * (area.height - floor) - max(card_rows // 2, 2)
    rail = top - max(card_rows // 3, 2)
    draw_backdrop(area.part(0, 0, None, (top + 1) // 2), rail - card_rows // 3 * (card_rows > 6), is_stormy=is_stormy)
    for x in range(1, area.width, 6) if card_rows > 6 else ():
        block(area, x, rail, 1, top - rail, "bark")
        block(area, x - 1, rail, 6, 1, "wood")
    block(area, 0, top, area.width, 2 * area.height - top, "wood")
    for y in range(top, 2 * area.height, 3) if card_rows > 6 else ():
        block(area, 0, y, area.width, 1, "bark")
        for x in range(y * 7 % 23, area.width, 23):
            block(area, x, y, 1, 3, "bark")
    return area.height


def _draw_lightning(area: Area, context: DrawContext) -> None:
    """One bolt on each side as the duellists come, and one as their cards meet."""
    began, ended = context.time_of(events.DuelBegan), context.time_of(events.DuelEnded)
    bolt = fitting(SEA["lightning"], area.width, 2 * area.height)
    for sixths, strikes in ((2, 0.05 < began < 0.3), (4, 0.3 < began < 0.55), (3, TURNED_AT < ended < VERDICT_AT)):
        if strikes:
            paint(area, (area.width * sixths // 3 - bolt.width) // 2, 0, bolt)


def _draw_banner(area: Area, context: DrawContext, duel: Duel) -> None:
    """It unfurls from the middle."""
    perspective, banner = context.perspective, "drapeau-final-banner" if duel.treasure else "drapeau-flag-banner"
    title = perspective.words(banner, treasure=treasure_name(perspective, duel.treasure) if duel.treasure else "")
    area = area.middle(between(width(title) + 4, area.width, eased(context.time_of(events.DuelBegan))))
    area.put(0, 0, "◆ " * area.width, "gold lit")
    area.centre(0, f"  {title}  ", "gold lit")


def _draw_middle(area: Area, context: DrawContext, duel: Duel, is_told: bool) -> None:
    """What is at stake, which comes down from the sky, or crossed swords; then what the two cards count as."""
    perspective = context.perspective
    endings = (event for event in reversed(perspective.events) if isinstance(event, events.DuelEnded))
    ending = next(endings) if duel.decided and is_told else None
    if ending and ending.cards:
        _draw_score(area, *ending.values or (value_of(perspective, card) for card in ending.cards))
        if len(ending.reversed_by) == 1:
            area.centre(area.height - 1, cut(f" {perspective.words('drapeau-reversed')} ", area.width), "cursor")
    elif area.pictures:
        sizes = treasure_picture(duel.treasure) if duel.treasure else SEA["flag" if duel.for_flag else "swords"]
        sprite = fitting(sizes, area.width - 2, 2 * area.height)
        y = between(-sprite.height, area.height - sprite.height // 2, eased(context.time_of(events.DuelBegan)))
        paint(area, (area.width - sprite.width) // 2, y, sprite)
    else:
        area.centre(area.height // 2, art.FLAG if duel.for_flag else art.SWORDS, "bad bold")
    burst(area, (area.width // 2, area.height), phase(context.time_of(events.DuelEnded), TURNED_AT, VERDICT_AT))


def _draw_score(area: Area, first: int, second: int) -> None:
    sign, y = "=><"[(first > second) - (first < second)], (area.height - 1) // 2
    for small in (False, True) if area.pictures else ():
        left, right = (figures(str(value), "white", small) for value in (first, second))
        side = max(left.width, right.width)
        if 2 * side + 5 <= area.width:
            x, top = area.width // 2, 2 * y + 1 - left.height // 2
            block(area, x - side - 3, top - 1, 2 * side + 7, left.height + 2, "black")
            paint(area, x - 1 - left.width, top, left)
            paint(area, x + 2, top, right)
            area.put(x, y, sign, "yellow bold", "black")
            return
    area.centre(y, f" {first} {sign} {second} ", "cursor")


def _draw_duellist(stage: Area, x: int, columns: int, size: Size, context: DrawContext, duel: Duel, seat: int) -> None:
    """The pirate on the outside, who walks in, and the card on the inside."""
    perspective, y, is_left = context.perspective, stage.height - size.height, seat == duel.attacker
    across = min(max(size.width, 17), columns - size.width - 3)
    card_x = x + columns - size.width - 1 if is_left else x + 1
    gap = min(columns - size.width - across - 2, 4)
    home = card_x - gap - across if is_left else card_x + size.width + gap
    walked = between(-across if is_left else stage.width, home, eased(context.time_of(events.DuelBegan)))
    is_settled = duel.winner is not None and context.time_of(events.DuelEnded) >= VERDICT_AT
    face = pirate_face(perspective, seat)
    if size.height < 7 or (is_settled and seat != duel.winner):
        face = Printed(face.face._replace(name=face.name * (size.height > 4)))
    put_face(
        stage,
        walked,
        y,
        Size(across, size.height),
        face,
        ("lit" if seat == duel.winner else "barred") if is_settled else "",
    )
    stage.part(home, y, across, 1).spot(mast_key(seat))
    if perspective.table.ships[seat].laid:
        put_laid(stage, card_x, y, size, context, seat, 1)
    else:
        put_slot(stage, card_x, y, size, SHADE)
    choice, options = (duel.called_true, ("false", "true")) if is_left else (duel.claims_higher, ("lower", "higher"))
    if choice is not None:
        text = f" {cut(perspective.words(f'drapeau-says-{options[choice]}'), columns + 2)} "
        left = min(max(home + (across - width(text)) // 2, x - 4 * (not is_left), 0), stage.width - width(text))
        style = "black bold" if stage.pictures else f"{colour(seat)} bold"
        stage.put(left, max(y - 1 - (y > 1), 0), text, style, "white")
        block(stage, home + across // 2, 2 * y - 2, 2 * (y > 1), 1, "white")


def _draw_plate(area: Area, context: DrawContext, duel: Duel, seat: int) -> None:
    table, words = context.perspective.table, context.perspective.words
    notes = [words("drapeau-attacker" if seat == duel.attacker else "drapeau-defender")]
    notes += [words("drapeau-wins-ties")] * bool(table.abilities(seat).perks["wins_ties"])
    notes += [words("drapeau-black-flag")] * (seat == table.flag)
    tails = [f"{', '.join(notes[:count])} " for count in range(len(notes), 0, -1)]
    room = area.width - plate_width(context.perspective, seat)
    put_plate(area, context, seat, next((tail for tail in tails if width(tail) <= room), ""))
