"""Drapeau Noir as a review needs it: this module fits the judge protocol. It knows no card, so it suits any deck."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import islice, takewhile
from math import ceil
from random import Random
from statistics import fmean
from typing import Any, Final, TypeAlias

from msgspec.structs import replace

from drapeau import events as ev
from drapeau.bots.beliefs import Beliefs, from_layouts
from drapeau.bots.profile import Odds, profile_of
from drapeau.bots.search import Trials, finish_turn
from drapeau.bots.value_net import ValueNet
from drapeau.cards import PARTS, most_parts, treasure_of
from drapeau.moves import Move
from drapeau.state import State, copy, without
from drapeau.views import View

Facts: TypeAlias = dict[tuple[Any, ...], tuple[float, float]]
"""Their worth is about the points of chance of winning that they give."""
_Found: TypeAlias = Iterator[tuple[tuple[Any, ...], float]]

SHARPNESS: Final = 1.12
"""The value network learnt from games with slips, so it underrates a leader who makes none."""
HORIZON: Final = 0
AMOUNTS: Final = ("draws",)
KINDS: Final = (
    "blocked", "draws", "looks", "flag", "stalls", "duel-won", "duel-lost", "boarding-won", "boarding-lost",
    "card-spared-boarding-won", "card-spared-boarding-lost", "strips", "stripped", "fits",
    "gains-dug", "gains-ashore", "gains-loot",
    "gains-card", "gains-from", "gains-parts", "gains-all", "loses", "loses-to", "rest-ashore", "rest-buried",
    "rival-loses", "rival-collects", "rival-near", "rival-ashore", "card-picked", "card-kept",
    "wins", "beaten",
)  # fmt: skip
UNSURE: Final = ("duel", "boarding", "card-spared", "blocked", "beaten", "gains-from", "loses-to")
_STAKES: Final = ("wins", "beaten", "gains-all", "gains-from", "loses-to")
_BOARDING: Final = (*_STAKES, "boarding", "card", "loses", "strip", "fits", "draws", "rival-loses", "rival-collects")
_HOLD: Final = ("wins", "beaten", "gains-all", "gains-parts", "loses", "rest", "rival")
_RELEVANT: Final[dict[str, tuple[str, ...]]] = {
    "draw": ("wins", "beaten", "draws", "gains"),
    "commit": (*_STAKES, "duel", "flag", "card-kept"),
    **dict.fromkeys(("claim", "call"), (*_STAKES, "duel", "flag")),
    **dict.fromkeys(("flight", "rally", "muster", "combat"), _BOARDING),
    **dict.fromkeys(("take", "give", "jettison"), _HOLD),
}
"""How the kinds start that bear on a step. Any other step may be told by all but `rest`."""
_PLAYOUTS: Final = 16
_SHUFFLED: Final = 3
_LAYOUTS: Final = 40
_REMEMBERED: Final = 300
"""Events. What came before them is forgotten, so that a trial costs no more in a very long game."""
_PART: Final = (0, 2, 6, 14, 22)
"""The worth of the first, second, third and last part of a treasure."""


def trials(
    view: View, events: Sequence[ev.Event], rng: Random
) -> Callable[[Sequence[Move]], list[tuple[tuple[float, float, float], Callable[[], Facts]]]]:
    """Each move is played to the end of the turn."""
    turns = (at for at in range(len(events) - _REMEMBERED, 0, -1) if isinstance(events[at], ev.TurnBegan))
    deals = Trials(view, events[next(turns, 0) :], rng, _LAYOUTS)

    def trial(moves: Sequence[Move]) -> list[tuple[tuple[float, float, float], Callable[[], Facts]]]:
        told: list[list[ev.Event]] = [[] for _ in moves]
        start, ends, _ = deals.deal(moves, [each.append for each in told])
        return [
            ((deals.judge(end), *_standing(end, view.seat)), partial(_facts, view, start, each, end, deals.judge))
            for each, end in zip(told, ends, strict=True)
        ]

    return trial


def subjects(view: View, move: Move) -> list[str | int]:
    card = treasure_of(move.card) if move.card in (*view.hold, *view.looking_at) else move.card
    return [each for each in (card, move.permanent, move.seat) if each is not None and each != ""]


def is_relevant(view: View, move: Move, other: Move, fact: tuple[Any, ...], happens: bool) -> bool:
    """That a card is spent by playing it goes without saying; that it is kept matters if the other move spends it."""
    kind, step = str(fact[0]), view.table.step
    if not (kind.startswith(_RELEVANT[step]) if step in _RELEVANT else not kind.startswith("rest")):
        return False
    if kind.startswith(("card-kept", "card-spared")):
        is_spared = fact[1] == other.card != move.card
        return happens and is_spared and (kind == "card-kept" or move.verb in ("ready", "keep"))
    return happens or kind not in ("draws", "fits", "card-picked", "gains-dug", "gains-ashore")


def outcome(view: View, move: Move, events: Sequence[ev.Event]) -> tuple[int, int | None, int | None] | None:
    """The end of the next fight of that turn. A final duel that is tied goes to the defender."""
    for index, event in enumerate(takewhile(lambda event: not isinstance(event, ev.TurnBegan), events)):
        if isinstance(event, ev.DuelEnded):
            winner = event.defender if event.final and event.winner is None else event.winner
            return index, winner, None if winner is None else event.attacker + event.defender - winner
        if isinstance(event, ev.BoardingEnded):
            return index, event.captain, event.loser
    return None


def chances(state: State, rng: Random, effort: float) -> list[float]:
    """In the middle of a turn, it is played out first."""
    value_net = ValueNet(profile_of(state.deck))
    if state.step in ("draw", "over"):
        return value_net.chances(state)
    ends = [_played_out(state, rng) for _ in range(ceil(_PLAYOUTS * effort))]
    return [fmean(each) for each in zip(*map(value_net.chances, ends), strict=True)]


def bluffs(events: Sequence[ev.Event]) -> Iterator[tuple[int, int, int, int, int]]:
    """The duels that a defender won with a lie that was believed, or with a reversal."""
    laid, is_believed = 0, False
    for index, event in enumerate(events):
        if isinstance(event, ev.Committed):
            laid = index
        elif isinstance(event, ev.Called):
            is_believed = event.true
        elif isinstance(event, ev.DuelEnded) and event.reason == "wrong-call" and (is_believed or event.reversed_by):
            yield event.defender, event.attacker, laid, laid, index


def _played_out(state: State, rng: Random) -> State:
    """Each playout has suspicions of its own, or one wrong guess would sway them all."""
    end, beliefs = copy(state), cache(partial(_suspicions, state, rng=rng))
    finish_turn(end, state.turns, lambda now: beliefs(now.seat), iter(()), rng)
    return end


def _suspicions(state: State, seat: int, rng: Random) -> Beliefs:
    """The true layout among shuffled ones. Pirates who saw every hold would stop a leader too often."""
    profile, places = profile_of(state.deck), [*state.holds, state.island, state.treasure_pile]
    unseen, layouts = [card for at, cards in enumerate(places) if at != seat for card in cards], [places]
    for _ in range(_SHUFFLED):
        cards = iter(rng.sample(unseen, len(unseen)))
        layouts.append([each if at == seat else tuple(islice(cards, len(each))) for at, each in enumerate(places)])
    return from_layouts(layouts, profile, Odds(profile), seat)


def _standing(end: State, seat: int) -> tuple[int, int]:
    parts = [most_parts(hold) for hold in end.holds]
    return -sum(each > parts[seat] for each in parts), parts[seat]


def _facts(view: View, start: State, events: list[ev.Event], end: State, judge: Callable[[State], float]) -> Facts:
    seat = view.seat
    found = [*_deeds(seat, start, events, end), *_treasures(view, start, end), *_rivals(seat, start, end)]
    if end.step != "over":
        result = next((str(fact[0]) for fact, _ in found if fact[0] in ("boarding-won", "boarding-lost")), "")
        found += _hand(view, end, judge, result)
    facts: Facts = {fact: (1, worth) for fact, worth in found}
    if drawn := sum(isinstance(event, ev.Drew) and event.seat == seat for event in events):
        facts["draws",] = drawn, drawn * 6 / (2 + len(view.hand))
    return facts


def _deeds(me: int, start: State, events: Iterable[ev.Event], end: State) -> _Found:
    before, after, fight = _sets(start.holds[me]), _sets(end.holds[me]), start.boarding
    side = fight.side_of(me) if fight and me in (fight.attacker, fight.defender, *dict(fight.allies)) else None
    for event in events:
        match event:
            case ev.Won():
                yield (("wins",), 60) if event.seat == me else (("beaten", event.seat), -45)
            case ev.Completed() if event.seat == me and event.treasure in before:
                yield ("gains-all", event.treasure), _PART[PARTS]
            case ev.DuelEnded(winner=int(winner)) if me in (event.attacker, event.defender):
                foe, stake = event.attacker + event.defender - me, 20 if event.final else 7
                yield (("duel-won", foe), stake) if winner == me else (("duel-lost", foe), -stake)
            case ev.BoardingBegan():
                side = "attack" if event.attacker == me else "defence" if event.defender == me else None
            case ev.Rallied() if event.seat == me:
                side = event.side
            case ev.BoardingEnded() if side == event.winner:
                yield ("boarding-won", event.loser), 6
            case ev.BoardingEnded() if side:
                yield ("boarding-lost", event.captain), -8 if event.loser == me else -2
            case ev.TreasureMoved(card=str(card), destination=place) if event.source == me:
                if after[treasure := treasure_of(card)] < before[treasure]:
                    fact = ("loses-to", treasure, place) if isinstance(place, int) else ("loses", treasure)
                    yield fact, -_PART[before[treasure]]
            case ev.TreasureMoved(card=str(card), source=int(source)) if event.destination == me:
                if after[treasure := treasure_of(card)] > before[treasure] > 0:
                    yield ("gains-from", treasure, source), 1.1 * _PART[after[treasure]]
                yield ("gains-loot", source), 1
            case ev.TreasureMoved(source=place) if event.destination == me:
                yield ("gains-ashore" if place == "island" else "gains-dug",), 0.5
            case ev.PermanentLost() if event.card in start.permanents[event.owner]:
                yield (("stripped", event.card), -4) if event.owner == me else (("strips", event.owner, event.card), 2)
            case ev.FlagMoved(seized=True) if event.destination == me:
                yield ("flag",), _PART[most_parts(end.holds[me])] / 2
            case ev.Guarded() if event.seat != me == start.turn:
                yield ("blocked", event.seat, event.source), -6
            case ev.Stalled() if event.seat != me:
                yield ("stalls", event.seat), 2
            case ev.Looked(place=int(owner)) if event.seat == me != owner:
                yield ("looks", owner), 0.3
    in_sight = {*start.hands[me], *(card for ship in start.permanents for card in ship)}
    for card in Counter(end.permanents[me]) - Counter(start.permanents[me]):
        if card in in_sight:
            yield ("fits", card), 4


def _treasures(view: View, start: State, end: State) -> _Found:
    """Only a treasure that the decider holds or is looking at is named."""
    before, after, ashore = _sets(start.holds[view.seat]), _sets(end.holds[view.seat]), _sets(end.island)
    if after.total() > before.total():
        yield ("gains-card",), _PART[1]
    for treasure in _sets(view.hold + view.looking_at):
        count = after[treasure]
        for reached in range(max(before[treasure], 1) + 1, min(count, PARTS - 1) + 1):
            yield ("gains-parts", treasure, str(reached)), _PART[reached]
        if count and ashore[treasure]:
            yield ("rest-ashore", treasure), min(ashore[treasure], 2) * _PART[min(count + 1, PARTS)] / 3
        if count and any(treasure_of(card) == treasure for card in end.treasure_pile):
            yield ("rest-buried", treasure), _PART[count] / 4


def _rivals(me: int, start: State, end: State) -> _Found:
    for seat, hold in enumerate(end.holds):
        if seat == me:
            continue
        before, after = most_parts(start.holds[seat]), most_parts(hold)
        if after > max(before, 1):
            yield ("rival-collects", seat), -_PART[after] / 2
        elif before > max(after, 1):
            yield ("rival-loses", seat), _PART[before] / 2
        if after >= PARTS - 1:
            yield ("rival-near", seat), -5
        if after > 1 and _sets(hold).most_common(1)[0][0] in _sets(end.island):
            yield ("rival-ashore", seat), -_PART[after] / 4


def _hand(view: View, end: State, judge: Callable[[State], float], boarding: str) -> _Found:
    """The cards kept and picked. The value network says what each is worth, from the state without it."""
    seat, chance, held = view.seat, judge(end), Counter(view.hand + view.laid)
    offered = view.seen_hand + view.table.discard if view.table.step in ("pick-card", "salvage") else ()
    scale = 30 if view.table.step == "act" else 100  # What an action does explains more than what it costs.
    for card in dict.fromkeys([*held, *offered]):
        if end.hands[seat].count(card) < max(held[card], 1):
            continue
        hands = [without(hand, card) if at == seat else hand for at, hand in enumerate(end.hands)]
        change = scale * (chance - judge(replace(end, hands=hands)))
        yield ("card-kept" if card in held else "card-picked", card), max(change, 0.1)
        if boarding and (card in view.laid or (view.table.step == "muster" and card in held)):
            yield (f"card-spared-{boarding}", card), 1.2 * max(change, 0.1)


def _sets(cards: Iterable[str]) -> Counter[str]:
    return Counter(map(treasure_of, cards))
