"""A duel: two pirates on a deck, their cards face to face, the claim, the call, then the result."""

import re
from functools import lru_cache
from typing import Final

from drapeau import events
from drapeau.state import Duel
from tui.drawing.animation import between, eased
from tui.drawing.canvas import Area
from tui.drawing.cards import put_card
from tui.drawing.faces import HUGE, LARGE, MEDIUM, Size
from tui.drawing.layers import layer
from tui.drawing.notes import grid_lines
from tui.drawing.pixels import block, wash
from tui.drawing.seats import colour
from tui.drawing.sprites import SHADE
from tui.drawing.text import Line, cut, width, wrap
from tui.games.drapeau.board.duel_stage import VERDICT_AT, draw_deck, draw_middle
from tui.games.drapeau.board.faces import pirate_face, put_slot
from tui.games.drapeau.board.laid import put_laid
from tui.games.drapeau.board.plates import hold_marks, put_plate
from tui.games.drapeau.board.shot import Shot
from tui.games.drapeau.text import memory
from tui.games.drapeau.text.duels import duel_stakes
from tui.games.drapeau.text.lookups import VALUES_KEY, DrapeauPerspective, pirate_name, treasure_name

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
    values = grid_lines(memory.values(perspective), room) if perspective.memory_aid else []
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
