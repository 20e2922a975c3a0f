"""Estimates of the chance of winning: a move is played out to the end of its turn, in many deals, and judged there."""

from collections.abc import Iterator, Sequence
from random import Random

from drapeau.bots.habits import choose
from drapeau.bots.odds import Odds
from drapeau.bots.profile import Profile, profile_of
from drapeau.bots.prospects import Prospects
from drapeau.bots.reading import Reading, counted_odds, from_layouts
from drapeau.events import Event, ignore
from drapeau.legality import cards_on_offer, legal_moves
from drapeau.moves import Move
from drapeau.rules import apply, to_act
from drapeau.sampling import deals
from drapeau.state import Laid, State, copy
from drapeau.strength import stances
from drapeau.treasure_tracking import guess_layouts
from drapeau.views import View

LAYOUTS = 40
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
        guesses = guess_layouts(view, events, rng, max(2, min(layouts, _TRACKING // size)))
        self.reading = from_layouts(guesses, profile, counted_odds(view, profile), view.seat)
        self._states, self._rng, self._prospects = deals(view, events, guesses, rng), rng, Prospects(profile)
        self._seat = view.seat
        self._sums: dict[Move, float] = {}
        self._counts: dict[Move, int] = {}

    def deal(self, moves: Sequence[Move]) -> tuple[State, list[State], float]:
        """A fresh deal, the state at the end of the turn after each move with the same luck, and the effort spent."""
        start, rng, ends = next(self._states), self._rng, []
        _arm_rivals(start, self._seat, self.reading.profile)
        luck, spent = [rng.random() for _ in range(8)], 4 + len(start.adventure_pile) / 100
        for move in moves:
            ends.append(state := copy(start))
            apply(state, move, ignore)
            spent += 1.5 * len(state.pirates) + _finish_turn(state, start.turns, self.reading, iter(luck), rng)
        return start, ends, spent

    def judge(self, end: State) -> float:
        """This seat's chance of winning, at the end of a turn."""
        return self._prospects.chances(end)[self._seat]

    def run(self, moves: Sequence[Move], effort: float) -> None:
        """Try each move in the same deals, once at least and until the effort is spent."""
        while True:
            _, ends, spent = self.deal(moves)
            for move, end in zip(moves, ends, strict=True):
                self._sums[move] = self._sums.get(move, 0.0) + self.judge(end)
                self._counts[move] = self._counts.get(move, 0) + 1
            if (effort := effort - spent) <= 0:
                return

    def chance(self, move: Move) -> float:
        """The mean of the trials of a move so far."""
        return self._sums[move] / self._counts[move]


def seat_chances(state: State, rng: Random, playouts: int = 12) -> list[float]:
    """Each seat's chance of winning, with all the cards known. In the middle of a turn, it is played out first."""
    profile = profile_of(state.deck)
    prospects = Prospects(profile)
    if state.step in ("draw", "over"):
        return prospects.chances(state)
    reading = from_layouts([[*state.holds, state.island, state.treasure_pile]], profile, Odds(profile), None)
    ends = [copy(state) for _ in range(playouts)]
    for end in ends:
        _finish_turn(end, state.turns, reading, iter(()), rng)
    return [sum(chances) / playouts for chances in zip(*map(prospects.chances, ends), strict=True)]


def _finish_turn(state: State, turn: int, reading: Reading, luck: Iterator[float], rng: Random) -> float:
    """Play by rules of thumb to the end of a turn; returns the effort that it took."""
    effort = 0.0
    while state.turns == turn and (actor := to_act(state)) is not None:
        if actor == "chance":
            cards = cards_on_offer(state)
            move = Move("luck", cards[int(next(luck, rng.random()) * len(cards))])
            effort += 0.3
        else:
            moves = legal_moves(state)
            move = choose(state, moves, reading, rng)
            effort += 0.5 + len(moves) * (0.8 if state.step in ("act", "rally") else 0.3)
        apply(state, move, ignore)
    return effort


def _arm_rivals(state: State, seat: int, profile: Profile) -> None:
    """In a boarding, the others have committed their best cards, and not any cards of a hand dealt at random."""
    for stance in stances(state.boarding) if state.boarding else ():
        laid = state.laid[stance.seat]
        down = [each.card for each in laid if not each.up]
        if down and stance.seat != seat:
            cards = sorted([*state.hands[stance.seat], *down], key=profile.punches(stance)[0].__getitem__)
            state.laid[stance.seat] = tuple([each if each.up else Laid(cards.pop()) for each in laid])
            state.hands[stance.seat] = tuple(sorted(cards))
