"""What the rules say that a move would do, in words. A card that the decider cannot see is never taken as known."""

from collections.abc import Iterator, Sequence

from oriflamme import events as ev
from oriflamme.cards import CHARACTERS, SNARES, Card
from oriflamme.moves import Move
from oriflamme.preview import Foresight, foresee
from oriflamme.views import PublicView, View, could_be, unseen
from tui.games.oriflamme.text.lookups import OriflammePerspective, top_at
from tui.games.oriflamme.text.phrases import card_arguments, named_at

_PLAIN: Card = "conspiracy"
"""What a hidden card is supposed to be: eliminating this one sets nothing off."""


def own_view(perspective: OriflammePerspective) -> View | PublicView:
    """What the family to act is shown: its own view on its private screen, and else the table."""
    view = perspective.view
    return view if view and view.seat == perspective.table.to_act else perspective.table


def foreseen(perspective: OriflammePerspective, move: Move, hidden: tuple[int, Card] | None = None) -> Foresight:
    """The move played with every unknown top card plain, but for one that is supposed `hidden` in a slot."""
    view = own_view(perspective)
    supposing = {slot: _PLAIN for slot, stack in enumerate(view.line, 1) if stack[-1].card is None}
    return foresee(view, move, supposing | dict([hidden] if hidden else []))


def consequences(perspective: OriflammePerspective, move: Move, events: Sequence[ev.Event]) -> list[str]:
    """A sentence for each thing that matters among the events of a move."""
    words = perspective.words
    victims = [event for event in events if isinstance(event, ev.Eliminated)]
    gains = [event.taken for event in events if isinstance(event, ev.Revealed)]
    gains += [event.amount for event in events if isinstance(event, ev.Paid | ev.Collected)]
    is_kept = any(isinstance(event, ev.Revealed) and event.kept for event in events)
    said = [words("oriflamme-preview-pays", amount=sum(gains))] if gains and (sum(gains) or not is_kept) else []
    if victims:
        said.append(_strike(perspective, victims, sum(e.amount for e in events if isinstance(e, ev.Rewarded))))
    said += [text for event in events for text in _effect(perspective, event, events)]
    return said + [text for victim in victims for text in _chances(perspective, move, victim)]


def _strike(perspective: OriflammePerspective, victims: Sequence[ev.Eliminated], bonus: int) -> str:
    words, first = perspective.words, victims[0]
    case = "itself" if first.slot == first.target else "own" if first.victim == first.seat else "other"
    return words(
        f"oriflamme-preview-strike-{'many' if len(victims) > 1 else case}",
        target=words.join([named_at(perspective, victim.target) for victim in victims]),
        amount=bonus + sum(victim.amount for victim in victims),
        lost=first.lost,
    )


def _effect(perspective: OriflammePerspective, event: ev.Event, events: Sequence[ev.Event]) -> Iterator[str]:
    words, name = perspective.words, perspective.name
    match event:
        case ev.Stole():
            case = "taken" if event.amount else "own" if event.victim == event.seat else "broke"
            yield words(f"oriflamme-preview-steal-{case}", victim=name(event.victim), amount=event.amount)
        case ev.Drained(amount=1):
            yield words(f"oriflamme-preview-drain{'-own' * (event.victim == event.seat)}", victim=name(event.victim))
        case ev.Ambushed():
            attacker = next(each.card for each in events if isinstance(each, ev.Eliminated))
            yield words("oriflamme-preview-ambush", amount=event.amount, **card_arguments(perspective, attacker))
        case ev.Discarded(cause="prince" | "twin"):
            yield words("oriflamme-preview-falls-too", target=named_at(perspective, event.slot))
        case ev.Discarded(cause="schemer" | "deserter" | "diplomat"):
            yield words(f"oriflamme-preview-leaves-{event.cause}", **card_arguments(perspective, event.card))
        case ev.Bribed():
            key = "oriflamme-preview-bribe" + "-own" * (event.victim == event.seat)
            yield words(key, target=named_at(perspective, event.target))
        case ev.Gave() if event.card != "infiltration":
            yield words("oriflamme-preview-give", amount=event.amount, target=named_at(perspective, event.target))
        case ev.Marked():
            yield words("oriflamme-preview-mark", target=named_at(perspective, event.target))
        case ev.Revealed(card="rebellion", lost=0):
            yield words("oriflamme-preview-rebellion-idle")
        case ev.Revealed() if event.kept:
            yield words(f"oriflamme-preview-keeps-{event.card}", points=event.kept)
        case ev.Idled() | ev.Collected(how="unused"):
            yield words("oriflamme-preview-idle")
        case ev.Replaced() if isinstance(own_view(perspective), View) or not event.was_aside:
            yield words("oriflamme-preview-replace", **card_arguments(perspective, event.card))


def _chances(perspective: OriflammePerspective, move: Move, victim: ev.Eliminated) -> Iterator[str]:
    """What else may follow from one elimination, depending on cards that the screen does not show."""
    words, table, top = perspective.words, perspective.table, top_at(perspective, victim.target)
    is_lone_rival = top.seat != victim.seat and len(table.line[victim.target - 1]) == 1
    if top.card is not None:
        may_be_aside = top.card in unseen(table, victim.seat) and (victim.seat, top.card) not in table.not_aside
        is_public = not isinstance(own_view(perspective), View)
        if victim.card == "impersonation" and is_public and is_lone_rival and may_be_aside and top.card in CHARACTERS:
            yield words("oriflamme-preview-if-aside", **card_arguments(perspective, top.card))
        return
    if table.ability in ("deserter", "cutthroat"):
        yield words(f"oriflamme-preview-if-{table.ability}")
    suspects = [card for card in (could_be(table, top) if perspective.memory_aid else table.cards) if card in SNARES]
    if len(suspects) > 1 or (suspects and victim.card == "rebellion"):
        cards = ", ".join(card_arguments(perspective, card)["card"] for card in suspects)
        yield words("oriflamme-preview-if-snares", slot=victim.target, cards=cards)
        return
    for card in suspects:
        for event in foreseen(perspective, move, (victim.target, card)).events:
            if isinstance(event, ev.Ambushed | ev.Trapped | ev.Extorted):
                details = {"name": perspective.name(event.seat), **card_arguments(perspective, victim.card)}
                yield words(f"oriflamme-preview-if-{card}", amount=event.amount, **details)
