"""The Influence Line on its cloth: where its cards lie, the track above, the piles, and the places for a card.

Cards shrink to fit, backs before faces, and only then does the Line scroll.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache, partial
from typing import Final, Literal, NamedTuple

from oriflamme.moves import Place
from oriflamme.preview import reach, reach_once_placed
from oriflamme.views import SeenPiece
from tui.drawing.animation import between, centre_of
from tui.drawing.canvas import Area, Focus
from tui.drawing.cards import HUGE, LARGE, MEDIUM, PICTURED, SMALL, Mark, Size
from tui.drawing.palette import livery
from tui.drawing.pixels import block, put_letter
from tui.drawing.sprites import SHADE
from tui.drawing.text import pad, width
from tui.games.oriflamme.board.animation import Piles, Pose, Staging
from tui.games.oriflamme.board.cards import draw_piece, face_of
from tui.games.oriflamme.text.cards import (
    OriflammePerspective,
    gap_key,
    hand_key,
    slot_key,
    stack_at,
    top_at,
)
from tui.text.catalogue import Words

END: Final = 4
"""The columns kept at an end, for a new card or a sign that the Line goes on."""
_NARROWEST: Final = 3
_LONGEST_NAME: Final = 13


class Geometry(NamedTuple):
    size: Size
    """That of a face."""
    places: dict[int, tuple[int, int]]
    """The column and width of each slot in view, from left to right."""
    opening: tuple[int, int] | None = None
    """The same for the gap in which a card is about to be put, if the Line has opened for it."""


@lru_cache(maxsize=16)
def arrange(names: tuple[tuple[int, int], ...], room: Size, open_ends: bool, centre: int) -> Geometry:
    """`names` has each slot with the width of its card's name, or 0 for a back. The slot `centre` stays in view."""
    backs = sum(not name for _, name in names)
    for size, longest, least in _sizes(room.height):
        ends = 2 * max(END, size.width // 3) - 1 if open_ends else 1
        faces = [max(size.width, min(name, longest)) for _, name in names if name]
        spare = room.width - ends - sum(faces) - len(names)
        back = min(spare // backs, size.width) if backs else size.width
        if spare >= 0 and back >= least:
            widths = iter(faces)
            return Geometry(size, _centred({slot: next(widths) if name else back for slot, name in names}, room))
    slots, shown = [slot for slot, _ in names], (room.width - 2 * END) // (_NARROWEST + 1)
    first = min(max(sum(0 < slot < centre for slot in slots) - shown // 2, 0), len(slots) - shown)
    return Geometry(size, _centred(dict.fromkeys(slots[first : first + shown], size.width), room))


def _sizes(rows: int) -> Iterator[tuple[Size, int, int]]:
    """From the best: the size of a face, the longest name that may widen it, and the least width of a back."""
    for size, narrowest in ((HUGE, 26), (LARGE, 15), (Size(MEDIUM.width, min(max(rows, MEDIUM.height), 9)), 12)):
        if size.height <= rows:
            for columns in range(size.width, narrowest - 1, -1):
                yield Size(columns, size.height), 0, columns * 2 // 3
    height = min(rows, SMALL.height)
    for least in (SMALL.width, 6):
        yield Size(SMALL.width, height), _LONGEST_NAME, least
    for columns, least in ((10, 6), (9, 5), (PICTURED, _NARROWEST)):
        yield Size(columns, height), 0, least
    for columns in range(PICTURED - 1, _NARROWEST - 1, -1):
        yield Size(columns, SMALL.height - 1), 0, _NARROWEST


def _centred(widths: dict[int, int], room: Size) -> dict[int, tuple[int, int]]:
    x = (room.width - sum(widths.values()) - len(widths) + 1) // 2
    places = {}
    for slot, across in widths.items():
        places[slot] = x, across
        x += across + 1
    return places


def draw_covered(area: Area, x: int, y: int, columns: int, words: Words, covered: Sequence[SeenPiece]) -> None:
    """The edge of each covered card, from the row `y` down. The last row stands for all that remain."""
    pieces, owner = covered[::-1], livery(covered[0].seat)
    rows = min(len(pieces), area.height - y)
    for row in range(rows):
        group = pieces[row:] if row == rows - 1 else pieces[row : row + 1]
        inset = min(row + 1, max(columns - 12, 0) // 2)
        left, room = x + inset, columns - 2 * inset
        if area.pictures:
            block(area, left + 1, 2 * (y + row) + 1, room, 2, SHADE)
            text = pad(_edge_text(words, group, room), room, "^")
            area.put(left, y + row, text, "white", f"{owner}-{'deep' if row % 2 else 'dark'}")
            area.put(left + text.find("●"), y + row, "●" * text.count("●"), "yellow", "black")
        else:
            text = _edge_text(words, group, room - 2 * (room > 12))
            area.put(left, y + row, "╰" + "─" * (room - 2) + "╯", owner)
            area.put(left + (room - width(text)) // 2, y + row, text, f"{owner} bold")


def _edge_text(words: Words, pieces: Sequence[SeenPiece], room: int) -> str:
    """The most that fits of: a name or the number of cards, a Verdict, and the points."""
    count, points = len(pieces), sum(piece.points for piece in pieces)
    load = "!" * any(piece.verdict for piece in pieces) + (f"●{points}" if points else "")
    labels = [words("oriflamme-under", count=count), words("oriflamme-on", what=str(count)), "■" * count, f"■{count}"]
    left = room - width(words("oriflamme-on", what="")) - len(load) - bool(load)
    if count == 1 and pieces[0].card and left >= _NARROWEST:
        labels.insert(0, words("oriflamme-on", what=face_of(words, pieces[0].card, None).label(left, 1)[0]))
    texts = [f"{label} {load}".strip() for label in labels] + [label + load for label in labels[-2:]]
    return next((text for text in texts if width(text) <= room), load or f"■{count}")


def draw_track(area: Area, geometry: Geometry, acting: int | None, cursor: str | None, reach: Collection[int]) -> None:
    """The slots' numbers, with three marks: a tab on the card that acts, a bracket over its reach, and the cursor."""
    places = geometry.places
    if acting and places and not reach:
        start, end = min(x for x, _ in places.values()), max(x + columns for x, columns in places.values())
        done = places[acting][0] if acting in places else end if acting > max(places) else start
        area.put(start, 0, "━" * (done - start), "faint")
    for slot, (x, columns) in places.items():
        if slot_key(slot) == cursor:
            label, style = f"▼{slot}".center(columns), "cursor"
        elif slot == acting:
            label, style = f"▶{slot}".center(columns), "lit"
        elif slot in reach:
            label, style = f"┌{str(slot).center(columns - 2, '─')}┐", "gold bold"
        else:
            label, style = f" {slot} " if columns > 4 else str(slot), "dim"
        area.put(x + (columns - len(label) + 1) // 2, 0, label, style)


def reached(perspective: OriflammePerspective, focus: Focus) -> Collection[int]:
    """The slots within reach of the card that aims, is inspected, is about to be placed, or may be revealed."""
    table, view, cursor = perspective.table, perspective.view, focus.cursor or ""
    kind, _, number = cursor.partition(":")
    if view and table.step == "place" and cursor in focus.offered and kind != "hand":
        end: Literal["left", "right"] = "left" if cursor == gap_key(0) else "right"
        where = int(number) if kind == "slot" else end
        card = next((card for card in view.hand if hand_key(card) in focus.chosen), None)
        return _reach_once_placed(view, Place(card, where)) if card and kind in ("slot", "gap") else ()
    if kind == "slot" and cursor not in focus.offered:
        return _reach(view or table, int(number))
    if table.step == "decide" and table.slot and focus.offered:
        return _reach(view or table, table.slot)
    aimed = focus.lit if table.step in ("place", "twin") else focus.lit | focus.offered
    return [slot for slot in range(1, len(table.line) + 1) if slot_key(slot) in aimed]


_reach = lru_cache(maxsize=4)(reach)
_reach_once_placed = lru_cache(maxsize=8)(reach_once_placed)


def ghost_of(perspective: OriflammePerspective, focus: Focus) -> SeenPiece | None:
    """The card for which a place is being chosen."""
    table, view = perspective.table, perspective.view
    if table.step == "twin" and table.to_act is not None:
        return SeenPiece("twin", table.to_act, True, 0)
    if not focus.chosen:
        return None
    if view and table.step == "place":
        return next((SeenPiece(card, view.seat, True, 0) for card in view.hand if hand_key(card) in focus.chosen), None)
    moved = [slot for slot in range(1, len(table.line) + 1) if slot_key(slot) in focus.chosen]
    return top_at(perspective, moved[0]) if moved and table.step == "shift" else None


def draw_places(
    area: Area,
    geometry: Geometry,
    perspective: OriflammePerspective,
    focus: Focus,
    piles: Piles,
    ghost: SeenPiece | None,
) -> None:
    size, places, words = geometry.size, geometry.places, perspective.words

    def draw_place(x: int, columns: int, key: str) -> None:
        if key not in focus.offered and key not in focus.lit:
            return
        place = area.part(x, 1, columns, size.height)
        if key == focus.cursor and ghost:
            draw_piece(area, x, 1, Size(columns, size.height), words, ghost, "ghost")
        else:
            place.frame("gold", "dashed").centre((size.height - 2) // 2, "+", "gold bold")
        if key == focus.cursor:
            area.put(x, 0, "▼".center(columns), "cursor")
        place.spot(key)

    if not places:
        if gap_key(0) not in focus.offered:
            area.centre(1 + size.height // 2, words("oriflamme-empty-line"), "dim")
        draw_place((area.width - size.width) // 2, size.width, gap_key(0))
        return
    first, last = next(iter(places)), next(reversed(places))
    left, right = places[first][0] - 1, sum(places[last]) + 1
    columns = min(size.width, left, area.width - right)
    for slot, end, x, arrows in ((first, min(piles), left - columns, "◀◀"), (last, max(piles), right, "▶▶")):
        key = gap_key(0 if arrows == "◀◀" else end)
        if slot == end:
            draw_place(x, columns, key)
        else:
            target = key if key in focus.offered else slot_key(end)
            _draw_far_end(
                area.part(max(x, 0), 0, END - 1),
                end,
                (piles[end] or stack_at(perspective, end))[-1].seat,
                arrows,
                target,
            )
    for slot, (x, wide) in places.items():
        if slot == last or (key := gap_key(slot)) not in focus.offered | focus.lit:
            continue
        if key == focus.cursor and geometry.opening:
            draw_place(*geometry.opening, key)
        else:
            area.put(x + wide, 0, "▼" if key == focus.cursor or key in focus.lit else "+", focus.style(key, "gold"))
            area.part(x + wide, 0, 1, 1 + size.height).spot(key)


def _draw_far_end(area: Area, slot: int, seat: int, arrows: str, target: str) -> None:
    """The Line's last slot on one side, while it is out of view."""
    area.centre(0, str(slot), "dim")
    area.centre(2, arrows, "gold bold")
    put_letter(area, 1, 3, seat)
    area.spot(f"scroll:{target}")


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
    area = area.part(0, shape.rails, None, area.height - 2 * shape.rails)
    words, ghost = perspective.words, ghost_of(perspective, focus)
    if ghost:  # A card that the Decree moves has left its slot.
        staging.piles = {at: pile[:-1] if slot_key(at) in focus.chosen else pile for at, pile in staging.piles.items()}
    geometry = _geometry(Size(area.width, shape.cards), perspective, focus, staging, ghost)
    area = area.part(0, (shape.cards - geometry.size.height) // 2)
    draw_track(area, geometry, staging.slot, focus.cursor, reached(perspective, focus))
    for slot, (x, columns) in geometry.places.items():
        stack, key, size = staging.piles[slot], slot_key(slot), Size(columns, geometry.size.height)
        mark: Mark = "cursor" if key == focus.cursor else ""
        if not stack:
            area.part(x, 1, *size).part(0, size.height - 3).frame("faint", "dashed")
        if ghost and key == focus.cursor and key in focus.offered:
            stack, mark = (*stack, ghost), "ghost"
        if pose := staging.poses.get(slot):
            staging.effects.insert(0, partial(_draw_posed, area, x, size, words, stack[-1], pose))
            if pose.turn == 1:
                stack, mark = stack[:-1], ""
        if stack and not (pose and pose.turn < 1):
            draw_piece(area, x, 1, size, words, stack[-1], mark)
        if len(stack) > 1:
            draw_covered(area, x, 1 + size.height, columns, words, stack[:-1])
        area.part(x, 1, *size).spot(key)
    draw_places(area, geometry, perspective, focus, staging.piles, ghost)


def _geometry(
    room: Size, perspective: OriflammePerspective, focus: Focus, staging: Staging, ghost: SeenPiece | None
) -> Geometry:
    words, table = perspective.words, perspective.table
    open_ends = table.step in ("place", "twin", "shift")
    centre = _slot_to_show(focus) or table.slot or 1

    def arranged(piles: Piles) -> Geometry:
        tops = ((slot, stack[-1].card if stack else None) for slot, stack in piles.items())
        names = tuple((slot, width(face_of(words, card, None).name) if card else 0) for slot, card in tops)
        return arrange(names, room, open_ends, centre)

    if ghost and focus.cursor == gap_key(centre) and centre < len(table.line):
        piles = list(staging.piles.items())
        size, places, _ = arranged(dict([*piles[:centre], (0, (ghost,)), *piles[centre:]]))
        return Geometry(size, {slot: place for slot, place in places.items() if slot}, places.get(0))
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
