"""Generators for the deal, for chance and for each bot, all derived from one seed that is never saved."""

from random import Random, SystemRandom


def fresh_seed() -> int:
    return SystemRandom().getrandbits(64)


def generator(seed: int, user: int | str, number: int) -> Random:
    """The generator of a seat, of `chance` or of the `deal`. No use of one affects another.

    A match takes a new one for each move, by the move's number; a simulation for each game, by the game's.
    """
    return Random(f"{seed}/{user}/{number}")
