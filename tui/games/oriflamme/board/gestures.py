"""The small movements that events are made of. Each changes a staging for one time, from 0 to 1."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from oriflamme.views import SeenPiece
from tui.drawing.animation import along, burst, centre_of, eased, fly_coins, landed, phase, pop_up, turning
from tui.drawing.canvas import Area
from tui.drawing.faces import Mark
from tui.drawing.pixels import paint
from tui.drawing.sprites import mirrored
from tui.games.oriflamme.board.faces import SPRITES
from tui.games.oriflamme.board.families import notes_key, purse_key
from tui.games.oriflamme.board.staging import Pose, Staging, without_tops
from tui.games.oriflamme.text.lookups import slot_key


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


def fall(staging: Staging, slot: int, time: float, mark: Mark = "lit") -> None:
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
    """The change is written just left of the total, and the coins land on it, so that the total stays readable."""
    if rect := area.canvas.spots.get(purse_key(seat)):
        text = f"{change:+}"
        at = rect.x - area.x - len(text) - 1, 2 * (rect.y - area.y) + 1
        if (notes := area.canvas.spots.get(notes_key(seat))) and notes.x + notes.width > rect.x - len(text) - 2:
            area.canvas.area.put(notes.x, notes.y, " " * notes.width)
        if change > 0 and (start := centre_of(area, source)):
            fly_coins(area, start, at, change, time)
        pop_up(area, at, text, "cursor" if change > 0 else "bad lit")


def _flash(key: str, time: float, area: Area) -> None:
    if at := centre_of(area, key):
        burst(area, at, time)


def _shoot(source: str, goal: str, time: float, area: Area) -> None:
    if (start := centre_of(area, source)) and (end := centre_of(area, goal)):
        (x, y), arrow, is_leftward = along(start, end, time, lift=3), SPRITES["arrow"][0], end[0] < start[0]
        paint(area, x - arrow.width // 2, y - 1, mirrored(arrow) if is_leftward else arrow)
        if not area.pictures:
            area.put(x - 1, y // 2, "<--" if is_leftward else "-->", "gold bold")
