"""What a move will do, said before it is confirmed. On the public table these use public facts only."""

from oriflamme.cards import ROUNDS, Card
from oriflamme.events import Ambushed, Discarded, Eliminated, Event, Idled, Paid, Revealed, Stole
from oriflamme.moves import REVEAL, Copy, Place, Shift, ShiftOnto, Target
from oriflamme.preview import Foresight, foresee
from oriflamme.views import unseen
from tui.games.oriflamme.lookups import OriflammePerspective, top_at
from tui.games.oriflamme.text.descriptions import card_arguments, explained, named


def placing(perspective: OriflammePerspective, move: Place) -> str:
    words, count = perspective.words, len(perspective.table.line)
    if not count:
        return words("oriflamme-preview-first")
    if isinstance(move.where, int):
        top = top_at(perspective, move.where)
        return words("oriflamme-preview-stack", points=top.points, **card_arguments(perspective, top.card))
    neighbour = top_at(perspective, 1 if move.where == "left" else count)
    if neighbour.seat == perspective.viewer:
        beside = words("oriflamme-yours", **card_arguments(perspective, neighbour.card))
    else:
        beside = named(perspective, neighbour.seat, neighbour.card)
    said = words(f"oriflamme-preview-{move.where}", neighbour=beside)
    if move.card == "soldier" and neighbour.seat == perspective.viewer:
        return f"{said} {words('oriflamme-preview-own-neighbour')}"
    return said


def waiting(perspective: OriflammePerspective, slot: int) -> str:
    words, top = perspective.words, top_at(perspective, slot)
    if perspective.table.round == ROUNDS:
        return words("oriflamme-preview-wait-last")
    if top.card == "ambush":
        return words("oriflamme-preview-wait-ambush")
    return words("oriflamme-preview-wait", points=top.points + 1)


def revealing(perspective: OriflammePerspective, slot: int) -> str:
    top = top_at(perspective, slot)
    if perspective.view is None or top.card is None:
        return perspective.words("oriflamme-preview-reveal-public", name=perspective.name(top.seat), points=top.points)
    return _acting(perspective, foresee(perspective.view, REVEAL), top.card, slot)


def copying(perspective: OriflammePerspective, move: Copy) -> str:
    ability = top_at(perspective, move.slot).card
    assert ability is not None
    assert perspective.table.slot is not None
    return _acting(perspective, foresee(perspective.view or perspective.table, move), ability, perspective.table.slot)


def aiming(perspective: OriflammePerspective, move: Target) -> str:
    """A hidden card is told as any card but an Ambush, then as an Ambush if it could be one."""
    words, view, top = perspective.words, perspective.view or perspective.table, top_at(perspective, move.slot)
    events = foresee(view, move, top.card or "heir").events
    target = named(perspective, top.seat, top.card)
    first = events[0]
    if isinstance(first, Stole):
        case = "taken" if first.amount else "own" if first.victim == first.seat else "broke"
        said = [words(f"oriflamme-preview-steal-{case}", victim=perspective.name(first.victim), amount=first.amount)]
    else:
        assert isinstance(first, Eliminated)
        case = "itself" if first.slot == first.target else "own" if first.victim == first.seat else "other"
        said = [words(f"oriflamme-preview-strike-{case}", target=target, amount=first.amount, lost=first.lost)]
        if top.card is None and (not perspective.memory_aid or "ambush" in unseen(perspective.table, top.seat)):
            said += _ambush(perspective, foresee(view, move, "ambush").events, "oriflamme-preview-if-ambush")
        else:
            said += _ambush(perspective, events, "oriflamme-preview-ambush")
    return " ".join([*said, explained(perspective, top.card)] if top.card else said)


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


def _acting(perspective: OriflammePerspective, foresight: Foresight, ability: Card, slot: int) -> str:
    words, events = perspective.words, foresight.events
    gains = [event.taken for event in events if isinstance(event, Revealed)]
    gains += [event.amount for event in events if isinstance(event, Paid)]
    said = [words("oriflamme-preview-pays", amount=sum(gains))] if gains else []
    if any(isinstance(event, Idled) for event in events):
        said.append(words("oriflamme-preview-idle"))
    seat = top_at(perspective, slot).seat
    if foresight.targets and all(top_at(perspective, target).seat == seat for target in foresight.targets):
        said.append(words("oriflamme-preview-spy-own" if ability == "spy" else "oriflamme-preview-must-strike-own"))
    return " ".join([*said, explained(perspective, ability)])


def _ambush(perspective: OriflammePerspective, events: tuple[Event, ...], key: str) -> list[str]:
    fallen = next((event for event in events if isinstance(event, Discarded)), None)
    return [
        perspective.words(
            key, name=perspective.name(event.seat), amount=event.amount, **card_arguments(perspective, fallen.card)
        )
        for event in events
        if isinstance(event, Ambushed) and fallen
    ]
