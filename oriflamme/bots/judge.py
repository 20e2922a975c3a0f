"""Oriflamme as a review needs it: this module fits the judge protocol."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any, Final, TypeAlias

from oriflamme import events as ev
from oriflamme.bots.playouts import Beliefs, World, forecast, seat_chances, win_shares
from oriflamme.bots.weights import learnt
from oriflamme.cards import ROUNDS, SNARES, Card
from oriflamme.moves import Move, Place, Reveal, Swap, Target, Wait
from oriflamme.rules import apply, winners
from oriflamme.score import changes
from oriflamme.state import State, copy
from oriflamme.views import View

Facts: TypeAlias = dict[tuple[Any, ...], tuple[float, float]]
"""Their worth is in Influence."""
Playout: TypeAlias = tuple[tuple[float, float, float], Callable[[], Facts]]
Reference: TypeAlias = tuple[int, Card | None, int]
"""A card as the decider knows it: its family, its name unless that is hidden, and its slot, or 0 out of the Line."""

SHARPNESS: Final = 0.85
"""Real games turn round more often than playouts do, so a clear leader's chance is tempered."""
HORIZON: Final = 1
AMOUNTS: Final = ("robs", "robbed", "wasted", "earns", "rival-earns", "total", "total-rival")
KINDS: Final = (
    "strikes", "strikes-later", "strikes-any", "own", "itself", "snares", "snares-later", "snared", "unpaid", "bribed",
    "falls", "falls-hidden", "falls-to", "falls-any", *AMOUNTS,
)  # fmt: skip
UNSURE: Final = ("falls", "snare", "bribed", "unpaid", "strikes-later")
_EFFORT: Final = 3000
_SPRUNG: Final[dict[type, Card]] = {ev.Ambushed: "ambush", ev.Trapped: "trap", ev.Extorted: "extortion"}


def trials(view: View, events: Sequence[ev.Event], rng: Random) -> Callable[[Sequence[Move]], list[Playout]]:
    """Each move is played to the end of the next round, and to the end of the game if its facts are asked for."""
    model = learnt()
    beliefs = Beliefs(view, events, model)

    def trial(moves: Sequence[Move]) -> list[Playout]:
        start, careless = beliefs.deal(rng)
        world, playouts = World(careless, model, rng), list[Playout]()
        for move in moves:
            state, soon = copy(start), list[ev.Event]()
            apply(state, move, soon.append)
            world.play(state, start.round + HORIZON, soon.append)
            playouts.append((_standing(state, view.seat), partial(_facts, view, move, start, soon, state, world)))
        return playouts

    return trial


def subjects(view: View, move: Move) -> list[Reference]:
    """The card that is placed or acts comes first."""
    slots = [view.table.slot, getattr(move, "where", None), getattr(move, "slot", None)]
    tops = [(view.line[slot - 1][-1], slot) for slot in slots if isinstance(slot, int)]
    from_hand: list[Reference] = [(view.seat, move.card, 0)] if isinstance(move, Place | Swap) else []
    return from_hand + [(top.seat, top.card, slot) for top, slot in tops]


def is_relevant(view: View, move: Move, other: Move, fact: tuple[Any, ...], happens: bool) -> bool:
    """That a card is not caught face down goes without saying once it is revealed."""
    return happens or not (fact[0] == "falls-hidden" and isinstance(move, Reveal))


def outcome(view: View, move: Move, events: Sequence[ev.Event]) -> tuple[int, int, int] | None:
    """The first blow given or taken by the card that it places, or leaves waiting."""
    own = {subject[:2] for subject in subjects(view, move)[:1] if isinstance(move, Place | Swap | Wait)}
    for index, event in enumerate(events):
        if isinstance(event, ev.Eliminated) and own & {(event.seat, event.card), (event.victim, event.victim_card)}:
            return (
                (index, event.victim, event.seat) if event.victim_card in SNARES else (index, event.seat, event.victim)
            )
    return None


def chances(state: State, rng: Random, effort: float) -> list[float]:
    return seat_chances(state, rng, round(_EFFORT * effort))


def bluffs(events: Sequence[ev.Event]) -> Iterator[tuple[int, int, int, int, int]]:
    """The snares that a rival walked into."""
    laid, began = {}, 0
    for index, event in enumerate(events):
        match event:
            case ev.Placed(card=card) | ev.Swapped(replacement=card):
                laid[event.seat, card] = index
            case ev.Eliminated():
                began = index - isinstance(events[index - 1], ev.Revealed)
            case ev.Ambushed() | ev.Trapped() | ev.Extorted() if event.attacker != event.seat:
                if (snare := (event.seat, _SPRUNG[type(event)])) in laid:
                    yield event.seat, event.attacker, laid[snare], began, index


def _standing(state: State, seat: int) -> tuple[float, float, float]:
    scores, won = forecast(state, learnt()), winners(state)
    odds = [each in won for each in range(len(scores))] if won else [s**SHARPNESS for s in win_shares(state, scores)]
    return odds[seat] / sum(odds), -sum(score > scores[seat] for score in scores), scores[seat]


