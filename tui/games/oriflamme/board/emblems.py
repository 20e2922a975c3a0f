"""An emblem for each card: one row for a small card, three for a large one. All are plain ASCII."""

from typing import Final

from oriflamme.cards import Card

SMALL: Final[dict[Card, str]] = {
    "archer": ")-->",
    "soldier": "o|=>",
    "spy": "(oo)",
    "heir": "\\^^/",
    "lord": "|nn|",
    "shapeshifter": "{<>}",
    "assassination": "-+-*",
    "decree": "@==@",
    "conspiracy": "$$x2",
    "ambush": "/\\/\\",
}

LARGE: Final[dict[Card, tuple[str, str, str]]] = {
    "archer":        (" |\\    ", "-|-)-->", " |/    "),
    "soldier":       ("|=====|", "| -+- |", " \\_|_/ "),
    "spy":           ("  ___  ", "_/___\\_", " (o o) "),
    "heir":          ("o  o  o", "|\\/ \\/|", "|_____|"),
    "lord":          ("n_n_n_n", "|  _  |", "|_| |_|"),
    "shapeshifter":  (".-. .-.", "|o<|>*|", "'-' '-'"),
    "assassination": ("   o   ", " =-+-= ", "   V   "),
    "decree":        ("@=====@", " |~~~| ", "@===(*)"),
    "conspiracy":    (" /\\ /\\ ", "(..X..)", " $$ $$ "),
    "ambush":        ("\\/\\/\\/\\", "  o o  ", "/\\/\\/\\/"),
}  # fmt: skip
