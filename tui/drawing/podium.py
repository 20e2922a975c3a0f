"""The winner's picture: banners on a podium, under a crown and confetti."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tui.drawing.banners import banner
from tui.drawing.canvas import Area
from tui.drawing.pixels import block, paint
from tui.drawing.sheets import COMMON
from tui.drawing.sprites import fitting
from tui.drawing.surfaces import figures
from tui.drawing.text import cut, width


class Standing(NamedTuple):
    seat: int
    name: str
    score: int
    wins: bool


def draw_podium(area: Area, standings: Sequence[Standing]) -> None:
    """As many of the standings, given from the best, as fit. The best stands in the middle. For 8 rows or more."""
    if not area.pictures:
        return
    size = 28 if area.height >= 28 else 18 if area.height >= 17 else 12
    shown = standings[: max(area.width // (size + 1), 1)]
    scatter = Random(3)
    for _ in range(area.width * area.height // 28):
        x, y = scatter.randrange(area.width), int(2 * area.height * scatter.random() ** 2)
        block(area, x, y, 1, 1, scatter.choice(("yellow", "pink", "blue", "green", "brass")))
    scores = sorted({each.score for each in standings if not each.wins}, reverse=True)
    left = (area.width - len(shown) * (size + 1) + 1) // 2
    for place, standing in enumerate([*reversed(shown[1::2]), *shown[::2]]):
        rank = 0 if standing.wins else 1 + scores.index(standing.score)
        _draw_step(area.part(left + place * (size + 1), 0, size), standing, rank)


def _draw_step(area: Area, standing: Standing, rank: int) -> None:
    size, bottom = area.width, 2 * area.height
    crown = fitting(COMMON["crown"], size - 4, bottom // 4 - 1)
    least = 5 if size > 12 else 1
    tallest = max(area.height - (crown.height + size + 1) // 2, least)
    tallest = min(tallest, 9 if size > 12 else 4)
    rows = max(tallest - rank * max((tallest - least) // 3, 1), least)
    top = bottom - 2 * rows
    height = min(size + 4, bottom - 2 * tallest - crown.height) - (rank > 0 and rows == tallest)
    paint(area, 0, top - height, banner(standing.seat, size, height))
    if standing.wins:
        paint(area, (size - crown.width) // 2, top - height - crown.height, crown)
    block(area, 0, top, size, 2 * rows, "yellow" if standing.wins else "steel")
    step = area.part(0, area.height - rows)
    if rows >= 5:
        block(area, size - 1, top, 1, 2 * rows, "brass" if standing.wins else "iron")
        score = figures(str(standing.score), "black")
        paint(area, (size - score.width) // 2, top + 2, score)
        step.centre(0, cut(standing.name, size - 2), "black bold")
    else:
        total = f" {standing.score}"
        step.centre(0, cut(standing.name, size - width(total)) + total, "black bold")
