"""The results: the podium, a chart of Influence by round, and each family's Influence as a sum."""

from collections.abc import Sequence
from typing import Final, TypeAlias

from oriflamme.cards import SNARES
from oriflamme.score import Score, influence_by_round, scores
from tui.drawing.banners import Standing, draw_podium
from tui.drawing.canvas import Area, Focus, layer
from tui.drawing.notes import colour, tag
from tui.drawing.pixels import block, cloth
from tui.drawing.text import pad, width, wrap
from tui.games.oriflamme.text.cards import OriflammePerspective
from tui.games.oriflamme.text.presenter import verdict
from tui.table.presenter import letter
from tui.text.catalogue import Words

History: TypeAlias = Sequence[tuple[int, tuple[int, ...]]]
"""Each round, with the families' Influence at its end."""

_TERMS: Final = ("start", "reveals", "abilities", "eliminations", "ambushes", "stolen", "lost")


def draw_results(area: Area, perspective: OriflammePerspective, focus: Focus) -> int:
    words, table = perspective.words, perspective.table
    (winner, *tie), winners, is_roomy = verdict(perspective), table.winners, area.height > 24
    said = [(f"◆ {winner} ◆", f"{colour(winners[0]) if len(winners) == 1 else 'gold'} bold")]
    y = int(is_roomy)
    for text, style in [*said, *((text, "") for text in tie)]:
        for line in wrap(text, area.width - 2):
            area.centre(y, line, style)
            y += 1
    y += is_roomy
    ranking = sorted(range(len(table.out)), key=lambda seat: (-table.influence[seat], -table.cards_in_line[seat]))
    rows = min(area.height - y - len(ranking) - 3 - is_roomy, 36)
    standings = tuple(Standing(s, perspective.name(s), table.influence[s], s in winners) for s in ranking)
    history = tuple(influence_by_round(table, perspective.events).items())
    y += layer(area.part(0, y, None, rows), _draw_stage, words, standings, history) + is_roomy
    page = area.part(1, y, area.width - 2).middle(100)
    rows = _draw_sums(page, perspective, ranking, focus)
    page.right(rows, words("oriflamme-results-left-note"), "dim")
    return area.height


def _draw_stage(area: Area, words: Words, standings: Sequence[Standing], history: History) -> int:
    """The podium, and the chart beside it."""
    cloth(area, rails=False)
    columns = area.width * 5 // 9 - 4 if area.pictures and area.height >= 7 else 0
    if columns:
        draw_podium(area.part(1, 0, columns), standings)
    chart = area.part(columns + 1, area.height >= 12, area.width - columns - 2).middle(100)
    _draw_chart(chart, words, history)
    return area.height


def _draw_sums(area: Area, perspective: OriflammePerspective, ranking: Sequence[int], focus: Focus) -> int:
    words, table = perspective.words, perspective.table
    sums = scores(table, perspective.events)
    columns = ["snares" if term == "ambushes" and {*table.cards} & SNARES - {"ambush"} else term for term in _TERMS]
    headings = [words(f"oriflamme-results-{column}") for column in (*columns, "total", "left")]
    names = max(width(perspective.name(seat)) for seat in ranking) + 2
    sizes = [max(width(heading), 4) + 1 for heading in headings]
    staggered = names + sum(sizes) > area.width
    if staggered:
        sizes = [6] * len(headings)
    spare = min(max(area.width - names - sum(sizes), 0) // len(sizes), 3)
    sizes = [size + spare for size in sizes]
    left = max((area.width - names - sum(sizes)) // 2, 0)
    x = left + names
    for column, (heading, size) in enumerate(zip(headings, sizes, strict=True)):
        area.put(x + size - width(heading), 0 if staggered and column % 2 else 1, heading, "dim")
        for y, seat in enumerate(ranking, 2):
            text, style = _cells(sums[seat])[column]
            area.put(x, y, pad(text, size, ">"), style)
        x += size
    for y, seat in enumerate(ranking, 2):
        name, style = tag(perspective, seat, "bold" if seat in table.winners else "")
        area.put(left, y, name, focus.style(f"score:{seat}", style))
        area.put(left - 1, y, "▶" * (focus.cursor == f"score:{seat}"), "gold")
        area.part(left, y, x - left, 1).spot(f"score:{seat}")
    return len(ranking) + 2


def _cells(score: Score) -> list[tuple[str, str]]:
    gains = [(f"+{value}", "" if value else "dim") for value in (getattr(score, term) for term in _TERMS[1:-1])]
    lost = (f"-{score.lost}", "" if score.lost else "dim")
    return [
        (str(score.start), ""),
        *gains,
        lost,
        (f"= {score.total}", "gold bold"),
        (f"({score.left_on_cards})", "dim"),
    ]


def _draw_chart(area: Area, words: Words, history: History) -> None:
    """A cluster of bars for each round, each bar over its family's letter."""
    rows = area.height - 3
    if rows < 2 or not history:
        return
    top, seats = max(*(max(values) for _, values in history), 1), len(history[0][1])
    area.centre(0, words("oriflamme-results-chart"), "dim")
    area.put(0, 1, pad(str(top), 2, ">"), "dim")
    area.put(1, rows, "0", "dim")
    size = (area.width - 2) // len(history)
    stride = min(max((size - 2) // seats, 1), 3)
    for place, (number, values) in enumerate(history):
        cluster = area.part(2 + place * size, 1, size)
        label = words("oriflamme-results-round", round=number)
        cluster.centre(rows + 1, label if width(label) < size else str(number), "dim")
        for seat, value in enumerate(values):
            x, height = (size - seats * stride + 1) // 2 + seat * stride, -(-value * rows * 2 // top)
            block(cluster, x, 2 * rows - height, stride, height, f"{colour(seat)}-body")
            for row in () if area.pictures else range(0, height, 2):
                cluster.put(x, rows - 1 - row // 2, ("█" if height - row > 1 else "▄") * stride, colour(seat))
            cluster.put(x, rows, letter(seat), colour(seat))
