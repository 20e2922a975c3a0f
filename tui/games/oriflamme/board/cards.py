"""Oriflamme's cards as drawn: their faces and their emblems among line drawings, what lies on them, and the crib."""

from functools import lru_cache
from math import ceil
from typing import Final

from oriflamme.boxes import with_twin
from oriflamme.cards import CHARACTERS, Card
from oriflamme.views import SeenPiece
from tui.drawing.canvas import Area, Focus
from tui.drawing.cards import (
    MEDIUM,
    PICTURED,
    Exhibit,
    Face,
    Mark,
    Size,
    draw_gallery,
    put_card,
    worded,
)
from tui.drawing.pixels import block, paint, put_letter, wash
from tui.drawing.sprites import Sheet, doubled
from tui.drawing.text import width
from tui.games.oriflamme.text.cards import OriflammePerspective, card_gist, card_name, card_text, short_effect
from tui.text.catalogue import Words

EMBLEMS: Final[dict[str, tuple[str, str, str, str]]] = {
    "archer":        (")-->",   " |\\    ",  "-|-)-->",   " |/    "),
    "soldier":       ("o|=>",   "|=====|",   "| -+- |",   " \\_|_/ "),
    "spy":           ("(oo)",   "  ___  ",   "_/___\\_",  " (o o) "),
    "heir":          ("\\^^/",  "o  o  o",   "|\\/ \\/|", "|_____|"),
    "lord":          ("|nn|",   "n_n_n_n",   "|  _  |",   "|_| |_|"),
    "shapeshifter":  ("{<>}",   ".-. .-.",   "|o<|>*|",   "'-' '-'"),
    "assassination": ("-+-*",   "   o   ",   " =-+-= ",   "   V   "),
    "decree":        ("@==@",   "@=====@",   " |~~~| ",   "@===(*)"),
    "conspiracy":    ("^^^^", " /\\ /\\ ", "(..|..)", "/__|__\\"),
    "ambush":        ("!@@!", " ^ ^ ^ ", " |@|@| ", "@@@@@@@"),
    "queen":         ("\\**/",  " \\*^*/ ",  " (o o) ",   " ))-(( "),
    "prince":        ("(^)~",   "  ___/ ",   " (o o) ",   " /-v-\\ "),
    "twin":          ("()()",   " _/  _/",   "(\") (\")", "/v\\ /v\\"),
    "cutthroat":     ("+><+",   " \\   / ",  "   X   ",   " +/ \\+ "),
    "apothecary":    ("(~~)",   "  |=|  ",   " /   \\ ",  "(~~~~~)"),
    "felon":         ("|oo|", "|=|=|=|", "|(o|o)|", "|=|=|=|"),
    "schemer":       (">()<",   "\\  |  /",  "-=(x)=-",   "/  \"  \\"),
    "empress":       ("(++)",   " .-+-. ",   "(  |  )",   " |o=o| "),
    "informer":      ("(..)", " .---. ", "( ... )", " |/--' "),
    "judge":         ("uTTu",   ".--+--.",   "U  |  U",   "  _|_  "),
    "fanatic":       ("--{}",   "  (,)  ",   "  \\=/  ",  "   |   "),
    "diplomat":      ("\\v/~",  "\\\\  _  ", " \\\\(o> ", "==--' ~"),
    "deserter":      ("|==~",   "|~~~~> ",   "|~~~<  ",   "|      "),
    "impersonation": ("0-0|",   " _   _ ",   "(o)=(o)",   "      |"),
    "bribery":       ("($$)",   "  \\_/  ",  " / $ \\ ",  " \\___/ "),
    "plot":          ("(_)*", "    ,* ", "  .-'. ", "  (__) "),
    "trap":          ("vVVv",   "/VVVVV\\",  "   $   ",   "\\^^^^^/"),
    "extortion":     ("8=$$",   " .---. ",   " (x x) ",   "$$|=|$$"),
    "rebellion":     ("mmm!",   " ,,,,  ",   "(====) ",   " |  |  "),
    "infiltration":  ("O--m",   " _     ",   "(_)====",   "    \"\" "),
    "deal":          ("=><=", "_     _", "_]>=<[_", "       "),
}  # fmt: skip


SPRITES: Final = Sheet.beside(__file__, "cards")
_KINDS: Final = ("seat4", "seat1")
"""The colours of an intrigue and of a character, where a card is nobody's."""


@lru_cache(maxsize=256)
def face_of(words: Words, card: Card, seat: int | None, secret: bool = False, lettered: bool = True) -> Face:
    small, *large = EMBLEMS[card]
    return Face(
        seat=seat,
        name=card_name(words, card),
        picture=SPRITES[card],
        emblems=(tuple(large), (small,)),
        syllables=words(f"oriflamme-syllables-{card}"),
        initials=words(initials) if words.has(initials := f"oriflamme-initials-{card}") else "",
        secret=secret,
        note=words("oriflamme-face-down") if secret else "",
        lettered=lettered,
    )


@lru_cache(maxsize=128)
def with_text(words: Words, card: Card, face: Face, size: Size, pictures: bool) -> Face:
    """With as much of what the card does as there is room for."""
    texts = (card_text, card_gist, short_effect)[size.width < 26 :]
    return worded(face, (text(words, card) for text in texts), size, pictures)


