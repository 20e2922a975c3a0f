"""A duel: two pirates on a deck, their cards face to face, the claim, the call, then the result."""

import re
from functools import lru_cache
from typing import Final

from drapeau import events
from drapeau.state import Duel
from tui.drawing.animation import between, burst, eased, phase
from tui.drawing.canvas import Area, layer
from tui.drawing.cards import HUGE, LARGE, MEDIUM, Size, put_card
from tui.drawing.notes import colour, grid_lines
from tui.drawing.pixels import block, figures, paint, wash
from tui.drawing.sprites import SHADE, fitting
from tui.drawing.text import Line, cut, width, wrap
from tui.games.drapeau.board import art
from tui.games.drapeau.board.art import SEA, treasure_picture
from tui.games.drapeau.board.cards import TURNED_AT, pirate_face, put_laid, put_slot
from tui.games.drapeau.board.draw_context import Shot
from tui.games.drapeau.board.seascape import draw_backdrop
from tui.games.drapeau.board.ship_panels import hold_marks, put_plate
from tui.games.drapeau.text import descriptions
from tui.games.drapeau.text.duels import duel_stakes
from tui.games.drapeau.text.lookups import VALUES_KEY, DrapeauPerspective, pirate_name, treasure_name, value_of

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
        area.centre(area.height // 2, art.SWORDS, "bad bold" if duel.treasure else "dim")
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


_SIZES: Final = ((HUGE, 156), (Size(20, 12), 116), (LARGE, 96), (MEDIUM, 0), (Size(12, 6), 0), (Size(12, 5), 0))
"""Each size of card, with the columns that it needs."""


def draw_duel(area: Area, shot: Shot, duel: Duel) -> int:
    """Return the rows used."""
    is_told = shot.time_of(events.DuelEnded) >= VERDICT_AT
    known = shot.perspective if is_told or not shot.moment else shot.moment.before
    stakes, values = _notes(Shot(known), duel, min(area.width - 2, 110), area.height)
    rows = len(stakes)
    left = area.height - 2 - rows - len(values)
    size = next((each for each, least in _SIZES if each.height < left and least <= area.width), _SIZES[-1][0])
    stage = area.part(0, 1, None, max(min(left, size.height + (size.height if area.pictures else 2)), 3))
    size = Size(size.width, min(size.height, stage.height))
    middle = min(max(area.width - 4 * size.width - 12, 14), size.width + 12)
    half = min((area.width - middle) // 2, 2 * size.width + 12)
    floor = min(max((stage.height - size.height) // 3, 0), 3)
    layer(stage, draw_deck, floor, size.height)
    wash(area.part(0, 1 + stage.height, None, 1 + rows + len(values)), "panel")
    _draw_banner(area.part(0, 0, None, 1), shot.perspective, duel, half + middle)
    stage = stage.part(0, 0, None, stage.height - floor)
    draw_middle(stage.middle(middle).part(0, stage.height - size.height), shot, duel, is_told)
    for x, seat in (((area.width - middle) // 2 - half, duel.attacker), ((area.width + middle) // 2, duel.defender)):
        _draw_duellist(stage, x, half, size, shot, duel, seat)
        _draw_plate(area.part(x, 1 + stage.height + floor, half), shot, duel, seat)
    y = 2 + stage.height + floor
    for row, line in enumerate(stakes, y):
        area.centre(row, line, "gold" if duel.treasure else "dim")
    if values:
        place = area.part(0, y + rows, None, len(values)).middle(sum(width(text) for text, _ in values[0]))
        place.spot(VALUES_KEY)
        for row, spans in enumerate(values):
            place.line(0, row, spans)
    return y + rows + len(values)


@lru_cache(maxsize=4)
def _notes(shot: Shot, duel: Duel, room: int, height: int) -> tuple[tuple[str, ...], list[Line]]:
    """The stakes, in as many whole sentences as fit, and the values that are left if they fit."""
    perspective = shot.perspective
    text = duel_stakes(perspective, duel.attacker, duel.defender, final=duel.treasure is not None)
    shorter = [text[: end.start()] for end in re.finditer(r"(?<=\.) ", text)]
    options = [wrap(each, room) for each in (text, *reversed(shorter), perspective.words("drapeau-stakes-brief"))]
    stakes = next((each for each in options if len(each) <= min(max(height - 7, 1), 3)), options[-1])
    values = grid_lines(descriptions.values(perspective), room) if perspective.memory_aid else []
    return stakes, values if len(values) <= height - 9 - len(stakes) else []


def _draw_banner(area: Area, perspective: DrapeauPerspective, duel: Duel, apart: int) -> None:
    words = perspective.words
    if duel.treasure:
        area.put(0, 0, "◆ " * area.width, "gold lit")
        title = words("drapeau-final-banner", treasure=treasure_name(perspective, duel.treasure))
        area.centre(0, f"  {title}  ", "gold lit")
        return
    wash(area, "panel")
    if not area.pictures:
        area.rule(0)
    for side, role in ((-1, "attacker"), (1, "defender")):
        text = f" {words(f'drapeau-{role}')} "
        area.put((area.width + side * apart - width(text)) // 2, 0, text, "gold bold")


def _draw_duellist(stage: Area, x: int, columns: int, size: Size, shot: Shot, duel: Duel, seat: int) -> None:
    """The pirate on the outside, who walks in, and the card on the inside."""
    perspective, y, is_left = shot.perspective, stage.height - size.height, seat == duel.attacker
    wanted = max(size.width, width(pirate_name(perspective, seat)) * (size.height < 11) + 2 * (not stage.pictures))
    pirate = Size(min(wanted, columns - size.width - 2), size.height)
    card_x = x + columns - size.width if is_left else x
    gap = min(columns - size.width - pirate.width, 4)
    home = card_x - gap - pirate.width if is_left else card_x + size.width + gap
    walked = between(-pirate.width if is_left else stage.width, home, eased(shot.time_of(events.DuelBegan)))
    is_settled = duel.winner is not None and shot.time_of(events.DuelEnded) >= VERDICT_AT
    face = pirate_face(perspective, seat, pirate)
    face = face._replace(text="") if is_settled and seat != duel.winner else face
    put_card(stage, walked, y, pirate, face, ("lit" if seat == duel.winner else "barred") if is_settled else "")
    if perspective.table.ships[seat].laid:
        put_laid(stage, card_x, y, size, shot, seat, 1)
    else:
        put_slot(stage, card_x, y, size, SHADE)
    choice, options = (duel.called_true, ("false", "true")) if is_left else (duel.claims_higher, ("lower", "higher"))
    if choice is not None:
        text = f" {cut(perspective.words(f'drapeau-says-{options[choice]}'), columns + 2)} "
        left = min(max(home + (pirate.width - width(text)) // 2, x - 4 * (not is_left), 0), stage.width - width(text))
        stage.put(
            left, max(y - 1 - (y > 1), 0), text, "black bold" if stage.pictures else f"{colour(seat)} bold", "white"
        )
        block(stage, home + pirate.width // 2, 2 * y - 2, 2 * (y > 1), 1, "white")


def _draw_plate(area: Area, shot: Shot, duel: Duel, seat: int) -> None:
    table, words = shot.perspective.table, shot.perspective.words
    notes = [words("drapeau-black-flag")] * (bool(duel.treasure) and seat == duel.defender)
    notes += [words("drapeau-wins-ties")] * bool(table.abilities(seat).perks["wins_ties"])
    marks = f"{'◆ ' * (seat == table.flag)}{hold_marks(table, seat)} "
    tails = [f"{', '.join(notes[:count])} {marks}" for count in range(len(notes), 0, -1)]
    room = area.width - width(shot.perspective.label(seat)) - 4
    put_plate(area, shot, seat, next((tail for tail in tails if width(tail) <= room), marks))
