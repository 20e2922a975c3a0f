"""The `hard` bot: playouts to the end of the turn in determinized states, shared out by successive halving."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice, repeat
from math import ceil, log2, sqrt
from random import Random
from statistics import fmean

from msgspec.structs import replace

from drapeau.bots.beliefs import Beliefs, counted_odds, from_layouts, recall
from drapeau.bots.heuristics import stake
from drapeau.bots.policy import LOOSE, bluffs, choose, normal, policy_scores, softmax_choice
from drapeau.bots.profile import Odds, profile_of
from drapeau.bots.value_net import ValueNet
from drapeau.duel import order_of
from drapeau.events import Completed, Event, Log, Looked, TreasureMoved, ignore, redact
from drapeau.legality import cards_on_offer, legal_moves
from drapeau.memory import guess_layouts, likeliest
from drapeau.moves import Move
from drapeau.preview import masked_state
from drapeau.rules import apply, to_act
from drapeau.sampling import deals
from drapeau.state import Laid, State, Step, added, copy, current_duel, without
from drapeau.strength import stances
from drapeau.views import View


class Rivals:
    """The opponent model: what the others believe, and which cards they would have laid face down."""

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        table = view.table
        self._view, self._profile = view, profile_of(table.deck)
        self._odds = Odds(self._profile, [*table.discard, *[card for ship in table.ships for card in ship.permanents]])
        told = [event for event in events if type(event) in (TreasureMoved, Looked, Completed)]
        self._told = [[redact(event, seat) for event in told] for seat in range(len(table.ships))]
        self._beliefs: dict[tuple[int, tuple[str, ...]], Beliefs] = {}

    def beliefs(self, seat: int, hold: tuple[str, ...]) -> Beliefs:
        """What a rival makes of the table, from a hold dealt to them and the events that both pirates saw."""
        if (seat, hold) not in self._beliefs:
            view = replace(self._view, seat=seat, hold=hold, looking_at=())
            self._beliefs[seat, hold] = recall(view, self._told[seat], self._profile, self._odds)
        return self._beliefs[seat, hold]

    def arm(self, state: State, rng: Random) -> None:
        """Their face-down cards were chosen, and are not any cards of a hand dealt at random."""
        me = self._view.seat
        if state.duel and not state.duel.decided:
            seat = state.duel.attacker + state.duel.defender - me
            if state.laid[seat]:
                self._commit_again(state, seat, rng)
        for stance in stances(state.boarding) if state.boarding else ():
            laid = state.laid[stance.seat]
            down = [each.card for each in laid if not each.up]
            if down and stance.seat != me:
                cards = sorted(
                    [*state.hands[stance.seat], *down], key=self._profile.boarding_values(stance)[0].__getitem__
                )
                state.laid[stance.seat] = tuple([each if each.up else Laid(cards.pop()) for each in laid])
                state.hands[stance.seat] = tuple(sorted(cards))

    def _commit_again(self, state: State, seat: int, rng: Random) -> None:
        state.hands[seat], state.laid[seat] = added(state.hands[seat], state.laid[seat][0].card), ()
        asked = replace(state, step="commit", seat=seat)
        card = choose(asked, legal_moves(asked), self.beliefs(seat, state.holds[seat]), rng).card
        state.hands[seat], state.laid[seat] = without(state.hands[seat], card), (Laid(card),)


LAYOUTS = 80
"""Guesses at where the Treasure cards lie, at most."""
_TRACKING = 600_000
"""Events times Treasure cards times layouts, at most: a long game or a vast deck gets fewer layouts."""
_CALL_EFFORT = 15
"""Of one deal that is not played out."""


class Trials:
    """Plays the moves of one decision in deals that fit what the seat has seen, and adds up its chances.

    Effort is counted in about the work of one simulated move.
    """

    def __init__(self, view: View, events: Sequence[Event], rng: Random, layouts: int = LAYOUTS) -> None:
        table, profile = view.table, profile_of(view.table.deck)
        size = (table.turns * 12 + 1) * 4 * table.deck.treasures_in_play[len(table.ships)]
        count = max(2, min(layouts, _TRACKING // size))
        guesses = likeliest(guess_layouts(view, events, rng, count), events, count, rng)
        self.beliefs = from_layouts(guesses, profile, counted_odds(view, profile), view.seat)
        self._states, self._rivals = deals(view, events, guesses, rng, profile.kept), Rivals(view, events)
        self._seat, self._rng, self._value_net = view.seat, rng, ValueNet(profile)
        self._layouts, self._later = guesses, {view.hold: self.beliefs}

    def deal(self, moves: Sequence[Move], logs: Sequence[Log] = ()) -> tuple[State, list[State], float]:
        """A fresh deal, the state at the end of the turn after each move with the same luck, and the effort spent.

        `logs`, one for each move, hear the events of its playout.
        """
        start, rng, ends = next(self._states), self._rng, []
        self._rivals.arm(start, rng)
        beliefs_of = partial(self._beliefs_in, start)
        luck, spent = [rng.random() for _ in range(8)], 4 + len(start.adventure_pile) / 100
        for move, log in zip(moves, logs or repeat(ignore), strict=False):
            ends.append(state := copy(start))
            apply(state, move, log)
            spent += 1.5 * len(state.pirates) + finish_turn(state, start.turns, beliefs_of, iter(luck), rng, log)
        return start, ends, spent

    def judge(self, end: State) -> float:
        """This seat's chance of winning, at the end of a turn."""
        return self._value_net.chances(end)[self._seat]

    def run(self, chances: Mapping[Move, list[float]], effort: float, should_stop: Callable[[], bool]) -> None:
        """Add to each move's chances by trying all in the same deals, once at least and until the effort is spent."""
        while True:
            _, ends, spent = self.deal(list(chances))
            for each, end in zip(chances.values(), ends, strict=True):
                each.append(self.judge(end))
            if (effort := effort - spent) <= 0 or should_stop():
                return

    def call(self, effort: float) -> Move:
        """The call that is right in more deals. The value network has no say: its errors would throw some duels."""
        higher = self._rng.random() - 0.5
        for state in islice(self._states, ceil(effort / _CALL_EFFORT)):
            self._rivals.arm(state, self._rng)
            duel = current_duel(state)
            cards = state.laid[duel.attacker][0].card, state.laid[duel.defender][0].card
            higher += order_of(state, duel.attacker, duel.defender, cards)
        return Move("call true" if (higher > 0) == duel.claims_higher else "call false")

    def _beliefs_in(self, start: State, state: State) -> Beliefs:
        """That of the seat to act in a playout, with what it has learnt there if that sways its choice."""
        seat, hold = state.seat, state.holds[state.seat]
        if seat != self._seat and state.step == "give":
            return _all_seeing(state, self.beliefs.odds)
        if seat != self._seat:
            return self._rivals.beliefs(seat, start.holds[seat])
        if state.step != "act":
            return self.beliefs
        if hold not in self._later:
            layouts = [
                [hold if at == seat else tuple([c for c in cards if c not in hold]) for at, cards in enumerate(layout)]
                for layout in self._layouts[: LAYOUTS // 4]
            ]
            self._later[hold] = from_layouts(layouts, self.beliefs.profile, self.beliefs.odds, seat)
        return self._later[hold]


def _all_seeing(state: State, odds: Odds) -> Beliefs:
    return from_layouts([[*state.holds, state.island, state.treasure_pile]], profile_of(state.deck), odds, None)


def finish_turn(
    state: State,
    turn: int,
    beliefs_of: Callable[[State], Beliefs],
    luck: Iterator[float],
    rng: Random,
    log: Log = ignore,
) -> float:
    """Play by the policy to the end of a turn; returns the effort that it took."""
    effort = 0.0
    while state.turns == turn and (actor := to_act(state)) is not None:
        if actor == "chance":
            cards = cards_on_offer(state)
            move = Move("luck", cards[int(next(luck, rng.random()) * len(cards))])
            effort += 0.3
        else:
            moves = legal_moves(state)
            move = choose(state, moves, beliefs_of(state), rng)
            effort += 0.5 + len(moves) * (0.8 if state.step in ("act", "rally") else 0.3)
        apply(state, move, log)
    return effort


EFFORT: dict[Step, int] = {
    "draw": 4500,
    "act": 8500,
    "take": 1000,
    "give": 400,
    "jettison": 800,
    "commit": 3000,
    "call": 3000,
    "flight": 2000,
    "rally": 2500,
    "muster": 600,
    "combat": 500,
    "loot": 800,
    "guard": 800,
}
"""It is all spent however many moves there are, so the time tells no secret. Any other step is left to `normal`."""
CANDIDATES = 16
_TRUST: Mapping[Step, float] = {"commit": 1.0, "flight": 0.5, "muster": 0.2, "combat": 0.2}
_USUAL_TRUST = 2.0
"""What a unit of the policy's scores is taken for, in errors of the trials: the less they tell, the more it counts."""
_BLIND = 0.003
_FOREIGN = 0.035
"""The value network's own error: on a deck that it learnt, where it misses only a look's worth, and on any other."""


def hard(view: View, events: Sequence[Event], rng: Random, should_stop: Callable[[], bool] = lambda: False) -> Move:
    """Works out where the cards probably are, and searches until `should_stop` at the latest, unless it bluffs."""
    state, step = masked_state(view), view.table.step
    effort = EFFORT.get(step)
    if effort is None:
        return normal(view, events, rng)
    trials = Trials(view, events, rng, LAYOUTS if effort > 1000 else LAYOUTS // 2)
    if step == "call":
        return trials.call(effort)
    scores, beliefs = policy_scores(state, view.legal, trials.beliefs), trials.beliefs
    if bluffs(state, rng):
        return view.legal[softmax_choice(state, scores, beliefs, LOOSE * stake(state, beliefs), rng)]
    priors, blind = dict(zip(view.legal, scores, strict=True)), _BLIND if beliefs.profile.learnt else _FOREIGN
    chances: dict[Move, list[float]] = {move: [] for move in sorted(priors, key=lambda m: -priors[m])[:CANDIDATES]}
    rounds = max(1, ceil(log2(len(chances))))
    for _ in range(rounds):
        trials.run(chances, effort / rounds, should_stop)
        trust = _TRUST.get(step, _USUAL_TRUST) * (_error(list(chances.values())) + blind)
        merits = {move: fmean(each) + trust * priors[move] for move, each in chances.items()}
        chances = {move: chances[move] for move in sorted(merits, key=lambda m: -merits[m])[: ceil(len(merits) / 2)]}
    return next(iter(chances))


def _error(chances: Sequence[Sequence[float]]) -> float:
    """The standard error of a move's mean, leaving out the luck that all the moves of a deal shared."""
    usual = list(map(fmean, zip(*chances, strict=True)))
    gaps = [[chance - shared for chance, shared in zip(each, usual, strict=True)] for each in chances]
    spread = fmean([fmean([gap * gap for gap in each]) - fmean(each) ** 2 for each in gaps])
    return sqrt(max(0.0, spread) / len(usual))
