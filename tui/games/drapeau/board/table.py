"""Drapeau Noir's table: this module fits the board protocol."""

from drapeau.events import Event
from drapeau.state import Duel
from tui.drawing.animation import Moment, Motion
from tui.drawing.canvas import Area
from tui.drawing.focus import Focus
from tui.games.drapeau.board import boarding, duel, sea
from tui.games.drapeau.board.results import draw as draw_results
from tui.games.drapeau.board.sea import draw as draw_overview
from tui.games.drapeau.lookups import DrapeauPerspective, fight_on_show

__all__ = ["animate", "draw", "draw_overview", "draw_results", "motion", "shows"]


def shows(key: str) -> bool:
    return key.partition(":")[0] in ("hand", "part", "ship")


def draw(area: Area, perspective: DrapeauPerspective, focus: Focus) -> int:
    fight = fight_on_show(perspective)
    if isinstance(fight, Duel):
        return duel.draw(area, perspective, focus, fight)
    return boarding.draw(area, perspective, focus, fight) if fight else sea.draw(area, perspective, focus)


def motion(event: Event, perspective: DrapeauPerspective) -> Motion | None:
    return None


def animate(area: Area, perspective: DrapeauPerspective, focus: Focus, moment: Moment) -> int:
    return draw(area, perspective, focus)