def draw_piece(
    area: Area, x: int, y: int, size: Size, words: Words, piece: SeenPiece, mark: Mark, turn: float = 1
) -> None:
    """A card of the Line, with what lies on it. The viewer gets its back, unless they know what it is."""
    face = face_of(words, piece.card, piece.seat, not piece.up) if piece.card else Face(piece.seat)
    if piece.card and size.height > MEDIUM.height:
        face = with_text(words, piece.card, face, size, area.pictures)
    if piece.owner is not None:
        face = face._replace(note=words("oriflamme-bribed"))
    if size.width < PICTURED:  # It keeps the shape of a card, and stands on the same line as the others.
        rows = min(5 if piece.card else 3 if size.width < 6 else 4, size.height)
        y, size = y + size.height - rows, Size(size.width, rows)
    put_card(area, x, y, size, face, mark, turn=turn)
    if turn < 1:
        return
    after = x + 1 + (not area.pictures)
    if piece.owner is not None:
        after = put_letter(area, after, y, piece.owner)
    if piece.verdict:
        word, stamp = words("oriflamme-verdict"), ("blood bold" if area.pictures else "bad lit", "white")
        if area.pictures and size.width >= 12 and size.height >= 11:
            paint(area, x, 2 * y + 2, SPRITES["verdict"][0])
        elif area.pictures and size.width >= PICTURED:
            area.put(x + (size.width - width(word)) // 2, y + 1, word, *stamp)
        else:
            area.put(after, y, "!", *stamp)
    if piece.points:
        _draw_points(area, x, y, size, piece)


def _draw_points(area: Area, x: int, y: int, size: Size, piece: SeenPiece) -> None:
    """A coin for each point while they can be counted, at the foot of the card unless its name is there."""
    coin = doubled(SPRITES["point"][0]) if size.height >= 18 else SPRITES["point"][0]
    step = coin.width * 5 // 6
    across = (size.width - coin.width) // step + 1
    if area.pictures and not piece.card and size.height >= 11 and piece.points <= 2 * across:
        for each in range(piece.points):
            tier, place = divmod(each, across)
            left = x + (size.width - step * (min(piece.points - tier * across, across) - 1) - coin.width) // 2
            paint(area, left + place * step, 2 * (y + size.height) - coin.height - tier * step, coin)
        return
    is_on_top = area.pictures and piece.card and size.width >= PICTURED
    text = "●" * piece.points if piece.points <= min(size.width, 5) else f"●{piece.points}"
    text = f" {text} " if len(text) + 5 <= size.width else text
    left = size.width - len(text) if is_on_top else (size.width - len(text)) // 2
    if area.pictures and size.width < PICTURED:
        block(area, x, 2 * (y + size.height - 1), size.width, 2, "black")
    row = y if is_on_top else y + size.height - 1
    area.put(x + left, row, text, "yellow bold" if area.pictures else "gold bold", "black")


def card_keys(perspective: OriflammePerspective) -> list[str]:
    return [f"card:{card}" for card in with_twin(perspective.table.cards)]


def draw_cards(area: Area, perspective: OriflammePerspective, focus: Focus) -> int:
    return draw_gallery(area, exhibits(perspective), focus)


def exhibits(perspective: OriflammePerspective) -> list[Exhibit]:
    words, found = perspective.words, []
    for key, card in zip(card_keys(perspective), with_twin(perspective.table.cards), strict=True):
        face = face_of(words, card, None)._replace(livery=_KINDS[card in CHARACTERS])
        found.append(Exhibit(key, face, tuple(text(words, card) for text in (card_text, card_gist, short_effect))))
    return found


def crib_width(words: Words, cards: tuple[Card, ...], rows: int) -> int:
    """The width of the crib in one column, or 0 if it needs more rows."""
    crib = _crib(words, cards, rows)
    return 4 + max(width(name) for name, _ in crib) + max(width(text) for _, text in crib) if len(crib) <= rows else 0


def draw_crib(area: Area, words: Words, cards: tuple[Card, ...]) -> int:
    """Each card of the game with a few words, in as many columns as it takes. Returns the rows used, if it fits."""
    crib = _crib(words, cards, area.height - 1)
    indent = max(width(name) for name, _ in crib) + 1
    columns = indent + max(width(text) for _, text in crib) + 2
    down = ceil(len(crib) / max(area.width // columns, 1))
    if down >= area.height:
        return 0
    is_column = down == len(crib)
    step = max((area.height - 2) // down, 1) if is_column else 1
    wash(area.part(0, 0, None, None if is_column else down + 1), "panel")
    page = area.middle(columns * ceil(len(crib) / down)).part(1, max(area.height - down * step - 1, 0) // 2 * is_column)
    page.put(0, 0, words("oriflamme-crib"), "gold bold")
    for place, (name, text) in enumerate(crib):
        x, y = place // down * columns, (place % down + 1) * step
        page.put(x, y, name, "bold")
        page.put(x + indent, y, text, "dim")
    return area.height if is_column else down + 1


@lru_cache(maxsize=4)
def _crib(words: Words, cards: tuple[Card, ...], rows: int) -> list[tuple[str, str]]:
    """A name and a text for each card. A tall table has longer texts."""
    text = card_gist if rows > 20 else short_effect
    return [(card_name(words, card), text(words, card)) for card in with_twin(cards)]