def _facts(view: View, move: Move, start: State, soon: list[ev.Event], state: State, world: World) -> Facts:
    """Blows count up to the horizon, and Influence to the end of the game."""
    end, later = copy(state), list[ev.Event]()
    world.play(end, ROUNDS, later.append)
    tally = _Tally(view, start)
    for event in soon:
        tally.blow(event)
    if isinstance(move, Target):  # That it strikes its target goes without saying.
        tally.facts.pop(("strikes", *subjects(view, move)), None)
        tally.facts.pop(("strikes-any", subjects(view, move)[-1]), None)
    for event in soon + later:
        tally.payment(event)
    tally.ending(end)
    # A card that only some playouts bring in, by a bribe or from those set aside, would puzzle whoever read of it.
    strangers = {(view.seat, card, 0) for card in start.cards if card not in view.hand}
    return {fact: found for fact, found in tally.facts.items() if strangers.isdisjoint(fact)}


class _Tally:
    """The facts of one playout."""

    def __init__(self, view: View, start: State) -> None:
        self.facts: Facts = {}
        self._seat, self._is_last_round = view.seat, start.round == ROUNDS
        self._references = {
            (piece.seat, piece.card): (piece.seat, seen.card, slot)
            for slot, stacks in enumerate(zip(start.line, view.line, strict=True), 1)
            for piece, seen in zip(*stacks, strict=True)
        }
        shares = win_shares(start, forecast(start, learnt()))
        others = sum(shares) - shares[view.seat] or 1
        self._rivalry = [share / others for share in shares]
        """How much a rival's point matters: by their chance of being the one to beat."""
        self._attacker: Reference = (0, None, 0)

    def blow(self, event: ev.Event) -> None:
        me = self._seat
        match event:
            case ev.Eliminated():
                actor = self._attacker = self._card(event.seat, event.card)
                victim = self._card(event.victim, event.victim_card)
                if event.seat == event.victim == me:
                    self._happens(("itself", actor) if actor == victim else ("own", actor, victim), -5 - event.lost)
                elif event.victim == me and event.victim_card not in SNARES:
                    self._falls(victim, actor, event)
                elif event.victim != event.seat and event.victim_card not in SNARES:
                    worth = self._rivalry[event.victim] * (4 + event.lost)
                    if event.seat == me:
                        fact = ("strikes", actor, victim) if victim[2] else ("strikes-later", actor, event.victim)
                        self._happens(fact, 2 + worth)
                    if victim[2]:
                        self._happens(("strikes-any", victim), worth)
            case ev.Ambushed() | ev.Trapped() | ev.Extorted() if event.attacker != event.seat:
                snare = _SPRUNG[type(event)]
                if event.seat == me:
                    kind, caught = ("snares", self._attacker) if self._attacker[2] else ("snares-later", event.attacker)
                    self._happens((kind, self._card(me, snare), caught), 7)
                elif event.attacker == me:
                    self._happens(("snared", self._attacker, (event.seat, snare, 0)), -7)
            case ev.Paid(ability="heir", card="heir", amount=0) if event.seat == me:
                self._happens(("unpaid", self._card(me, "heir")), -3)
            case ev.Bribed() if event.victim == me != event.seat:
                self._happens(("bribed", self._card(me, event.victim_card), event.seat), -6)

    def payment(self, event: ev.Event) -> None:
        for seat, term, card, amount in changes(event):
            if term != "lost" and seat == self._seat:
                self._add(("earns", self._card(seat, card)), amount, 1)
            elif term != "lost" and (earner := self._card(seat, card))[2]:
                self._add(("rival-earns", earner), amount, -self._rivalry[seat])
        if isinstance(event, ev.Stole | ev.Drained) and event.seat != event.victim:
            thief = self._card(event.seat, event.card)
            if event.victim == self._seat and thief[2]:
                self._add(("robbed", thief), event.amount, -1.2)
            elif event.seat == self._seat:
                self._add(("robs", thief, event.victim), event.amount, self._rivalry[event.victim])

    def ending(self, end: State) -> None:
        """The totals are worth little, so that they are told only when no card explains them."""
        for seat, influence in enumerate(end.influence):
            if seat == self._seat:
                self._add(("total", seat), influence, 0.2)
            else:
                self._add(("total-rival", seat), influence, -0.2 * self._rivalry[seat])
        for stack in end.line if self._is_last_round else ():
            if (top := stack[-1]).seat == self._seat and not top.up and top.card not in SNARES:
                self._add(("wasted", self._card(top.seat, top.card)), top.points, -0.7)

    def _falls(self, victim: Reference, actor: Reference, event: ev.Eliminated) -> None:
        """The more that a way of telling it says, the more it is worth. A card not yet placed goes by its player."""
        worth = -5 - event.lost
        self._happens(("falls-any", victim), 0.6 * worth)
        self._happens(("falls-to", victim, event.seat), 0.8 * worth)
        if actor[2]:
            self._happens(("falls", victim, actor), worth)
        if actor[2] and event.was_hidden:
            self._happens(("falls-hidden", victim, actor), 1.15 * worth)

    def _card(self, seat: int, card: Card) -> Reference:
        return self._references.get((seat, card), (seat, card if seat == self._seat else None, 0))

    def _happens(self, fact: tuple[Any, ...], worth: float) -> None:
        self.facts[fact] = 1, worth

    def _add(self, fact: tuple[Any, ...], amount: int, unit_worth: float) -> None:
        if total := self.facts.get(fact, (0, 0))[0] + amount:
            self.facts[fact] = total, total * unit_worth
