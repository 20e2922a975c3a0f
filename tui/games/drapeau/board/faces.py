"""Adventure cards and pirates as the faces of cards, and the widths that their names need."""

from collections.abc import Sequence
from typing import Final

from drapeau.cards import Kind
from tui.drawing.canvas import Area
from tui.drawing.faces import Face, Size
from tui.drawing.pixels import block
from tui.drawing.text import cut, width, wrap
from tui.games.drapeau.board import emblems
from tui.games.drapeau.board.colours import KIND_LIVERIES, PORTRAIT_LIVERIES, SLOT
from tui.games.drapeau.board.pictures import card_picture, card_subject, pirate_picture
from tui.games.drapeau.text.cards import card_kind, card_text, pirate_power
from tui.games.drapeau.text.lookups import DrapeauPerspective, card_name, pirate_name

KIND_STYLES: Final[dict[Kind, str]] = {"crew": "ink", "permanent": "good", "special": "sea"}
_KIND_MARKS: Final[dict[Kind, str]] = {"crew": "", "permanent": "=", "special": "!"}
"""After the value, so that the kind does not rest on colour."""


def corner(perspective: DrapeauPerspective, card: str) -> str:
    """The value and the mark of the kind."""
    printed = perspective.table.deck.cards[card]
    return f"{printed.value}{_KIND_MARKS[printed.kind]}"


def card_face(perspective: DrapeauPerspective, card: str, size: Size, seat: int | None = None) -> Face:
    """In the colours of its kind, or of the seat that has put it into a fight."""
    words, deck = perspective.words, perspective.table.deck
    printed = deck.cards[card]
    face = Face(
        seat,
        card_name(perspective, card),
        card_picture(deck, card),
        emblems=((emblems.CARDS.get(card_subject(deck, card), "(x.o)"),),),
        corner=f" {corner(perspective, card)} " if size.width > 11 else corner(perspective, card),
        lettered=False,
        livery=KIND_LIVERIES[printed.kind] if seat is None else "",
    )
    if size.height < 11:
        return face
    is_plain = printed.kind == "crew" and not printed.fight and not printed.texts
    kind = card_kind(words, deck, card) if seat is None else ""
    return _worded(face, size, "" if is_plain else card_text(words, deck, card), kind)


def pirate_face(perspective: DrapeauPerspective, seat: int, size: Size) -> Face:
    deck, pirate = perspective.table.deck, perspective.table.ships[seat].pirate
    name = pirate_name(perspective, seat)
    face = Face(seat, name, pirate_picture(deck, pirate), emblems=(emblems.PIRATE,), livery=PORTRAIT_LIVERIES[seat])
    return _worded(named(face, size), size, pirate_power(perspective.words, deck, pirate), "")


def named(face: Face, size: Size) -> Face:
    """With its name cut short, if no row would hold it."""
    return face if _shows_name(face, size) else face._replace(name=cut(face.name, size.width))


def widths_for(names: Sequence[str], smallest: Size, widest: int, room: int, pictures: bool) -> list[int] | None:
    """The widths of cards side by side, as even as the room allows, if each can show its name.

    A column lies between two pictures. A line drawing takes that one too, for its border.
    """
    needs = []
    for name in names:
        sizes = range(smallest.width, max(widest, min(width(name), 16)) + 1)
        needs.append(next((each for each in sizes if _shows_name(Face(name=name), Size(each, smallest.height))), 16))
    needs = [need + (not pictures) for need in needs]
    options = ([max(need, even) for need in needs] for even in range(widest, smallest.width - 1, -1))
    widths = next((each for each in options if sum(each) + len(each) - pictures <= room), None)
    return widths and [each + (not pictures) for each in widths]


def put_slot(area: Area, x: int, y: int, size: Size, colour: str = SLOT) -> None:
    """The place where a card may come."""
    if area.pictures:
        block(area, x, 2 * y + 1, size.width, 2 * size.height - 2, colour)
    else:
        area.part(x, y, *size).frame("faint", "dashed")


def _shows_name(face: Face, size: Size) -> bool:
    return bool(face.name_rows(size.width, 2 if size.height >= 6 else 1))


def _worded(face: Face, size: Size, text: str, otherwise: str) -> Face:
    """A text shows whole or not at all."""
    room = size.height - (14 if size.height >= 18 else 7) - len(wrap(face.name, size.width - 2))
    return face._replace(text=text if 0 < len(wrap(text, size.width - 2)) <= room else otherwise)
