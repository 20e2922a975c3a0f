"""An emblem for each card, in plain ASCII. It follows from what the card does, so a player's own cards have one."""

from typing import Final

from drapeau.cards import Card, Effect, Trait

_EFFECTS: Final[dict[Effect, str]] = {
    "see-holds": "o==[)",
    "draw-three": "c[_]",
    "search-island": "\\_/_/",
    "seize-flag": "|x_x>",
    "sink-treasure": "~/\\/~",
    "swap-treasure": "<-$->",
    "board-by-surprise": "~:::~",
    "destroy-permanent": "=>*<",
    "steal-permanent": "($$)",
}
_TRAITS: Final[dict[Trait, str]] = {
    "combat": "o==>*",
    "attack": "---{",
    "defence": "#####",
    "support": "o-+-o",
    "boarding_cards": "[][]+",
    "no_flight": "--oO",
    "wins_ties": "o)--'",
    "draw": "\\oo/",
    "dig": "..:X",
}
_CREW: Final = ("(..)", "('o')", "(o_x)", "d(>_<)")
"""From the lowest values to the highest."""

SHIP: Final = ("   |    |   ", "  )_)  )_)  ", " )___))___) ", "\\----+----+/")
FLAG: Final = "x_x>"


def emblem(card: Card) -> str:
    if card.effect:
        return _EFFECTS[card.effect]
    by_trait = (mark for trait, mark in _TRAITS.items() if trait in card.traits)
    return next(by_trait, _CREW[min(max(card.value - 5, 0), len(_CREW) - 1)])
