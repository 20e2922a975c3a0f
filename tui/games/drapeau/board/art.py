"""Drapeau Noir's colours, which picture each card has, and what stands for it among line drawings."""

from collections.abc import Iterator, Sequence
from typing import Final

from drapeau.cards import Card, Deck, Kind
from drapeau.powers import Bonus, Effect, Guard, Perk, Power, Trick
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

KEEL: Final = define("keel", "#633c1c", 236)
"""Behind the marks of a hold, on a hull."""

VELVET: Final = (define("velvet", "#4a2f78", 54), define("velvet-dark", "#3d2666", 53))
"""Behind the parts of a treasure that are held; `HOLLOW` is where the others would go."""
HOLLOW: Final = (
    _themed("hollow", ("#17100f", 232), ("#cfcac2", 251)),
    _themed("hollow-dark", ("#1d1513", 233), ("#d6d2ca", 252)),
)

KIND_LIVERIES: Final[dict[Kind, str]] = {
    "crew": _livery("crew", [("#d9b27c", 180), ("#a9743c", 137), ("#6b4724", 94), ("#33262a", 235), ("#1f181c", 16)]),
    "permanent": _livery(
        "permanent", [("#a8ccb4", 151), ("#6c9c82", 72), ("#3c6250", 65), ("#16332f", 23), ("#1f181c", 16)]
    ),
    "special": _livery(
        "special", [("#b4bcf0", 147), ("#7d86d0", 104), ("#484f94", 60), ("#1e2350", 17), ("#1f181c", 16)]
    ),
}
PORTRAIT_LIVERIES: Final = [
    _livery(f"portrait{seat}", [*LIVERIES[f"seat{seat}"][:3], *LIVERIES[f"seat{seat}"][2::2]]) for seat in range(6)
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
}  # fmt: skip
PIRATE: Final = (" _/^^\\_ ", "  (x.o) ", "  /\\_/\\ ")
SHIPS: Final = (
    (
        "        |             ",
        "      )_|_)    |      ",
        "     )__|__) )_|_)  . ",
        "    )___|___))_|__) |\\",
        " ___    |      |   _|/",
        " \\--'---+------+--'-/ ",
        "  \\________________/  ",
    ),
    ("   |    |   ", "  )_)  )_)  ", " )___))___) ", "\\----------/"),
)
ISLAND: Final = ("_\\|/_", "  |  ", ".-'-.")
FLAGS: Final = {"flag": ("x_x>", "ink lit"), "next-flag": ("...>", "dim")}
SWORDS: Final = "o-|-- × --|-o"


PART_SIZE: Final = (12, 4)
"""The columns and rows of a quarter."""

_CHEST: Final = r"""
     .------------.
   .'  o  $  o  $  '.
  /__________________\
  |=======[##]=======|
  |  |    [()]    |  |
  |  |            |  |
  |__|____________|__|
   $ o  $$  o $  o $$
"""
_PICTURES: Final = {
    "gold": r"""
       .-======-.
     .' \  ||  / '.
    /  - .-""-. -  \
   | == | o  o | == |
   | == |  \/  | == |
    \  - '-==-' -  /
     '. /  ||  \ .'
       '-======-'
""",
    "crown": r"""
   o       <>       o
   |\      /\      /|
   | \    /  \    / |
   |  \  /    \  /  |
   |   \/  ()  \/   |
   |  o          o  |
   |================|
   |_<>__<>__<>__<>_|
""",
    "pearl": r"""
      _.-'/||\'-._
    .' \ | || | / '.
   /  \ \| || |/ /  \
   \___\ .####. /___/
    ____|#'####|____
   /     '####'     \
   \_/\_/\_/\_/\_/\_/
     ~~  ~~~~~~  ~~
""",
    "idol": r"""
        _/\/\/\_
       |________|
      (| (o)(o) |)
       |   /\   |
       |  [==]  |
      /|\______/|\
     |_\__\  /__/_|
    [______________]
""",
    "ruby": r"""
    *  __________  *
      /\   /\   /\
     /  \ /  \ /  \
    /____V____V____\
    \    \    /    /
     '.   \  /   .'
   *   '.  \/  .'   *
         '-..-'
""",
    "cross": r"""
         \====/
          |()|
    |\____|  |____/|
    |()    <>    ()|
    |/````|  |````\|
          |()|
          |  |
        _/====\_
""",
    "mask": r"""
   \ \ \ | || | / / /
    \.------------./
   --|  __    __  |--
   (o| <__>  <__> |o)
   --|     ||     |--
     |    (__)    |
      \  [####]  /
       '--------'
""",
}


