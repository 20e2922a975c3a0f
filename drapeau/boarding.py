"""Boardings: flight, rally, cards, combat and loot."""

from typing import Literal

from msgspec.structs import replace

from drapeau import supply
from drapeau.cards import Trait
from drapeau.events import (
    BoardingBegan,
    BoardingEnded,
    CombatBegan,
    FlightChosen,
    Kept,
    Log,
    LootDeclined,
    Rallied,
    Readied,
    Turned,
)
from drapeau.moves import BARE, Move
from drapeau.state import Boarding, Chore, Laid, Side, State, ask, trait

CAPTAIN_CARDS = 2
ALLY_CARDS = 1

Flight = Literal["possible", "surprised", "forbidden", "no-treasure"]


def flight_from(state: State, attacker: int, defender: int, surprise: bool = False) -> Flight:
    """Whether a defender could flee, or why not."""
    if surprise:
        return "surprised"
    if trait(state, attacker, "no_flight"):
        return "forbidden"
    return "possible" if state.holds[defender] else "no-treasure"


def begin(state: State, defender: int, log: Log, surprise: bool = False) -> None:
    flight = flight_from(state, state.turn, defender, surprise)
    state.boarding = Boarding(state.turn, defender, "flight")
    log(BoardingBegan(state.turn, defender, flight))
    if flight == "possible":
        ask(state, "flight", defender)
    else:
        _rally_after(state, state.turn, log)


def choose_flight(state: State, move: Move, log: Log) -> None:
    log(FlightChosen(state.seat, move.verb == "flee"))
    if move.verb == "flee":
        supply.await_jettison(state, state.seat, "flight")
    else:
        _rally_after(state, state.turn, log)


def rally(state: State, move: Move, log: Log) -> None:
    boarding, seat = _current(state), state.seat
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
    return (CAPTAIN_CARDS if captain else ALLY_CARDS) + trait(state, seat, "boarding_cards")


def muster(state: State, move: Move, log: Log) -> None:
    boarding, seat = _current(state), state.seat
    if move.verb == "commit":
        supply.commit_card(state, move.card, log)
        captain = seat in (boarding.attacker, boarding.defender)
        if state.hands[seat] and len(state.laid[seat]) < card_limit(state, seat, captain):
            ask(state, "muster", seat)
            return
    log(Readied(seat, len(state.laid[seat])))
    order = _muster_order(boarding)
    _muster_among(state, order[order.index(seat) + 1 :], log)


def role_trait(boarding: Boarding, seat: int) -> Trait:
    """The trait that counts for this pirate on top of `combat`."""
    return "attack" if seat == boarding.attacker else "defence" if seat == boarding.defender else "support"


def total(state: State, side: Side) -> int:
    """A side's combat values and turned cards."""
    boarding, points = _current(state), 0
    for seat in boarding.members(side):
        points += trait(state, seat, "combat") + trait(state, seat, role_trait(boarding, seat))
        for laid in state.laid[seat]:
            if laid.up:
                points += state.deck.cards[laid.card].value
    return points


def side_behind(attack: int, defence: int) -> Side:
    """A tie counts for the attacker."""
    return "defence" if attack >= defence else "attack"


def fight(state: State, move: Move, log: Log) -> None:
    boarding, seat = _current(state), state.seat
    side: Side = "attack" if seat in boarding.members("attack") else "defence"
    if move.verb == "keep":
        log(Kept(seat))
        _ask_behind(state, log, after=seat)
        return
    laid = state.laid[seat]
    index = move.number - 1 if move.number else laid.index(Laid(move.card))
    state.laid[seat] = (*laid[:index], Laid(move.card, True), *laid[index + 1 :])
    state.discard += (move.card,)
    log(Turned(seat, move.card, side, total(state, side)))
    _ask_behind(state, log)


def loot_moves(state: State, seat: int) -> list[Move]:
    """What a winner could take from the losing captain."""
    loser = losing_captain(_current(state))
    moves = [BARE["loot treasure"]] if state.holds[loser] else []
    if supply.has_room(state, seat):
        moves += [Move("loot permanent", card) for card in dict.fromkeys(state.permanents[loser])]
    return moves


def offer_loot(state: State, seat: int, log: Log) -> None:
    if loot_moves(state, seat):
        ask(state, "loot", seat)


def loot(state: State, move: Move, log: Log) -> None:
    boarding, seat = _current(state), state.seat
    loser = losing_captain(boarding)
    if move.verb == "loot nothing":
        log(LootDeclined(seat))
    elif move.verb == "loot permanent":
        supply.take_permanent(state, loser, move.card, "looted", log)
    elif seat in (boarding.attacker, boarding.defender):
        supply.take_by_choice(state, loser, seat, "loot", log)
    else:
        supply.take_at_random(state, loser, seat, "loot")


def losing_captain(boarding: Boarding) -> int:
    return boarding.defender if boarding.winner == "attack" else boarding.attacker


def _rally_after(state: State, seat: int, log: Log) -> None:
    boarding, seats = _current(state), len(state.pirates)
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
    state.boarding = replace(_current(state), stage="combat")
    log(CombatBegan(total(state, "attack"), total(state, "defence")))
    _ask_behind(state, log)


def _ask_behind(state: State, log: Log, after: int | None = None) -> None:
    """Ask the next member of the side behind who has a card face down; with nobody to ask, that side has lost."""
    attack, defence = total(state, "attack"), total(state, "defence")
    behind = side_behind(attack, defence)
    members = _current(state).members(behind)
    for seat in members if after is None else members[members.index(after) + 1 :]:
        for laid in state.laid[seat]:
            if not laid.up:
                ask(state, "combat", seat)
                return
    _end(state, "attack" if behind == "defence" else "defence", attack, defence, log)


def _end(state: State, winner: Side, attack: int, defence: int, log: Log) -> None:
    state.boarding = boarding = replace(_current(state), stage="loot", winner=winner, totals=(attack, defence))
    for seat, laid in enumerate(state.laid):
        if laid:
            state.hands[seat] = tuple(sorted([*state.hands[seat], *[each.card for each in laid if not each.up]]))
            state.laid[seat] = tuple([each for each in laid if each.up])
    winners = boarding.members(winner)
    log(BoardingEnded(winner, winners[0], losing_captain(boarding), attack, defence))
    looters: list[tuple[Chore, int]] = [("loot", seat) for seat in winners]
    state.agenda = (*looters, *state.agenda)


def _current(state: State) -> Boarding:
    assert state.boarding is not None
    return state.boarding
