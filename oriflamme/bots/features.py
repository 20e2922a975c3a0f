"""Each legal move as features: a few facts that the family to act can see, and what its ability is worth there.

A situation is a tuple of its kind and that kind's fields, as `weights.PATTERNS` lists them. None depends on a card
that the acting family cannot see.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final, TypeAlias, assert_never

from oriflamme.abilities import ABILITIES
from oriflamme.abilities.ability import Ability, Attack
from oriflamme.cards import ALL_CARDS, CHARACTERS, ROUNDS, SNARES, Card
from oriflamme.events import Event, Gave, ignore
from oriflamme.line import set_top
from oriflamme.moves import GAIN, Activate, Cash, Copy, Gain, Give, Mark, Place, Shift, ShiftOnto, Swap, Target
from oriflamme.state import Piece, State, copy

EARNERS: Final[frozenset[Card]] = frozenset(
    card
    for card, ability in ABILITIES.items()
    if (type(ability).act is not Ability.act or ability.step == "choose") and card not in SNARES
)
"""The cards for which `income` says something."""

CUNNING: Final[frozenset[Card]] = frozenset(
    card for card, ability in ABILITIES.items() if ability.step == "target" and type(ability).play is not Attack.play
) - {"spy"}
"""The cards whose `haul` is not that of a plain elimination."""

_MOST = 6


def income(state: State, index: int) -> int:
    """What a top card would bring at a step without aiming, counting what it costs rivals; -3 if it would be lost."""
    piece, trial = state.line[index][-1], copy(state)
    seat, ability = piece.seat, ABILITIES[piece.card]
    if not piece.up:
        set_top(trial, index, Piece(piece.card, seat, True, 0))
    trial.cursor, trial.seat, trial.actor_gone = index, seat, False
    events: list[Event] = []
    if ability.step == "choose":
        ability.play(trial, GAIN, ignore)
    else:
        ability.act(trial, events.append)
    if trial.actor_gone:
        return -3 if piece.card in CHARACTERS else sum([type(event) is Gave for event in events])
    own = trial.influence[seat] - state.influence[seat]
    return min(2 * own + sum(state.influence) - sum(trial.influence), _MOST)


def haul(state: State, card: Card, move: Target) -> int:
    """What aiming at a showing card would bring: the Influence, and 2 for each card won or that a rival loses."""
    trial, seat = copy(state), state.seat
    trial.ability = card
    ABILITIES[card].play(trial, move, ignore)
    return trial.influence[seat] - state.influence[seat] + 2 * (_presence(trial, seat) - _presence(state, seat))


def _presence(state: State, seat: int) -> int:
    count = 0
    for stack in state.line:
        count += len(stack) if stack[0].seat == seat else -len(stack)
    return count


Situation: TypeAlias = tuple[str | int, ...]
Choice: TypeAlias = Target | Copy | Shift | ShiftOnto | Place | Give | Mark | Gain | Swap | Activate | Cash

FAR_REACHING = frozenset({"archer", "apothecary", "judge"})
"""The characters that threaten more than their neighbours."""

_WAIT: Situation = ("wait",)
_OWN_UP = {card: f"own-{card}" for card in ALL_CARDS}
_OWN_DOWN = {card: f"own-hidden-{card}" for card in ALL_CARDS}
_HIDDEN = {card: f"hidden-{card}" for card in ALL_CARDS}

_APPETITE: dict[str, float] = {
    **dict.fromkeys([*_OWN_UP.values(), *_OWN_DOWN.values()], -1),
    **{_OWN_DOWN[snare]: 1 for snare in SNARES},
    **{f"{snare}-{points}": 5 - points for snare in SNARES for points in range(4)},
    **{f"safe-{points}": 6 + 1.5 * points for points in range(4)},
    **{card: 10 if card in EARNERS else 8 for card in ALL_CARDS},
    "edge": 0,
}
"""How tempting a victim looks."""


def describe(state: State, moves: Sequence[Any]) -> list[Situation]:
    """The situation of each of these legal moves."""
    step = state.step
    if step == "decide":
        return [_WAIT, _reveal(state)]
    if step == "place":
        return _placements(state, moves)
    return [_choice(state, move) for move in moves]


def _look(state: State, index: int) -> str:
    """A top card. A rival's hidden card goes by its points and by the snare that it might be, or is `safe`."""
    if not 0 <= index < len(state.line):
        return "edge"
    piece = state.line[index][-1]
    if piece.seat == state.seat:
        return _OWN_UP[piece.card] if piece.up else _OWN_DOWN[piece.card]
    if piece.up or piece.known:
        return piece.card
    return _suspicion(state.cards, state.out[piece.seat])[piece.points if piece.points < 3 else 3]


@lru_cache(maxsize=1024)
def _suspicion(cards: tuple[Card, ...], out: tuple[Card, ...]) -> tuple[str, ...]:
    snare = next((card for card in cards if card in SNARES and card not in out), "safe")
    return tuple(f"{snare}-{points}" for points in range(4))


def _survey(state: State) -> tuple[str, dict[Card, str], int]:
    """A far-reaching card that a rival shows, whose each showing name is, and how many cards the family shows."""
    threat, allies, seat = "calm", 0, state.seat
    shown: dict[Card, str] = {}
    for stack in state.line:
        piece = stack[-1]
        if piece.up:
            if piece.seat == seat:
                shown[piece.card] = "own"
                allies += 1
            else:
                shown[piece.card] = "rival"
                if piece.card in FAR_REACHING:
                    threat = piece.card
    return threat, shown, allies if allies < 2 else 2


