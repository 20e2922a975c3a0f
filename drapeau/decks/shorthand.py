"""Traits and named effects: a deck file's short ways of writing the commonest powers."""

from collections.abc import Mapping
from typing import Final, Literal, TypeAlias, assert_never, get_args

from drapeau.powers import Bonus, Effect, Perk

Trait: TypeAlias = Literal[
    "combat", "attack", "defence", "support", "boarding_cards", "no_flight", "wins_ties", "draw", "dig"
]
TRAITS: Final[tuple[Trait, ...]] = get_args(Trait)
YES_OR_NO_TRAITS: Final[tuple[Trait, ...]] = ("no_flight", "wins_ties")

NAMED_EFFECTS: Final[Mapping[str, Effect]] = {
    "see-holds": Effect("look", "treasure", who="others"),
    "draw-three": Effect("draw", "card", 3),
    "search-island": Effect("salvage", "treasure"),
    "seize-flag": Effect("seize-flag"),
    "sink-treasure": Effect("discard", "treasure", who="a-pirate", pick="random"),
    "swap-treasure": Effect("swap", "treasure", who="a-pirate"),
    "board-by-surprise": Effect("board", who="a-pirate", no_flight=True),
    "destroy-permanent": Effect("discard", "permanent", who="a-pirate", pick="you"),
    "steal-permanent": Effect("take", "permanent", who="a-pirate", pick="you"),
}


def trait_power(name: Trait, amount: int) -> Bonus | Perk:
    """The power that a trait stands for."""
    match name:
        case "combat":
            return Bonus("add", amount, fight="boarding")
        case "attack":
            return Bonus("add", amount, fight="boarding", role="attacker")
        case "defence":
            return Bonus("add", amount, fight="boarding", role="defender")
        case "support":
            return Bonus("add", amount, fight="boarding", role="ally")
        case "boarding_cards" | "no_flight" | "wins_ties" | "draw" | "dig":
            return Perk(name, amount)
        case _:
            assert_never(name)
