"""What stands in for the pictures among line drawings, in plain ASCII."""

from typing import Final

CARDS: Final = {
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
