"""Pictures of people: their banners, a podium, the ratings' curves, and bars of games won."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Final, NamedTuple

from tui.drawing.banners import banner
from tui.drawing.canvas import Area
from tui.drawing.palette import livery, mix
from tui.drawing.pixels import block, paint
from tui.drawing.sprites import COMMON, fitting
from tui.drawing.text import cut, pad, width

_METALS: Final = (("yellow", "brass"), ("steel", "iron"), ("umber", "bark"))


class Laureate(NamedTuple):
    seat: int
    """For the colour and the crest."""
    name: str
    figure: str
    place: int
    """From 1."""


def podium_width(area: Area) -> int:
    """None without pictures."""
    return 3 * (_step_width(area) + 1) + 1 if area.pictures else 0


def _step_width(area: Area) -> int:
    return 18 if area.height >= 17 and area.width >= 120 else 12


def draw_podium(area: Area, laureates: Sequence[Laureate]) -> None:
    """The first three, given from the best, at the left of an area of 10 rows or more. The best is in the middle."""
    size, shown = _step_width(area), [*laureates[1:2], *laureates[:1], *laureates[2:3]]
    tallest = 4 if area.height < 22 else 6
    crown = fitting(COMMON["crown"], size - 4, area.height // 2 - 1)
    cloth = min(2 * (area.height - tallest) - crown.height * (area.height > 13), size + 4)
    for column, (seat, name, figure, place) in enumerate(shown if area.pictures else ()):
        step = area.part(1 + (size + 1) * (2 * column + 3 - len(shown)) // 2, 0, size)
        rows = tallest - (place - 1) * (tallest - 2) // 2
        top, (metal, shade) = 2 * (area.height - rows), _METALS[place - 1]
        paint(step, 0, top - cloth, banner(seat, size, cloth))
        if place == 1 and top - cloth >= crown.height:
            paint(step, (size - crown.width) // 2, top - cloth - crown.height, crown)
        block(step, 0, top, size, 2 * rows, metal)
        block(step, size - 1, top, 1, 2 * rows, shade)
        words = step.part(0, area.height - rows, size - 1)
        words.centre(0, cut(name, size - 1), "black bold")
        words.centre(1, cut(figure, size - 1), "black")


def draw_banners(area: Area, names: Sequence[str]) -> None:
    """Each seat's, over its player's name, if there is room."""
    if area.height < 6 or not area.pictures:
        return
    room, height = min(area.width // len(names), 22), min(2 * area.height - 3, 22)
    size, top = min(room - 1, 16, height), (area.height - height // 2 - 1) // 2
    for seat, name in enumerate(names):
        column = area.part((area.width - room * len(names)) // 2 + seat * room, top, room)
        paint(column, (room - size) // 2, 0, banner(seat, size, height))
        column.centre((height + 1) // 2, cut(name, room - 1), f"{livery(seat)} bold")


class Curve(NamedTuple):
    seat: int | None
    name: str
    points: Sequence[tuple[float, float]]
    """Two or more: when, and the rating then."""


def draw_curves(area: Area, title: str, curves: Sequence[Curve], lit: str) -> None:
    """On one scale, each with its name at its end. The one named `lit` stands out."""
    values = [value for curve in curves for _, value in curve.points]
    moments = sorted({moment for curve in curves for moment, _ in curve.points})
    low, high = min(values) - 5, max(values) + 5
    names = min(max(width(curve.name) for curve in curves), area.width // 5) + 1
    plot = area.part(5, 1, area.width - 5 - names, area.height - 1)
    area.centre(0, cut(title, area.width), "dim")
    for y, value in ((1, max(values)), (area.height - 1, min(values))):
        area.put(0, y, pad(f"{value:.0f}", 4, ">"), "dim")
    plot.part(0, 0, 1).fill("│", "faint")

    def pixel(value: float) -> int:
        return round((high - value) / (high - low) * (2 * plot.height - 1))

    for curve in sorted(curves, key=lambda curve: curve.name == lit):
        xs = [1 + bisect_left(moments, moment) * (plot.width - 2) / (len(moments) - 1) for moment, _ in curve.points]
        ys, ink, before = [value for _, value in curve.points], _ink(curve.seat), None
        for x in range(round(xs[0]), plot.width):
            y = pixel(_between(xs, ys, x))
            top, bottom = (y, y) if before in (None, y) else sorted((y, before + (1 if y > before else -1)))
            block(
                plot,
                x,
                top,
                1,
                bottom - top + 1,
                ink if curve.name == lit else mix(ink, "cloth", 0.45 if plot.width > 50 else 0.7),
            )
            if not area.pictures:
                plot.put(x, y // 2, "●" if curve.name == lit else "·", ink)
            before = y
    row = -1
    ranked = sorted(curves, key=lambda curve: -curve.points[-1][1])
    for index, curve in enumerate(ranked):
        row = min(max(pixel(curve.points[-1][1]) // 2, row + 1), plot.height - len(ranked) + index)
        style = f"{_ink(curve.seat)} {'bold' if curve.name == lit else ''}"
        area.put(area.width - names + 1, 1 + row, cut(curve.name, names - 1), style)


def _ink(seat: int | None) -> str:
    return "ink" if seat is None else livery(seat)


def _between(xs: Sequence[float], values: Sequence[float], x: float) -> float:
    """Linear interpolation, level beyond the ends."""
    after = bisect_left(xs, x)
    if after in (0, len(xs)):
        return values[min(after, len(xs) - 1)]
    share = (x - xs[after - 1]) / (xs[after] - xs[after - 1])
    return values[after - 1] + share * (values[after] - values[after - 1])


def draw_bars(area: Area, title: str, bars: Sequence[tuple[str, float, str]]) -> None:
    """Each has a label, the share that is filled, and a figure."""
    labels, ends = max(width(bar[0]) for bar in bars) + 1, max(width(bar[2]) for bar in bars) + 1
    room, stride = area.width - labels - ends, 2 if area.height > 2 * len(bars) else 1
    top = max((area.height - 1 - stride * len(bars)) // 2, 0)
    area.centre(top, cut(title, area.width), "dim")
    for index, (label, share, figure) in enumerate(bars, 1):
        filled = round(share * room)
        bar = [("█" * filled, "good"), ("░" * (room - filled), "faint")]
        area.line(0, top + stride * index, [(pad(label, labels), ""), *bar, (f" {figure}", "")])
