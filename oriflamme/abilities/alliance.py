"""The abilities of Alliance."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from oriflamme.abilities.ability import Ability, Attack
from oriflamme.boxes import in_order
from oriflamme.cards import VERDICTS, Card
from oriflamme.events import Collected, Hid, Log, Marked, Swapped, Withdrew
from oriflamme.line import (
    actor,
    discard_actor,
    eliminate,
    gain,
    give,
    in_reserve_order,
    is_showing_character,
    learn_not_aside,
    lift,
    neighbours,
    set_top,
    tops,
)
from oriflamme.moves import CASH, GAIN, Cash, Gain, Give, Mark, Move, Swap, Target
from oriflamme.state import Piece, Reserved, State


class Empress(Ability[Give]):
    """Gain 2, and put 1 point on a face-down card of another family."""

    step = "give"

    def act(self, state: State, log: Log) -> None:
        gain(state, "empress", 2, log)

    def choices(self, state: State) -> Sequence[Give]:
        return [Give(slot) for slot, top in enumerate(tops(state), 1) if not top.up and top.seat != state.seat]

    def play(self, state: State, move: Give, log: Log) -> None:
        give(state, move.slot - 1, 1, log)

    def idle(self, state: State, log: Log) -> None:
        """She has gained her 2."""


class Informer(Ability[Gain | Swap]):
    """Gain as much as lies on other families' adjacent face-down cards; or change places with a card of your hand."""

    step = "choose"
    concerns_neighbours = True

    def choices(self, state: State) -> Sequence[Gain | Swap]:
        is_bribed = actor(state).owner is not None
        return [GAIN, *[Swap(card) for card in state.hands[state.seat] if not is_bribed]]

    def play(self, state: State, move: Gain | Swap, log: Log) -> None:
        seat = state.seat
        if isinstance(move, Gain):
            beside = [state.line[index][-1] for index in neighbours(state)]
            gain(state, "informer", sum([top.points for top in beside if not top.up and top.seat != seat]), log)
            return
        card = actor(state).card
        state.hands[seat] = in_order(card if held == move.card else held for held in state.hands[seat])
        set_top(state, state.cursor, Piece(move.card, seat, False, 0, acts_from=state.round + 1))
        learn_not_aside(state, card)
        for index, stack in enumerate(state.line):
            if stack[0].seat == seat:
                state.line[index] = tuple([_ruling_out(card, piece) for piece in stack])
        log(Swapped(seat, state.cursor + 1, card, move.card))


def _ruling_out(card: Card, piece: Piece) -> Piece:
    return piece if piece.up or card in piece.ruled_out else replace(piece, ruled_out=(*piece.ruled_out, card))


class Judge(Ability[Mark | Gain | Target]):
    """Gain 1 and put a Verdict on a card that has none; or eliminate the bearer of any family's Verdict."""

    step = "choose"

    def choices(self, state: State) -> Sequence[Mark | Gain | Target]:
        slots = list(enumerate(tops(state), 1))
        marks: list[Mark | Gain] = (
            [Mark(slot) for slot, top in slots if not top.verdict] if verdicts_left(state) else []
        )
        return [*(marks or [GAIN]), *[Target(slot) for slot, top in slots if top.verdict]]

    def play(self, state: State, move: Mark | Gain | Target, log: Log) -> None:
        if isinstance(move, Target):
            eliminate(state, (move.slot - 1,), log)
            return
        gain(state, "judge", 1, log)
        if isinstance(move, Mark):
            piece = state.line[move.slot - 1][-1]
            set_top(state, move.slot - 1, replace(piece, verdict=True))
            log(Marked(state.seat, state.cursor + 1, actor(state).card, piece.seat, move.slot))


def verdicts_left(state: State) -> int:
    """How many Verdicts are in the supply."""
    return VERDICTS - sum([piece.verdict for stack in state.line for piece in stack])


class Fanatic(Ability[Move]):
    """Gain 1, and 1 more if no other card of yours is showing."""

    def act(self, state: State, log: Log) -> None:
        showing = sum([top.up and top.seat == state.seat for top in tops(state)])
        gain(state, "fanatic", 2 if showing == 1 else 1, log)


class Diplomat(Ability[Give | Gain | Cash]):
    """Gain 1 and put 2 points on another showing Diplomat; or take the points on this card and discard it."""

    step = "choose"

    def choices(self, state: State) -> Sequence[Give | Gain | Cash]:
        gifts: list[Give | Gain] = [
            Give(i + 1) for i, top in enumerate(tops(state)) if top.up and top.card == "diplomat" and i != state.cursor
        ]
        return [*(gifts or [GAIN]), CASH]

    def play(self, state: State, move: Give | Gain | Cash, log: Log) -> None:
        match move:
            case Give(slot):
                gain(state, "diplomat", 1, log)
                give(state, slot - 1, 2, log)
            case Gain():
                gain(state, "diplomat", 1, log)
            case Cash():
                piece = actor(state)
                set_top(state, state.cursor, replace(piece, points=0))
                state.influence[state.seat] += piece.points
                log(Collected(state.seat, piece.card, piece.points, "cashed"))
                discard_actor(state, log, "diplomat")
            case _:
                assert_never(move)


class Deserter(Attack):
    """Eliminates an adjacent card, then is discarded unless a showing character is adjacent."""

    def play(self, state: State, move: Target, log: Log) -> None:
        super().play(state, move, log)
        if not state.actor_gone and not any(is_showing_character(state.line[i][-1]) for i in neighbours(state)):
            discard_actor(state, log, "deserter")

    def idle(self, state: State, log: Log) -> None:
        super().idle(state, log)
        discard_actor(state, log, "deserter")


class Rebellion(Ability[Move]):
    """One of its points is lost to eliminate its two neighbours. Then, or with no point to lose, it hides again."""

    concerns_neighbours = True

    def share(self, points: int) -> tuple[int, int]:
        return (points - 1, 1) if points else (0, 0)

    def revealed(self, state: State, points: int, log: Log) -> None:
        if points:
            eliminate(state, neighbours(state), log)
        if not state.actor_gone:
            set_top(state, state.cursor, replace(actor(state), up=False, known=True, ruled_out=()))
            log(Hid(state.seat, state.cursor + 1, "rebellion"))


class Infiltration(Ability[Move]):
    """Every hidden top card of yours gets a point. Then it leaves for your reserve."""

    def act(self, state: State, log: Log) -> None:
        for index, top in enumerate(tops(state)):
            if top.seat == state.seat and not top.up:
                give(state, index, 1, log)
        _withdraw(state, 0, log)


class Deal(Ability[Move]):
    """It leaves for your reserve, with its points. `reserve` says what it pays from there."""

    def share(self, points: int) -> tuple[int, int]:
        return 0, 0

    def revealed(self, state: State, points: int, log: Log) -> None:
        _withdraw(state, points, log)


def _withdraw(state: State, points: int, log: Log) -> None:
    card = actor(state).card
    log(Withdrew(state.seat, state.cursor + 1, card, points))
    state.reserve = in_reserve_order([*state.reserve, Reserved(card, state.seat, points)])
    lift(state, state.cursor)
