"""Drapeau Noir in words: this module fits the presenter protocol."""

from collections.abc import Sequence

from drapeau.state import Duel
from tui.games.drapeau.text.descriptions import cards, describe, memory
from tui.games.drapeau.text.fight_prompts import planning
from tui.games.drapeau.text.lookups import (
    FLAG_KEY,
    PILES,
    SIDES,
    DrapeauPerspective,
    by_treasure,
    by_value,
    fight_on_show,
    hand_key,
    laid_key,
    part_key,
    pile_key,
    ship_key,
    total_key,
)
from tui.games.drapeau.text.narration import tell
from tui.games.drapeau.text.prompts import prompt
from tui.games.drapeau.text.recap import last_turn, recap

__all__ = [
    "cards",
    "describe",
    "has_overview",
    "landmarks",
    "last_turn",
    "memory",
    "planning",
    "prompt",
    "recap",
    "status",
    "tell",
    "verdict",
]


def status(perspective: DrapeauPerspective) -> str:
    table = perspective.table
    if table.step == "over":
        phase = "over"
    elif table.duel:
        phase = "final" if table.duel.treasure else "flag-duel" if table.duel.for_flag else "duel"
    else:
        phase = "boarding" if table.boarding else table.step if table.step in ("draw", "act") else "turn"
    return perspective.words(f"drapeau-status-{phase}", turn=table.turns)


def has_overview(perspective: DrapeauPerspective) -> bool:
    return fight_on_show(perspective) is not None


def verdict(perspective: DrapeauPerspective) -> list[str]:
    told = tell(perspective.events[-1], perspective)
    return [told.text] if told else []


def landmarks(perspective: DrapeauPerspective) -> Sequence[str]:
    table, view, fight = perspective.table, perspective.view, fight_on_show(perspective)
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
    hand = [] if view.looking_at or view.seen_hand else by_value(perspective, view.hand)
    hold = [card for group in by_treasure(view.hold).values() for card in group]
    return [*map(hand_key, hand), *keys, *others, *map(part_key, hold)]
