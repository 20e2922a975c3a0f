"""The Influence Line on its cloth: a track of slot numbers, the piles, and the places where a card may go."""

from functools import partial
from typing import NamedTuple

from oriflamme.views import SeenPiece
from tui.drawing.animation import between, centre_of
from tui.drawing.canvas import Area
from tui.drawing.faces import Mark, Size, mark_of
from tui.drawing.focus import Focus
from tui.drawing.pixels import block
from tui.drawing.surfaces import cloth
from tui.drawing.text import width
from tui.games.oriflamme.board.faces import side_shown
from tui.games.oriflamme.board.geometry import Geometry, arrange
from tui.games.oriflamme.board.piles import draw_covered, draw_piece
from tui.games.oriflamme.board.places import draw_places, ghost_of
from tui.games.oriflamme.board.staging import Piles, Pose, Staging
from tui.games.oriflamme.board.track import draw_track, reached
from tui.games.oriflamme.text.cards import card_name
from tui.games.oriflamme.text.lookups import OriflammePerspective, slot_key
from tui.text.catalogue import Words


class Cloth(NamedTuple):
    """The rows that the Line is given."""

    cards: int
    foot: int
    """For covered cards."""
    rails: bool

    @property
    def rows(self) -> int:
        return 1 + self.cards + self.foot + 2 * self.rails


def draw_line(area: Area, shape: Cloth, perspective: OriflammePerspective, focus: Focus, staging: Staging) -> None:
    cloth(area, shape.rails)
    area = area.part(0, shape.rails, None, area.height - 2 * shape.rails)
    geometry = _geometry(area, shape, perspective, focus, staging)
    area = area.part(0, (shape.cards - geometry.size.height) // 2)
    words, ghost = perspective.words, ghost_of(perspective, focus)
    reach = reached(perspective, focus)
    draw_track(area, geometry, perspective, focus, reach)
    aims = focus.offered if any(slot_key(slot) in focus.offered for slot in staging.piles) and not ghost else None
    for slot, (x, columns) in geometry.places.items():
        stack, key, size = staging.piles[slot], slot_key(slot), Size(columns, geometry.size.height)
        mark: Mark = mark_of(key, focus) or ("lit" if slot == perspective.table.slot and focus.offered else "")
        if aims and not mark and key not in aims:
            mark = "dim"
        if ghost and key == focus.cursor and key in focus.offered:
            stack, mark = (*stack, ghost), "ghost"
        if pose := staging.poses.get(slot):
            staging.effects.insert(0, partial(_draw_posed, area, x, size, words, stack[-1], pose))
            if pose.turn == 1:
                stack, mark = stack[:-1], ""
        if stack and not (pose and pose.turn < 1):
            draw_piece(area, x, 1, size, words, stack[-1], mark)
        if columns < 8 and key == focus.cursor:  # So narrow a card has no sides to light.
            for column in (x - 1, x + columns):
                block(area, column, 2, 1, 2 * size.height, "highlight")
        if len(stack) > 1:
            draw_covered(area, x, 1 + size.height, columns, words, stack[:-1])
        area.part(x, 1, *size).spot(key)
    draw_places(area, geometry, perspective, focus, staging.piles, ghost)
    if not ghost:
        _name_in_full(area, geometry, perspective, focus, staging.piles)


def _geometry(area: Area, shape: Cloth, perspective: OriflammePerspective, focus: Focus, staging: Staging) -> Geometry:
    words, table = perspective.words, perspective.table
    open_ends = table.step in ("place", "twin", "shift")
    centre = _slot_to_show(focus) or table.slot or 1

    def arranged(piles: Piles) -> Geometry:
        tops = ((slot, stack[-1].card) for slot, stack in piles.items())
        names = tuple((slot, width(card_name(words, card)) if card else 0) for slot, card in tops)
        return arrange(names, Size(area.width, shape.cards), int(area.pictures), open_ends, centre)

    geometry = arranged(staging.piles)
    if staging.other is None or not staging.share:
        return geometry
    other, places = arranged(staging.other).places, {}
    for slot, (x, columns) in geometry.places.items():
        there, wide = other.get(slot, (x, columns))
        places[slot] = between(x, there + (wide - columns) // 2, staging.share), columns
    return geometry._replace(places=places)


def _slot_to_show(focus: Focus) -> int | None:
    for key in (focus.cursor or "", *sorted(focus.lit)):
        kind, _, number = key.partition(":")
        if kind in ("slot", "gap"):
            return max(int(number), 1)
    return None


def _draw_posed(line: Area, x: int, size: Size, words: Words, piece: SeenPiece, pose: Pose, board: Area) -> None:
    y = line.y - board.y + 1
    if goal := centre_of(board, pose.towards):
        x = between(x, goal[0] - size.width // 2, pose.share)
        y = between(y, (goal[1] - size.height) // 2, pose.share)
    y += round(pose.drop if pose.drop < 0 else pose.drop * (board.height - y))
    draw_piece(board, x, y, size, words, piece, pose.mark, pose.turn)


def _name_in_full(
    area: Area, geometry: Geometry, perspective: OriflammePerspective, focus: Focus, piles: Piles
) -> None:
    """Name the card under the cursor, or else the one that acts, if it is too narrow to bear its name."""
    pointed = next((slot for slot in geometry.places if slot_key(slot) == focus.cursor), perspective.table.slot)
    if pointed in geometry.places:
        (x, columns), face = geometry.places[pointed], side_shown(perspective.words, piles[pointed][-1])
        if face.name and not face.name_rows(columns - 2 * (not area.pictures), 1 + (geometry.size.height > 5)):
            size = width(face.name)
            left = min(max(x + (columns - size) // 2, 0), area.width - size)
            area.put(left, geometry.size.height, face.name, "black bold" if area.pictures else "lit", "parchment")
