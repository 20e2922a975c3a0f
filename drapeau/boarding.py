"""Boardings: flight, rally, laying cards, the combat in which they are turned, and loot."""

from typing import Literal, assert_never

from msgspec.structs import replace

from drapeau import permanents, strength, supply, triggers
from drapeau.events import (
    BoardingBegan,
    BoardingEnded,
    Cancelled,
    CombatBegan,
    FlightChosen,
    Guarded,
    Kept,
    Log,
    LootDeclined,
    Rallied,
    Readied,
    SentBack,
    Turned,
)
from drapeau.moves import BARE, Move
from drapeau.powers import Trick, applies
from drapeau.state import (
    Boarding,
    Chore,
    Laid,
    Share,
    Side,
    State,
    Task,
    abilities,
    added,
    ask,
    current_boarding,
    perk,
    schedule,
)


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


def begin_combat(state: State, log: Log) -> None:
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


CAPTAIN_CARDS = 2
ALLY_CARDS = 1

Flight = Literal["possible", "surprised", "forbidden", "no-treasure"]


def flight_from(state: State, attacker: int, defender: int, surprise: bool = False) -> Flight:
    """Whether a defender could flee, or why not."""
    if surprise:
        return "surprised"
    if perk(state, attacker, "no_flight"):
        return "forbidden"
    return "possible" if state.holds[defender] else "no-treasure"


def begin(state: State, defender: int, log: Log, surprise: bool = False) -> None:
    """The pirate whose turn it is boards another."""
    flight = flight_from(state, state.turn, defender, surprise)
    state.boarding = Boarding(state.turn, defender, "flight")
    sources = abilities(state, state.turn).perk_sources["no_flight"] if flight == "forbidden" else ()
    log(BoardingBegan(state.turn, defender, flight, sources))
    if flight == "possible":
        ask(state, "flight", defender)
    else:
        _rally_after(state, state.turn, log)


def choose_flight(state: State, move: Move, log: Log) -> None:
    """Play a move of the step `flight`."""
    attacker, defender = state.turn, state.seat
    log(FlightChosen(defender, move.verb == "flee"))
    if move.verb != "flee":
        _rally_after(state, attacker, log)
        return
    fled = triggers.of_ship(state, defender, "you-flee", attacker)
    schedule(state, fled + triggers.of_ship(state, attacker, "enemy-flees", defender))
    if not permanents.spare_flight(state, defender, log):
        supply.await_jettison(state, defender, "flight")


def rally(state: State, move: Move, log: Log) -> None:
    """Play a move of the step `rally`."""
    boarding, seat = current_boarding(state), state.seat
    if move.verb == "abstain":
        state.boarding = replace(boarding, abstained=(*boarding.abstained, seat))
        log(Rallied(seat, None))
    else:
        side: Side = "attack" if move.verb == "join attacker" else "defence"
        state.boarding = replace(boarding, allies=(*boarding.allies, (seat, side)))
        log(Rallied(seat, side))
    _rally_after(state, seat, log)


def card_limit(state: State, seat: int, captain: bool) -> int:
    """How many cards a pirate may commit."""
    return (CAPTAIN_CARDS if captain else ALLY_CARDS) + perk(state, seat, "boarding_cards")


def muster(state: State, move: Move, log: Log) -> None:
    """Commit a card, or stop committing."""
    boarding, seat = current_boarding(state), state.seat
    if move.verb == "commit":
        supply.commit_card(state, move.card, log)
        captain = seat in (boarding.attacker, boarding.defender)
        if state.hands[seat] and len(state.laid[seat]) < card_limit(state, seat, captain):
            ask(state, "muster", seat)
            return
    log(Readied(seat, len(state.laid[seat])))
    order = _muster_order(boarding)
    _muster_among(state, order[order.index(seat) + 1 :], log)


def loot_moves(state: State, seat: int) -> list[Move]:
    """What a winner could take from the losing captain."""
    loser = losing_captain(current_boarding(state))
    moves = [BARE["loot treasure"]] if state.holds[loser] and not hold_guard(state, seat) else []
    if permanents.has_room(state, seat):
        moves += [Move("loot permanent", card) for card in dict.fromkeys(state.permanents[loser])]
    return moves


def hold_guard(state: State, seat: int) -> str | None:
    """The pirate or permanent that keeps this winner, an ally, out of the losing captain's hold."""
    boarding = current_boarding(state)
    if seat in (boarding.attacker, boarding.defender):
        return None
    return permanents.standing(state, losing_captain(boarding), "ally-loot")


def offer_loot(state: State, seat: int, log: Log) -> None:
    """Ask a winner for their loot, if there is any to take."""
    loser = losing_captain(current_boarding(state))
    if state.holds[loser] and (source := hold_guard(state, seat)):
        log(Guarded(loser, source, "ally-loot", False))
    if loot_moves(state, seat):
        ask(state, "loot", seat)


def loot(state: State, move: Move, log: Log) -> None:
    """Play a move of the step `loot`."""
    boarding, seat = current_boarding(state), state.seat
    loser = losing_captain(boarding)
    if move.verb == "loot nothing":
        log(LootDeclined(seat))
    elif move.verb == "loot permanent":
        permanents.lose(state, seat, loser, move.card, "looted", log)
    elif seat in (boarding.attacker, boarding.defender):
        supply.take_by_choice(state, loser, seat, "loot", log)
    else:
        supply.take_at_random(state, loser, seat, "loot")


def _rally_after(state: State, seat: int, log: Log) -> None:
    boarding, seats = current_boarding(state), len(state.pirates)
    seat = (seat + 1) % seats
    if seat == boarding.defender:
        seat = (seat + 1) % seats
    if seat == boarding.attacker:
        state.boarding = replace(boarding, stage="cards")
        _muster_among(state, _muster_order(boarding), log)
    else:
        state.boarding = replace(boarding, stage="rally")
        ask(state, "rally", seat)


def _muster_order(boarding: Boarding) -> list[int]:
    return [boarding.attacker, boarding.defender, *[seat for seat, _ in boarding.allies]]


def _muster_among(state: State, seats: list[int], log: Log) -> None:
    for seat in seats:
        if state.hands[seat]:
            ask(state, "muster", seat)
            return
    begin_combat(state, log)
