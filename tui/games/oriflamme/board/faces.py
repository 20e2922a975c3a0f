"""The faces of Oriflamme's cards."""

from functools import lru_cache
from typing import Final

from oriflamme.cards import Card
from oriflamme.views import SeenPiece
from tui.drawing.faces import Face
from tui.drawing.sheets import Sheet
from tui.games.oriflamme.board.emblems import EMBLEMS
from tui.games.oriflamme.text.cards import card_gist, card_name
from tui.text.catalogue import Words

SPRITES: Final = Sheet.beside(__file__, "cards")


@lru_cache(maxsize=256)
def face_of(words: Words, card: Card, seat: int, secret: bool = False, lettered: bool = True) -> Face:
    name, broken = card_name(words, card), f"oriflamme-broken-{card}"
    small, *large = EMBLEMS[card]
    return Face(
        seat=seat,
        name=name,
        picture=SPRITES[card],
        text=card_gist(words, card),
        emblems=(tuple(large), (small,)),
        short_names=(words(broken) if words.has(broken) else name, words(f"oriflamme-initials-{card}")),
        secret=secret,
        lettered=lettered,
    )


def side_shown(words: Words, piece: SeenPiece) -> Face:
    """The side of a card of the Line that the viewer gets: its back, unless they know what it is."""
    return face_of(words, piece.card, piece.seat, not piece.up) if piece.card else Face(piece.seat)
