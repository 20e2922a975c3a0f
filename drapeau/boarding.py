"""Boardings: flight, rally, cards and loot. The combat has a module of its own."""

from typing import Literal

from msgspec.structs import replace

from drapeau import combat, guards, permanents, supply, triggers
from drapeau.combat import losing_captain
from drapeau.events import BoardingBegan, FlightChosen, Guarded, Log, LootDeclined, Rallied, Readied
from drapeau.moves import BARE, Move
from drapeau.state import Boarding, Side, State, abilities, ask, current_boarding, perk, schedule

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
    if not guards.spare_flight(state, defender, log):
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
    return guards.standing(state, losing_captain(boarding), "ally-loot")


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
    combat.begin(state, log)
