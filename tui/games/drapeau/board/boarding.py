"""A boarding: its stage, the two fleets, the bar of their totals, each member's cards, and what is at stake."""

from functools import lru_cache
from typing import Final

from drapeau.state import Boarding
from tui.drawing.canvas import Area
from tui.drawing.pixels import wash
from tui.drawing.seats import badge_of
from tui.drawing.text import cut, width
from tui.games.drapeau.board.colours import WATER
from tui.games.drapeau.board.crews import Crews, draw_crews, plan_crews
from tui.games.drapeau.board.fleets import TALL_BAR, draw_bar, draw_fleets
from tui.games.drapeau.board.plates import hold_marks, permanent_rows
from tui.games.drapeau.board.shot import Shot
from tui.games.drapeau.text.lookups import DrapeauPerspective
from tui.scenes.perspective import letter

_STAGES: Final = ("flight", "rally", "cards", "combat", "loot")
_LEAST_SEA: Final = 4


def draw_boarding(area: Area, shot: Shot, boarding: Boarding) -> int:
    """Return the rows used."""
    perspective = shot.perspective
    crews = _plan(shot.still(), area.width - 2, area.height)
    left = area.height - 2 - crews.rows
    bar = TALL_BAR if left >= 19 and area.pictures and area.width >= 120 else 1
    stakes = left > _LEAST_SEA or 0 < left < _LEAST_SEA
    sea = min(left + 1 - bar - stakes, 26 if area.pictures else 8)
    sea *= sea >= _LEAST_SEA
    _draw_heading(area.part(0, 0, None, 1), perspective, boarding)
    if sea:
        draw_fleets(area.part(0, 1, None, sea), shot, boarding)
    draw_bar(area.part(0, 1 + sea, None, bar), shot, boarding)
    y = 1 + sea + bar
    wash(area.part(0, y, None, crews.rows + stakes), WATER)
    draw_crews(area.part(1, y, area.width - 2, crews.rows), shot, boarding, crews)
    if stakes:
        _draw_stakes(area.part(0, y + crews.rows, None, 1).middle(150), perspective, boarding)
    return y + crews.rows + stakes


@lru_cache(maxsize=4)
def _plan(shot: Shot, columns: int, rows: int) -> Crews:
    """The ships come before larger cards, and on a small screen before the places of cards still to come."""
    boarding = shot.perspective.table.boarding
    assert boarding is not None
    if boarding.stage in ("flight", "rally") and rows < 20:
        return plan_crews(shot.perspective, boarding, columns, 0)
    return plan_crews(shot.perspective, boarding, columns, min(rows - 2 - _LEAST_SEA, max(rows // 2 - 1, 7)))


def _draw_heading(area: Area, perspective: DrapeauPerspective, boarding: Boarding) -> None:
    """The stages on the left, or the present one alone if those who are on neither side need the room."""
    stages = [
        (f"[{name}]", "gold bold") if stage == boarding.stage else (f" {name} ", "dim")
        for stage in _STAGES
        for name in [perspective.words(f"drapeau-stage-{stage}")]
    ]
    wash(area, "panel")
    options = [
        (line, text)
        for line in (stages, [stages[_STAGES.index(boarding.stage)]])
        for text in _others(perspective, boarding)
    ]
    fits = (each for each in options if sum(width(text) + 1 for text, _ in each[0]) + width(each[1]) + 2 <= area.width)
    shown, others = next(fits, options[-1])
    x = 1
    for place, stage in enumerate(shown):
        x = area.line(x, 0, [("▸" * bool(place), "faint"), stage])
    area.right(0, cut(others, area.width - x - 2) + " ", "dim")


def _others(perspective: DrapeauPerspective, boarding: Boarding) -> list[str]:
    """Who is on neither side, by name and by letter."""
    seats = len(perspective.table.ships)
    placed = {boarding.attacker, boarding.defender, *boarding.abstained, *(seat for seat, _ in boarding.allies)}
    waiting = [seat for step in range(seats) if (seat := (boarding.attacker + step) % seats) not in placed]
    groups = (("drapeau-undecided", waiting), ("drapeau-stayed-out", boarding.abstained))
    return [
        "   ".join(perspective.words(key, names=", ".join(map(name, group))) for key, group in groups if group)
        for name in (perspective.name, letter)
    ]


def _draw_stakes(area: Area, perspective: DrapeauPerspective, boarding: Boarding) -> None:
    """Each captain's hold and permanents."""
    title = f" {perspective.words('drapeau-at-stake')} "
    room, halves = (area.width - width(title)) // 2 - 2, []
    for seat in (boarding.attacker, boarding.defender):
        marks = f" {hold_marks(perspective.table, seat)} "
        fitted = "".join(permanent_rows(perspective, seat, room - 1 - len(marks), 1)[:1])
        halves.append([badge_of(seat), (marks, "gold"), (fitted, "good")])
    x = (area.width - width(title)) // 2
    area.line(x - 1 - sum(width(text) for text, _ in halves[0]), 0, halves[0])
    area.line(area.put(x, 0, title, "dim") + 1, 0, halves[1])
