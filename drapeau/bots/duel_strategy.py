"""The mixed strategies of a duel, found by fictitious play: each side's best reply to the other's average."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from msgspec import Struct

Face: TypeAlias = tuple[int, bool]
"""What a card counts as in a duel, and whether it reverses the order."""

ATTACKERS_CHOICE = 4
"""How many cards an attacker is taken to choose among."""
_ROUNDS = 24
_WORK = 20_000
"""Pairs of faces compared, at most: a deck with very many faces gets fewer rounds."""


class DuelStrategy(Struct, frozen=True):
    """The averages of both duellists' best replies to each other."""

    favour: Mapping[Face, float]
    """How much likelier a defender is to commit a face than its share of the deck."""
    upset: Mapping[Face, tuple[float, float]]
    """Against a defender's face, the chances that the attacker calls wrong, and of a tie."""


def order(attack: Face, defence: Face, margin: int) -> int:
    """1 if the defender's card counts as the higher, -1 as the lower. `margin` is what the ships give the attacker."""
    gap = defence[0] - attack[0] - margin
    return ((gap > 0) - (gap < 0)) * (1 if attack[1] == defence[1] else -1)


def solve(attack: Mapping[Face, float], defence: Mapping[Face, float], margin: int, choice: int) -> DuelStrategy:
    """`attack` and `defence` give each face's share of the deck; the defender chooses among `choice` cards."""
    orders = [[order(mine, theirs, margin) for theirs in defence] for mine in attack]
    rounds = max(1, min(_ROUNDS, _WORK // (len(attack) * len(defence))))
    committed = list(defence.values())
    higher, lower = [0.0] * len(attack), [0.0] * len(attack)
    for done in range(rounds):
        edges = [sum([sign * share for sign, share in zip(row, committed, strict=True)]) for row in orders]
        for index, share in enumerate(_best_of(list(attack.values()), [abs(edge) for edge in edges], ATTACKERS_CHOICE)):
            (higher if edges[index] > 0 else lower)[index] += share / rounds
        bets = [up - down for up, down in zip(higher, lower, strict=True)]
        upsets = [-sum([bet * row[at] for bet, row in zip(bets, orders, strict=True)]) for at in range(len(defence))]
        reply = _best_of(list(defence.values()), upsets, choice)
        committed = [old + (new - old) / (done + 2) for old, new in zip(committed, reply, strict=True)]
    calls = list(zip(higher, lower, orders, strict=True))
    return DuelStrategy(
        {face: share / defence[face] for face, share in zip(defence, committed, strict=True)},
        {
            face: (
                sum([down if row[at] > 0 else up for up, down, row in calls if row[at]]),
                sum([up + down for up, down, row in calls if not row[at]]),
            )
            for at, face in enumerate(defence)
        },
    )


def _best_of(shares: Sequence[float], merits: Sequence[float], cards: int) -> list[float]:
    """The chance that each face is the best of a few cards drawn at random."""
    chances, left = [0.0] * len(shares), 1.0
    for index in sorted(range(len(shares)), key=lambda each: -merits[each]):
        rest = max(0.0, left - shares[index])
        chances[index], left = left**cards - rest**cards, rest
    return chances
