"""Each family's plate, and what lies in front of it on the public table."""

from collections.abc import Sequence
from typing import Final

from oriflamme.cards import Card
from oriflamme.views import PublicView
from tui.drawing.canvas import Area, Focus
from tui.drawing.cards import SMALL, Face, Mark, put_card
from tui.drawing.palette import livery
from tui.drawing.pixels import put_letter, wash
from tui.drawing.text import cut, flow, width, wrap_within
from tui.games.oriflamme.board.cards import card_list, face_of
from tui.games.oriflamme.text.cards import OriflammePerspective, card_name, family_key
from tui.text.catalogue import Words

_WIDEST = 38


def purse_key(seat: int) -> str:
    """The key of a family's total, to which its coins fly."""
    return f"purse:{seat}"


def notes_key(seat: int) -> str:
    """The key of what is written between a family's name and its total."""
    return f"notes:{seat}"


def kept_by(table: PublicView, seat: int) -> list[tuple[Card, int]]:
    """A family's waiting Twin and its reserve, with the points on each."""
    twin: list[tuple[Card, int]] = [("twin", 0)] * (seat in table.waiting_twins)
    return twin + [(each.card, each.points) for each in table.reserve if each.seat == seat]


def draw_families(
    area: Area, perspective: OriflammePerspective, focus: Focus, influence: Sequence[int], tall: bool
) -> int:
    """In one row of plates, or two if the names are long. A tall plate has a second row. Returns the rows used."""
    table, seats = perspective.table, range(len(influence))
    first = width(perspective.words("oriflamme-first"))
    needs = [width(perspective.name(seat)) + 6 + first * (seat == table.first) for seat in seats]
    wishes = [need + 3 + width(perspective.level(seat)) for seat, need in enumerate(needs)]
    bots = [(width(perspective.words("oriflamme-bot")) + 1) * bool(perspective.level(seat)) for seat in seats]
    brief = [need + 1 + bot for need, bot in zip(needs, bots, strict=True)]
    fits = (each for each, gap in ((wishes, 2), (brief, 1)) if sum(each) + gap * len(each) <= area.width)
    roomy = next(fits, needs)
    rows = (
        [seats] if sum(needs) + len(needs) - 1 <= area.width else [seats[: len(seats) // 2], seats[len(seats) // 2 :]]
    )
    height = 1 + (tall and (len(rows) == 1 or area.height >= 22))
    for y, row in enumerate(rows):
        gap = min(max((area.width - sum(roomy[seat] for seat in row)) // (4 * len(row)), 1), 3)
        room = area.width - gap * (len(row) - 1)
        even = next((even for even in range(_WIDEST, 0, -1) if sum(max(roomy[s], even) for s in row) <= room), 0)
        widths = [max(roomy[seat], even) if even else room // len(row) for seat in row]
        x = (room - sum(widths)) // 2
        for seat, columns in zip(row, widths, strict=True):
            plate = area.part(x, y * height, columns, height)
            _draw_plate(plate, perspective, focus, seat, influence[seat], columns - needs[seat] - bots[seat])
            x += columns + gap
    return len(rows) * height


def _draw_plate(
    area: Area, perspective: OriflammePerspective, focus: Focus, seat: int, points: int, spare: int
) -> None:
    words, table, key, owner = perspective.words, perspective.table, family_key(seat), livery(seat)
    ink, quiet, gold = ("white", "steel", "yellow") if area.pictures else (owner, "dim", "gold")
    is_active = seat == table.to_act and not focus.lit
    wash(area, f"{owner}-{'dark' if is_active or key in focus.lit else 'deep'}")
    indent = put_letter(area, 0, 0, seat, padded=spare >= 3)
    wash(area.part(0, 1, indent), f"{owner}-body")
    total = f"●{points}" + " " * (spare >= 4)
    name = cut(perspective.name(seat), area.width - indent - len(total) - 2)
    if key == focus.cursor:
        x = area.put(indent, 0, f"[{name}]", "cursor")
    else:
        x = area.put(indent, 0, f"{'▶' if is_active else ' '}{name} ", f"{ink} bold")
    room = area.width - x - len(total) - 1
    notes = [[words("oriflamme-first")]] * (seat == table.first)
    notes += [[level, words("oriflamme-bot"), "•"]] if (level := perspective.level(seat)) else []
    if table.plot and seat == table.to_act:
        notes.insert(0, [_kept_text(words, [("plot", table.plot.points)], room)])
    if seat == table.first:  # Its word may not fit.
        area.put(x - 1, 0, "◆" * (width(words("oriflamme-first")) > room), quiet)
    start = x
    for forms in notes:
        if note := next((each for each in forms if x + width(each) + len(total) < area.width), ""):
            x = area.put(x, 0, f"{note} ", quiet)
    area.part(start, 0, x - start, 1).spot(notes_key(seat))
    # With no plate behind it, a total set against the right edge would seem to be the next family's.
    x = min(area.width - len(total), area.width if area.pictures else x)
    area.put(x, 0, total, "gold lit" if key in focus.lit else f"{gold} bold")
    area.part(x, 0, len(total), 1).spot(purse_key(seat))
    if area.height > 1:
        room = area.width - indent - 1
        x = area.put(indent + 1, 1, _kept_text(words, kept_by(table, seat), room), ink)
        if not table.reserve and not table.waiting_twins:
            area.put(x, 1, "●" * min(points, room - 1), gold)
    area.spot(key)


def _kept_text(words: Words, kept: Sequence[tuple[Card, int]], room: int) -> str:
    """Their names, or their initials if those do not fit."""

    def listed(names: Sequence[str]) -> str:
        return " ".join(name + (f"●{points}" if points else "") for name, (_, points) in zip(names, kept, strict=True))

    text = listed([card_name(words, card) for card, _ in kept])
    return text if width(text) <= room else listed([face_of(words, card, None).label(3, 1)[0] for card, _ in kept])


MAT_ROWS: Final = 9


def draw_mats(
    area: Area,
    words: Words,
    hand_sizes: Sequence[int],
    kept: Sequence[Sequence[tuple[Card, int]]],
    out: Sequence[Sequence[Card]],
) -> int:
    columns = min(area.width // len(out), 46)
    for seat, lost in enumerate(out):
        mat = area.part((area.width - columns * len(out)) // 2 + seat * columns + 1, 1, columns - 3)
        faces: list[tuple[Face, Mark]] = [
            (face_of(words, card, seat, lettered=False)._replace(corner=f"●{points}" if points else ""), "")
            for card, points in kept[seat]
        ]
        faces += [(face_of(words, card, seat, lettered=False), "barred") for card in lost]
        spare = mat.width - (SMALL.width + 4 * (len(faces) - 1) if faces else 0) - 2 * hand_sizes[seat]
        back = SMALL._replace(width=min(spare, SMALL.width))
        fan = back.width + 2 * hand_sizes[seat] if hand_sizes[seat] and spare >= 5 else 0
        step = min((mat.width - fan - SMALL.width) // max(len(faces) - 1, 1), SMALL.width + 1)
        left = (mat.width - fan - (SMALL.width + step * (len(faces) - 1) if faces else 0)) // 2
        for place in range(hand_sizes[seat] if fan else 0):
            put_card(mat, left + 2 * place, 0, back, Face(seat, lettered=place == hand_sizes[seat] - 1))
        for place, (face, mark) in enumerate(faces):
            is_whole = step > SMALL.width or place == len(faces) - 1
            shown = face if is_whole else face._replace(name="")
            put_card(mat, left + fan + place * step, 0, SMALL, shown, mark)
        text = f"{words('oriflamme-out')} {card_list(words, lost)}" if lost else ""
        for y, line in enumerate(wrap_within(text, mat.width, 2), SMALL.height):
            mat.put((mat.width - width(line)) // 2, y, line, livery(seat), "paper")
    return MAT_ROWS


def draw_lost(area: Area, words: Words, out: Sequence[Sequence[Card]]) -> int:
    """The cards that have left the game, in words alone. Where rows are short, only the latest are named."""
    label = words("oriflamme-out")
    piles = {seat: lost for seat, lost in enumerate(out) if lost}
    for most in range(max(map(len, piles.values()), default=0), 0, -1):
        texts = [("… " if len(lost) > most else "") + card_list(words, lost[-most:]) for lost in piles.values()]
        _, *places = flow([width(label), *(width(text) + 2 for text in texts)], area.width, gap=2)
        if places[-1][1] < area.height or most == 1:
            area.put(0, 0, label, "dim")
            for seat, text, (x, y) in zip(piles, texts, places, strict=True):
                area.put(put_letter(area, x, y, seat) + 1, y, text, "dim")
            return places[-1][1] + 1
    return 0
