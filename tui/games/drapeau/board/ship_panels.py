"""What is written of the ships: a row for each, a panel for each, or during a fight one row for them all."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product, zip_longest
from typing import Final, NamedTuple

from drapeau.cards import PARTS, most_parts
from drapeau.turn import flag_after
from drapeau.views import PublicView
from tui.drawing.canvas import Area
from tui.drawing.cards import Size, put_card
from tui.drawing.notes import colour
from tui.drawing.palette import livery, mix
from tui.drawing.pixels import put_letter, wash
from tui.drawing.text import Line, Span, cut, flow, pad, width, wrap
from tui.games.drapeau.board.art import SLOT, WATER
from tui.games.drapeau.board.cards import (
    BACK,
    Printed,
    card_face,
    pirate_face,
    put_face,
    put_slot,
    row_of,
    row_width,
)
from tui.games.drapeau.board.draw_context import DrawContext
from tui.games.drapeau.text.lookups import FLAG_KEY, DrapeauPerspective, ship_key, times
from tui.table.presenter import letter

PIRATES_KEY: Final = "pirates:"
"""All that is written of the ships but their names and holds."""
_LENGTHS: Final = ("long", "short")
_MARKS: Final = 4
"""The cells of a plate around the name: a pointer, the letter and two brackets."""


def acting(table: PublicView) -> int:
    """Whose decision it is; while an event is being told, whose turn."""
    return table.turn if table.step in ("busy", "over") else table.seat


def flag_comes(table: PublicView, seat: int) -> bool:
    """Whether a pirate will have the flag on their coming turn."""
    flag, seats = table.flag, len(table.ships)
    for step in range((seat - table.turn) % seats):
        flag = flag_after(flag, (table.turn + step) % seats, seats)
    return flag == seat


def hold_marks(table: PublicView, seat: int) -> Span:
    size, limit = table.ships[seat].hold_size, table.abilities(seat).perks["hold"]
    return "■" * min(size, limit) + "□" * (limit - size) + "+" * (size > limit), "bad" if size >= PARTS else "gold"


def flag_texts(perspective: DrapeauPerspective) -> list[str]:
    """Who has the flag and who gets it next: by name, then by letter."""
    table, namings = perspective.table, (perspective.name, letter)
    return [f"◆ {perspective.words('drapeau-flag', holder=of(table.flag), next=of(table.next_flag))}" for of in namings]


def line_width(line: Line) -> int:
    return sum(width(text) for text, _ in line)


def plate_width(perspective: DrapeauPerspective, seat: int, in_full: bool = False) -> int:
    """The least that shows the whole name; `in_full`, with a bot's level in words."""
    return width(_names(perspective, seat)[1 if in_full else 2]) + _MARKS


def put_plate(area: Area, context: DrawContext, seat: int, tail: str = "") -> None:
    """A player's letter and name across the first row, all lit if it is their move."""
    perspective, focus, key, owner = context.perspective, context.focus, ship_key(seat), livery(seat)
    room, names = area.width - _MARKS - width(tail), _names(perspective, seat)
    name = next((each for each in names if width(each) <= room), cut(names[-1], room))
    is_acting = seat == acting(perspective.table)
    if key == focus.cursor or key in focus.chosen:
        style, paper = "cursor", ""
    elif not area.pictures:
        style, paper = focus.style(key, f"{colour(seat)} {'lit' if is_acting else 'bold'}"), ""
    elif is_acting:
        style, paper = f"{owner}-ink bold", f"{owner}-body"
    else:
        style = "barred" if key in focus.barred else "bold"
        paper = WATER if key in focus.barred else mix(WATER, f"{owner}-body", 0.45 if key in focus.lit else 0.2)
    area.put(0, 0, f"{'▶' if is_acting else ' '} {pad(focus.bracket(key, name), room + 2)}{tail}", style, paper)
    put_letter(area, 1, 0, seat)
    area.part(0, 0, None, 1).spot(key)


def _names(perspective: DrapeauPerspective, seat: int) -> list[str]:
    """From the longest: a bot's has its level, where there is room."""
    name, bot = perspective.name(seat), perspective.players[seat].bot
    level = bot and perspective.words("drapeau-ship-bot", name=name, level=perspective.words(f"common-level-{bot}"))
    return [perspective.label(seat), level or name, name]


