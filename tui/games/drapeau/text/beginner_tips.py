"""What a question adds for a player who would otherwise have to guess it."""

from itertools import takewhile

from drapeau import events
from drapeau.cards import FULL_HAND
from tui.games.drapeau.text.cards import pirate_power
from tui.games.drapeau.text.lookups import DrapeauPerspective, pirate_name


def own_pirate(perspective: DrapeauPerspective, rounds: int) -> str:
    """The decider's pirate and power, in their first turns of a game that began with a deal."""
    words, table = perspective.words, perspective.table
    if table.turns > rounds * len(table.ships) or not _began_with_a_deal(perspective):
        return ""
    power = pirate_power(words, table.deck, table.ships[table.seat].pirate)
    return words("drapeau-preview-pirate", pirate=pirate_name(perspective, table.seat), text=power)


def _began_with_a_deal(perspective: DrapeauPerspective) -> bool:
    """A deal gives each pirate one Treasure card, which the position of a lesson does not."""
    table = perspective.table
    dug = sum(isinstance(event, events.TreasureMoved) and event.cause == "dig" for event in perspective.events)
    return sum(ship.hold_size for ship in table.ships) + table.island - dug == len(table.ships)


def after_forced_draw(perspective: DrapeauPerspective, question: str) -> str:
    """The first question after a draw that a full hand made the only one, with that reason before it."""
    table = perspective.table
    held = table.ships[table.turn].hand_size
    if held < FULL_HAND or table.seat != table.turn or table.step not in ("act", "take", "jettison"):
        return question
    since = list(takewhile(lambda event: not isinstance(event, events.TurnBegan), reversed(perspective.events)))
    if not since or not all(isinstance(each, events.Drawing | events.Looked | events.TreasureMoved) for each in since):
        return question
    first = since[-1]
    dug = isinstance(first, events.Drawing) and first.pile == "treasure" and not table.island
    searched = isinstance(first, events.Looked) and not table.treasure_pile
    if not (dug or searched):
        return question
    return perspective.words("drapeau-ask-after-full-hand", count=held, question=question)
