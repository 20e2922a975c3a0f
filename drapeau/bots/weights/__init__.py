"""What the bots have learnt, by style of deck. `training` writes the files; what is absent weighs nothing."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import msgspec


def path(table: str, style: str) -> Path:
    """The file of `leanings` or of `prospects`."""
    return Path(__file__).with_name(f"{table}-{style}.json")


@cache
def leanings(style: str) -> Mapping[str, float]:
    """For each cue of `experience`."""
    return msgspec.json.decode(path("leanings", style).read_bytes(), type=dict[str, float])


@cache
def prospects(style: str) -> Mapping[str, Sequence[int]]:
    """For each sign of `signs`."""
    return msgspec.json.decode(path("prospects", style).read_bytes(), type=dict[str, list[int]])
