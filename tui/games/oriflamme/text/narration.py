"""Oriflamme's events in words: each sentence gives the cause and the points."""

from oriflamme import events
from oriflamme.cards import ROUNDS
from tui.games.oriflamme.lookups import OriflammePerspective, family_key, slot_key
from tui.games.oriflamme.text.cards import card_name
from tui.games.oriflamme.text.descriptions import card_arguments, named
from tui.scenes.presenter import EventText


def tell(event: events.Event, perspective: OriflammePerspective) -> EventText | None:
    words = perspective.words
    if isinstance(event, events.RoundBegan):
        text = words("oriflamme-tell-round", round=event.round, rounds=ROUNDS, name=perspective.name(event.first))
        return EventText(text, (family_key(event.first),), weight="heading")
    if isinstance(event, events.ResolutionBegan):
        return EventText(words("oriflamme-tell-resolution"))
    if isinstance(event, events.Ended):
        names = words.join([perspective.name(seat) for seat in event.winners])
        text = words("oriflamme-tell-end", names=names, count=len(event.winners))
        return EventText(text, tuple(map(family_key, event.winners)), weight="grand")

    if isinstance(event, events.Collected):
        return None
    seat, slot = event.seat, event.slot
    brief = isinstance(event, events.Waited) or (isinstance(event, events.Discarded) and not event.ambushed)

    def said(key: str, /, *lit: str, **details: str | int) -> EventText:
        text = words(f"oriflamme-tell-{key}", name=perspective.name(seat), slot=slot, **details)
        return EventText(text, (slot_key(slot), *lit), seat, "brief" if brief else "plain")

    purse = family_key(seat)
    match event:
        case events.Placed():
            return said(f"place-{event.where}", **card_arguments(perspective, event.card))
        case events.Waited():
            return said("wait", points=event.points)
        case events.Revealed():
            key = "reveal-ambush" if event.lost else "reveal"
            return said(key, purse, points=event.taken or event.lost, **card_arguments(perspective, event.card))
        case events.Paid():
            key = f"pay-{event.ability}" if event.amount else f"unpaid-{event.ability}"
            return said(key, purse, amount=event.amount, **card_arguments(perspective, event.card))
        case events.Copied():
            return said(
                "copy", slot_key(event.target), target=event.target, **card_arguments(perspective, event.ability)
            )
        case events.Stole():
            case = "taken" if event.amount else "own" if event.victim == seat else "broke"
            lit = (slot_key(event.target), purse, family_key(event.victim))
            details = {"victim": perspective.name(event.victim), **card_arguments(perspective, event.card)}
            return said(f"steal-{case}", *lit, amount=event.amount, **details)
        case events.Eliminated():
            case = "itself" if event.target == slot else "own" if event.victim == seat else "other"
            fallen = (
                card_name(words, event.victim_card)
                if case == "own"
                else named(perspective, event.victim, event.victim_card)
            )
            details = {"target": fallen, **card_arguments(perspective, event.card)}
            lit_cards = (slot_key(event.target), purse)
            return said(f"strike-{case}", *lit_cards, amount=event.amount, lost=event.lost, **details)
        case events.Ambushed():
            return said("ambush-own" if event.attacker == seat else "ambush", purse, amount=event.amount)
        case events.Shifted():
            moved = named(perspective, event.owner, event.card)
            return said("shift", slot_key(event.target), target=moved, origin=event.origin)
        case events.Idled():
            return said("idle", **card_arguments(perspective, event.card))
        case events.Discarded():
            return said("fall" if event.ambushed else "discard", **card_arguments(perspective, event.card))
        case _:
            return None
