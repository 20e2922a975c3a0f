"""An Adventure card drawn as a card, at whatever size there is room for."""

from typing import Final

from drapeau.cards import Kind
from tui.drawing.canvas import Area
from tui.drawing.cards import draw_back, draw_card, draw_face
from tui.drawing.focus import Focus
from tui.drawing.text import Span, wrap_within
from tui.games.drapeau.board.emblems import emblem
from tui.games.drapeau.lookups import DrapeauPerspective, card_name
from tui.games.drapeau.text.cards import card_kind, card_text

KIND_STYLES: Final[dict[Kind, str]] = {"crew": "ink", "permanent": "good", "special": "sea"}
KIND_MARKS: Final[dict[Kind, str]] = {"crew": "", "permanent": "=", "special": "!"}
"""After the value, so that the kind does not rest on colour."""


def corner(perspective: DrapeauPerspective, card: str) -> str:
    """The value and the mark of the kind."""
    printed = perspective.table.deck.cards[card]
    return f"{printed.value}{KIND_MARKS[printed.kind]}"


def kind_style(perspective: DrapeauPerspective, card: str) -> str:
    return KIND_STYLES[perspective.table.deck.cards[card].kind]


def draw_adventure(
    area: Area, perspective: DrapeauPerspective, focus: Focus, key: str, card: str, up: bool = True
) -> None:
    """A card that only its owner sees on the table has a dashed border."""
    style = kind_style(perspective, card)
    inside = draw_card(area, key, focus, style, "plain" if up else "dashed")
    area.put(1, 0, f" {corner(perspective, card)} ", f"{style} bold")
    draw_face(inside, _face(perspective, card, inside, style))


def draw_hidden(area: Area, focus: Focus, key: str, style: str) -> None:
    draw_back(draw_card(area, key, focus, style), style)


def _face(perspective: DrapeauPerspective, card: str, inside: Area, style: str) -> list[Span]:
    words, deck, room = perspective.words, perspective.table.deck, inside.width
    rows: list[Span] = [
        (line, "bold") for line in wrap_within(card_name(perspective, card), room, min(inside.height, 2))
    ]
    if len(rows) < inside.height:
        rows.insert(0, (emblem(deck.cards[card]), style))
    if len(rows) < inside.height and room >= 10:
        rows.append((card_kind(words, deck, card), style))
    if inside.height >= 7 and room >= 13:
        rows += [(line, "dim") for line in wrap_within(card_text(words, deck, card), room, inside.height - len(rows))]
        rows += [("", "")] * (inside.height - len(rows))
    return rows
