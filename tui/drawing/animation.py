"""The arithmetic of motion. A frame is a pure function of a time that runs from 0 to 1."""

from typing import Any, Final, NamedTuple, TypeAlias

from tui.drawing.canvas import Area
from tui.drawing.pixels import paint
from tui.drawing.sprites import COMMON
from tui.drawing.text import width
from tui.table.presenter import AnyPerspective

Point: TypeAlias = tuple[int, int]

ROUTINE: Final = 0.25
"""The seconds that an everyday step takes."""


class Motion(NamedTuple):
    """How an event plays out."""

    seconds: float = ROUTINE
    words_at: float = 0.0
    """The time, from 0 to 1, before which the event's words are held back: a secret turns over first."""
    still: float = 1.0
    """The time of the frame that stands for it all: the one shown with motion off, or while a key is awaited."""


class Moment(NamedTuple):
    """One frame of an event's motion."""

    event: Any
    """Redacted for the viewer."""
    before: AnyPerspective
    time: float


def phase(time: float, start: float, end: float) -> float:
    """The time within one part of a motion: 0 until `start`, and 1 from `end`."""
    return min(max((time - start) / (end - start), 0.0), 1.0)


def eased(time: float) -> float:
    """Slow at both ends."""
    return time * time * (3 - 2 * time)


def between(start: int, end: int, time: float) -> int:
    """A place on the way, or a total as it counts up."""
    return round(start + (end - start) * time)


def along(start: Point, end: Point, time: float, lift: int = 0) -> Point:
    """A point of a throw that rises by `lift` at its middle."""
    return between(start[0], end[0], time), between(start[1], end[1], time) - round(4 * lift * time * (1 - time))


def turning(time: float) -> tuple[float, bool]:
    """A card that turns over: the share of its width that shows, and whether that is its other side yet."""
    return abs(1 - 2 * time), time >= 0.5


def centre_of(area: Area, key: str) -> Point | None:
    """The middle pixel of what was drawn with a key, counted from an area's corner."""
    rect = area.canvas.spots.get(key)
    return (rect.x - area.x + rect.width // 2, 2 * (rect.y - area.y) + rect.height) if rect else None


def landed(count: int, time: float) -> int:
    """How many of the coins of `fly_coins` have arrived."""
    return sum(_flight(coin, count, time) == 1 for coin in range(count))


def fly_coins(area: Area, start: Point, end: Point, count: int, time: float) -> None:
    """Coins that go one after another from one pixel to another."""
    coin = COMMON["coin"][0 if area.canvas.height >= 30 else 1]
    for each in range(count):
        if 0 < (flight := _flight(each, count, time)) < 1:
            x, y = along(start, end, eased(flight), lift=2)
            if area.pictures:
                paint(area, x - coin.width // 2, y - coin.height // 2, coin)
            else:
                area.put(x, y // 2, "●", "gold bold")


def burst(area: Area, at: Point, time: float) -> None:
    """The flash of a blow, around a pixel."""
    if 0 < time < 1:
        spark = COMMON[f"spark-{int(time * 3)}"][0]
        paint(area, at[0] - spark.width // 2, at[1] - spark.height // 2, spark)
        if not area.pictures:
            area.put(at[0] - 1, at[1] // 2, ">×<", "bad lit")


def pop_up(area: Area, at: Point, text: str, style: str = "cursor") -> None:
    """A short label such as `+2`, centred on a pixel."""
    area.put(at[0] - width(text) // 2 - 1, at[1] // 2, f" {text} ", style)


def _flight(coin: int, count: int, time: float) -> float:
    delay = 0.4 * coin / max(count - 1, 1)
    return phase(time, delay, 1 if coin == count - 1 else delay + 0.6)
