"""Drapeau Noir's table: this module fits the board protocol."""

from drapeau.state import Boarding, Duel
from tui.drawing.animation import Moment
from tui.drawing.canvas import Area, Focus
from tui.games.drapeau.board.animation import CARRIED, LANDS_AT, draw_flights, motion
from tui.games.drapeau.board.boarding import draw_boarding
from tui.games.drapeau.board.draw_context import Shot
from tui.games.drapeau.board.duel import draw_duel
from tui.games.drapeau.board.private_cards import shelf_for
from tui.games.drapeau.board.results import draw_results
from tui.games.drapeau.board.sea import draw_sea
from tui.games.drapeau.text.lookups import DrapeauPerspective, fight_on_show

__all__ = ["animate", "draw", "draw_overview", "draw_results", "motion", "shows"]


def shows(key: str) -> bool:
    return key.partition(":")[0] in ("hand", "part", "ship", "seen")


def draw(area: Area, perspective: DrapeauPerspective, focus: Focus) -> int:
    return _draw(area, Shot(perspective, focus), fight_on_show(perspective))


def draw_overview(area: Area, perspective: DrapeauPerspective, focus: Focus) -> int:
    return _draw(area, Shot(perspective, focus), None)


def animate(area: Area, perspective: DrapeauPerspective, focus: Focus, moment: Moment) -> int:
    shot, fight = Shot(perspective, focus, moment), fight_on_show(perspective)
    if isinstance(moment.event, CARRIED) and moment.time < LANDS_AT:
        earlier = fight_on_show(moment.before)
        if type(earlier) is type(fight):
            shot, fight = Shot(moment.before, focus), earlier
    rows = _draw(area, shot, fight)
    draw_flights(area.part(0, 0, None, rows), perspective, moment)
    return rows


def _draw(area: Area, shot: Shot, fight: Duel | Boarding | None) -> int:
    if isinstance(fight, Boarding):
        least = 2 + max(len(fight.members("attack")), len(fight.members("defence")))
    else:
        least = 7 if fight else len(shot.perspective.table.ships) + 2
    shelf = shelf_for(area, shot, in_fight=fight is not None, spare=area.height - least)
    top = area.part(0, 0, None, max(area.height - _left_for_log(area, shot) - shelf.rows, least))
    if isinstance(fight, Duel):
        rows = draw_duel(top, shot, fight)
    else:
        rows = draw_boarding(top, shot, fight) if fight else draw_sea(top, shot)
    return rows + shelf.draw(area.part(0, rows), shot)


def _left_for_log(area: Area, shot: Shot) -> int:
    """On a small screen, what has just happened is written under the table."""
    if area.width >= 120 and area.height >= 21:
        return 0
    return min(max(area.height - (15 if shot.perspective.views else 14), 0), 3)
