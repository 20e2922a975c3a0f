"""Each family's plate, and the cards that lie off the Line: reserves, waiting Twins, and those out of the game."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import Final, NamedTuple

from oriflamme.views import PublicView, SeenPiece
from tui.drawing.canvas import Area, Focus, layer
from tui.drawing.cards import PICTURED, SMALL, Mark, Size
from tui.drawing.palette import livery, tint
from tui.drawing.pixels import put_letter, wash
from tui.drawing.text import cut, flow, width
from tui.games.oriflamme.board.cards import draw_piece, face_of
from tui.games.oriflamme.text.cards import OriflammePerspective, card_name, family_key
from tui.text.catalogue import Words

_WIDEST: Final = 38


def purse_key(seat: int) -> str:
    """The key of a family's total, to which its coins fly."""
    return f"purse:{seat}"


def notes_key(seat: int) -> str:
    """The key of what is written after a family's total."""
    return f"notes:{seat}"


class _Plate(NamedTuple):
    seat: int
    name: str
    points: int
    leads: str
    """The word that says so, if it does."""
    notes: tuple[tuple[str, ...], ...]
    """From the most needed, each in its forms from the longest."""

    def needs(self, detail: int) -> int:
        """Its width: bare (0), with the leader's word (1), with short notes (2), or with whole ones (3)."""
        notes = [forms[0 if detail == 3 else -1] for forms in self.notes if detail >= 2]
        lead = (1 + width(self.leads) * (detail > 0)) * bool(self.leads)
        return width(" ".join([self.name, *notes])) + 4 + max(len(str(self.points)), 2) + lead


def _plates(perspective: OriflammePerspective, influence: Sequence[int]) -> list[_Plate]:
    words, table, plates = perspective.words, perspective.table, []
    for seat, points in enumerate(influence):
        is_ahead = seat in table.winners if table.winners else min(influence) < points == max(influence)
        leads = words("oriflamme-wins" if table.winners else "oriflamme-leads") if is_ahead else ""
        level = perspective.level(seat)
        notes: list[tuple[str, ...]] = []
        if table.plot and seat == table.to_act:
            notes.append((f"{card_name(words, 'plot')} ●{table.plot.points}",))
        notes += [(level, words("oriflamme-bot"))] * bool(level)
        notes += [(words("oriflamme-first"),)] * (seat == table.first and table.step == "place")
        plates.append(_Plate(seat, perspective.name(seat), points, leads, tuple(notes)))
    return plates


def draw_families(
    area: Area, perspective: OriflammePerspective, focus: Focus, influence: Sequence[int], acting: int | None
) -> int:
    """In one row of plates, or two if the names are long; taller on a tall table. Returns the rows used."""
    plates = tuple(_plates(perspective, influence))
    pointed = next((each.seat for each in plates if family_key(each.seat) == focus.cursor), None)
    return layer(area.part(0, 0, None, 4), _draw_plates, plates, 1 + (area.height >= 22), acting, pointed)


