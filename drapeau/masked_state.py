"""A state drawn from a view alone, so that screens and bots can ask the rules without seeing a secret."""

from drapeau.state import Laid, State
from drapeau.views import PublicView, View

UNKNOWN = "?"
"""Stands for every card that the viewer cannot see."""


def sketch(view: View | PublicView) -> State:
    """The state as far as the viewer knows it, with `UNKNOWN` for each hidden card.

    It answers what rests on sizes and on the viewer's own cards: legality, powers, totals.
    """
    table = view.table if isinstance(view, View) else view
    ships = table.ships
    state = State(
        deck=table.deck,
        pirates=tuple([ship.pirate for ship in ships]),
        hands=[(UNKNOWN,) * ship.hand_size for ship in ships],
        holds=[(UNKNOWN,) * ship.hold_size for ship in ships],
        permanents=[ship.permanents for ship in ships],
        laid=[tuple([Laid(card or UNKNOWN, card is not None) for card in ship.laid]) for ship in ships],
        island=(UNKNOWN,) * table.island,
        discard=table.discard,
        adventure_pile=(UNKNOWN,) * table.adventure_pile,
        treasure_pile=(UNKNOWN,) * table.treasure_pile,
        turn=table.turn,
        flag=table.flag,
        turns=table.turns,
        step=table.step,
        seat=table.seat,
        transfer=table.transfer,
        duel=table.duel,
        boarding=table.boarding,
        agenda=table.agenda,
        tasks=table.tasks,
        card_transfer=table.card_transfer,
        passing=tuple([(seat, UNKNOWN) for seat in table.passing]),
        threat=table.threat,
        stalled=table.stalled,
    )
    if isinstance(view, View):
        seat = view.seat
        state.hands[seat], state.holds[seat] = view.hand, view.hold
        state.laid[seat] = tuple([Laid(card, seen.up) for card, seen in zip(view.laid, state.laid[seat], strict=True)])
        if view.passing:
            own = iter(view.passing)
            state.passing = tuple([(each, next(own) if each == seat else UNKNOWN) for each in table.passing])
        if view.seen_hand and table.card_transfer and table.card_transfer.source != "discard":
            state.hands[table.card_transfer.source] = view.seen_hand
        if view.looking_at and table.transfer:
            if isinstance(table.transfer.source, int):
                state.holds[table.transfer.source] = view.looking_at
            else:
                state.island = view.looking_at
    return state
