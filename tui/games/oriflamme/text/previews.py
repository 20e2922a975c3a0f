"""What a move will do, said before it is confirmed. On the public table these use public facts only."""

from oriflamme.cards import ROUNDS, Card
from oriflamme.events import Ambushed, Discarded, Eliminated, Event, Idled, Paid, Revealed, Stole
from oriflamme.moves import REVEAL, Copy, Place, Shift, ShiftOnto, Target
from oriflamme.preview import Foresight, foresee
from oriflamme.views import unseen
from tui.games.oriflamme.lookups import OriflammeSight, top_at
from tui.games.oriflamme.text.descriptions import card_arguments, explained, named


def placing(sight: OriflammeSight, move: Place) -> str:
    words, count = sight.words, len(sight.table.line)
    if not count:
        return words("oriflamme-preview-first")
    if isinstance(move.where, int):
        top = top_at(sight, move.where)
        return words("oriflamme-preview-stack", points=top.points, **card_arguments(sight, top.card))
    neighbour = top_at(sight, 1 if move.where == "left" else count)
    if neighbour.seat == sight.viewer:
        beside = words("oriflamme-yours", **card_arguments(sight, neighbour.card))
    else:
        beside = named(sight, neighbour.seat, neighbour.card)
    said = words(f"oriflamme-preview-{move.where}", neighbour=beside)
    if move.card == "soldier" and neighbour.seat == sight.viewer:
        return f"{said} {words('oriflamme-preview-own-neighbour')}"
    return said


def waiting(sight: OriflammeSight, slot: int) -> str:
    words, top = sight.words, top_at(sight, slot)
    if sight.table.round == ROUNDS:
        return words("oriflamme-preview-wait-last")
    if top.card == "ambush":
        return words("oriflamme-preview-wait-ambush")
    return words("oriflamme-preview-wait", points=top.points + 1)


def revealing(sight: OriflammeSight, slot: int) -> str:
    top = top_at(sight, slot)
    if sight.view is None or top.card is None:
        return sight.words("oriflamme-preview-reveal-public", name=sight.name(top.seat), points=top.points)
    return _acting(sight, foresee(sight.view, REVEAL), top.card, slot)


def copying(sight: OriflammeSight, move: Copy) -> str:
    ability = top_at(sight, move.slot).card
    assert ability is not None
    assert sight.table.slot is not None
    return _acting(sight, foresee(sight.view or sight.table, move), ability, sight.table.slot)


def aiming(sight: OriflammeSight, move: Target) -> str:
    """A hidden card is told as any card but an Ambush, then as an Ambush if it could be one."""
    words, view, top = sight.words, sight.view or sight.table, top_at(sight, move.slot)
    events = foresee(view, move, top.card or "heir").events
    target = named(sight, top.seat, top.card)
    first = events[0]
    if isinstance(first, Stole):
        case = "taken" if first.amount else "own" if first.victim == first.seat else "broke"
        said = [words(f"oriflamme-preview-steal-{case}", victim=sight.name(first.victim), amount=first.amount)]
    else:
        assert isinstance(first, Eliminated)
        case = "itself" if first.slot == first.target else "own" if first.victim == first.seat else "other"
        said = [words(f"oriflamme-preview-strike-{case}", target=target, amount=first.amount, lost=first.lost)]
        if top.card is None and (not sight.memory_aid or "ambush" in unseen(sight.table, top.seat)):
            said += _ambush(sight, foresee(view, move, "ambush").events, "oriflamme-preview-if-ambush")
        else:
            said += _ambush(sight, events, "oriflamme-preview-ambush")
    return " ".join([*said, explained(sight, top.card)] if top.card else said)


def shifting(sight: OriflammeSight, move: Shift | ShiftOnto) -> str:
    words, decree = sight.words, sight.table.slot or 0
    if isinstance(move, Shift):
        case = "left" if move.gap == 0 else "right" if move.gap == len(sight.table.line) else "between"
        said = words(f"oriflamme-preview-shift-{case}", before=move.gap, after=move.gap + 1)
        lands_later = move.gap >= decree
    else:
        said, lands_later = words("oriflamme-preview-shift-onto", slot=move.onto), move.onto > decree
    if lands_later == (move.slot > decree):
        return said
    return f"{said} {words('oriflamme-preview-second-step' if lands_later else 'oriflamme-preview-no-step')}"


def _acting(sight: OriflammeSight, foresight: Foresight, ability: Card, slot: int) -> str:
    words, events = sight.words, foresight.events
    gains = [event.taken for event in events if isinstance(event, Revealed)]
    gains += [event.amount for event in events if isinstance(event, Paid)]
    said = [words("oriflamme-preview-pays", amount=sum(gains))] if gains else []
    if any(isinstance(event, Idled) for event in events):
        said.append(words("oriflamme-preview-idle"))
    seat = top_at(sight, slot).seat
    if foresight.targets and all(top_at(sight, target).seat == seat for target in foresight.targets):
        said.append(words("oriflamme-preview-spy-own" if ability == "spy" else "oriflamme-preview-must-strike-own"))
    return " ".join([*said, explained(sight, ability)])


def _ambush(sight: OriflammeSight, events: tuple[Event, ...], key: str) -> list[str]:
    fallen = next((event for event in events if isinstance(event, Discarded)), None)
    return [
        sight.words(key, name=sight.name(event.seat), amount=event.amount, **card_arguments(sight, fallen.card))
        for event in events
        if isinstance(event, Ambushed) and fallen
    ]
