"""What `hard` has learnt: a weight for each cue, where a cue is a few fields of a situation.

A situation scores the sum of its cues. `training` writes `weights.json`; a cue that is not there weighs nothing.
"""

import json
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from math import exp
from operator import itemgetter
from typing import TypeAlias

# For each kind of situation: its fields, then the groups of fields that make its cues.
PATTERNS = {
    "wait": ("", ""),
    "reveal": (
        "card round last points left right prey beneath place archer heir",
        "last, points, card round, card points last, card left, card right, left, right, card prey, prey last,"
        "card beneath, card place archer, card heir, left points, right points, points place archer, card right last",
    ),
    "place": (
        "round followers archer heir side near far card",
        "card round, card side followers, side round, card side archer, card heir, side near, card near,"
        "card side near, card far, near round",
    ),
    "stack": (
        "round followers archer heir place covered left right card",
        "round, card round, covered, covered round, card covered, place archer, card place archer, card heir,"
        "left, right, card left, card right",
    ),
    "steal": ("standing", "standing"),
    "kill": (
        "ability victim round side standing stacked",
        "victim, ability victim, victim round, victim side, ability side, standing, standing round, stacked standing",
    ),
    "copy": ("ability near far round", "ability, near, ability far, ability round"),
    "shift": ("moved steps last owner left right", "moved, moved steps, owner steps last, owner left, owner right"),
    "bury": ("moved covered", "moved, covered"),
    "hidden": (
        "age points covered stacked left right card",
        "card age, card points covered, card stacked, card left, card right",
    ),
    "top": (
        "card steps horizon points left right archer namesake",
        "card steps, card points horizon, card left horizon, card right horizon, card archer horizon,"
        "card namesake steps",
    ),
    "covered": ("card steps points cover", "card steps, points steps, cover steps"),
    "held": ("card placements", "card placements"),
    "family": ("round placements seats turn", "round placements seats, round turn"),
    "deed": ("what how", "what how"),
}

_MOST_REMEMBERED = 40_000


Cue: TypeAlias = str | tuple[str, ...]
Tables: TypeAlias = dict[str, dict[Cue, float]]
"""A number for each cue, under the name of its group of fields."""


def _readers(kind: str) -> list[tuple[str, Callable[[list[str]], Cue]]]:
    fields, groups = PATTERNS[kind]
    names = [kind, *fields.split()]
    return [
        (f"{kind}: {group.strip()}", itemgetter(*map(names.index, group.split())))
        for group in groups.split(",")
        if group
    ]


READERS = {kind: _readers(kind) for kind in PATTERNS}
"""For each kind, its tables' names, each with the function that takes its cue from a situation's words."""


class _Memo(dict[str, float]):
    """A function of situations, as fast as a dictionary, and emptied when full so that memory stays flat."""

    def __init__(self, compute: Callable[[str], float]) -> None:
        self._compute = compute

    def __missing__(self, situation: str) -> float:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        value = self[situation] = self._compute(situation)
        return value


class Model:
    """The `score` of any situation, and its `odds`, which is the exponential of the score."""

    def __init__(self, weights: Tables) -> None:
        tables = {kind: [(weights.get(name, {}), read) for name, read in readers] for kind, readers in READERS.items()}

        def total(situation: str) -> float:
            words = situation.split()
            score = 0.0
            for table, read in tables[words[0]]:
                score += table.get(read(words), 0.0)
            return score

        self.score: Mapping[str, float] = _Memo(total)
        self.odds: Mapping[str, float] = _Memo(lambda situation: exp(total(situation)))


@cache
def learnt() -> Model:
    """The model that ships with the game."""
    tables = json.loads(files("oriflamme.bots").joinpath("weights.json").read_text(encoding="utf-8"))
    return Model({name: {_cue(text): weight for text, weight in rows.items()} for name, rows in tables.items()})


def _cue(text: str) -> Cue:
    return tuple(text.split()) if " " in text else text