class Facts(NamedTuple):
    """All that is public about a ship, in words. A hold on show has no warning if it is plainly mixed."""

    label: Span
    """Of the hold."""
    hold: Span
    hand: str
    strengths: list[str]
    """The attack and the defence, from the longest wording."""
    pirate: Printed
    permanents: list[Printed]
    fittings: tuple[str, str]
    """The permanents by name, then their number."""
    warnings: tuple[Line, Line]
    """In full and abridged."""


@lru_cache(maxsize=12)
def facts(context: DrawContext, seat: int) -> Facts:
    perspective = context.perspective
    words, table = perspective.words, perspective.table
    ship, strength = table.ships[seat], table.abilities(seat).strength
    attack, defence = strength.attack, strength.defence
    strengths = [words("drapeau-ship-strength", length=each, attack=attack, defence=defence) for each in _LENGTHS]
    permanents = []
    for card, copies in Counter(ship.permanents).items():
        face, brief, text, *_ = card_face(words, table.deck, card)
        permanents.append(Printed(face._replace(name=times(perspective, face.name, copies), corner=""), brief, text))
    full = abridged = [(f" {words('drapeau-ship-stalled')} ", "bad bold")] * (seat in table.stalled)
    is_far = seat in perspective.views and most_parts(perspective.views[seat].hold) < PARTS - 1
    if ship.hold_size >= PARTS and table.step != "over" and not is_far:
        has_flag = flag_comes(table, seat)
        whens = ("now" if seat == table.turn else "next", "short") if has_flag else ("duel", "duel")
        style = "bad lit" if has_flag else "bad bold"
        full, abridged = ([*full, (f" {words('drapeau-could-win', when=when)} ", style)] for when in whens)
    count = words("drapeau-ship-permanents", count=len(ship.permanents)) if permanents else ""
    fittings = ", ".join(each.name for each in permanents), count
    label, hand = (f"{words('drapeau-hold')} ", "dim"), words("drapeau-ship-hand", count=ship.hand_size)
    pirate = pirate_face(perspective, seat)
    return Facts(label, hold_marks(table, seat), hand, strengths, pirate, permanents, fittings, (full, abridged))


def _write(area: Area, x: int, y: int, lines: Sequence[Line], lit: str) -> None:
    """On a ship that is lit, all is in the style `lit`, but for a warning."""
    for row, line in enumerate(lines, y):
        restyled = (
            (text, f"{lit}{' bold' * ('bold' in own)}" if lit and "lit" not in own else own) for text, own in line
        )
        area.line(x, row, [*restyled])


class Entry(NamedTuple):
    """One ship in the roster."""

    plate: int
    """The columns of its plate, after which the lines start."""
    lines: list[Line]
    is_cut: bool = False
    """Its permanents are only counted, or its power is cut short."""


def roster_options(context: DrawContext, columns: int, heights: Sequence[int]) -> list[list[Entry]]:
    """For each ship, its entry in at most each of these numbers of rows.

    The figures are in columns, in the longest words that leave room for every power.
    The pirates are named if all can be.
    """
    perspective, seats = context.perspective, range(len(context.perspective.table.ships))
    ships, is_wide = [facts(context, seat) for seat in seats], columns >= 110
    plate = max(plate_width(perspective, seat, is_wide) for seat in seats)
    counts = [width(ship.fittings[1]) + 3 if ship.permanents and 1 in heights else 0 for ship in ships]
    tails = [count + line_width(ship.warnings[1]) for count, ship in zip(counts, ships, strict=True)]
    needed = max(width(ship.pirate.brief) + 2 + tail for ship, tail in zip(ships, tails, strict=True))
    for length, labelled in ((0, True), (1, True), (1, False))[not is_wide :]:
        rows = [[ship.hold, (ship.hand, ""), (ship.strengths[length], "dim")] for ship in ships]
        sizes = [max(width(text) for text, _ in column) + 1 + (length < 1) for column in zip(*rows, strict=True)]
        label = (" " + ships[0].label[0] * labelled, "dim")
        if (room := columns - plate - width(label[0]) - sum(sizes)) >= needed:
            break
    heads = [[label, *((pad(text, size), own) for (text, own), size in zip(row, sizes, strict=True))] for row in rows]
    powers: list[Line] = [
        [(f"│ {ship.pirate.brief}", "") if ship.pirate.brief else (ship.pirate.name, "bold")] for ship in ships
    ]
    for named in ([_power(ship.pirate, is_whole) for ship in ships] for is_whole in (False, True)):
        if all(line_width(power) + tail <= room for power, tail in zip(named, tails, strict=True)):
            powers = named
    return [
        [_entry(ship, [*head, *power], plate, columns - plate, most) for most in heights]
        for ship, head, power in zip(ships, heads, powers, strict=True)
    ]