def _draw_plates(area: Area, plates: tuple[_Plate, ...], height: int, acting: int | None, pointed: int | None) -> int:
    half = len(plates) // 2
    rows = [plates] if sum(each.needs(0) + 1 for each in plates) <= area.width + 1 else [plates[:half], plates[half:]]
    for y, row in enumerate(rows):
        gap = 1 + (area.width >= 120)
        room = area.width - gap * (len(row) - 1)
        wishes = ([each.needs(detail) for each in row] for detail in (3, 2, 1))
        needs = next((each for each in wishes if sum(each) <= room), [each.needs(0) for each in row])
        padded = sum(needs) + 2 * len(row) <= room
        needs = [need + 2 * padded for need in needs]
        even = next((even for even in range(_WIDEST, 0, -1) if sum(max(need, even) for need in needs) <= room), 0)
        widths = [max(need, even) if even else room // len(row) for need in needs]
        x = (room - sum(widths)) // 2
        for plate, columns in zip(row, widths, strict=True):
            place = area.part(x, y * height, columns, height)
            _draw_plate(place, plate, plate.seat == pointed, plate.seat == acting, padded)
            x += columns + gap
    return len(rows) * height


def _draw_plate(area: Area, plate: _Plate, is_pointed: bool, is_acting: bool, padded: bool) -> None:
    """Only the plate of the family that acts is filled with its colour."""
    key, owner = family_key(plate.seat), livery(plate.seat)
    ink, quiet, gold = owner, "dim", "gold"
    if is_acting:
        ink = quiet = gold = f"{owner}-ink" if area.pictures else f"{owner} invert"
    area.fill(" ", ink * is_acting, f"{owner}-body" if is_acting else tint(owner))
    indent = put_letter(area, 0, 0, plate.seat, padded)
    wash(area.part(0, 1, indent), f"{owner}-body")
    total = f"●{plate.points}"
    name = cut(plate.name, area.width - indent - len(total) - 2 - bool(plate.leads))
    if is_pointed:
        x = area.put(indent, 0, f"[{name}]", "cursor")
    else:
        x = area.put(indent, 0, f"{'▶' if is_acting else ' '}{name} ", f"{ink} bold")
    area.part(x, 0, len(total), 1).spot(purse_key(plate.seat))
    x = area.put(x, 0, total, f"{gold} bold")
    area.part(x, 0, None, 1).spot(notes_key(plate.seat))
    if plate.leads:
        is_whole = x + 1 + width(plate.leads) <= area.width
        x = area.put(x + is_whole, 0, plate.leads if is_whole else "◆", f"{gold} bold")
    for forms in plate.notes:
        if note := next((each for each in forms if x + 1 + width(each) <= area.width), ""):
            x = area.put(x + 1, 0, note, quiet)
    area.put(indent + 1, 1, "●" * plate.points * (plate.points < area.width - indent), gold)
    area.spot(key)


class Heap(NamedTuple):
    heading: str
    pieces: tuple[SeenPiece, ...]
    mark: Mark = ""


def heaps(words: Words, table: PublicView) -> tuple[Heap, ...]:
    """What lies off the Line, but for the heaps that are empty."""
    reserve = (SeenPiece(each.card, each.seat, True, each.points) for each in table.reserve)
    twins = (SeenPiece("twin", seat, True, 0) for seat in table.waiting_twins)
    out = (SeenPiece(card, seat, True, 0) for seat, lost in enumerate(table.out) for card in lost)
    found = (
        Heap(words("oriflamme-in-reserve"), tuple(sorted([*reserve, *twins], key=lambda piece: piece.seat))),
        Heap(words("oriflamme-out"), tuple(out), "dim"),
    )
    return tuple(heap for heap in found if heap.pieces)


def draw_heaps(area: Area, words: Words, found: Sequence[Heap]) -> int:
    """As cards side by side if they all keep their pictures, and else in words. Returns the rows used."""
    count = sum(len(heap.pieces) for heap in found)
    if not count:
        return 0
    headings = sum(max(width(heap.heading) - len(heap.pieces) * PICTURED, 0) + 3 for heap in found)
    size = Size(min((area.width - headings) // count - 1, SMALL.width), SMALL.height)
    if size.width < PICTURED or area.height <= size.height:
        return _list_heaps(area.middle(160), words, found)
    widths = [max(len(heap.pieces) * (size.width + 1), width(heap.heading)) + 3 for heap in found]
    x = (area.width - sum(widths) + 4) // 2
    for heap, columns in zip(found, widths, strict=True):
        area.put(x, 0, heap.heading, "dim")
        for place, piece in enumerate(heap.pieces):
            draw_piece(area, x + place * (size.width + 1), 1, size, words, piece, heap.mark)
        x += columns
    return size.height + 1


def _list_heaps(area: Area, words: Words, found: Sequence[Heap]) -> int:
    """Every card is listed. Where rows are short, names shrink to their first letters."""
    for room in (13, 7, 5, 3):
        apart = [[(None, heap.heading), *_families(words, heap, room)] for heap in found]
        for blocks in (apart, [[*chain(*apart)]]):
            flows = [
                flow([width(text) + 2 * (seat is not None) for seat, text in each], area.width, 2) for each in blocks
            ]
            if sum(places[-1][1] + 1 for places in flows) <= area.height:
                top = 0
                for items, places in zip(blocks, flows, strict=True):
                    for (seat, text), (x, y) in zip(items, places, strict=True):
                        area.put(x if seat is None else put_letter(area, x, top + y, seat) + 1, top + y, text, "dim")
                    top += places[-1][1] + 1
                return top
    return 0


def _families(words: Words, heap: Heap, room: int) -> Iterator[tuple[int | None, str]]:
    """Each family's cards in a heap, with names of at most `room` cells."""
    for seat, pieces in groupby(heap.pieces, lambda piece: piece.seat):
        names = (
            face_of(words, piece.card, None).label(room, 1)[0] + f" ●{piece.points}" * bool(piece.points)
            for piece in pieces
            if piece.card
        )
        yield seat, (", " if room > 3 else " ").join(names)
