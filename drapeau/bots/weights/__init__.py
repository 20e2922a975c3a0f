"""The learnt weights, by built-in deck. `training` writes the files; a feature that is absent weighs nothing."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec


def path(table: Literal["policy", "value"], deck: str) -> Path:
    """Where a deck's weights are kept."""
    return Path(__file__).with_name(f"{table}-{deck}.json")


@cache
def policy(deck: str) -> Mapping[str, float]:
    """The weight of each feature of a move."""
    return msgspec.json.decode(path("policy", deck).read_bytes(), type=dict[str, float])


@cache
def value(deck: str) -> Mapping[str, Sequence[int]]:
    """The value network's row for each feature of a position."""
    return msgspec.json.decode(path("value", deck).read_bytes(), type=dict[str, list[int]])
