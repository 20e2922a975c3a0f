"""A table of Oriflamme, set up in a line of text.

Families are `A`, `B`, `C`... A slot is `A:archer`; `?` is face down, `+2` gives the points on a card, and a stack goes
from bottom to top: `B:heir/?spy+1`. `!` is a Verdict, and `@C` marks a card bribed from C. The ten cards are
those named, made up to ten from the base box.
"""

import re
from types import SimpleNamespace

import pytest

import oriflamme
from oriflamme.boxes import in_order
from oriflamme.cards import ALL_CARDS, CARDS

A, B, C = range(3)


def _piece(seat, down, card, points, verdict, owner):
    piece = {"card": card, "seat": "ABCDE".index(seat), "up": not down, "points": int(points or 0)}
    return piece | ({"verdict": True} if verdict else {}) | ({"owner": "ABCDE".index(owner)} if owner else {})


def position(text="", *, seats=2, round=6, phase="resolve", first=A, influence=None, hands=None, out=(), reserve=()):  # noqa: A002
    """In round 6 by default, so that the game stops where the resolution ends."""
    stacks = [
        [_piece(slot[0], *found) for found in re.findall(r"(\??)([a-z]+)(?:\+(\d+))?(!?)(?:@(\w))?", slot)]
        for slot in text.split()
    ]
    words = re.findall("[a-z]+", " ".join([text, *(hands or ()), *out, *reserve]).replace("twin", "prince"))
    cards = list(dict.fromkeys([*(word for word in words if word in ALL_CARDS), *CARDS]))[:10]
    placed = {(piece.get("owner", piece["seat"]), piece["card"]) for stack in stacks for piece in stack}
    placed |= {
        (seat, card)
        for piles in (out, reserve)
        for seat, pile in enumerate(piles)
        for card in re.findall("[a-z]+", pile)
    }
    size = 7 - round + (phase == "place")
    spare = [[card for card in in_order(cards) if (seat, card) not in placed][:size] for seat in range(seats)]
    start = {
        "round": round,
        "phase": phase,
        "first": first,
        "influence": influence or [0] * seats,
        "hands": [hand.split() for hand in hands] if hands else spare,
        "out": [pile.split() for pile in out or [""] * seats],
        "line": stacks,
    }
    if set(cards) == set(CARDS):
        return start
    kept = [re.findall(r"([a-z]+)\+?(\d*)", pile) for pile in reserve or [""] * seats]
    reserves = [[{"card": card, "points": int(points or 0)} for card, points in pile] for pile in kept]
    return start | {"cards": sorted(cards), "reserve": reserves}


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
        """`round`, `phase`, `first`, `influence`, `hands`, `out` and `reserve`, as a position gives them."""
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
            marks = (f"+{piece['points']}" if piece["points"] else "") + ("!" if "verdict" in piece else "")
            owner = f"@{'ABCDE'[piece['owner']]}" if "owner" in piece else ""
            return ("" if piece["up"] else "?") + piece["card"] + marks + owner

        stacks = oriflamme.position(self.state)["line"]
        return " ".join("ABCDE"[stack[0]["seat"]] + ":" + "/".join(map(write, stack)) for stack in stacks)