def _placements(state: State, moves: Sequence[Place]) -> list[Situation]:
    line, seat, now = state.line, state.seat, state.round
    last = len(line) - 1
    followers = min((state.first - seat - 1) % len(state.hands), 2)
    threat, shown, allies = _survey(state)
    first, final = _look(state, 0), _look(state, last)
    spots: dict[int | str, Situation] = {
        "left": ("place", now, followers, threat, allies, "left", first, final, last >= 0 and len(line[0]) > 1),
        "right": ("place", now, followers, threat, allies, "right", final, first, last >= 0 and len(line[-1]) > 1),
    }
    for index, stack in enumerate(line):
        if stack[0].seat == seat:
            place = "marked" if stack[-1].verdict else "outer" if index in (0, last) else "inner"
            left, right = _look(state, index - 1), _look(state, index + 1)
            spots[index + 1] = ("stack", now, threat, allies, place, _look(state, index), left, right)
    cards = {card: (card, shown.get(card, "none")) for card in state.hands[seat]}
    return [spots[move.where] + cards[move.card] for move in moves]


def _reveal(state: State) -> Situation:
    here = state.cursor
    stack = state.line[here]
    piece = stack[-1]
    card = piece.card
    ability = ABILITIES[card]
    prey = "-"
    pay: int | str = income(state, here) if card in EARNERS else "-"
    if ability.step == "target" and card != "spy":
        aims = ability.choices(state)
        prey = max([_look(state, aim.slot - 1) for aim in aims], key=_APPETITE.__getitem__, default="edge")
        if card in CUNNING:
            pay = max([haul(state, card, aim) for aim in aims if state.line[aim.slot - 1][-1].up], default="-")
    elif ability.step in ("shift", "activate"):
        prey = _best_ally(state, here if ability.step == "shift" else len(state.line))
    beneath = "-" if len(stack) == 1 else stack[-2].card if stack[-2].up else _HIDDEN[stack[-2].card]
    place = "marked" if piece.verdict else "outer" if here == 0 or here == len(state.line) - 1 else "inner"
    threat, shown, _ = _survey(state)
    return (
        "reveal", card, state.round, state.round == ROUNDS, piece.points if piece.points < 4 else 4,
        _look(state, here - 1), _look(state, here + 1), prey, beneath, place, threat, shown.get(card, "none"), pay,
    )  # fmt: skip


def _best_ally(state: State, end: int) -> str:
    """Among the first slots, a character that the family would like to use again."""
    best = "edge"
    for *_, piece in state.line[:end]:
        if (
            piece.up
            and piece.seat == state.seat
            and piece.card in CHARACTERS
            and (best == "edge" or piece.card in EARNERS)
        ):
            best = _OWN_UP[piece.card]
    return best


def _standing(state: State, index: int) -> str:
    influence, seat = state.influence, state.line[index][-1].seat
    if seat == state.seat:
        return "own"
    if not influence[seat]:
        return "broke"
    return "leader" if influence[seat] == max(influence) else "ahead" if influence[seat] > min(influence) else "last"


def _choice(state: State, move: Choice) -> Situation:
    assert state.ability
    ability, here, now = state.ability, state.cursor, state.round
    match move:
        case Target():
            slot = move.slot
            stack, standing = state.line[slot - 1], _standing(state, slot - 1)
            if ability == "spy":
                return ("steal", standing)
            side = "self" if slot - 1 == here else "before" if slot - 1 < here else "after"
            pay = haul(state, ability, move) if ability in CUNNING and stack[-1].up else "-"
            return ("kill", ability, _look(state, slot - 1), now, side, standing, len(stack) > 1, pay)
        case Shift():
            slot, gap = move.slot, move.gap
            left = _look(state, gap - 2 if gap - 1 == here else gap - 1)
            right = _look(state, gap + 1 if gap == here else gap)
            steps = (gap > here) - (slot - 1 > here)
            return ("shift", _look(state, slot - 1), steps, now == ROUNDS, _standing(state, slot - 1), left, right)
        case Copy(slot):
            model = state.line[slot - 1][-1].card
            return ("copy", model, _look(state, slot - 1), _look(state, 2 * here - slot + 1), now)
        case Give(slot) | Mark(slot):
            return ("put", ability, _look(state, slot - 1), _standing(state, slot - 1), now, slot - 1 > here)
        case Gain():
            return ("gain", ability, income(state, here) if state.line[here][-1].card == ability else "-", now)
        case Cash():
            points = state.plot.points if ability == "plot" and state.plot else state.line[here][-1].points
            return ("cash", ability, min(points, 6), now)
        case Swap(card):
            return ("swap", card, now, _look(state, here - 1), _look(state, here + 1))
        case Activate(slot):
            card = state.line[slot - 1][-1].card
            pay = income(state, slot - 1) if card in EARNERS else "-"
            return ("activate", card, pay, _look(state, slot - 2), _look(state, slot))
        case Place(_, where):
            index = where - 1 if isinstance(where, int) else 0 if where == "left" else len(state.line) - 1
            return ("twin", "stack" if isinstance(where, int) else where, _look(state, index), now)
        case ShiftOnto(slot, onto):
            return ("bury", _look(state, slot - 1), _look(state, onto - 1))
        case _:
            assert_never(move)
