"""Drapeau Noir on screen: this module fits the presenter protocol."""

from collections.abc import Sequence

from drapeau.state import Boarding, Duel
from tui.drawing.canvas import Area
from tui.games.drapeau.board import boarding, duel, sea
from tui.games.drapeau.board.results import draw as results
from tui.games.drapeau.lookups import (
    FLAG_KEY,
    PILES,
    SIDES,
    DrapeauPerspective,
    by_treasure,
    by_value,
    hand_key,
    laid_key,
    part_key,
    pile_key,
    ship_key,
    total_key,
)
from tui.games.drapeau.text.descriptions import describe
from tui.games.drapeau.text.memory import memory
from tui.games.drapeau.text.narration import tell
from tui.games.drapeau.text.preparation import preparation
from tui.games.drapeau.text.prompts import prompt
from tui.scenes.presenter import Board
from tui.scenes.prompts import Focus

__all__ = ["describe", "draw", "landmarks", "memory", "overview", "preparation", "prompt", "results", "status", "tell"]


def status(perspective: DrapeauPerspective) -> str:
    table = perspective.table
    if table.step == "over":
        phase = "over"
    elif table.duel:
        phase = "final" if table.duel.treasure else "duel"
    else:
        phase = "boarding" if table.boarding else table.step if table.step in ("draw", "act") else "turn"
    return perspective.words(f"drapeau-status-{phase}", turn=table.turns)


def draw(area: Area, perspective: DrapeauPerspective, focus: Focus) -> int:
    fight = _fight(perspective)
    if isinstance(fight, Duel):
        return duel.draw(area, perspective, focus, fight)
    return boarding.draw(area, perspective, focus, fight) if fight else sea.draw(area, perspective, focus)


def overview(perspective: DrapeauPerspective) -> Board | None:
    return sea.draw if _fight(perspective) else None


def landmarks(perspective: DrapeauPerspective) -> Sequence[str]:
    table, view, fight = perspective.table, perspective.view, _fight(perspective)
    if isinstance(fight, Duel):
        seats, others = [fight.attacker, fight.defender], []
    elif fight:
        seats, others = [seat for side in SIDES for seat in fight.members(side)], [*map(total_key, SIDES)]
    else:
        seats, others = list(range(len(table.ships))), [FLAG_KEY, *map(pile_key, PILES)]
    keys = []
    for seat in seats:
        keys += [ship_key(seat), *(laid_key(seat, n) for n, _ in enumerate(table.ships[seat].laid, 1) if fight)]
    if view is None:
        return [*keys, *others]
    hand = [] if view.looking_at else by_value(perspective, view.hand)
    hold = [card for group in by_treasure(view.hold).values() for card in group]
    return [*map(hand_key, hand), *keys, *others, *map(part_key, hold)]


def _fight(perspective: DrapeauPerspective) -> Duel | Boarding | None:
    """The fight that has the screen. A pirate who is choosing a Treasure card needs the sea instead."""
    table = perspective.table
    if table.step in ("take", "give", "jettison") and perspective.viewer == table.seat:
        return None
    return None if table.step == "over" and len(perspective.views) > 1 else table.duel or table.boarding
