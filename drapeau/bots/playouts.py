"""Estimates of the chance of winning: a move is played out to the end of its turn, in many deals, and judged there."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from random import Random

from drapeau.bots.habits import choose
from drapeau.bots.odds import Odds
from drapeau.bots.profile import profile_of
from drapeau.bots.prospects import Prospects
from drapeau.bots.reading import Reading, counted_odds, from_layouts
from drapeau.bots.rivals import Rivals
from drapeau.events import Event, ignore
from drapeau.legality import cards_on_offer, legal_moves
from drapeau.moves import Move
from drapeau.rules import apply, to_act
from drapeau.sampling import deals
from drapeau.state import State, copy
from drapeau.treasure_tracking import guess_layouts, likeliest
from drapeau.views import View

LAYOUTS = 80
"""Guesses at where the Treasure cards lie, at most."""
_TRACKING = 600_000
"""Events times Treasure cards times layouts, at most: a long game or a vast deck gets fewer layouts."""


class Trials:
    """Plays the moves of one decision in deals that fit what the seat has seen, and adds up its chances.

    Effort is counted in about the work of one simulated move.
    """

    def __init__(self, view: View, events: Sequence[Event], rng: Random, layouts: int = LAYOUTS) -> None:
        table, profile = view.table, profile_of(view.table.deck)
        size = (table.turns * 12 + 1) * 4 * table.deck.treasures_in_play[len(table.ships)]
        count = max(2, min(layouts, _TRACKING // size))
        guesses = likeliest(guess_layouts(view, events, rng, count), events, count, rng)
        self.reading = from_layouts(guesses, profile, counted_odds(view, profile), view.seat)
        self._states, self._rivals = deals(view, events, guesses, rng, profile.kept), Rivals(view, events)
        self._seat, self._rng, self._prospects = view.seat, rng, Prospects(profile)
        self._layouts, self._later = guesses, {view.hold: self.reading}

    def deal(self, moves: Sequence[Move]) -> tuple[State, list[State], float]:
        """A fresh deal, the state at the end of the turn after each move with the same luck, and the effort spent."""
        start, rng, ends = next(self._states), self._rng, []
        self._rivals.arm(start, rng)
        reading_of = partial(self._reading, start)
        luck, spent = [rng.random() for _ in range(8)], 4 + len(start.adventure_pile) / 100
        for move in moves:
            ends.append(state := copy(start))
            apply(state, move, ignore)
            spent += 1.5 * len(state.pirates) + _finish_turn(state, start.turns, reading_of, iter(luck), rng)
        return start, ends, spent

    def judge(self, end: State) -> float:
        """This seat's chance of winning, at the end of a turn."""
        return self._prospects.chances(end)[self._seat]

    def run(self, chances: Mapping[Move, list[float]], effort: float) -> None:
        """Add to each move's chances by trying all in the same deals, once at least and until the effort is spent."""
        while True:
            _, ends, spent = self.deal(list(chances))
            for each, end in zip(chances.values(), ends, strict=True):
                each.append(self.judge(end))
            if (effort := effort - spent) <= 0:
                return

    def _reading(self, start: State, state: State) -> Reading:
        """That of the seat to act in a playout, with what it has learnt there if that sways its choice."""
        seat, hold = state.seat, state.holds[state.seat]
        if seat != self._seat and state.step == "give":
            return _all_seeing(state, self.reading.odds)
        if seat != self._seat:
            return self._rivals.reading(seat, start.holds[seat])
        if state.step != "act":
            return self.reading
        if hold not in self._later:
            layouts = [
                [hold if at == seat else tuple([c for c in cards if c not in hold]) for at, cards in enumerate(layout)]
                for layout in self._layouts[: LAYOUTS // 4]
            ]
            self._later[hold] = from_layouts(layouts, self.reading.profile, self.reading.odds, seat)
        return self._later[hold]


def seat_chances(state: State, rng: Random, playouts: int = 12) -> list[float]:
    """Each seat's chance of winning, with all the cards known. In the middle of a turn, it is played out first."""
    profile = profile_of(state.deck)
    prospects = Prospects(profile)
    if state.step in ("draw", "over"):
        return prospects.chances(state)
    reading = _all_seeing(state, Odds(profile))
    ends = [copy(state) for _ in range(playouts)]
    for end in ends:
        _finish_turn(end, state.turns, lambda _: reading, iter(()), rng)
    return [sum(chances) / playouts for chances in zip(*map(prospects.chances, ends), strict=True)]


def _all_seeing(state: State, odds: Odds) -> Reading:
    return from_layouts([[*state.holds, state.island, state.treasure_pile]], profile_of(state.deck), odds, None)


def _finish_turn(
    state: State, turn: int, reading_of: Callable[[State], Reading], luck: Iterator[float], rng: Random
) -> float:
    """Play by rules of thumb to the end of a turn; returns the effort that it took."""
    effort = 0.0
    while state.turns == turn and (actor := to_act(state)) is not None:
        if actor == "chance":
            cards = cards_on_offer(state)
            move = Move("luck", cards[int(next(luck, rng.random()) * len(cards))])
            effort += 0.3
        else:
            moves = legal_moves(state)
            move = choose(state, moves, reading_of(state), rng)
            effort += 0.5 + len(moves) * (0.8 if state.step in ("act", "rally") else 0.3)
        apply(state, move, ignore)
    return effort
