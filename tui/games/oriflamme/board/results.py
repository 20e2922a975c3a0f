"""The results: each family's Influence as a sum, and a chart of it by round."""

from typing import Final

from oriflamme.score import Score, influence_by_round, scores
from tui.drawing.canvas import Area
from tui.drawing.focus import Focus
from tui.drawing.seats import colour, tag
from tui.drawing.text import pad, width, wrap
from tui.games.oriflamme.lookups import OriflammePerspective
from tui.games.oriflamme.text.presenter import verdict
from tui.scenes.perspective import letter

_TERMS: Final = ("start", "reveals", "abilities", "eliminations", "ambushes", "stolen", "lost")
_EIGHTHS: Final = " ▁▂▃▄▅▆▇█"


def draw(area: Area, perspective: OriflammePerspective, focus: Focus) -> int:
    page = area.part(max((area.width - 100) // 2, 1), int(area.height > 24), min(area.width - 2, 100))
    y = 0
    (winner, *tie), winners = verdict(perspective), perspective.table.winners
    said = [(f"◆ {winner} ◆", f"{colour(winners[0]) if len(winners) == 1 else 'gold'} bold")]
    for text, style in [*said, *((text, "") for text in tie)]:
        for line in wrap(text, page.width):
            page.centre(y, line, style)
            y += 1
    y += int(page.height > 17)
    y += _draw_sums(page.part(0, y), perspective)
    page.right(y, perspective.words("oriflamme-results-left-note"), "dim")
    _draw_chart(page.part(0, y + 1 + (page.height > 24), None, 18), perspective)
    return area.height


def _draw_sums(area: Area, perspective: OriflammePerspective) -> int:
    words, table = perspective.words, perspective.table
    sums = scores(table, perspective.events)
    ranking = sorted(range(len(sums)), key=lambda seat: (-table.influence[seat], -table.cards_in_line[seat]))
    headings = [words(f"oriflamme-results-{column}") for column in (*_TERMS, "total", "left")]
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
        area.line(left, y, [tag(perspective, seat, "bold" if seat in table.winners else "")])
        area.part(left, y, x - left, 1).spot(f"score:{seat}")
    return len(ranking) + 2


def _cells(score: Score) -> list[tuple[str, str]]:
    gains = [(f"+{value}", "" if value else "faint") for value in (getattr(score, term) for term in _TERMS[1:-1])]
    lost = (f"-{score.lost}", "" if score.lost else "faint")
    return [
        (str(score.start), ""),
        *gains,
        lost,
        (f"= {score.total}", "gold bold"),
        (f"({score.left_on_cards})", "dim"),
    ]


def _draw_chart(area: Area, perspective: OriflammePerspective) -> None:
    """A cluster of bars for each round, each bar over its family's letter."""
    words, history = perspective.words, influence_by_round(perspective.table, perspective.events)
    rows, seats = area.height - 3, len(perspective.table.influence)
    if rows < 2:
        return
    top = max(max(max(values) for values in history.values()), 1)
    area.rule(0, words("oriflamme-results-chart"))
    area.put(0, 1, pad(str(top), 3, ">") + "┤", "dim")
    area.put(0, rows, "  0┤", "dim")
    size = (area.width - 5) // len(history)
    stride = min(max((size - 1) // seats, 1), 3)
    for place, (number, values) in enumerate(history.items()):
        cluster = area.part(5 + place * size, 1, size)
        cluster.centre(rows + 1, words("oriflamme-results-round", round=number), "dim")
        for seat, value in enumerate(values):
            x = (size - seats * stride + 1) // 2 + seat * stride
            eighths = -(-value * rows * 8 // top)
            for row in range(rows):
                block = _EIGHTHS[min(max(eighths - 8 * row, 0), 8)]
                cluster.put(x, rows - 1 - row, block * max(stride - 1, 1), colour(seat))
            cluster.put(x, rows, letter(seat), colour(seat))
