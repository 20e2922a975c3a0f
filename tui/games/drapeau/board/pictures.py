"""Which picture each card has. One of a deck file's own names a picture, or gets one from what it does."""

from collections.abc import Iterator
from typing import Final

from drapeau.cards import Card, Deck
from drapeau.powers import Bonus, Effect, Guard, Perk, Power, Trick
from tui.drawing.sheets import Sheet
from tui.drawing.sprites import Sprite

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
