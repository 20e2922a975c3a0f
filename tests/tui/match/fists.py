"""A tiny third game. Each player hides 0 to 2 coins in a fist, chance adds one or none, then each guesses the total."""

from copy import deepcopy as copy  # noqa: F401
from dataclasses import dataclass, field

NAME, SEATS, OPTIONS = "fists", range(2, 5), ()


@dataclass
class State:
    seats: int
    coins: list = field(default_factory=list)
    guesses: list = field(default_factory=list)


class RefusedError(ValueError):
    reason, details = "illegal", {}


def deal(seats, rng, *, first, setup):
    return {"seats": seats}


def load(position, *, setup, log):
    return State(position["seats"])


def position(state):
    return vars(state)


def parse(text):
    return text


def seats(state):
    return state.seats


def to_act(state):
    if len(state.coins) <= state.seats:
        return len(state.coins) if len(state.coins) < state.seats else "chance"
    return len(state.guesses) if len(state.guesses) < state.seats else None


def legal_moves(state):
    if to_act(state) == "chance":
        return ["luck 0", "luck 1"]
    if is_private(state):
        return [f"hide {coins}" for coins in range(3)]
    return [] if to_act(state) is None else [f"guess {total}" for total in range(2 * state.seats + 2)]


chances = legal_moves


def resolve(state, move):
    return move


def check(state, move):
    if move not in legal_moves(state):
        raise RefusedError(move)


def apply(state, move, log):
    seat, (verb, number) = to_act(state), move.split()
    (state.guesses if verb == "guess" else state.coins).append(int(number))
    log((seat, verb, int(number)))


def winners(state):
    errors = [abs(guess - sum(state.coins)) for guess in state.guesses] if to_act(state) is None else []
    return tuple(seat for seat, error in enumerate(errors) if error == min(errors))


def public_view(state):
    return {"guesses": tuple(state.guesses), "legal": legal_moves(state)}


def view(state, seat):
    return public_view(state) | {"mine": state.coins[seat : seat + 1]}


def redact(event, seat):
    return event if event[1] == "guess" or event[0] == seat else (*event[:2], None)


def undo_bar(event):
    return "draw" if event[1] == "luck" else None


def is_private(state):
    return len(state.coins) < state.seats


def bot(level):
    return lambda view, events, rng: view["legal"][len(view["legal"]) // 2]


def ranks(state):
    return [(seat in winners(state),) for seat in range(state.seats)]


def scores(state):
    return [0] * state.seats


def progress(state):
    return 1


def _never(*args):
    return None


is_overlong = is_forced = follows_on = is_news = is_prize = can_plan = _never