def _power(pirate: Printed, is_whole: bool) -> Line:
    text = pirate.text if is_whole else pirate.brief
    return [(pirate.name, "bold"), (f" · {text}" * bool(text), "")]


def _entry(ship: Facts, head: Line, plate: int, room: int, rows: int) -> Entry:
    """After the figures and the power comes any warning, with the permanents on that row or the next ones."""
    below = _permanent_lines(ship, room, rows - 1) if rows > 1 else []
    for fittings, warning in product(("",) if below else ship.fittings, ship.warnings):
        line = [*head, (f" + {fittings}" * bool(fittings), "good")]
        if (gap := room - line_width([*line, *warning])) >= 0:
            is_cut = not below and fittings != ship.fittings[0]
            return Entry(plate, [[*line, (" " * gap, ""), *warning], *below], is_cut)
    *figures, (power, style), tail = line
    return Entry(plate, [[*figures, (pad(power, width(power) + gap), style), tail, *warning], *below], is_cut=True)


def _permanent_lines(ship: Facts, room: int, rows: int) -> list[Line]:
    """Each with its few words, or failing that their names on one row."""
    items = [[(f" + {each.name}", "good"), (f" · {each.brief} ", "dim")] for each in ship.permanents]
    lines: list[list[Span]] = [[] for _ in items]
    for item, (_, row) in zip(items, flow(map(line_width, items), room + 1, gap=0), strict=True):
        lines[row] += item
    used: list[Line] = [line for line in lines if line]
    return used if len(used) <= rows else [[(cut(f" + {ship.fittings[0]}", room), "good")]]


def draw_roster(area: Area, context: DrawContext, entries: Sequence[Entry]) -> None:
    y = 0
    for seat, (plate, lines, _) in enumerate(entries):
        row, lit = area.part(0, y, None, len(lines)), ""
        if seat == acting(context.perspective.table):
            lit = f"{livery(seat)}-ink" if area.pictures else f"{colour(seat)} lit"
            row.fill(" ", lit, f"{livery(seat)}-body")
        put_plate(row.part(0, 0, plate), context, seat)
        _write(row, plate, 0, lines if context.shows(PIRATES_KEY) else [lines[0][:2]], lit)
        row.spot(ship_key(seat))
        y += len(lines)


class Panel(NamedTuple):
    """One ship's panel: a portrait beside some lines, then the permanents as more lines or as cards."""

    portrait: Size
    beside: list[Line]
    below: list[Line]
    cards: list[Size]
    """For the permanents, then for the places that are free."""

    @property
    def rows(self) -> int:
        cards = self.cards[0].height + 1 if self.cards else 0
        return 1 + max(self.portrait.height, len(self.beside)) + len(self.below) + cards


_PANELS: Final = ((Size(26, 13), 11), (Size(14, 7), 11), (Size(14, 7), 7), (Size(14, 7), 0), (Size(10, 4), 0))
"""From the richest: the size of the portrait, and the rows of the permanents as cards."""


def panel_options(context: DrawContext, columns: int, pictures: bool) -> Iterator[list[Panel]]:
    """The panels of all the ships, in each style from the richest."""
    table = context.perspective.table
    ships = [
        (facts(context, seat), table.abilities(seat).perks["permanents"] - len(each.permanents))
        for seat, each in enumerate(table.ships)
    ]
    least = max(max(line_width([ship.label, ship.hold]), width(ship.pirate.name)) for ship, _ in ships)
    for portrait, card_rows in _PANELS:
        if columns - portrait.width - 1 >= least:
            yield [_panel(ship, free, columns, portrait, card_rows, pictures) for ship, free in ships]


