"""The steps of a turn around its action: the draw, the complete treasure, and passing the flag and the turn."""

from drapeau import duel, supply, triggers
from drapeau.cards import FULL_HAND, complete_treasure
from drapeau.events import ActionLost, ActsAgain, Completed, DrawSkipped, FlagMoved, Log, TurnBegan, Won
from drapeau.moves import BARE, Move
from drapeau.state import Duel, State, abilities, ask, clear_fight, schedule

DRAWS = (BARE["draw adventure"], BARE["draw treasure"], BARE["draw island"])


def begin(state: State, log: Log) -> None:
    """Start a turn. What a ship does each turn comes between the draw and the action."""
    state.turns += 1
    state.extra_actions = None
    log(TurnBegan(state.turn, state.turns))
    if legal_draws(state):
        ask(state, "draw", state.turn)
    else:
        log(DrawSkipped(state.turn))
        _plan_action(state)


def _plan_action(state: State) -> None:
    state.agenda = (("act", state.turn),)
    schedule(state, triggers.of_ship(state, state.turn, "each-turn"))


def legal_draws(state: State) -> list[Move]:
    """The moves of the step `draw`."""
    return [move for move in DRAWS if not why_not_draw(state, move)]


def why_not_draw(state: State, move: Move) -> str | None:
    """Why a source cannot be drawn from."""
    if move.verb == "draw treasure":
        return None if state.treasure_pile else "treasure-pile-empty"
    if move.verb == "draw island":
        return None if state.island else "island-empty"
    if len(state.hands[state.turn]) >= FULL_HAND:
        return "hand-full"
    return None if state.adventure_pile or state.discard else "adventure-pile-empty"


def draw(state: State, move: Move, log: Log) -> None:
    """Play a move of the step `draw`."""
    seat = state.turn
    ship = abilities(state, seat)
    _plan_action(state)
    if move.verb == "draw adventure":
        supply.draw_cards(state, seat, 2 + ship.perks["draw"], log, ship.perk_sources["draw"])
    elif move.verb == "draw treasure":
        supply.draw_treasures(state, seat, 1 + ship.perks["dig"], log, ship.perk_sources["dig"])
    else:
        supply.take_by_choice(state, "island", seat, "search", log)


def await_action(state: State, seat: int, log: Log) -> None:
    """Ask for the turn's action, unless the pirate has lost it."""
    if seat in state.stalled:
        state.stalled = tuple([each for each in state.stalled if each != seat])
        state.agenda = (("finish", seat),)
        log(ActionLost(seat))
    else:
        ask(state, "act", seat)


def finish(state: State, seat: int, log: Log) -> None:
    """After an action: take the next if there is one, and then win, fight the final duel, or go on."""
    clear_fight(state)
    if state.extra_actions:
        state.extra_actions -= 1
        log(ActsAgain(seat))
        ask(state, "act", seat)
        return
    state.extra_actions = 0
    treasure = complete_treasure(state.holds[seat])
    if treasure is None:
        hand_on(state, seat, log)
        return
    log(Completed(seat, treasure))
    if state.flag == seat:
        state.step = "over"
        log(Won(seat, treasure, False))
    else:
        state.agenda = (("hand-on", seat),)
        duel.begin(state, Duel(seat, state.flag, treasure), log)


def flag_after(flag: int, turn: int, seats: int) -> int:
    """Who has the flag once a seat's turn is over: its holder hands it to the seat before."""
    return (flag - 1) % seats if flag == turn else flag


def hand_on(state: State, seat: int, log: Log) -> None:
    """Pass the flag if it is due, and start the next turn."""
    clear_fight(state)
    if (flag := flag_after(state.flag, seat, len(state.pirates))) != state.flag:
        state.flag = flag
        log(FlagMoved(seat, flag, False))
    state.turn = (seat + 1) % len(state.pirates)
    begin(state, log)
