"""What the bots have learnt by self-play: a weight for each cue, where a cue is a few fields of a situation.

A situation scores the sum of its cues. `training` writes `weights.json`; a cue that is not there weighs nothing.
"""

import json
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from math import exp
from operator import itemgetter
from typing import TypeAlias

from oriflamme.bots.features import Situation

# For each kind of situation: its fields, then the groups of fields that make its cues.
PATTERNS = {
    # Moves, from `situations`.
    "wait": ("", ""),
    "reveal": (
        "card round last points left right prey beneath place threat namesake pay",
        "last, points, card round, card points last, card left, card right, left, right, card prey, prey last,"
        "card beneath, card place threat, card namesake, left points, right points, points place threat,"
        "card right last, pay last, card pay, card round points",
    ),
    "place": (
        "round followers threat allies side near far tall card namesake",
        "card round, card side followers, side round, card side threat, card namesake, side near, card near,"
        "card side near, card far, near round, card tall, card allies",
    ),
    "stack": (
        "round threat allies place covered left right card namesake",
        "round, card round, covered, covered round, card covered, place threat, card place threat, card namesake,"
        "left, right, card left, card right, card allies",
    ),
    "steal": ("standing", "standing"),
    "kill": (
        "ability victim round side standing stacked pay",
        "victim, ability victim, victim round, victim side, ability side, standing, standing round, stacked standing,"
        "pay, ability pay, ability round",
    ),
    "copy": ("ability near far round", "ability, near, ability far, ability round"),
    "shift": ("moved steps last owner left right", "moved, moved steps, owner steps last, owner left, owner right"),
    "bury": ("moved covered", "moved, covered"),
    "put": ("ability bearer standing round later", "ability bearer, ability standing, ability round later"),
    "gain": ("ability pay round", "ability pay, ability round, ability pay round"),
    "cash": ("ability points round", "ability points, ability round, ability points round"),
    "swap": ("card round left right", "round, card, card round, card left, card right"),
    "activate": ("card pay left right", "card, pay, card left, card right"),
    "twin": ("side near round", "side, side near, side round"),
    # What may still earn Influence, from `forecast`.
    "top": (
        "card steps horizon points left right threat namesake pay",
        "card steps, card points horizon, card left horizon, card right horizon, card threat horizon,"
        "card namesake steps, pay steps, card pay horizon",
    ),
    "covered": ("card steps points cover", "card steps, points steps, cover steps"),
    "held": ("card placements", "card placements"),
    "kept": ("card points later", "card points later"),
    "family": ("round placements seats turn", "round placements seats, round turn"),
    # Guesses about the others, from `beliefs`.
    "hidden": (
        "age points covered stacked left right card",
        "card age, card points covered, card stacked, card left, card right",
    ),
    "deed": ("what how", "what how"),
}

_MOST_REMEMBERED = 40_000

Cue: TypeAlias = str | int | Situation
Tables: TypeAlias = dict[str, dict[Cue, float]]
"""A number for each cue, under the name of its group of fields."""


def _readers(kind: str) -> list[tuple[str, Callable[[Situation], Cue]]]:
    fields, groups = PATTERNS[kind]
    names = [kind, *fields.split()]
    return [
        (f"{kind}: {group.strip()}", itemgetter(*map(names.index, group.split())))
        for group in groups.split(",")
        if group
    ]


READERS: dict[str | int, list[tuple[str, Callable[[Situation], Cue]]]] = {kind: _readers(kind) for kind in PATTERNS}
"""For each kind, its tables' names, each with the function that takes its cue from a situation."""


class _Memo(dict[Situation, float]):
    """A function of situations, as fast as a dictionary, and emptied when full so that memory stays flat."""

    def __init__(self, compute: Callable[[Situation], float]) -> None:
        self._compute = compute

    def __missing__(self, situation: Situation) -> float:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        value = self[situation] = self._compute(situation)
        return value


class Model:
    """The `score` of any situation, and its `odds`, which is the exponential of the score."""

    def __init__(self, weights: Tables) -> None:
        tables = {
            kind: [(weights.get(name, {}).get, read) for name, read in readers] for kind, readers in READERS.items()
        }

        def total(situation: Situation) -> float:
            score = 0.0
            for weight, read in tables[situation[0]]:
                score += weight(read(situation), 0.0)
            return score

        self.score: Mapping[Situation, float] = _Memo(total)
        self.odds: Mapping[Situation, float] = _Memo(lambda situation: exp(total(situation)))


@cache
def learnt() -> Model:
    """The model that ships with the game."""
    return Model(loads(files("oriflamme.bots").joinpath("weights.json").read_text(encoding="utf-8")))


def loads(text: str) -> Tables:
    """The weights in the text of a `weights.json`."""
    word = cache(lambda text: int(text) if text.lstrip("-").isdigit() else text)
    return {
        name: {tuple(map(word, cue.split())) if " " in cue else word(cue): weight for cue, weight in rows.items()}
        for name, rows in json.loads(text).items()
    }


def dumps(weights: Tables, negligible: float = 0.05) -> str:
    """The text of `weights.json`: a line for each table, with 0 and 1 for false and true."""
    lines = []
    for name, table in sorted(weights.items()):
        rows = {_written(cue): round(weight, 2) for cue, weight in table.items() if abs(weight) >= negligible}
        lines.append(f"{json.dumps(name)}:{json.dumps(rows, sort_keys=True, separators=(',', ':'))}")
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _written(cue: Cue) -> str:
    if isinstance(cue, tuple):
        return " ".join(map(_written, cue))
    return cue if isinstance(cue, str) else str(int(cue))
