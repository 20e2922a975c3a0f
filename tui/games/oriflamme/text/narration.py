"""Oriflamme's events in words: each sentence gives the cause and the points."""

from dataclasses import replace
from typing import assert_never

from oriflamme import events as ev
from oriflamme.cards import ROUNDS, SNARES, Card
from oriflamme.score import changes
from tui.games.oriflamme.text.cards import (
    OriflammePerspective,
    card_arguments,
    card_name,
    family_key,
    named,
    slot_key,
    subject,
)
from tui.table.presenter import EventText, Weight


def tell(event: ev.Event, perspective: OriflammePerspective) -> EventText:
    words = perspective.words
    if isinstance(event, ev.RoundBegan):
        text = words("oriflamme-tell-round", round=event.round, rounds=ROUNDS, name=perspective.name(event.first))
        return EventText(text, (family_key(event.first),), weight="heading")
    if isinstance(event, ev.ResolutionBegan):
        return EventText(words("oriflamme-tell-resolution"))
    if isinstance(event, ev.Ended):
        names = words.join([perspective.name(seat) for seat in event.winners])
        text = words("oriflamme-tell-end", names=names, count=len(event.winners))
        return EventText(text, tuple(map(family_key, event.winners)), weight="grand")
    teller = _Teller(perspective, event)
    name, seat, said = perspective.name, event.seat, teller.said
    match event:
        case ev.Placed():
            return said(f"place-{event.where}", event.card)
        case ev.TwinPlaced():
            told = said(f"twin-{event.where}")
            if is_first_twin(perspective, event):
                return replace(told, text=words("oriflamme-tell-first-twin", placed=told.text), weight="grand")
            return told
        case ev.Waited():
            return said("wait", points=event.points)
        case ev.Revealed():
            if event.lost and event.card != "rebellion":
                return said("reveal-lost", event.card, points=event.lost)
            key = f"reveal-{event.card}" if event.kept or event.lost else "reveal"
            return said(key, event.card, points=event.kept or event.taken)
        case ev.Paid():
            return said(f"{'pay' if event.amount else 'unpaid'}-{event.ability}", event.card, amount=event.amount)
        case ev.Copied():
            return said("copy", event.ability, event.target)
        case ev.Stole() | ev.Drained():
            is_theft = isinstance(event, ev.Stole)
            case = "taken" if event.amount else "own" if is_theft and event.victim == seat else "broke"
            key = f"{'steal' if is_theft else 'drain'}-{case}"
            return said(key, event.card, event.target, victim=name(event.victim), amount=event.amount)
        case ev.Eliminated():
            case = "itself" if event.target == event.slot else "own" if event.victim == seat else "other"
            fallen = event.victim_card
            if case == "other" and fallen in SNARES:  # It is named before it strikes back.
                return said(
                    f"strike-{fallen}", event.card, event.target, victim=name(event.victim), amount=event.amount
                )
            victim = card_name(words, fallen) if case == "own" else named(perspective, event.victim, fallen)
            return said(f"strike-{case}", event.card, event.target, victim=victim, amount=event.amount, lost=event.lost)
        case ev.Rewarded():
            return said(f"reward-{event.cause}", amount=event.amount)
        case ev.Ambushed():
            return said("ambush-own" if event.attacker == seat else "ambush", amount=event.amount)
        case ev.Trapped():
            return said("trap", attacker=name(event.attacker), amount=event.amount)
        case ev.Extorted():
            return said("extortion", attacker=name(event.attacker), amount=event.amount, stripped=event.stripped)
        case ev.Shifted():
            return said(
                "shift", None, event.target, moved=named(perspective, event.owner, event.card), origin=event.origin
            )
        case ev.Idled():
            return said("idle", event.card)
        case ev.Discarded():
            if event.ambushed or event.cause:
                return said(f"fall-{event.cause or 'ambush'}", event.card)
            return said("discard-plot" if event.card == "plot" else "discard", event.card)
        case ev.Gave():
            key = "give-own" if event.owner == seat else "give"
            return said(key, event.card, event.target, owner=name(event.owner), amount=event.amount)
        case ev.Marked():
            return said("mark", event.card, event.target, owner=name(event.owner))
        case ev.Bribed():
            victim = named(perspective, event.victim, event.victim_card)
            return said("bribe-own" if event.victim == seat else "bribe", None, event.target, victim=victim)
        case ev.Replaced():
            return said("replace-aside" if event.was_aside else "replace-out", event.card)
        case ev.Swapped():
            other = card_name(words, event.replacement) if event.replacement else ""
            return said("swap-seen" if other else "swap", event.card, other=other)
        case ev.Hid():
            return said("hide", event.card)
        case ev.Withdrew():
            return said(f"reserve-{event.card}", event.card, points=event.points)
        case ev.Activated():
            return said("activate-paid" if event.cost else "activate", event.card, left=event.left)
        case ev.Collected():
            return said(f"collect-{event.how}", event.card, amount=event.amount)
        case _:
            assert_never(event)


def is_first_twin(perspective: OriflammePerspective, event: ev.TwinPlaced) -> bool:
    """Whether this is the game's first Twin, which has to be explained."""
    return next((past for past in perspective.events if isinstance(past, ev.TwinPlaced)), event) == event


def _weight(event: ev.Event) -> Weight:
    """Surprises stay longest on screen, and what gains nothing shortest."""
    if isinstance(event, ev.Ambushed | ev.Trapped | ev.Extorted) or (
        isinstance(event, ev.Eliminated) and event.was_hidden
    ):
        return "grand"
    is_spent = isinstance(event, ev.Discarded) and not (event.ambushed or event.cause)
    return "brief" if is_spent or isinstance(event, ev.Waited | ev.Placed | ev.Copied | ev.Gave) else "plain"


class _Teller:
    """Words an event that one family caused, and lights its card, its target and the purses that it changes."""

    def __init__(self, perspective: OriflammePerspective, event: ev.Event) -> None:
        assert not isinstance(event, ev.RoundBegan | ev.ResolutionBegan | ev.Ended)
        self._perspective, self._seat = perspective, event.seat
        self._slot = 0 if isinstance(event, ev.Collected) else event.slot
        self._weight = _weight(event)
        self._purses = [family_key(seat) for seat, *_ in changes(event)]

    def said(self, key: str, card: Card | None = None, target: int = 0, /, **details: str | int) -> EventText:
        perspective, seat = self._perspective, self._seat
        text = perspective.words(
            f"oriflamme-tell-{key}",
            name=perspective.name(seat),
            actor=subject(perspective, seat, card) if card else "",
            slot=self._slot,
            target=target,
            **card_arguments(perspective, card),
            **details,
        )
        slots = [slot_key(slot) for slot in (self._slot, target) if slot]
        return EventText(text, (*slots, *self._purses), seat, self._weight)
