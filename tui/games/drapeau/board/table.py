"""Drapeau Noir's table: this module fits the board protocol."""

from typing import Final

from drapeau import events
from drapeau.state import Boarding, Duel
from tui.drawing.animation import Moment
from tui.drawing.canvas import Area, Focus, layer
from tui.games.drapeau.board.animation import CARRIED, LANDS_AT, draw_crossing, motion
from tui.games.drapeau.board.boarding import draw_boarding
from tui.games.drapeau.board.cards import card_keys, draw_cards
from tui.games.drapeau.board.draw_context import DrawContext
from tui.games.drapeau.board.duel import LEAST_DUEL, draw_duel, is_grand
from tui.games.drapeau.board.private_cards import draw_private_cards, plan_private_cards
from tui.games.drapeau.board.results import draw_results, draw_triumph
from tui.games.drapeau.board.sea import draw_sea
from tui.games.drapeau.board.seascape import LEAST_SEA
from tui.games.drapeau.text.lookups import DrapeauPerspective, fight_on_show

__all__ = ["animate", "card_keys", "draw", "draw_cards", "draw_overview", "draw_results", "motion", "shows"]

_IN_FIGHT: Final = (
    events.DuelBegan | events.Committed | events.DuelEnded | events.BoardingBegan | events.FlightChosen
    | events.Rallied | events.CombatBegan | events.Turned | events.Cancelled | events.BoardingEnded
)  # fmt: skip
"""The events that move something within a fight. During any other, its picture is kept."""


def shows(key: str) -> bool:
    return key.partition(":")[0] in ("hand", "part", "ship", "seen")


def draw(area: Area, perspective: DrapeauPerspective, focus: Focus) -> int:
    return _draw(area, DrawContext(perspective, focus), fight_on_show(perspective))


def draw_overview(area: Area, perspective: DrapeauPerspective, focus: Focus) -> int:
    return _draw(area, DrawContext(perspective, focus), None)


def animate(area: Area, perspective: DrapeauPerspective, focus: Focus, moment: Moment) -> int:
    if isinstance(moment.event, events.Won):
        draw_triumph(area, perspective, moment.event, moment.time)
        return area.height
    context, fight = DrawContext(perspective, focus, moment), fight_on_show(perspective)
    if isinstance(moment.event, CARRIED) and moment.time < LANDS_AT:
        earlier = fight_on_show(moment.before)
        if type(earlier) is type(fight):
            context, fight = DrawContext(moment.before, focus), earlier
    rows = _draw(area, context, fight)
    draw_crossing(area.part(0, 0, None, rows), perspective, moment)
    return rows


def _draw(area: Area, context: DrawContext, fight: Duel | Boarding | None) -> int:
    """The private cards take their rows first, leaving the table at least enough for its words.

    The opening and the outcome of a duel for the game or for the flag have the whole board.
    """
    if isinstance(fight, Duel) and is_grand(fight) and isinstance(context.event, events.DuelBegan | events.DuelEnded):
        return draw_duel(area, context, fight)
    if isinstance(fight, Boarding):
        least = 3 + max(len(fight.members("attack")), len(fight.members("defence")))
    else:
        least = LEAST_DUEL if fight else len(context.perspective.table.ships) + 1
    wanted = area.height - least - (LEAST_SEA if isinstance(fight, Boarding) else 0 if fight else LEAST_SEA - 1)
    bands = plan_private_cards(area, context, fight is not None, area.height - least, wanted)
    top = area.part(0, 0, None, max(area.height - sum(band.rows for band in bands), least))
    if fight is None:
        rows = draw_sea(top, context)
    elif isinstance(context.event, _IN_FIGHT):
        rows = _draw_fight(top, context, fight)
    else:
        rows = layer(top, _draw_fight, context.still("ship:", "laid:", "total:"), fight)
    return rows + draw_private_cards(area.part(0, rows), context, bands)


def _draw_fight(area: Area, context: DrawContext, fight: Duel | Boarding) -> int:
    return draw_duel(area, context, fight) if isinstance(fight, Duel) else draw_boarding(area, context, fight)
