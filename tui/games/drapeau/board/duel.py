"""A duel's screen: two cards face down, the claim, the call, then both turned over with the reason for the result."""

from typing import Final

from drapeau.events import DuelEnded
from drapeau.state import Duel
from tui.drawing.canvas import Area
from tui.drawing.flow import draw_item, item_width
from tui.drawing.focus import Focus
from tui.drawing.notes import grid_lines
from tui.drawing.seats import colour
from tui.drawing.text import cut, width, wrap_within
from tui.games.drapeau.board.faces import draw_adventure, draw_hidden
from tui.games.drapeau.board.sea import hold_marks, name_item
from tui.games.drapeau.board.shelf import HandAndHold
from tui.games.drapeau.lookups import VALUES_KEY, DrapeauPerspective, laid_cards, laid_key, pirate_name, treasure_name
from tui.games.drapeau.text import memory
from tui.games.drapeau.text.narration import verdict
from tui.games.drapeau.text.previews import duel_stakes

_BESIDE_CARD: Final = 3
"""A duellist's rows other than the card: the name, the pirate, and what they say."""


def draw(area: Area, perspective: DrapeauPerspective, focus: Focus, duel: Duel) -> int:
    hand_and_hold = HandAndHold(perspective, focus, area)
    stage = area.part(max((area.width - 100) // 2, 0), 0, 100)
    left = area.height - hand_and_hold.rows - 1 - _BESIDE_CARD - 3
    outcome = wrap_within(_outcome(perspective, duel), stage.width - 2, min(max(left, 1), 3))
    left -= len(outcome)
    values = (
        grid_lines(memory.values(perspective), stage.width - 2) if perspective.memory_aid and not duel.decided else []
    )
    values = values if len(values) <= left else []
    card_rows = 3 + min(max(left - len(values), 0), 9 if area.height > 30 else 2)
    _draw_banner(stage, perspective, duel)
    half = stage.width // 2
    for x, seat in ((0, duel.attacker), (half, duel.defender)):
        _draw_duellist(stage.part(x, 1, half, card_rows + _BESIDE_CARD), perspective, focus, duel, seat)
    stage.centre(3 + card_rows // 2, "o-|-- × --|-o", "bad bold" if duel.treasure else "dim")
    y = 1 + card_rows + _BESIDE_CARD
    for line in outcome:
        stage.centre(y, line, "bold" if duel.decided else "gold" if duel.treasure else "dim")
        y += 1
    if values:
        size = sum(width(text) for text, _ in values[0])
        place = stage.part((stage.width - size) // 2, y, size, len(values))
        place.spot(VALUES_KEY)
        for row, spans in enumerate(values):
            place.line(0, row, spans)
        y += len(values)
    return y + hand_and_hold.draw(area.part(0, y))


def _draw_banner(area: Area, perspective: DrapeauPerspective, duel: Duel) -> None:
    words = perspective.words
    if duel.treasure:
        area.put(0, 0, "◆ " * area.width, "gold lit")
        title = words("drapeau-final-banner", treasure=treasure_name(perspective, duel.treasure))
        area.centre(0, f"  {title}  ", "gold lit")
        return
    area.rule(0)
    for x, role in ((0, "attacker"), (area.width // 2, "defender")):
        area.part(x, 0, area.width // 2).centre(0, f" {words(f'drapeau-{role}')} ", "gold bold")


def _draw_duellist(area: Area, perspective: DrapeauPerspective, focus: Focus, duel: Duel, seat: int) -> None:
    words, table = perspective.words, perspective.table
    name = name_item(perspective, focus, seat, width(perspective.name(seat)))
    marks = hold_marks(table.ships[seat])
    x = draw_item(area, (area.width - item_width(name) - len(marks)) // 2, 0, name, focus)
    area.put(x, 0, marks, "gold")
    about = [pirate_name(perspective, seat)]
    about += [words("drapeau-black-flag")] * (bool(duel.treasure) and seat == duel.defender)
    about += [words("drapeau-wins-ties")] * bool(table.trait(seat, "wins_ties"))
    area.centre(1, cut(", ".join(about[len(about) > 2 :]), area.width - 1), "dim")
    size = 19 if area.height > 8 else 17
    place, key = area.part((area.width - size) // 2, 2, size, area.height - _BESIDE_CARD), laid_key(seat, 1)
    match laid_cards(perspective, seat):
        case [(str(card), up)]:
            draw_adventure(place, perspective, focus, key, card, up)
        case [_]:
            draw_hidden(place, focus, key, colour(seat))
        case _:
            place.frame("faint", "dashed")
    if seat == duel.defender and duel.claims_higher is not None:
        said = words("drapeau-says-higher" if duel.claims_higher else "drapeau-says-lower")
    elif seat == duel.attacker and duel.called_true is not None:
        said = words("drapeau-says-true" if duel.called_true else "drapeau-says-false")
    else:
        said = ""
    area.centre(area.height - 1, said, f"{colour(seat)} bold")


def _outcome(perspective: DrapeauPerspective, duel: Duel) -> str:
    if not duel.decided:
        return duel_stakes(perspective, duel.attacker, duel.defender, final=duel.treasure is not None)
    return verdict(perspective, next(event for event in reversed(perspective.events) if isinstance(event, DuelEnded)))