def _panel(ship: Facts, free: int, columns: int, portrait: Size, card_rows: int, pictures: bool) -> Panel:
    room, pirate = columns - portrait.width - 1, ship.pirate
    strength = next((each for each in ship.strengths if width(each) <= room), ship.strengths[-1])
    holdings: list[Line] = [[ship.label, ship.hold, (f" {ship.hand}", "")]]
    if line_width(holdings[0]) > room:
        holdings = [[ship.label, ship.hold], [(ship.hand, "")]]
    beside: list[Line] = [[(pirate.name, "bold")], *holdings, [(strength, "dim")]]
    power = wrap(pirate.text, room)
    beside += [
        [(line, "")] for line in (power if len(beside) + len(power) <= portrait.height else wrap(pirate.brief, room))
    ]
    places = [*ship.permanents, *[BACK] * free]
    for each in (places, ship.permanents) if card_rows else ():
        if cards := row_of(each, Size(10 if card_rows < 11 else 14, card_rows), 18, columns - 2, pictures):
            return Panel(portrait, beside, [], cards)
    below: list[Line] = []
    for permanent in ship.permanents:
        first, *rest = wrap(f"{permanent.name} · {permanent.brief}", columns - 2)
        below.append([(first[: len(permanent.name)], "good"), (first[len(permanent.name) :], "dim")])
        below += [[(f" {line}", "dim")] for line in rest]
    return Panel(portrait, beside, below, [])


def draw_panel(area: Area, context: DrawContext, seat: int, panel: Panel) -> None:
    ship, is_lit = facts(context.still(), seat), seat == acting(context.perspective.table) and area.pictures
    wash(area, f"{livery(seat)}-dark" if is_lit else WATER)
    put_plate(area, context, seat)
    if not context.shows(PIRATES_KEY):
        _write(area, 1, 1, [[ship.label, ship.hold]], "white" * is_lit)
        return
    put_card(area.part(0, 1, None, panel.portrait.height), 0, 0, panel.portrait, ship.pirate.face._replace(name=""))
    _write(area, panel.portrait.width + 1, 1, panel.beside, "white" * is_lit)
    _write(area, 1, 1 + max(panel.portrait.height, len(panel.beside)), panel.below, "white" * is_lit)
    x = (area.width - row_width(panel.cards, area.pictures)) // 2
    for permanent, size in zip_longest(ship.permanents if panel.cards else (), panel.cards):
        if permanent:
            put_face(area, x, area.height - size.height, size, permanent)
        else:
            put_slot(area, x, area.height - size.height, size, f"{livery(seat)}-deep" if is_lit else SLOT)
        x += size.width + area.pictures


def draw_holds(area: Area, context: DrawContext) -> None:
    """Every hold and the flag, on one row."""
    wash(area, "panel")
    holds, flag = _holds_line(context.still(), area.width - 2)
    area = area.middle(max(line_width(holds) + width(flag) + 10, 80))
    area.line(1, 0, holds)
    if context.shows(FLAG_KEY):
        area.part(area.right(0, f"{flag} ", "bold"), 0).spot(FLAG_KEY)


@lru_cache(maxsize=4)
def _holds_line(context: DrawContext, room: int) -> tuple[Line, str]:
    perspective = context.perspective
    title, flags = (f"{perspective.words('drapeau-holds')} ", "dim"), flag_texts(perspective)
    options = []
    for by_name, has_title, warns in ((1, 1, 1), (1, 0, 1), (0, 1, 1), (0, 0, 1), (0, 0, 0)):
        line = [title] * has_title
        for seat in range(len(perspective.table.ships)):
            ship = facts(context, seat)
            is_acting = seat == acting(perspective.table)
            name = perspective.name(seat) if by_name else letter(seat)
            item = [(name, f"{colour(seat)} {'lit' if is_acting else 'bold'}"), (" ", ""), ship.hold]
            if warns and ship.warnings[1] and "lit" in ship.warnings[1][-1][1]:
                item = [(f" {name} {ship.hold[0]}", "bad lit"), ship.warnings[1][-1]]
            line += [(" ", ""), *item, (" " * has_title, "")]
        options += [(line, flag) for flag in flags[: 2 - by_name]]
    return next((each for each in options if line_width(each[0]) + width(each[1]) < room), options[-1])
