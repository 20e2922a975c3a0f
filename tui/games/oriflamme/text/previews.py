"""What the rules say that a move will do. On the public table, these use public facts only."""

from collections.abc import Iterator, Sequence

from oriflamme import events as ev
from oriflamme.abilities import ABILITIES
from oriflamme.cards import CHARACTERS, ROUNDS, SNARES, Card
from oriflamme.moves import REVEAL, Activate, Copy, Move, Place, Shift, ShiftOnto, Target
from oriflamme.preview import Foresight, foresee, reach_once_placed
from oriflamme.score import net_changes
from oriflamme.views import PublicView, View, could_be, unseen
from tui.games.oriflamme.text.cards import (
    OriflammePerspective,
    card_arguments,
    is_new,
    named,
    named_at,
    top_at,
    with_card,
)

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
    said += _totals(perspective, events)
    return said + [text for victim in victims for text in _chances(perspective, move, victim)]


def _totals(perspective: OriflammePerspective, events: Sequence[ev.Event]) -> list[str]:
    """A sentence with each Influence that changes, before and after."""
    words, influence = perspective.words, perspective.table.influence
    totals = [
        words("oriflamme-preview-total", name=perspective.name(seat), was=influence[seat], now=influence[seat] + change)
        for seat, change in net_changes(events).items()
        if change
    ]
    return [words("oriflamme-preview-totals", totals=", ".join(totals))] if totals else []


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
                is_first = is_new(perspective, type(event))
                yield words(f"oriflamme-preview-if-{card}", first=int(is_first), amount=event.amount, **details)


_HURTS_NEIGHBOURS = frozenset({"soldier", "cutthroat", "deserter", "impersonation", "felon", "rebellion"})


def placing(perspective: OriflammePerspective, move: Place) -> str:
    words, table = perspective.words, perspective.table
    if not table.line:
        return words("oriflamme-preview-first")
    if isinstance(move.where, int):
        top = top_at(perspective, move.where)
        first, card = int(is_new(perspective, ev.Placed, where="stack")), card_arguments(perspective, top.card)
        said = [words("oriflamme-preview-stack", first=first, points=top.points, **card)]
    else:
        top = top_at(perspective, 1 if move.where == "left" else len(table.line))
        is_own = top.seat == table.to_act
        beside = words("oriflamme-yours", **card_arguments(perspective, top.card))
        key = f"oriflamme-preview-{'twin-' * (move.card == 'twin')}{move.where}"
        neighbour = beside if is_own else named(perspective, top.seat, top.card)
        said = [words(key, neighbour=neighbour, rounds_left=ROUNDS - table.round)]
        if is_own and move.card in _HURTS_NEIGHBOURS:
            said.append(words("oriflamme-preview-own-neighbour"))
    view = perspective.view
    if move.card == "schemer" and view and any(len(view.line[at - 1]) > 1 for at in reach_once_placed(view, move)):
        said.append(words("oriflamme-preview-schemer-stack"))
    return with_card(perspective, said, "twin" if move.card == "twin" and is_new(perspective, ev.TwinPlaced) else None)


def waiting(perspective: OriflammePerspective, slot: int) -> str:
    """Its owner is also told what the card does, and what revealing it would bring instead."""
    words, top = perspective.words, own_view(perspective).line[slot - 1][-1]
    if perspective.table.round == ROUNDS:
        said = [words("oriflamme-preview-wait-last")]
    elif top.card in SNARES:
        said = [words("oriflamme-preview-wait-snare", points=top.points + 1)]
    else:
        said = [words("oriflamme-preview-wait", first=int(is_new(perspective, ev.Waited)), points=top.points + 1)]
    if top.verdict:
        said.append(words("oriflamme-preview-wait-verdict"))
    if not top.card:
        return " ".join([*said, words("oriflamme-preview-peek")])
    events = foreseen(perspective, REVEAL).events
    if (gain := net_changes(events)[top.seat]) > 0:
        said.append(words("oriflamme-preview-instead", amount=gain))
    if any(isinstance(event, ev.Idled) for event in events):
        said.append(words("oriflamme-preview-instead-idle"))
    return with_card(perspective, said, top.card)


def revealing(perspective: OriflammePerspective, slot: int) -> str:
    top = own_view(perspective).line[slot - 1][-1]
    if top.card:
        return _acting(perspective, REVEAL, top.card)
    keepers = [card for card in perspective.table.cards if ABILITIES[card].share(1)[0] < 1]
    said = perspective.words(
        "oriflamme-preview-reveal-public",
        name=perspective.name(top.seat),
        points=top.points,
        unless=keepers[0] if len(keepers) == 1 else "other",
    )
    return f"{said} {perspective.words('oriflamme-preview-peek')}"


def choosing(perspective: OriflammePerspective, move: Move) -> str:
    """A choice that an ability asks for, with what the card chosen does where that matters."""
    if isinstance(move, Copy | Activate):
        card = top_at(perspective, move.slot).card
        assert card is not None
        return _acting(perspective, move, card)
    said = consequences(perspective, move, foreseen(perspective, move).events)
    if isinstance(move, Target) and perspective.table.ability != "spy":
        return with_card(perspective, said, top_at(perspective, move.slot).card)
    return " ".join(said)


def moving(perspective: OriflammePerspective, slot: int) -> str:
    """A card that the Royal Decree could move."""
    top = top_at(perspective, slot)
    said = perspective.words("oriflamme-preview-move", target=named_at(perspective, slot), points=top.points)
    return with_card(perspective, [said], top.card)


def shifting(perspective: OriflammePerspective, move: Shift | ShiftOnto) -> str:
    words, decree = perspective.words, perspective.table.slot or 0
    if isinstance(move, Shift):
        case = "left" if move.gap == 0 else "right" if move.gap == len(perspective.table.line) else "between"
        said = words(f"oriflamme-preview-shift-{case}", before=move.gap, after=move.gap + 1)
        lands_later = move.gap >= decree
    else:
        said, lands_later = words("oriflamme-preview-shift-onto", slot=move.onto), move.onto > decree
    if lands_later == (move.slot > decree):
        return said
    return f"{said} {words('oriflamme-preview-second-step' if lands_later else 'oriflamme-preview-no-step')}"


def _acting(perspective: OriflammePerspective, move: Move, ability: Card) -> str:
    """A move that sets an ability going."""
    words, table, foresight = perspective.words, perspective.table, foreseen(perspective, move)
    said = consequences(perspective, move, foresight.events)
    if isinstance(move, Activate) and table.plot and table.plot.started:
        said.insert(0, words("oriflamme-preview-activation-cost"))
    if foresight.targets and all(top_at(perspective, target).seat == table.to_act for target in foresight.targets):
        case = ability if ability in ("spy", "bribery") else "must-strike"
        said.append(words(f"oriflamme-preview-{case}-own"))
    if isinstance(move, Copy) and ability == "heir":
        return " ".join([*said, words("oriflamme-preview-copy-heir")])
    return with_card(perspective, said, ability)
