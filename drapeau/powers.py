"""The card language: every card and pirate is a list of powers, which the rules look up by kind.

There are five kinds. `docs/decks.md` says how a deck file spells each. The rules, the card texts and the bots read
only these.
"""

from collections.abc import Iterable, Mapping
from typing import Final, Literal, TypeAlias, get_args

from msgspec import Struct

Do: TypeAlias = Literal[
    "draw", "salvage", "take", "give", "discard", "swap", "look", "pass-left", "pass-right",
    "stall", "seize-flag", "duel", "board", "act-again",
]  # fmt: skip
What: TypeAlias = Literal["card", "treasure", "permanent", "island"]
"""An Adventure card, a Treasure card, a permanent on a ship, or for a `look` the island."""
Who: TypeAlias = Literal["you", "a-pirate", "flag", "left", "right", "others", "everyone", "enemy", "enemy-allies"]
"""`a-pirate` is the target that the move names. `enemy` is the other duellist, or the other side's captain."""
Pick: TypeAlias = Literal["you", "owner", "random"]
"""Who chooses the card: the pirate whose power it is, the one who has the card, or chance."""
When: TypeAlias = Literal[
    "played", "laid", "each-turn", "you-pass", "you-flee", "enemy-flees", "you-stay-out",
    "you-attack", "you-are-attacked", "turned", "you-win", "you-lose",
]  # fmt: skip
Fight: TypeAlias = Literal["any", "duel", "boarding"]
Role: TypeAlias = Literal["any", "attacker", "defender", "captain", "ally", "attacking-side", "defending-side"]
Per: TypeAlias = Literal["ally", "enemy-ally", "treasure", "enemy-treasure", "permanent", "enemy-permanent"]
Threat: TypeAlias = Literal["special", "duel", "boarding", "flight-loss", "ally-loot"]
Stunt: TypeAlias = Literal["send-back", "cancel", "reverse"]
PerkName: TypeAlias = Literal["boarding_cards", "no_flight", "wins_ties", "draw", "dig", "hold", "permanents"]


class Effect(Struct, frozen=True, gc=False):
    """Something that happens: `when`, `do` it to `count` of `what`, for or against `who`."""

    do: Do
    what: What | None = None
    """`None` for `stall`, `seize-flag`, `duel`, `board` and `act-again`."""
    count: int = 1
    who: Who = "you"
    pick: Pick = "owner"
    """For a `duel`, how the attacker's prize is picked. It means nothing where no card is picked."""
    no_flight: bool = False
    """For `board`: the defender cannot flee."""
    when: When = "played"
    fight: Fight = "any"
    role: Role = "any"
    """With `fight`, narrows the moments at which a fight starts or ends."""
    prize: Literal["treasure", "flag"] = "treasure"
    """What a `duel` is fought for."""


class Bonus(Struct, frozen=True, gc=False):
    """A change to a number in a fight: to a side's strength from a ship, or to a card's own worth."""

    mode: Literal["add", "worth", "copy"]
    """Adds `amount`; makes the card worth `amount`; or makes it worth the highest card that the enemy has turned."""
    amount: int = 0
    per: Per | None = None
    """`amount` counts once for each of these."""
    to_enemy: bool = False
    fight: Fight = "any"
    role: Role = "any"


class Trick(Struct, frozen=True, gc=False):
    """What a card does to the fight itself, at the moment when it is turned."""

    do: Stunt
    """Sends enemy face-down cards back to hand; makes the enemy's best turned cards worth 0; or reverses a duel."""
    count: int = 1
    fight: Fight = "any"
    role: Role = "any"


class Guard(Struct, frozen=True, gc=False):
    """Prevents something from happening to a ship."""

    prevent: Threat
    discard: bool = False
    """It works once, by discarding the permanent."""


class Perk(Struct, frozen=True, gc=False):
    """A number of the rules, changed for one ship. A yes-or-no perk is 1."""

    name: PerkName
    amount: int


Power: TypeAlias = Effect | Bonus | Trick | Guard | Perk

Post: TypeAlias = Literal["duel-attacker", "duel-defender", "attacker", "defender", "attacking-ally", "defending-ally"]
"""Where a pirate stands in a fight. The last four are a boarding's."""

_BY_FIGHT: Final[Mapping[Fight, frozenset[Post]]] = {
    "duel": frozenset({"duel-attacker", "duel-defender"}),
    "boarding": frozenset({"attacker", "defender", "attacking-ally", "defending-ally"}),
    "any": frozenset({"duel-attacker", "duel-defender", "attacker", "defender", "attacking-ally", "defending-ally"}),
}
_BY_ROLE: Final[Mapping[Role, frozenset[Post]]] = {
    "any": _BY_FIGHT["any"],
    "attacker": frozenset({"duel-attacker", "attacker"}),
    "defender": frozenset({"duel-defender", "defender"}),
    "captain": frozenset({"attacker", "defender"}),
    "ally": frozenset({"attacking-ally", "defending-ally"}),
    "attacking-side": frozenset({"attacker", "attacking-ally"}),
    "defending-side": frozenset({"defender", "defending-ally"}),
}
POSTS: Final = tuple(sorted(_BY_FIGHT["any"]))


def applies(power: Effect | Bonus | Trick, post: Post) -> bool:
    """Whether a power's `fight` and `role` include a post."""
    return post in _BY_FIGHT[power.fight] and post in _BY_ROLE[power.role]


HOLD_LIMIT: Final = 4
PERMANENT_LIMIT: Final = 3
"""With `HOLD_LIMIT`, for a ship whose perks say nothing else."""
_LIMITS: Final = {"hold": HOLD_LIMIT, "permanents": PERMANENT_LIMIT}


class Strength(Struct, frozen=True, gc=False):
    """What some powers bring to every boarding, whoever else takes part: as the attacker, the defender and an ally."""

    attack: int
    defence: int
    support: int


def is_flat(power: Power) -> bool:
    """Whether a ship's power is a plain number for its own side, and so a part of its `Strength`."""
    return type(power) is Bonus and not (power.per or power.to_enemy)


def strength_of(powers: Iterable[Power]) -> Strength:
    """The flat bonuses among some powers, added up."""
    flat = [power for power in powers if type(power) is Bonus and is_flat(power)]
    posts: tuple[Post, ...] = ("attacker", "defender", "attacking-ally", "defending-ally")
    attack, defence, *support = [sum([bonus.amount for bonus in flat if applies(bonus, post)]) for post in posts]
    return Strength(attack, defence, min(support))


class Abilities(Struct, frozen=True):
    """A ship's powers by kind. Each comes with the id of its source: the pirate, a shared power or a permanent."""

    perks: Mapping[PerkName, int]
    """Added up; for `hold` and `permanents`, the ship's limit."""
    perk_sources: Mapping[PerkName, tuple[str, ...]]
    bonuses: Mapping[Post, tuple[tuple[str, Bonus], ...]]
    guards: tuple[tuple[str, Guard], ...]
    effects: Mapping[When, tuple[tuple[str, Effect], ...]]
    strength: Strength


def gather(sourced: list[tuple[str, Power]]) -> Abilities:
    """The abilities that some powers give, each with the id of its source."""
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
        strength_of([power for _, power in sourced]),
    )
