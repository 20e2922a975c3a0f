"""Oriflamme's cards as drawn: their faces, what stands for them among line drawings, and the viewer's hand."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from oriflamme.boxes import with_twin
from oriflamme.cards import CHARACTERS, Card
from oriflamme.views import SeenPiece, View
from tui.drawing.canvas import Area, Focus
from tui.drawing.cards import HUGE, LARGE, MEDIUM, SMALL, Exhibit, Face, Size, draw_gallery, mark_of, put_card
from tui.drawing.notes import Bit, Flow
from tui.drawing.palette import livery
from tui.drawing.sprites import Sheet
from tui.drawing.text import cut, width
from tui.games.oriflamme.text.cards import OriflammePerspective, card_gist, card_name, card_text, hand_key, short_effect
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
        lettered=lettered,
    )


def side_shown(words: Words, piece: SeenPiece) -> Face:
    """The side of a card of the Line that the viewer gets: its back, unless they know what it is."""
    return face_of(words, piece.card, piece.seat, not piece.up) if piece.card else Face(piece.seat)


def card_keys(perspective: OriflammePerspective) -> list[str]:
    return [f"card:{card}" for card in with_twin(perspective.table.cards)]


def draw_cards(area: Area, perspective: OriflammePerspective, focus: Focus) -> int:
    words, exhibits = perspective.words, []
    for key, card in zip(card_keys(perspective), with_twin(perspective.table.cards), strict=True):
        face = face_of(words, card, None)._replace(livery=_KINDS[card in CHARACTERS])
        exhibits.append(Exhibit(key, face, tuple(text(words, card) for text in (card_text, card_gist, short_effect))))
    return draw_gallery(area, exhibits, focus)


HAND: Final = "hand"
"""The key of the whole hand, from which a placed card flies."""


def card_list(words: Words, cards: Sequence[Card]) -> str:
    return ", ".join(card_name(words, card) for card in cards) or words("oriflamme-none")


def draw_hand(area: Area, words: Words, view: View, focus: Focus) -> int:
    """Returns the rows used. With too few for cards, it is their names."""
    gap, owner = int(area.pictures), livery(view.seat)
    if area.height < 5:
        names = [[Bit(card_name(words, card), owner, hand_key(card))] for card in view.hand]
        return Flow((words("oriflamme-hand"), f"{owner} bold"), names, area.width - 1).draw(area.part(1, 0), focus)
    is_choosing = view.table.step == "place" or any(hand_key(card) in focus.offered for card in view.hand)
    sizes = (size for size in (HUGE, LARGE, MEDIUM) if size.height + 2 <= area.height)
    small = Size(SMALL.width + 2 - 2 * gap, 6 if area.height > 6 and is_choosing else 5)
    size = next((size for size in sizes if (size.width + gap) * len(view.hand) <= area.width), small)
    has_label = area.height > size.height
    rise = int(area.height > size.height + 1 and (is_choosing or size != small))
    widths = _widths([width(card_name(words, card)) + 2 - 2 * gap for card in view.hand], size, area.width + gap, gap)
    gap += gap * (sum(widths) + 2 * len(widths) + 8 <= area.width)
    x = (area.width - sum(widths) - gap * (len(widths) - 1)) // 2
    area.part(0, 0, None, size.height).spot(HAND)
    for card, columns in zip(view.hand, widths, strict=True):
        key = hand_key(card)
        mark = mark_of(key, focus)
        face = face_of(words, card, view.seat, lettered=False)
        put_card(area, x, 0 if mark in ("cursor", "chosen") else rise, Size(columns, size.height), face, mark)
        place = area.part(x, 0, columns, size.height + rise)
        place.spot(key)
        if mark == "cursor":
            place.centre(size.height if rise else 0, "▲▲" if rise else "▼▼", "gold bold" if rise else "cursor")
        x += columns + gap
    y = size.height + rise
    if has_label:
        y += area.height > y + 1 and size != small
        label, aside = words("oriflamme-hand"), words("oriflamme-aside", cards=card_list(words, view.aside))
        aside = cut(aside, area.width - width(label) - 5)
        x = (area.width - width(label) - 3 - width(aside)) // 2
        area.put(area.put(x, y, f"{label}   ", f"{owner} bold", "paper"), y, aside, "dim", "paper")
    return y + has_label


def _widths(names: Sequence[int], size: Size, room: int, gap: int) -> list[int]:
    """Each card is as wide as its name. If that is too much, those with room to spare give it up, then the widest."""
    widths = [max(name, size.width) for name in names]
    while sum(widths) + gap * len(widths) > room:
        roomy = [place for place, name in enumerate(names) if widths[place] > max(name, 8)]
        widths[max(roomy or range(len(widths)), key=widths.__getitem__)] -= 1
    return widths
