"""How each event plays out. A frame depends on the views before and after it, the redacted event, and the time."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from msgspec.structs import replace

from oriflamme import events
from oriflamme.events import Event
from tui.drawing.animation import ROUTINE, Moment, Motion, eased, phase
from tui.games.oriflamme.board import gestures
from tui.games.oriflamme.board.families import purse_key
from tui.games.oriflamme.board.hand import HAND
from tui.games.oriflamme.board.staging import Pose, Staging, at_rest, without_tops
from tui.games.oriflamme.text.lookups import OriflammePerspective, family_key, slot_key, stack_at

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
    _clear_the_fallen(staging, perspective, moment)
    pay = partial(gestures.pay, staging, before.table.influence)
    match event:
        case events.Placed() | events.TwinPlaced():
            origin = HAND if event.seat == perspective.viewer else family_key(event.seat)
            gestures.arrive(staging, event.slot, origin, time)
        case events.Replaced():
            gestures.arrive(staging, event.slot, family_key(event.seat), time)
        case events.Waited():
            gestures.put_coins(staging, family_key(event.seat), event.slot, 1, time)
        case events.Gave():
            gestures.put_coins(staging, slot_key(event.slot), event.target, event.amount, time)
        case events.Revealed():
            top = staging.piles[event.slot][-1]
            known = event.card if event.seat in perspective.views else None
            hidden = replace(top, card=known, up=False, points=event.taken + event.lost + event.kept)
            gestures.turn_over(staging, event.slot, hidden, phase(time, 0, 0.5))
            pay(slot_key(event.slot), phase(time, 0.5, 1))
        case events.Hid() | events.Swapped():
            top = staging.piles[event.slot][-1]
            gestures.turn_over(staging, event.slot, replace(top, card=event.card, up=True), time)
        case events.Bribed():
            top = staging.piles[event.target][-1]
            gestures.turn_over(staging, event.target, replace(top, seat=event.victim, owner=None), time)
        case events.Paid() | events.Rewarded():
            gestures.hop(staging, event.slot, time)
            pay(slot_key(event.slot), time)
        case events.Stole() | events.Drained():
            gestures.lunge(staging, event.slot, event.target, time)
            pay(purse_key(event.victim), time)
        case events.Copied() | events.Marked():
            gestures.lunge(staging, event.slot, event.target, time)
        case events.Activated():
            gestures.hop(staging, event.slot, time)
        case events.Collected():
            pay(slot_key(perspective.table.slot or (len(staging.piles) + 1) // 2), time)
        case events.Shifted():
            _shift(staging, event, len(stack_at(before, event.origin)) == 1, time)
        case events.Eliminated():
            _eliminate(staging, event, before.table.influence, time)
        case events.Ambushed() | events.Trapped() | events.Extorted():
            attacker = perspective.table.slot or event.slot
            gestures.strike(staging, event.slot, attacker, phase(time, 0, 0.45))
            source = purse_key(event.attacker) if isinstance(event, events.Trapped) else slot_key(event.slot)
            pay(source, phase(time, 0.35, _FALL))
            gestures.fall(staging, event.slot, phase(time, _FALL, 1))
        case events.Discarded():
            gestures.fall(staging, event.slot, time)
        case events.Withdrew():
            gestures.leave(staging, event.slot, Pose(family_key(event.seat), eased(time)), time)
    return staging


def _eliminate(staging: Staging, event: events.Eliminated, before: Sequence[int], time: float) -> None:
    """A hidden victim turns over first. One that hits back stays for that."""
    start = 0.4 if event.was_hidden else 0
    if event.was_hidden:
        hidden = staging.piles[event.target][-1]
        _show(staging, event)
        gestures.turn_over(staging, event.target, hidden, phase(time, 0, 0.25))
    blow = phase(time, start, start + (_FALL - start) * 0.6)
    gestures.strike(staging, event.slot, event.target, blow)
    gestures.pay(staging, before, slot_key(event.target), phase(time, start + (_FALL - start) * 0.4, _FALL))
    if not _hits_back(event):
        gestures.fall(staging, event.target, phase(time, _FALL, 1), "struck")


def _shift(staging: Staging, event: events.Shifted, was_alone: bool, time: float) -> None:
    moved = staging.piles[event.target]
    if len(moved) > 1:
        gestures.arrive(staging, event.target, slot_key(event.origin), time)
        return
    others = list(without_tops(staging.piles, event.target).items())
    others.insert(event.origin - was_alone, (event.target, moved))
    staging.other, staging.share = dict(others), 1 - eased(time)
    gestures.hop(staging, event.target, time)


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
