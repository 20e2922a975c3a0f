"""How sure of winning each duel's attacker was, by counting the cards: a figure of the balance report."""

from collections import Counter
from collections.abc import Iterator, Sequence

from drapeau import events as ev
from drapeau.duel import order_of, tie_winner
from drapeau.masked_state import UNKNOWN
from drapeau.state import State, copy, without


def attackers_chances(end: State, events: Sequence[ev.Event]) -> Iterator[float]:
    """For each duel but the final ones, last first: the share of the unseen cards that the better call would beat.

    The game is wound back from its last state. The events hold every secret.
    """
    ships, pile = copy(end), Counter(end.adventure_pile)
    held = [
        Counter([*hand, *[e.card for e in laid if not e.up]]) for hand, laid in zip(end.hands, end.laid, strict=True)
    ]
    for event in reversed(events):
        _undo_on_ships(ships, event)
        match event:
            case ev.Reshuffled():
                pile.clear()
            case ev.Drew(seat, str(card)):
                held[seat][card] -= 1
                pile[card] += 1
            case ev.PermanentLaid(seat, card) | ev.SpecialPlayed(seat, card) | ev.Turned(seat, card):
                held[seat][card] += 1
            case ev.CardMoved(source, destination, _, str(card)):
                for place, change in ((source, 1), (destination, -1)):
                    if isinstance(place, int):
                        held[place][card] += change
            case ev.DuelEnded(attacker, defender, final, (first, second)):
                held[attacker][first] += 1
                held[defender][second] += 1
                if not final:
                    unseen = sum([cards for seat, cards in enumerate(held) if seat != attacker], pile)
                    yield _chance(ships, attacker, defender, first, unseen)


def _undo_on_ships(ships: State, event: ev.Event) -> None:
    """Wind back the permanents and the sizes of the holds, on which bonuses rest."""
    match event:
        case ev.PermanentLaid(seat, card):
            ships.permanents[seat] = without(ships.permanents[seat], card)
        case ev.Guarded(seat, card, _, True):
            ships.permanents[seat] += (card,)
        case ev.PermanentLost(seat, owner, card, how):
            ships.permanents[owner] += (card,)
            if how in ("stolen", "looted"):
                ships.permanents[seat] = without(ships.permanents[seat], card)
        case ev.TreasureMoved(source, destination):
            if isinstance(source, int):
                ships.holds[source] += (UNKNOWN,)
            if isinstance(destination, int):
                ships.holds[destination] = ships.holds[destination][1:]


def _chance(ships: State, attacker: int, defender: int, card: str, unseen: Counter[str]) -> float:
    orders: Counter[int] = Counter()
    for other, copies in unseen.items():
        orders[order_of(ships, attacker, defender, (card, other))] += copies
    ties = orders[0] if tie_winner(ships, attacker, defender) == attacker else 0
    return (max(orders[-1], orders[1]) + ties) / orders.total()
