"""The abilities of the base box."""

from collections.abc import Sequence
from functools import cache

from oriflamme.abilities.ability import Ability, Attack, targets
from oriflamme.cards import HEIR_PAYS, Card
from oriflamme.events import Copied, Log, Shifted, Stole
from oriflamme.line import actor, gain, insert, lift, neighbours
from oriflamme.moves import Copy, Move, Shift, ShiftOnto, Target
from oriflamme.state import State


class Archer(Attack):
    """Eliminates the first or the last card of the Line, which can be itself."""

    def choices(self, state: State) -> Sequence[Target]:
        last = len(state.line) - 1
        return targets(0, last) if last else targets(0)


class Assassination(Attack):
    """Eliminates any other top card."""

    def choices(self, state: State) -> Sequence[Target]:
        return targets(*range(state.cursor), *range(state.cursor + 1, len(state.line)))


class Spy(Ability[Target]):
    """Takes 1 Influence from the owner of an adjacent card."""

    step = "target"

    def choices(self, state: State) -> Sequence[Target]:
        return targets(*neighbours(state))

    def play(self, state: State, move: Target, log: Log) -> None:
        seat, victim = state.seat, state.line[move.slot - 1][-1].seat
        amount = 1 if victim != seat and state.influence[victim] else 0
        state.influence[victim] -= amount
        state.influence[seat] += amount
        log(Stole(seat, state.cursor + 1, state.line[state.cursor][-1].card, victim, move.slot, amount))


class Heir(Ability[Move]):
    """Gains 2 if no other card of the same name is showing."""

    def act(self, state: State, log: Log) -> None:
        name, namesakes = actor(state).card, 0
        for stack in state.line:
            top = stack[-1]
            if top.up and top.card == name:
                namesakes += 1
        gain(state, "heir", HEIR_PAYS if namesakes == 1 else 0, log)


class Lord(Ability[Move]):
    """Gains 1, and 1 for each adjacent card of its family."""

    concerns_neighbours = True

    def act(self, state: State, log: Log) -> None:
        amount = 1
        for index in neighbours(state):
            stack = state.line[index]
            if stack[-1].seat == state.seat:
                amount += len(stack) if state.options.lord_counts_covered else 1
        gain(state, "lord", amount, log)


class Shapeshifter(Ability[Copy]):
    """Uses the ability of an adjacent face-up card that is not a Shapeshifter."""

    step = "copy"

    def choices(self, state: State) -> Sequence[Copy]:
        line = state.line
        return [Copy(i + 1) for i in neighbours(state) if line[i][-1].up and line[i][-1].card != "shapeshifter"]

    def play(self, state: State, move: Copy, log: Log) -> Card:
        model = state.line[move.slot - 1][-1].card
        log(Copied(state.seat, state.cursor + 1, move.slot, model))
        return model


class Conspiracy(Ability[Move]):
    """Pays the points on it a second time."""

    def revealed(self, state: State, points: int, log: Log) -> None:
        gain(state, "conspiracy", points, log)


class Decree(Ability[Shift | ShiftOnto]):
    """Moves one other top card to a slot of its own or, by house rule, onto another slot of its family."""

    step = "shift"

    def choices(self, state: State) -> Sequence[Shift | ShiftOnto]:
        line, here = state.line, state.cursor
        moves: list[Shift | ShiftOnto] = []
        for index, stack in enumerate(line):
            if index == here:
                continue
            moves += _shifts(index, len(line), len(stack) == 1)
            if state.options.decree_may_stack:
                family = [other for other, pile in enumerate(line) if pile[0].seat == stack[0].seat]
                moves += [ShiftOnto(index + 1, other + 1) for other in family if other not in (index, here)]
        return moves

    def play(self, state: State, move: Shift | ShiftOnto, log: Log) -> None:
        origin = move.slot - 1
        piece = state.line[origin][-1]
        if isinstance(move, Shift):
            target = move.gap
            insert(state, target, piece)
            origin += target <= origin
        else:
            target = move.onto - 1
            state.line[target] += (piece,)
        if lift(state, origin) and origin < target:
            target -= 1
        seen = piece.card if piece.up or piece.known else None
        log(Shifted(state.seat, state.cursor + 1, piece.seat, move.slot, target + 1, seen))


@cache
def _shifts(index: int, slots: int, is_alone: bool) -> tuple[Shift, ...]:
    """The card must really move, so one that is alone in its slot cannot go to the two gaps beside it."""
    return tuple(Shift(index + 1, gap) for gap in range(slots + 1) if not (is_alone and gap in (index, index + 1)))
