"""The powers of one ship, sorted by kind so that the rules find them quickly."""

from collections.abc import Mapping
from typing import Final, get_args

from msgspec import Struct

from drapeau.powers import POSTS, Bonus, Effect, Guard, Perk, PerkName, Post, Power, When, applies

HOLD_LIMIT: Final = 4
PERMANENT_LIMIT: Final = 3
"""With `HOLD_LIMIT`, for a ship whose perks say nothing else."""
_LIMITS: Final = {"hold": HOLD_LIMIT, "permanents": PERMANENT_LIMIT}


class Abilities(Struct, frozen=True):
    """The powers of a pirate and their permanents, by kind. Each comes with the id of its source."""

    perks: Mapping[PerkName, int]
    """Added up; for `hold` and `permanents`, the ship's limit."""
    perk_sources: Mapping[PerkName, tuple[str, ...]]
    bonuses: Mapping[Post, tuple[tuple[str, Bonus], ...]]
    guards: tuple[tuple[str, Guard], ...]
    effects: Mapping[When, tuple[tuple[str, Effect], ...]]


def gather(sourced: list[tuple[str, Power]]) -> Abilities:
    """The abilities that some powers give, each with the id of its pirate or permanent."""
    perks: dict[PerkName, int] = {}
    sources: dict[PerkName, tuple[str, ...]] = {}
    effects: dict[When, tuple[tuple[str, Effect], ...]] = {}
    for name in get_args(PerkName):
        found = [(source, each.amount) for source, each in sourced if type(each) is Perk and each.name == name]
        amounts, limit = [amount for _, amount in found], _LIMITS.get(name)
        perks[name] = sum(amounts) if limit is None else max(amounts, default=limit)
        sources[name] = tuple([source for source, _ in found])
    for source, power in sourced:
        if type(power) is Effect:
            effects[power.when] = (*effects.get(power.when, ()), (source, power))
    bonuses = [(source, power) for source, power in sourced if type(power) is Bonus]
    return Abilities(
        perks,
        sources,
        {post: tuple([each for each in bonuses if applies(each[1], post)]) for post in POSTS},
        tuple([(source, power) for source, power in sourced if type(power) is Guard]),
        effects,
    )
