"""The combat of a boarding: cards are turned by the side that is behind, until it gives up."""

from typing import assert_never

from msgspec.structs import replace

from drapeau import strength, triggers
from drapeau.events import BoardingEnded, Cancelled, CombatBegan, Kept, Log, SentBack, Turned
from drapeau.moves import Move
from drapeau.powers import Trick, applies
from drapeau.state import Boarding, Chore, Laid, Share, Side, State, Task, added, ask, current_boarding, schedule


def other_side(side: Side) -> Side:
    """`defence` for `attack`, and the reverse."""
    return "defence" if side == "attack" else "attack"


def side_behind(attack: int, defence: int) -> Side:
    """A tie counts for the attacker."""
    return "defence" if attack >= defence else "attack"


def total(state: State, side: Side) -> int:
    """A side's bonuses and turned cards."""
    return strength.totals(state, current_boarding(state))[side == "defence"]


def losing_captain(boarding: Boarding) -> int:
    """Once the combat has ended."""
    return boarding.defender if boarding.winner == "attack" else boarding.attacker


def begin(state: State, log: Log) -> None:
    """Every card is committed: compare the totals."""
    state.boarding = boarding = replace(current_boarding(state), stage="combat")
    log(CombatBegan(*strength.totals(state, boarding), tuple(strength.boarding_shares(state, boarding))))
    _ask_behind(state, log)


def turn_or_keep(state: State, move: Move, log: Log) -> None:
    """Play a move of the step `combat`."""
    boarding, seat, card = current_boarding(state), state.seat, move.card
    if move.verb == "keep":
        log(Kept(seat))
        _ask_behind(state, log, after=seat)
        return
    laid, printed, side = state.laid[seat], state.deck.cards[card], boarding.side_of(seat)
    index = move.number - 1 if move.number else laid.index(Laid(card))
    worth = strength.worth_in_boarding(state, boarding, seat, card)
    state.laid[seat] = (*laid[:index], Laid(card, True), *laid[index + 1 :])
    state.discard += (card,)
    state.boarding = replace(boarding, turned=(*boarding.turned, Share(seat, card, worth)))
    log(Turned(seat, card, side, total(state, side), None if worth == printed.value else worth))
    for power in printed.fight:
        if type(power) is Trick and applies(power, strength.stance_of(boarding, seat).post):
            for _ in range(power.count):
                _play_trick(state, power, card, other_side(side), log)
    _ask_behind(state, log)


def _play_trick(state: State, trick: Trick, source: str, enemy: Side, log: Log) -> None:
    match trick.do:
        case "send-back":
            _send_back(state, source, enemy, log)
        case "cancel":
            _cancel(state, source, enemy, log)
        case "reverse":
            pass  # It has a meaning in duels only.
        case _:
            assert_never(trick.do)


def _send_back(state: State, source: str, enemy: Side, log: Log) -> None:
    """The first face-down card of the first enemy who has one, the captain first."""
    for owner in current_boarding(state).members(enemy):
        for index, laid in enumerate(state.laid[owner]):
            if not laid.up:
                state.laid[owner] = state.laid[owner][:index] + state.laid[owner][index + 1 :]
                state.hands[owner] = added(state.hands[owner], laid.card)
                log(SentBack(state.seat, source, owner, index + 1))
                return


def _cancel(state: State, source: str, enemy: Side, log: Log) -> None:
    boarding = current_boarding(state)
    best = strength.highest_turned(boarding, enemy)
    if best and best.amount:
        turned = [replace(each, amount=0) if each is best else each for each in boarding.turned]
        state.boarding = replace(boarding, turned=tuple(turned))
        log(Cancelled(state.seat, source, best.seat, best.source, total(state, enemy)))


def _ask_behind(state: State, log: Log, after: int | None = None) -> None:
    """Ask the next member of the side behind who has a card face down; with nobody to ask, that side has lost."""
    boarding = current_boarding(state)
    attack, defence = strength.totals(state, boarding)
    behind = side_behind(attack, defence)
    members = boarding.members(behind)
    for seat in members if after is None else members[members.index(after) + 1 :]:
        for laid in state.laid[seat]:
            if not laid.up:
                ask(state, "combat", seat)
                return
    _end(state, other_side(behind), attack, defence, log)


def _end(state: State, winner: Side, attack: int, defence: int, log: Log) -> None:
    state.boarding = boarding = replace(current_boarding(state), stage="loot", winner=winner, totals=(attack, defence))
    for seat, laid in enumerate(state.laid):
        if laid:
            state.hands[seat] = tuple(sorted([*state.hands[seat], *[each.card for each in laid if not each.up]]))
            state.laid[seat] = tuple([each for each in laid if each.up])
    winners = boarding.members(winner)
    log(BoardingEnded(winner, winners[0], losing_captain(boarding), attack, defence))
    tasks: tuple[Task, ...] = ()
    for stance in strength.stances(boarding):
        tasks += triggers.of_fight(state, stance, stance.seat in winners)
    for seat in boarding.abstained:
        tasks += triggers.of_ship(state, seat, "you-stay-out")
    schedule(state, tasks)
    looters: list[tuple[Chore, int]] = [("loot", seat) for seat in winners]
    state.agenda = (*looters, *state.agenda)
