"""Drapeau Noir's colours, which picture each card has, and what stands for it among line drawings."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Final

from drapeau.cards import Deck, Kind
from tui.drawing.palette import LIVERIES, THEMED, TONES, Pigment, define
from tui.drawing.sprites import Sheet, Sprite


def _themed(name: str, dark: Pigment, light: Pigment) -> str:
    THEMED[name] = dark, light
    return name


def _livery(name: str, pigments: Sequence[Pigment]) -> str:
    for tone, pigment in zip(TONES, pigments, strict=True):
        define(f"{name}-{tone}", *pigment)
    return name


SKY: Final = [
    _themed(f"sky-{place}", *pigments)
    for place, pigments in enumerate([
        (("#2a3270", 18), ("#4f9fe0", 74)),  (("#363679", 18), ("#59a6e3", 74)),
        (("#453a80", 54), ("#63ade6", 74)),  (("#583e83", 54), ("#6db4e8", 75)),
        (("#6e4283", 90), ("#77bbea", 75)),  (("#87477f", 90), ("#82c2ec", 75)),
        (("#a14f78", 131), ("#8dc8ee", 117)), (("#bc5a6d", 131), ("#98cef0", 117)),
        (("#d56c5f", 167), ("#a3d4f2", 117)), (("#e98553", 209), ("#aedaf3", 153)),
        (("#f5a352", 215), ("#b9e0f4", 153)),
    ])
]  # fmt: skip
WATER: Final = _themed("water", ("#10233c", 17), ("#e2f2f8", 195))
"""The nearest of the sea, on which text can be read."""
WAVES: Final = [
    _themed("water-far", ("#2a5c94", 25), ("#3a94d0", 32)),
    _themed("water-middle", ("#204a7c", 25), ("#50aad8", 38)),
    _themed("water-near", ("#183860", 24), ("#74c2e0", 74)),
]
SLOT: Final = _themed("slot", ("#0b1a2e", 233), ("#cde5f0", 153))
"""On the water, where a card may come."""
FOAM: Final = _themed("foam", ("#4f8fc8", 68), ("#d4f0fa", 195))
CLOUD: Final = _themed("cloud", ("#c9789a", 175), ("#f4fbff", 231))
STAR: Final = _themed("star", ("#a9a8d8", 146), ("#59a6e3", 74))
DECK: Final = _themed("deck", ("#271b17", 234), ("#e2dfda", 254))
"""The boards under the hand and the hold."""

STORM: Final = [
    define(f"storm-{place}", *pigment)
    for place, pigment in enumerate(
        [("#4a1020", 52), ("#6e1622", 52), ("#962024", 88), ("#c23a24", 124), ("#e8682a", 166)]
    )
]
"""The sky of the final duel."""

VELVET: Final = define("velvet", "#4a2f78", 54)
"""Behind the parts of a treasure that are held; `HOLLOW` is behind the others."""
HOLLOW: Final = _themed("hollow", ("#17100f", 232), ("#d3cfc8", 252))

KIND_LIVERIES: Final[dict[Kind, str]] = {
    "crew": _livery("crew", [("#a9cbe8", 153), ("#5f8fbf", 67), ("#3c6490", 60), ("#27466b", 24), ("#1f181c", 16)]),
    "permanent": _livery(
        "permanent", [("#a8dcb8", 151), ("#5ca67c", 72), ("#357a58", 65), ("#1b5040", 23), ("#1f181c", 16)]
    ),
    "special": _livery(
        "special", [("#d0bcf4", 183), ("#9a7ad4", 104), ("#684aa0", 60), ("#432c72", 54), ("#1f181c", 16)]
    ),
}
LINE_INKS: Final = {"crew": "sea", "permanent": "good", "special": "seat4"}
"""What stands for each of those liveries in text."""
PORTRAIT_LIVERIES: Final = [
    _livery(f"portrait{seat}", [LIVERIES[f"seat{seat}"][tone] for tone in (0, 1, 2, 0, 4)]) for seat in range(6)
]
"""A seat's colours on a lighter ground, against which a black hat shows."""


CARD_EMBLEMS: Final = {
    "cabin-boy": "(..)",        "bosun": "('o')",          "gunner": "(o_x)",           "first-mate": "d(>_<)",
    "parrot": "<(o )",          "grapeshot": "=>:::",      "fencing-master": "o-|--",   "marksman": "r==- .",
    "mercenary": "($_$)",       "ghost-crew": "{o o}",     "fireship": "\\^^^/",        "lookout": "\\oo/",
    "netting": "#####",         "cannons": "o==>*",        "grapnels": "--oO",          "chart": "..:X",
    "cutlass": "o)--'",         "false-bottom": "[_/_]",   "decoy": "[ ? ]",            "lucky-charm": "(_%_)",
    "false-colours": "|///>",   "spyglass": "o==[)",       "letter-of-marque": "[\\@/]", "tavern": "c[_]",
    "fog": "~:::~",             "storm": "~/\\/~",         "broadside": "=>*<",         "longboat": "\\_/_/",
    "bribe": "($$)",            "barter": "<-$->",         "mutiny": "|x_x>",           "gauntlet": "\\|||/",
    "trade-winds": "~~~>>",     "monkey": "@(o.o)",        "kraken": "S(oo)S",          "doldrums": "__|__",
    "fair-wind": "~~>|)",       "crew": "(o o)",           "permanent": "[=#=]",        "special": "-=*=-",
    "castaway": "_T_\\o/",      "quartermaster": "u-+-u", "all-hands": "\\[==]/",     "sworn": "(())",
}  # fmt: skip
FLAG: Final = " x_x "
SWORDS: Final = "o-|-- × --|-o"

CARDS: Final = Sheet.beside(__file__, "cards")
PIRATES: Final = Sheet.beside(__file__, "pirates")
TREASURES: Final = Sheet.beside(__file__, "treasures")
SEA: Final = Sheet.beside(__file__, "sea")


@cache
def drawing(name: str) -> tuple[str, ...]:
    """The rows of a line drawing, all of one width."""
    text = Path(__file__).with_name("drawings.txt").read_text(encoding="utf-8")
    rows = text.split(f"\n= {name}\n")[1].split("\n\n")[0].splitlines()
    return tuple(row.ljust(max(map(len, rows))) for row in rows)


def card_subject(deck: Deck, card: str) -> str:
    """The name of an Adventure card's picture: the one that it names, its own, or the plain one of its kind."""
    printed = deck.cards[card]
    return _first_drawn(printed.picture, card) or printed.kind


def pirate_subject(deck: Deck, pirate: str) -> str:
    """Of a pirate, or of a power that they all have."""
    return _first_drawn(deck.source(pirate).picture, pirate) or ("stranger" if pirate in deck.pirates else "crew")


def picture(subject: str) -> tuple[Sprite, ...]:
    return CARDS[subject] if subject in CARDS else PIRATES[subject]


def emblem(subject: str) -> tuple[str, ...]:
    return (CARD_EMBLEMS[subject],) if subject in CARDS else drawing("pirate")


def treasure_subject(treasure: str) -> str:
    return treasure if treasure in TREASURES else "chest"


def treasure_picture(treasure: str) -> tuple[Sprite, ...]:
    return TREASURES[treasure_subject(treasure)]


def _first_drawn(*names: str | None) -> str | None:
    return next((name for name in names if name in CARDS or name in PIRATES), None)
