"""The abilities of Ablaze."""

from collections.abc import Sequence

from msgspec.structs import replace

from oriflamme.abilities.ability import Ability, Attack, targets
from oriflamme.cards import CHARACTERS, ELIMINATION_PAYS, Card
from oriflamme.events import Activated, Bribed, Collected, Drained, Log, Replaced, TwinPlaced
from oriflamme.line import (
    actor,
    discard_actor,
    eliminate,
    gain,
    insert,
    is_showing_character,
    learn_not_aside,
    neighbours,
    put,
    set_top,
    tops,
    twin_waits,
)
from oriflamme.moves import CASH, Activate, Cash, Move, Place, Target
from oriflamme.state import Piece, Plot, State


class Queen(Ability[Move]):
    """Gain 2."""

    def act(self, state: State, log: Log) -> None:
        gain(state, "queen", 2, log)


class Twin(Ability[Move]):
    """Gain 1."""

    def act(self, state: State, log: Log) -> None:
        gain(state, "twin", 1, log)


class Prince(Ability[Place]):
    """Gain 1. On being revealed, also place a waiting Twin face up: at either end, or on another of your cards."""

    step = "twin"
    asks_only_when_revealed = True

    def act(self, state: State, log: Log) -> None:
        gain(state, "prince", 1, log)

    def choices(self, state: State) -> Sequence[Place]:
        if not twin_waits(state, state.seat):
            return ()
        own = [i + 1 for i, top in enumerate(tops(state)) if top.seat == state.seat and i != state.cursor]
        return [Place("twin", "left"), Place("twin", "right"), *[Place("twin", slot) for slot in own]]

    def play(self, state: State, move: Place, log: Log) -> None:
        slot, side = put(state, move.where, Piece("twin", state.seat, True, 0))
        state.cursor += side == "left"
        log(TwinPlaced(state.seat, slot, side))

    def idle(self, state: State, log: Log) -> None:
        """He has gained his 1."""


class Cutthroat(Attack):
    """Eliminates an adjacent card, and every other family's showing card of that name. One victim alone pays no 1."""

    def play(self, state: State, move: Target, log: Log) -> None:
        aim = move.slot - 1
        name = state.line[aim][-1].card
        victims = [
            i
            for i, top in enumerate(tops(state))
            if i == aim or (top.up and top.card == name and top.seat != state.seat)
        ]
        eliminate(state, victims, log, ELIMINATION_PAYS if len(victims) > 1 else 0)


class Apothecary(Attack):
    """Eliminates any neighbour of one of your other cards."""

    def choices(self, state: State) -> Sequence[Target]:
        own = {i for i, stack in enumerate(state.line) if stack[-1].seat == state.seat and i != state.cursor}
        return targets(*[i for i in range(len(state.line)) if i - 1 in own or i + 1 in own])


class Felon(Ability[Move]):
    """Each of its two neighbours costs that neighbour's family 1, yours too."""

    concerns_neighbours = True

    def act(self, state: State, log: Log) -> None:
        if len(state.line) == 1:
            self.idle(state, log)
        for index in neighbours(state):
            victim = state.line[index][-1].seat
            amount = 1 if state.influence[victim] else 0
            state.influence[victim] -= amount
            log(Drained(state.seat, state.cursor + 1, actor(state).card, victim, index + 1, amount))


class Schemer(Ability[Move]):
    """Beside a slot of two cards or more, it is discarded. Otherwise gain 2."""

    concerns_neighbours = True

    def act(self, state: State, log: Log) -> None:
        if any(len(state.line[index]) > 1 for index in neighbours(state)):
            discard_actor(state, log, "schemer")
        else:
            gain(state, "schemer", 2, log)


class Impersonation(Attack):
    """Eliminates an adjacent card. Yours of that name, if out or set aside, replaces a rival's lone character."""

    def play(self, state: State, move: Target, log: Log) -> None:
        seat, stack = state.seat, state.line[move.slot - 1]
        card, is_right = stack[-1].card, move.slot - 1 > state.cursor
        eliminate(state, (move.slot - 1,), log)
        if len(stack) > 1 or stack[-1].seat == seat or card not in CHARACTERS:
            return
        was_aside = card in state.aside[seat]
        if was_aside:
            state.aside = tuple(_without(card, pile) if i == seat else pile for i, pile in enumerate(state.aside))
        elif card in state.out[seat]:
            state.out[seat] = _without(card, state.out[seat])
        else:
            if card != "twin":
                learn_not_aside(state, card)
            return
        index = state.cursor + is_right
        insert(state, index, Piece(card, seat, True, 0))
        log(Replaced(seat, index + 1, card, was_aside))


def _without(card: Card, pile: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(other for other in pile if other != card)


class Bribery(Ability[Target]):
    """A showing character that is alone in its slot joins your family."""

    step = "target"

    def choices(self, state: State) -> Sequence[Target]:
        return targets(*[i for i, stack in enumerate(state.line) if len(stack) == 1 and is_showing_character(stack[0])])

    def play(self, state: State, move: Target, log: Log) -> None:
        seat, piece = state.seat, state.line[move.slot - 1][-1]
        set_top(state, move.slot - 1, replace(piece, seat=seat, owner=None if piece.origin == seat else piece.origin))
        log(Bribed(seat, state.cursor + 1, piece.seat, move.slot, piece.card))


class Plotting(Ability[Activate | Cash]):
    """The Plot is discarded, then a showing character of yours acts. Each of its points may buy another activation.

    You take the points that you do not spend. `steps` comes back here after each activation.
    """

    step = "activate"

    def share(self, points: int) -> tuple[int, int]:
        return 0, 0

    def revealed(self, state: State, points: int, log: Log) -> None:
        discard_actor(state, log)
        state.plot, state.actor_gone = Plot(points, state.cursor), False

    def choices(self, state: State) -> Sequence[Activate | Cash]:
        assert state.plot
        own = [i for i, top in enumerate(tops(state)) if top.seat == state.seat and is_showing_character(top)]
        moves = [Activate(index + 1) for index in own]
        if not state.plot.started:
            return moves
        return [*moves, CASH] if moves and state.plot.points else ()

    def play(self, state: State, move: Activate | Cash, log: Log) -> Card | None:
        assert state.plot
        if isinstance(move, Cash):
            self.idle(state, log)
            return None
        cost = int(state.plot.started)
        state.plot = Plot(state.plot.points - cost, state.plot.resume, True)
        state.cursor, state.step, state.ability = move.slot - 1, "decide", None
        log(Activated(state.seat, move.slot, actor(state).card, cost, state.plot.points))
        return actor(state).card

    def idle(self, state: State, log: Log) -> None:
        """The Plot ends, and pays what is left."""
        assert state.plot
        plot, state.plot, state.actor_gone = state.plot, None, True
        state.influence[state.seat] += plot.points
        if plot.points or not plot.started:
            log(Collected(state.seat, "plot", plot.points, "unspent" if plot.started else "unused"))