def quarters(treasure: str) -> list[list[str]]:
    """The rows of each part: top left, top right, bottom left, bottom right."""
    columns, rows = PART_SIZE
    lines = [line.ljust(2 * columns) for line in _PICTURES.get(treasure, _CHEST).strip("\n").splitlines()]
    return [[line[x : x + columns] for line in lines[y : y + rows]] for y in (0, rows) for x in (0, columns)]


CARDS: Final = Sheet.beside(__file__, "cards")
PIRATES: Final = Sheet.beside(__file__, "pirates")
TREASURES: Final = Sheet.beside(__file__, "treasures")
SEA: Final = Sheet.beside(__file__, "sea")

_BY_POWER: Final = {
    "draw card": "tavern", "draw treasure": "chart", "salvage treasure": "longboat", "salvage": "grapnels",
    "take permanent": "bribe", "take": "monkey", "give": "barter", "swap": "barter", "look": "spyglass",
    "discard permanent": "broadside", "discard treasure": "storm", "discard": "kraken",
    "pass-left": "trade-winds", "pass-right": "trade-winds", "stall": "doldrums", "seize-flag": "mutiny",
    "duel": "gauntlet", "board": "fog",
    "send-back": "marksman", "cancel": "fireship", "reverse": "parrot",
    "flight-loss": "decoy", "ally-loot": "false-bottom", "special": "lucky-charm", "guard": "false-colours",
    "boarding_cards": "letter-of-marque", "no_flight": "grapnels", "wins_ties": "cutlass", "draw": "lookout",
    "dig": "chart", "hold": "false-bottom", "permanents": "letter-of-marque",
    "copy": "ghost-crew", "in duel": "fencing-master", "as ally": "mercenary", "as attacker": "grapnels",
    "as defender": "netting", "per enemy-ally": "grapeshot", "bonus": "cannons",
}  # fmt: skip
_PLAIN_CREW: Final = ("cabin-boy", "lookout", "cutlass", "marksman", "mercenary", "bosun", "gunner", "first-mate")
"""By value, from 1."""


def card_subject(deck: Deck, card: str) -> str:
    """The name of an Adventure card's picture."""
    printed = deck.cards[card]
    return next(name for name in (printed.picture, card, *_likenesses(printed)) if name and _is_drawn(name))


def card_picture(deck: Deck, card: str) -> tuple[Sprite, ...]:
    return _picture(card_subject(deck, card))


def pirate_picture(deck: Deck, pirate: str) -> tuple[Sprite, ...]:
    """Unknown pirates share out the portraits that the deck does not use."""
    if named := next((name for name in (deck.pirates[pirate].picture, pirate) if name and _is_drawn(name)), None):
        return _picture(named)
    taken = {each.picture or name for name, each in deck.pirates.items()}
    free = [name for name in reversed([*PIRATES]) if name not in taken] or ["stranger"]
    unknown = [name for name in deck.pirates if not _is_drawn(name)]
    return PIRATES[free[unknown.index(pirate) % len(free)]]


def treasure_picture(treasure: str) -> tuple[Sprite, ...]:
    return TREASURES[treasure if treasure in TREASURES else "chest"]


def _is_drawn(name: str) -> bool:
    return name in CARDS or name in PIRATES


def _picture(name: str) -> tuple[Sprite, ...]:
    return CARDS[name] if name in CARDS else PIRATES[name]


def _likenesses(card: Card) -> Iterator[str | None]:
    for power in (*card.effects, *card.powers, *card.fight):
        yield from map(_BY_POWER.get, _traits(power))
    if card.kind == "crew":
        yield _PLAIN_CREW[min(max(card.value - 1, 0), len(_PLAIN_CREW) - 1)]
    yield "bosun" if card.kind == "permanent" else "doldrums"


def _traits(power: Power) -> tuple[str, ...]:
    """Keys of `_BY_POWER`, the most telling first."""
    match power:
        case Effect():
            return f"{power.do} {power.what}", power.do
        case Bonus():
            return power.mode, f"in {power.fight}", f"as {power.role}", f"per {power.per}", "bonus"
        case Guard():
            return ("guard",) if power.prevent == "duel" else (power.prevent, "guard")
        case Trick():
            return (power.do,)
        case Perk():
            return (power.name,)
