"""The results: the finished treasure as a picture in four parts, and the fights that each pirate won."""

from collections import Counter

from drapeau import events
from tui.drawing.canvas import Area
from tui.drawing.focus import Focus
from tui.drawing.seats import colour, tag
from tui.drawing.text import cut, pad, width, wrap
from tui.games.drapeau.board.treasure_emblems import PART_SIZE, quarters
from tui.games.drapeau.lookups import DrapeauPerspective, treasure_name
from tui.games.drapeau.text.presenter import verdict


def draw(area: Area, perspective: DrapeauPerspective, focus: Focus) -> int:
    won = perspective.events[-1]
    page = area.part((area.width - 78) // 2, max((area.height - 17) // 3, 0), 78)
    lines = wrap(f"◆ {verdict(perspective)[0]} ◆", page.width)
    for y, line in enumerate(lines):
        page.centre(y, line, f"{colour(won.seat)} bold")
    y = len(lines) + 1
    columns = _draw_treasure(page.part(1, y), perspective, won.treasure)
    _draw_fights(page.part(columns + 4, y + 1), perspective)
    return area.height


def _draw_treasure(area: Area, perspective: DrapeauPerspective, treasure: str) -> int:
    """Return the columns used."""
    columns, rows = (size + 2 for size in PART_SIZE)
    for index, lines in enumerate(quarters(treasure)):
        card = area.part(index % 2 * columns, index // 2 * rows, columns, rows)
        inside = card.frame("faint")
        card.put(columns - 3 if index % 2 else 2, rows - 1 if index // 2 else 0, str(index + 1), "dim")
        for y, line in enumerate(lines):
            inside.put(0, y, line, "gold bold")
    area.part(0, 2 * rows, 2 * columns).centre(0, cut(treasure_name(perspective, treasure), 2 * columns), "gold bold")
    return 2 * columns


def _draw_fights(area: Area, perspective: DrapeauPerspective) -> None:
    words, table = perspective.words, perspective.table
    duels = Counter(event.winner for event in perspective.events if isinstance(event, events.DuelEnded))
    boardings = Counter(event.captain for event in perspective.events if isinstance(event, events.BoardingEnded))
    seats = range(len(table.ships))
    area.put(0, 0, words("drapeau-results-turns", count=table.turns), "dim")
    heading = words("drapeau-results-won")
    area.put(0, 2, heading, "dim")
    x = max(width(heading), *(width(perspective.name(seat)) + 2 for seat in seats)) + 2
    for column, counts in ((words("drapeau-results-duels"), duels), (words("drapeau-results-boardings"), boardings)):
        for seat in seats:
            area.put(x, seat + 3, pad(str(counts[seat]), width(column), "^"))
        x = area.put(x, 2, column, "dim") + 2
    for seat in seats:
        area.line(0, seat + 3, [tag(perspective, seat, "bold" if seat in table.winners else "")])
