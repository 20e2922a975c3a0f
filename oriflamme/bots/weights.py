"""What `hard` has learnt: a weight for each cue, where a cue is a few fields of a situation.

A situation scores the sum of its cues. `training` writes `weights.json`; a cue that is not there weighs nothing.
"""

import json
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from math import exp

# For each kind of situation: its fields, then the groups of fields that make its cues.
PATTERNS = {
    "wait": ("", ""),
    "reveal": (
        "card round last points left right prey beneath place archer heir",
        "last, points, card round, card points last, card left, card right, left, right, card prey, prey last,"
        "card beneath, card place archer, card heir",
    ),
    "place": (
        "round followers archer heir side near far card",
        "card round, card side followers, side round, card side archer, card heir, side near, card near,"
        "card side near, card far",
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


def _layout(kind: str) -> list[str]:
    fields, groups = PATTERNS[kind]
    slots = {name: f"{{{index}}}" for index, name in enumerate(fields.split())}
    names = [group.split() for group in groups.split(",") if group]
    return [f"{kind}: {' '.join(group)}={' '.join(slots[name] for name in group)}" for group in names]


_LAYOUTS = {kind: _layout(kind) for kind in PATTERNS}


def cues(situation: str) -> list[str]:
    """The cues of a situation, each as `table=entry`."""
    kind, *fields = situation.split()
    return [layout.format(*fields) for layout in _LAYOUTS[kind]]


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

    def __init__(self, weights: Mapping[str, float], split: Callable[[str], list[str]] = cues) -> None:
        def total(situation: str) -> float:
            return sum([weights.get(cue, 0.0) for cue in split(situation)])

        self.score: Mapping[str, float] = _Memo(total)
        self.odds: Mapping[str, float] = _Memo(lambda situation: exp(total(situation)))


@cache
def learnt() -> Model:
    """The model that ships with the game."""
    tables = json.loads(files("oriflamme.bots").joinpath("weights.json").read_text(encoding="utf-8"))
    return Model({f"{table}={entry}": weight for table, rows in tables.items() for entry, weight in rows.items()})
