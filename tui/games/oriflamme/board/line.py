"""The Influence Line on its cloth: where its cards lie, the track above, the piles, and the places for a card.

Cards shrink to fit, backs before faces, and only then does the Line scroll.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache, partial
from math import ceil
from typing import Final, Literal, NamedTuple

from oriflamme.moves import Place
from oriflamme.preview import reach, reach_once_placed
from oriflamme.views import SeenPiece
from tui.drawing.animation import between, centre_of
from tui.drawing.canvas import Area, Focus
from tui.drawing.cards import HUGE, LARGE, MEDIUM, SMALL, Mark, Size, mark_of, put_card
from tui.drawing.palette import livery
from tui.drawing.pixels import block, cloth, paint, put_letter
from tui.drawing.sprites import SHADE, doubled
from tui.drawing.text import pad, width
from tui.games.oriflamme.board.animation import Piles, Pose, Staging
from tui.games.oriflamme.board.cards import SPRITES, side_shown
from tui.games.oriflamme.text.cards import OriflammePerspective, card_name, gap_key, hand_key, slot_key, top_at
from tui.text.catalogue import Words

END: Final = 4
"""The columns kept at an end, for a new card or a sign that the Line goes on."""
_NARROWEST: Final = 4
"""A card with the gap after it."""
_LONGEST_NAME: Final = 13


class Geometry(NamedTuple):
    size: Size
    """That of a face."""
    places: dict[int, tuple[int, int]]
    """The column and width of each slot in view, from left to right."""


@lru_cache(maxsize=16)
def arrange(names: tuple[tuple[int, int], ...], room: Size, gap: int, open_ends: bool, centre: int) -> Geometry:
    """`names` has each slot with the width of its card's name, or 0 for a back. The slot `centre` stays in view."""
    backs = sum(not name for _, name in names)
    for size, longest, share in _sizes(room.height, gap):
        ends = 2 * max(END, size.width // 3) if open_ends else 2 - gap
        faces = [max(size.width, min(name, longest)) for _, name in names if name]
        spare = room.width - ends - sum(faces) - gap * len(names)
        back = min(spare // backs, size.width) if backs else size.width
        if spare >= 0 and back >= max(ceil(size.width * share), _NARROWEST - gap):
            widths = iter(faces)
            return Geometry(size, _centred({slot: next(widths) if name else back for slot, name in names}, room, gap))
    slots, shown = [slot for slot, _ in names], (room.width - 2 * END) // _NARROWEST
    first = min(max(sum(slot < centre for slot in slots) - shown // 2, 0), len(slots) - shown)
    return Geometry(size, _centred(dict.fromkeys(slots[first : first + shown], size.width), room, gap))


def _sizes(rows: int, gap: int) -> Iterator[tuple[Size, int, float]]:
    """From the best: the size of a face, the longest name that may widen it, and the least share of it for a back."""
    for size, narrowest in ((HUGE, 26), (LARGE, 15), (MEDIUM, 12)):
        if size.height <= rows:
            yield from ((Size(width, size.height), 0, 0.75) for width in range(size.width, narrowest - 1, -1))
    height, widest = min(rows, SMALL.height + 1), SMALL.width + 2 * (1 - gap)
    yield Size(widest, height), _LONGEST_NAME + 2 * (1 - gap), 1
    yield from ((Size(width, height), 0, 0.5) for width in range(widest, _NARROWEST - gap - 1, -1))


def _centred(widths: dict[int, int], room: Size, gap: int) -> dict[int, tuple[int, int]]:
    x = (room.width - sum(widths.values()) - gap * (len(widths) - 1)) // 2
    places = {}
    for slot, across in widths.items():
        places[slot] = x, across
        x += across + gap
    return places


def coins(points: int, room: int) -> str:
    """A coin for each point while they can be counted at a glance; then one, and the number."""
    return "●" * points if points <= min(room, 3) else f"●{points}"


def draw_piece(
    area: Area, x: int, y: int, size: Size, words: Words, piece: SeenPiece, mark: Mark, turn: float = 1
) -> None:
    put_card(area, x, y, size, side_shown(words, piece), mark, turn=turn)
    if turn < 1:
        return
    if piece.points:
        _draw_points(area, x, y, size, piece)
    if piece.owner is not None:  # A bribed card keeps its first family's letter, under its new one's.
        put_letter(area, x + (not area.pictures), y + 1, piece.owner)
    if piece.verdict:
        _draw_verdict(area, x, y + 2, size)


def draw_covered(area: Area, x: int, y: int, columns: int, words: Words, covered: Sequence[SeenPiece]) -> None:
    """The edge of each covered card, from the row `y` down. The last row stands for all that remain."""
    pieces, owner = covered[::-1], livery(covered[0].seat)
    rows = min(len(pieces), area.height - y)
    for row in range(rows):
        group = pieces[row:] if row == rows - 1 else pieces[row : row + 1]
        inset = min(row + 1, max(columns - 8, 0) // 2)
        left, room = x + inset, columns - 2 * inset
        if area.pictures:
            block(area, left + 1, 2 * (y + row) + 1, room, 2, SHADE)
            text = pad(_edge_text(words, group, room), room, "^")
            area.put(left, y + row, text, "white", f"{owner}-{'deep' if row % 2 else 'dark'}")
            area.put(left + text.find("●"), y + row, "●" * text.count("●"), "yellow")
        else:
            text = _edge_text(words, group, room - 2)
            area.put(left, y + row, "╰" + "─" * (room - 2) + "╯", owner)
            area.put(left + (room - width(text)) // 2, y + row, text, f"{owner} bold")


def _edge_text(words: Words, pieces: Sequence[SeenPiece], room: int) -> str:
    """The most that fits of: a name or a square for each card, a Verdict, and the points."""
    count, points = len(pieces), sum(piece.points for piece in pieces)
    load = "!" * any(piece.verdict for piece in pieces) + (f"●{points}" if points else "")
    name = card_name(words, pieces[0].card) if count == 1 and pieces[0].card else "■" * count
    texts = [f"{label}{gap}{load}".strip() for label in (name, "■" * count, f"■{count}") for gap in (" ", "")]
    return next((text for text in texts if width(text) <= room), load or f"■{count}")


def _draw_points(area: Area, x: int, y: int, size: Size, piece: SeenPiece) -> None:
    if not area.pictures:
        text = coins(piece.points, size.width - 4)
        area.put(x + (size.width - len(text)) // 2, y + size.height - 1, text, "gold bold")
        return
    is_large = size.width >= 9 and size.height >= 8
    text = f"●{piece.points}" if is_large else coins(piece.points, size.width - 2)
    area.put(x + size.width - len(text), y + (len(text) >= size.width), text, "yellow bold", "black")
    if is_large:
        coin = doubled(SPRITES["point"][0]) if size.height >= 18 else SPRITES["point"][0]
        step = coin.width * 5 // 6
        across = (size.width - 2 - coin.width) // step + 1
        floor = min(2 * size.height - 2, 28 if size.height >= 18 else 14) if piece.card else 2 * size.height - 1
        for each in reversed(range(min(piece.points, 2 * across - 1))):
            tier, place = divmod(each, across)
            paint(area, x + 1 + place * step + tier * step // 2, 2 * y + floor - coin.height - tier * (step - 1), coin)


def _draw_verdict(area: Area, x: int, y: int, size: Size) -> None:
    gavel = SPRITES["verdict"][0]
    if area.pictures and size.width >= 12 and size.height >= 8:
        paint(area, x + size.width - gavel.width, 2 * y - 2, gavel)
    else:
        text = " ! " if size.width >= 7 else "!"
        area.put(x + size.width - len(text), y, text, "blood bold" if area.pictures else "bad lit", "white")


def draw_track(
    area: Area, geometry: Geometry, perspective: OriflammePerspective, focus: Focus, in_reach: Collection[int]
) -> None:
    places, acting = geometry.places, perspective.table.slot
    if acting and places:
        start, end = min(x for x, _ in places.values()), max(x + columns for x, columns in places.values())
        done = (
            places[acting][0] + places[acting][1] // 2 if acting in places else end if acting > max(places) else start
        )
        area.put(start, 0, "━" * (done - start), "gold")
        area.put(done, 0, "·" * (end - done), "faint")
    for slot, (x, columns) in places.items():
        key = slot_key(slot)
        if key == focus.cursor:
            marks, style = "▼▼", "cursor"
        elif key in focus.offered:
            marks, style = "[]", "gold bold"
        elif slot in in_reach:
            marks, style = "><", "bad lit"
        elif slot == acting:
            marks, style = "▶ ", "gold lit"
        else:
            marks, style = "  " if columns > 5 else "", "dim"
        label = f"{marks[:1]}{slot}{marks[1:]}"
        area.put(x + (columns - len(label)) // 2, 0, label, style)


def reached(perspective: OriflammePerspective, focus: Focus) -> Collection[int]:
    """The slots within reach of the card that is inspected, about to be placed, or asked to wait or be revealed."""
    table, view, cursor = perspective.table, perspective.view, focus.cursor or ""
    kind, _, number = cursor.partition(":")
    if view and table.step == "place" and cursor in focus.offered and kind != "hand":
        end: Literal["left", "right"] = "left" if cursor == gap_key(0) else "right"
        where = int(number) if kind == "slot" else end
        card = next((card for card in view.hand if hand_key(card) in focus.chosen), None)
        return _reach_once_placed(view, Place(card, where)) if card and kind in ("slot", "gap") else ()
    if kind == "slot" and cursor not in focus.offered:
        return _reach(view or table, int(number))
    return _reach(view or table, table.slot) if table.step == "decide" and table.slot and focus.offered else ()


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
    size, places, gap = geometry.size, geometry.places, int(area.pictures)

    def draw_place(x: int, columns: int, key: str) -> None:
        if key not in focus.offered:
            return
        place = area.part(x, 1, columns, size.height)
        if key == focus.cursor and ghost:
            put_card(area, x, 1, Size(columns, size.height), side_shown(perspective.words, ghost), "ghost")
        else:
            place.frame("gold", "dashed").centre((size.height - 2) // 2, "+", "gold bold")
        if key == focus.cursor:
            area.part(x, 0, columns).centre(0, "▼▼▼"[: 2 + columns % 2], "cursor")
        place.spot(key)

    if not places:
        if gap_key(0) not in focus.offered:
            area.centre(1 + size.height // 2, perspective.words("oriflamme-empty-line"), "dim")
        draw_place((area.width - size.width) // 2, size.width, gap_key(0))
        return
    first, last = next(iter(places)), next(reversed(places))
    left, right = places[first][0] - gap, sum(places[last]) + gap
    columns = min(size.width, left, area.width - right)
    for slot, end, x, arrows in ((first, min(piles), left - columns, "◀◀"), (last, max(piles), right, "▶▶")):
        key = gap_key(0 if arrows == "◀◀" else end)
        if slot == end:
            draw_place(x, columns, key)
        else:
            target = key if key in focus.offered else slot_key(end)
            _draw_far_end(area.part(max(x, 0), 0, END - gap), end, piles[end][-1].seat, arrows, target)
    for slot, (x, wide) in places.items():
        if slot != last and gap_key(slot) in focus.offered:
            _draw_gap(area, x + wide - 1 + gap, size, gap_key(slot), focus)
            if ghost and gap_key(slot) == focus.cursor and size.width >= 12:
                narrow = Size(9, size.height - 1)
                put_card(area, x + wide + gap - 5, 2, narrow, side_shown(perspective.words, ghost), "ghost")


def _draw_gap(area: Area, x: int, size: Size, key: str, focus: Focus) -> None:
    """A place between two cards."""
    is_pointed = key == focus.cursor
    area.put(x, 0, "▼" if is_pointed else "+", "cursor" if is_pointed else "gold bold")
    block(area, x, 2, 1, 2 * size.height, "highlight" if is_pointed else "rail")
    area.part(x, 0, 1, 1 + size.height * area.pictures).spot(key)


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
