"""Generators for the deal, for chance and for each bot, all derived from one seed that is never saved."""

import secrets
from random import Random


def fresh_seed() -> int:
    return secrets.randbits(64)


def generator(seed: int, user: int | str, move_number: int) -> Random:
    """The generator of a seat, of `chance` or of the `deal`, for one move. No use of one affects another."""
    return Random(f"{seed}/{user}/{move_number}")
