"""A table of Oriflamme, set up in a line of text.

Families are `A`, `B`, `C`... A slot is `A:archer`; `?` is face down, `+2` gives the points on a card, and a stack goes
from bottom to top: `B:heir/?spy+1`.
"""

import re
from types import SimpleNamespace

import pytest

import oriflamme
from oriflamme.cards import CARDS

A, B, C = range(3)


def position(text="", *, seats=2, round=6, phase="resolve", first=A, influence=None, hands=None):  # noqa: A002
    """In round 6 by default, so that the game stops where the resolution ends."""
    stacks = [
        [
            {"card": card, "seat": "ABCDE".index(slot[0]), "up": not down, "points": int(points or 0)}
            for down, card, points in re.findall(r"(\??)([a-z]+)(?:\+(\d+))?", slot)
        ]
        for slot in text.split()
    ]
    placed = {(piece["seat"], piece["card"]) for stack in stacks for piece in stack}
    size = 7 - round + (phase == "place")
    spare = [[card for card in CARDS if (seat, card) not in placed][:size] for seat in range(seats)]
    return {
        "round": round,
        "phase": phase,
        "first": first,
        "influence": influence or [0] * seats,
        "hands": [hand.split() for hand in hands] if hands else spare,
        "out": [[] for _ in range(seats)],
        "line": stacks,
    }


def line(text="", *, rule=None, **changes):
    """A resolution about to start, with everyone at 0 Influence."""
    return Table(position(text, **changes), {"options": {rule: True}} if rule else None)


def placement(text="", **changes):
    return line(text, **{"phase": "place", "round": 2 if text else 1} | changes)


class Table:
    def __init__(self, start, setup=None):
        self.events = []
        self.state = oriflamme.load(start, setup=setup, log=self.events.append)

    def play(self, *moves):
        for move in moves:
            self.state, events = oriflamme.play(self.state, oriflamme.parse(move))
            self.events += events
        return self

    def refusal(self, move):
        with pytest.raises(oriflamme.IllegalMoveError) as refused:
            self.play(move)
        return refused.value.reason

    def __getattr__(self, key):
        """`round`, `phase`, `first`, `influence`, `hands` and `out`, as a position gives them."""
        return getattr(SimpleNamespace(**oriflamme.position(self.state)), key)

    @property
    def legal(self):
        return sorted(map(str, oriflamme.legal_moves(self.state)))

    @property
    def to_act(self):
        return oriflamme.to_act(self.state)

    @property
    def winners(self):
        return oriflamme.winners(self.state)

    @property
    def line(self):
        def write(piece):
            return ("" if piece["up"] else "?") + piece["card"] + (f"+{piece['points']}" if piece["points"] else "")

        stacks = oriflamme.position(self.state)["line"]
        return " ".join("ABCDE"[stack[0]["seat"]] + ":" + "/".join(map(write, stack)) for stack in stacks)
