"""How each event plays out. A frame depends on the views before and after it, the redacted event and the time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Final, NamedTuple, TypeAlias

from msgspec.structs import replace

from oriflamme import events
from oriflamme.events import Event
from oriflamme.views import SeenPiece
from tui.drawing.animation import (
    ROUTINE,
    Moment,
    Motion,
    along,
    burst,
    centre_of,
    eased,
    fly_coins,
    landed,
    phase,
    pop_up,
    turning,
)
from tui.drawing.canvas import Area
from tui.drawing.cards import Mark
from tui.drawing.pixels import paint
from tui.drawing.sprites import mirrored
from tui.games.oriflamme.board.cards import SPRITES
from tui.games.oriflamme.board.families import notes_key, purse_key
from tui.games.oriflamme.board.hand import HAND
from tui.games.oriflamme.text.cards import OriflammePerspective, family_key, slot_key, stack_at

Piles: TypeAlias = dict[int, tuple[SeenPiece, ...]]
"""Stacks from left to right, by the number of their slot."""


class Pose(NamedTuple):
    """A top card that is off its pile."""

    towards: str = ""
    """The key of a thing on the table."""
    share: float = 0
    """How far it is on the way there."""
    drop: float = 0
    """How far it has fallen, up to 1 at the foot of the board; below 0, the rows by which it is lifted."""
    turn: float = 1
    mark: Mark = ""


@dataclass
class Staging:
    piles: Piles
    influence: list[int]
    seat: int | None
    slot: int | None
    """The family and the card that act."""
    other: Piles | None = None
    """Another arrangement of the Line, which the piles slide to or from."""
    share: float = 0
    """How far they are on the way to it."""
    poses: dict[int, Pose] = field(default_factory=dict)
    effects: list[Callable[[Area], object]] = field(default_factory=list)
    """Drawn last, over the whole board."""


def at_rest(perspective: OriflammePerspective) -> Staging:
    table = perspective.table
    piles = {slot: stack_at(perspective, slot) for slot in range(1, len(table.line) + 1)}
    return Staging(piles, [*table.influence], table.to_act, table.slot)


def without_tops(piles: Piles, *slots: int) -> Piles:
    return {slot: kept for slot, stack in piles.items() if (kept := stack[:-1] if slot in slots else stack)}


def arrive(staging: Staging, slot: int, origin: str, time: float) -> None:
    """A card slides to its slot while the Line opens for it."""
    if time < 1:
        staging.other, staging.share = without_tops(staging.piles, slot), 1 - eased(time)
        staging.poses[slot] = Pose(origin, 1 - eased(time))


def leave(staging: Staging, slot: int, pose: Pose, time: float) -> None:
    """A card goes while the Line closes."""
    closed = without_tops(staging.piles, slot)
    if time == 1:
        staging.piles = closed
        staging.poses.pop(slot, None)
    elif time:
        staging.other, staging.share, staging.poses[slot] = closed, eased(time), pose


def fall(staging: Staging, slot: int, time: float, mark: Mark = "") -> None:
    leave(staging, slot, Pose(drop=time * time, mark=mark), time)


def turn_over(staging: Staging, slot: int, was: SeenPiece, time: float) -> None:
    if time == 1:
        return
    share, is_turned = turning(time)
    other = staging.piles | {slot: (*staging.piles[slot][:-1], was)}
    if is_turned:
        staging.other, staging.share = other, 1 - time
    else:
        staging.other, staging.share, staging.piles = staging.piles, time, other
    staging.poses[slot] = Pose(turn=min(share, 0.99))


def hop(staging: Staging, slot: int, time: float) -> None:
    if 0 < time < 1:
        staging.poses[slot] = Pose(drop=-1 if 0.1 < time < 0.7 else 0)


def lunge(staging: Staging, slot: int, target: int, time: float) -> None:
    """A card leans towards another, and goes back."""
    if 0 < time < 1 and slot != target:
        staging.poses[slot] = Pose(slot_key(target), 0.4 * eased(1 - abs(1 - 2 * time)) / abs(target - slot))


def strike(staging: Staging, slot: int, target: int, time: float) -> None:
    """A blow, or from afar an arrow. It lands half-way through the time, and leaves its target red."""
    if abs(target - slot) == 1:
        lunge(staging, slot, target, time)
    elif 0 < time < 0.5:
        staging.effects.append(partial(_shoot, slot_key(slot), slot_key(target), 2 * time))
    if time >= 0.5:
        staging.poses[target] = Pose(mark="struck")
        staging.effects.append(partial(_flash, slot_key(target), phase(time, 0.45, 1)))


def pay(staging: Staging, before: Sequence[int], source: str, time: float) -> None:
    """Coins fly to each family that gains, whose total counts up. One that loses counts down."""
    for seat, (was, now) in enumerate(zip(before, staging.influence, strict=True)):
        change = now - was
        if change:
            staging.influence[seat] = was + landed(abs(change), time) * (1 if change > 0 else -1)
        if change and time:
            staging.effects.append(partial(_gain, source, seat, change, time))


def put_coins(staging: Staging, source: str, slot: int, count: int, time: float) -> None:
    *covered, top = staging.piles[slot]
    staging.piles[slot] = (*covered, replace(top, points=top.points - count + landed(count, time)))
    staging.effects.append(partial(_coins, source, slot_key(slot), count, time))


def _coins(source: str, goal: str, count: int, time: float, area: Area) -> None:
    if (start := centre_of(area, source)) and (end := centre_of(area, goal)):
        fly_coins(area, start, end, count, time)


def _gain(source: str, seat: int, change: int, time: float, area: Area) -> None:
    """The change is written just after the total, and the coins land on it, so that the total stays readable."""
    if rect := area.canvas.spots.get(purse_key(seat)):
        text, style = f"{change:+}", "cursor" if change > 0 else "bad lit"
        if notes := area.canvas.spots.get(notes_key(seat)):
            area.canvas.area.part(*notes).fill(" ")
        at = min(rect.x - area.x + rect.width + 2, area.width - 2), 2 * (rect.y - area.y) + 1
        if change > 0 and (start := centre_of(area, source)):
            fly_coins(area, start, at, change, time)
        pop_up(area, at, text, style)


def _flash(key: str, time: float, area: Area) -> None:
    if at := centre_of(area, key):
        burst(area, at, time)


def _shoot(source: str, goal: str, time: float, area: Area) -> None:
    if (start := centre_of(area, source)) and (end := centre_of(area, goal)):
        (x, y), arrow, is_leftward = along(start, end, time, lift=3), SPRITES["arrow"][0], end[0] < start[0]
        paint(area, x - arrow.width // 2, y - 1, mirrored(arrow) if is_leftward else arrow)
        if not area.pictures:
            area.put(x - 1, y // 2, "<--" if is_leftward else "-->", "gold bold")


_REVENGES: Final = (events.Ambushed, events.Trapped, events.Extorted)
_FALL: Final = 0.8
"""The time at which a victim starts to fall."""


def motion(event: Event, perspective: OriflammePerspective) -> Motion | None:
    match event:
        case events.RoundBegan() | events.ResolutionBegan() | events.Ended() | events.Idled():
            return None
        case events.Revealed():
            return Motion(0.7 if event.taken else 0.5, words_at=0.5)
        case events.Eliminated():
            return Motion(1.5, 0.3, _FALL) if event.was_hidden else Motion(0.9, 0, _FALL)
        case events.Ambushed() | events.Trapped() | events.Extorted():
            return Motion(1.2, still=_FALL)
        case events.Discarded() | events.Withdrew():
            return Motion(0.35, still=0)
        case events.Waited() | events.Placed() | events.Activated() | events.Copied() | events.Marked():
            return Motion(ROUTINE)
    return Motion(2 * ROUTINE)


def staged(perspective: OriflammePerspective, moment: Moment) -> Staging:
    event, before, time = moment
    staging = at_rest(perspective)
    staging.seat, staging.slot = getattr(event, "seat", None), getattr(event, "slot", staging.slot)
    _clear_the_fallen(staging, perspective, moment)
    paid = partial(pay, staging, before.table.influence)
    match event:
        case events.Placed() | events.TwinPlaced():
            origin = HAND if event.seat == perspective.viewer else family_key(event.seat)
            arrive(staging, event.slot, origin, time)
        case events.Replaced():
            arrive(staging, event.slot, family_key(event.seat), time)
        case events.Waited():
            put_coins(staging, family_key(event.seat), event.slot, 1, time)
        case events.Gave():
            put_coins(staging, slot_key(event.slot), event.target, event.amount, time)
        case events.Revealed():
            top = staging.piles[event.slot][-1]
            known = event.card if event.seat in perspective.views else None
            hidden = replace(top, card=known, up=False, points=event.taken + event.lost + event.kept)
            turn_over(staging, event.slot, hidden, phase(time, 0, 0.5))
            paid(slot_key(event.slot), phase(time, 0.5, 1))
        case events.Hid() | events.Swapped():
            top = staging.piles[event.slot][-1]
            turn_over(staging, event.slot, replace(top, card=event.card, up=True), time)
        case events.Bribed():
            top = staging.piles[event.target][-1]
            turn_over(staging, event.target, replace(top, seat=event.victim, owner=None), time)
        case events.Paid() | events.Rewarded():
            hop(staging, event.slot, time)
            paid(slot_key(event.slot), time)
        case events.Stole() | events.Drained():
            lunge(staging, event.slot, event.target, time)
            paid(purse_key(event.victim), time)
        case events.Copied() | events.Marked():
            lunge(staging, event.slot, event.target, time)
        case events.Activated():
            hop(staging, event.slot, time)
        case events.Collected():
            paid(slot_key(perspective.table.slot or (len(staging.piles) + 1) // 2), time)
        case events.Shifted():
            _shift(staging, event, len(stack_at(before, event.origin)) == 1, time)
        case events.Eliminated():
            _eliminate(staging, event, before.table.influence, time)
        case events.Ambushed() | events.Trapped() | events.Extorted():
            attacker = perspective.table.slot or event.slot
            strike(staging, event.slot, attacker, phase(time, 0, 0.45))
            source = purse_key(event.attacker) if isinstance(event, events.Trapped) else slot_key(event.slot)
            paid(source, phase(time, 0.35, _FALL))
            fall(staging, event.slot, phase(time, _FALL, 1))
        case events.Discarded():
            fall(staging, event.slot, time)
        case events.Withdrew():
            leave(staging, event.slot, Pose(family_key(event.seat), eased(time)), time)
    return staging


def _eliminate(staging: Staging, event: events.Eliminated, before: Sequence[int], time: float) -> None:
    """A hidden victim turns over first. One that hits back stays for that."""
    start = 0.4 if event.was_hidden else 0
    if event.was_hidden:
        hidden = staging.piles[event.target][-1]
        _show(staging, event)
        turn_over(staging, event.target, hidden, phase(time, 0, 0.25))
    blow = phase(time, start, start + (_FALL - start) * 0.6)
    strike(staging, event.slot, event.target, blow)
    pay(staging, before, slot_key(event.target), phase(time, start + (_FALL - start) * 0.4, _FALL))
    if not _hits_back(event):
        fall(staging, event.target, phase(time, _FALL, 1), "struck")


def _shift(staging: Staging, event: events.Shifted, was_alone: bool, time: float) -> None:
    moved = staging.piles[event.target]
    if len(moved) > 1:
        arrive(staging, event.target, slot_key(event.origin), time)
        return
    others = list(without_tops(staging.piles, event.target).items())
    others.insert(event.origin - was_alone, (event.target, moved))
    staging.other, staging.share = dict(others), 1 - eased(time)
    hop(staging, event.target, time)


def _clear_the_fallen(staging: Staging, perspective: OriflammePerspective, moment: Moment) -> None:
    """The victims of one blow stay in the view until all of it is told, but each has fallen in its turn."""
    if not _is_of_a_blow(moment.event) or moment.before.table.out != perspective.table.out:
        return
    actor, avenged = None, set()
    for past, event in enumerate(reversed(perspective.events)):
        if not _is_of_a_blow(event) or (actor and isinstance(event, events.Discarded)):
            break
        if isinstance(event, events.Eliminated):
            if actor not in (None, (event.seat, event.slot, event.card)) or not _lies_there(staging, event):
                break
            actor = event.seat, event.slot, event.card
            if past and _hits_back(event) and event.target not in avenged:
                _show(staging, event)
            elif past:
                staging.piles = without_tops(staging.piles, event.target)
        elif past and isinstance(event, _REVENGES):
            avenged.add(event.slot)
        elif past and isinstance(event, events.Discarded):
            staging.piles = without_tops(staging.piles, event.slot)


def _is_of_a_blow(event: Event) -> bool:
    if isinstance(event, events.Discarded):
        return event.cause in ("prince", "twin")
    return isinstance(event, (events.Eliminated, events.Rewarded, *_REVENGES))


def _lies_there(staging: Staging, event: events.Eliminated) -> bool:
    stack = staging.piles.get(event.target)
    return bool(stack and stack[-1].seat == event.victim and stack[-1].card in (None, event.victim_card))


def _hits_back(event: events.Eliminated) -> bool:
    return event.victim_card == "ambush" or (event.victim_card in ("trap", "extortion") and event.victim != event.seat)


def _show(staging: Staging, event: events.Eliminated) -> None:
    *covered, top = staging.piles[event.target]
    staging.piles[event.target] = (*covered, replace(top, card=event.victim_card, up=True))
