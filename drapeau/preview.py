"""What a move would do, asked of the rules in a masked state, which is built from a view alone."""

from collections import Counter
from contextlib import suppress
from typing import TypeVar

from drapeau.cards import PARTS, most_parts
from drapeau.duel import order_of, reverses
from drapeau.events import Event, ignore
from drapeau.legality import legal_moves
from drapeau.moves import BARE, Move
from drapeau.rules import apply
from drapeau.state import Laid, State, copy
from drapeau.strength import Stance, worth
from drapeau.views import PublicView, View, public_view

UNKNOWN = "?"
"""Stands for every card that the viewer cannot see."""


def masked_state(view: View | PublicView) -> State:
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
        extra_actions=table.extra_actions,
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


_E = TypeVar("_E", bound=Event)


class _FarEnough(Exception):  # noqa: N818
    """What follows could rest on cards that the viewer cannot see."""


def foresee(view: View | PublicView, move: Move, kind: type[_E]) -> tuple[_E, PublicView]:
    """The first event of a kind that a legal move is known to cause, and the table at that moment.

    A pirate who could block the move is taken to allow it.
    """
    state = masked_state(view)
    found: list[_E] = []

    def log(event: Event) -> None:
        if isinstance(event, kind):
            found.append(event)
            raise _FarEnough

    with suppress(_FarEnough):
        apply(state, move, log)
        while state.step == "guard":
            apply(state, BARE["allow"], log)
    return found[0], public_view(state)


def winning_moves(view: View) -> list[Move]:
    """The legal moves with which the viewer is sure to win this turn, having played on as directly as they can."""
    if view.seat != view.table.turn or most_parts([*view.hold, *view.looking_at]) < PARTS:
        return []
    state = masked_state(view)
    return [move for move in _direct_moves(state) if _wins(state, move)]


def _direct_moves(state: State) -> list[Move]:
    """Picks of a Treasure card that the viewer can see, a pass, and a special that takes the flag."""
    if state.seat != state.turn or state.step not in ("take", "give", "jettison", "act"):
        return []
    moves = [move for move in legal_moves(state) if move.card != UNKNOWN]
    if state.step != "act":
        return moves
    seizers = [name for name, card in state.deck.cards.items() if any(e.do == "seize-flag" for e in card.effects)]
    return [move for move in moves if move.verb == "pass" or move.card in seizers]


def _wins(before: State, move: Move) -> bool:
    state = copy(before)
    apply(state, move, ignore)
    return state.turns == before.turns and (
        state.step == "over" or any(_wins(state, each) for each in _direct_moves(state))
    )


def unseen_cards(view: View | PublicView) -> Counter[str]:
    """The Adventure cards that the viewer cannot see: those of the pile, and others' hidden ones."""
    state = masked_state(view)
    down = [laid.card for each in state.laid for laid in each if not laid.up]
    in_sight = Counter([*state.discard, *down, *[card for each in (*state.hands, *state.permanents) for card in each]])
    return Counter({name: card.copies for name, card in state.deck.cards.items()}) - in_sight


def duel_odds(view: View, card: str, attacker: int, defender: int) -> tuple[int, int, int]:
    """How many of the unseen cards would count as lower than a duellist's `card`, as equal, and as higher."""
    state, counts = masked_state(view), [0, 0, 0]
    for other, copies in unseen_cards(view).items():
        if view.seat == attacker:
            counts[1 + order_of(state, attacker, defender, (card, other))] += copies
        else:
            counts[1 - order_of(state, attacker, defender, (other, card))] += copies
    return counts[0], counts[1], counts[2]


def unseen_worths(view: View | PublicView, stance: Stance) -> tuple[dict[int, int], int]:
    """How many unseen cards a duellist would count at each worth, from the lowest; and apart, how many reverse."""
    state, reversals = masked_state(view), 0
    worths: Counter[int] = Counter()
    for card, copies in unseen_cards(view).items():
        if reverses(state, card, stance):
            reversals += copies
        else:
            worths[worth(state, card, stance)] += copies
    return dict(sorted(worths.items())), reversals
