"""A turn's frame: the draw, the complete treasure, and the flag and the turn moving on."""

from collections.abc import Sequence

from drapeau import duel, supply
from drapeau.cards import FULL_HAND, PARTS, treasure_of
from drapeau.events import Completed, DrawSkipped, FlagMoved, Log, TurnBegan, Won
from drapeau.moves import BARE, Move
from drapeau.state import State, ask, trait

DRAWS = (BARE["draw adventure"], BARE["draw treasure"], BARE["draw island"])


def begin(state: State, log: Log) -> None:
    state.turns += 1
    log(TurnBegan(state.turn, state.turns))
    if legal_draws(state):
        ask(state, "draw", state.turn)
    else:
        log(DrawSkipped(state.turn))
        ask(state, "act", state.turn)


def legal_draws(state: State) -> list[Move]:
    return [move for move in DRAWS if not why_not_draw(state, move)]


def why_not_draw(state: State, move: Move) -> str | None:
    if move.verb == "draw treasure":
        return None if state.treasure_pile else "treasure-pile-empty"
    if move.verb == "draw island":
        return None if state.island else "island-empty"
    if len(state.hands[state.turn]) >= FULL_HAND:
        return "hand-full"
    return None if state.adventure_pile or state.discard else "adventure-pile-empty"


def draw(state: State, move: Move, log: Log) -> None:
    seat = state.turn
    state.agenda = (("act", seat),)
    if move.verb == "draw adventure":
        supply.draw_cards(state, seat, 2 + trait(state, seat, "draw"), log)
    elif move.verb == "draw treasure":
        supply.draw_treasures(state, seat, 1 + trait(state, seat, "dig"), log)
    else:
        supply.take_by_choice(state, "island", seat, "search", log)


def await_action(state: State, seat: int, log: Log) -> None:
    ask(state, "act", seat)


def complete_treasure(hold: Sequence[str]) -> str | None:
    """The treasure of which a hold has every part, if any."""
    if len(hold) == PARTS:
        treasure = treasure_of(hold[0])
        for card in hold:
            if treasure_of(card) != treasure:
                return None
        return treasure
    return None


def finish(state: State, seat: int, log: Log) -> None:
    """After the action: win, fight the final duel, or go on."""
    _clear_fight(state)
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
        duel.begin(state, state.flag, log, treasure)


def next_flag(state: State) -> int:
    """Who gets the flag at the end of its holder's turn: the seat before."""
    return (state.flag - 1) % len(state.pirates)


def hand_on(state: State, seat: int, log: Log) -> None:
    _clear_fight(state)
    if state.flag == seat:
        state.flag = next_flag(state)
        log(FlagMoved(seat, state.flag, False))
    state.turn = (seat + 1) % len(state.pirates)
    begin(state, log)


def _clear_fight(state: State) -> None:
    if state.duel or state.boarding:
        state.duel = state.boarding = None
        state.laid = [()] * len(state.pirates)
