"""The families' plates: letter, name, Influence, and what each keeps beside the Line."""

from collections.abc import Sequence

from oriflamme.cards import Card
from oriflamme.views import PublicView
from tui.drawing.canvas import Area
from tui.drawing.focus import Focus
from tui.drawing.palette import livery
from tui.drawing.pixels import wash
from tui.drawing.surfaces import put_letter
from tui.drawing.text import cut, width
from tui.games.oriflamme.text.cards import card_name
from tui.games.oriflamme.text.lookups import OriflammePerspective, family_key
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
    return text if width(text) <= room else listed([words(f"oriflamme-initials-{card}") for card, _ in kept])
