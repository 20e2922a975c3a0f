"""A table of Drapeau Noir, set up in a line of text for each ship: `hand | hold | permanents`.

The deck is made for reading: a crew card is named after its value, a permanent after its trait, and a special after
its effect. The pirates have no trait, unless a ship starts with `veteran:`.
"""

import tomllib
from collections import Counter
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

import drapeau
from drapeau.decks import builtin_tables
from drapeau.decks.shorthand import NAMED_EFFECTS

A, B, C, D = range(4)
GOLD = "gold-1 gold-2 gold-3 gold-4"
MIXED = "jade-1 jade-2 ruby-1 ruby-2"

_TRAITS = {
    "combat": 2, "attack": 3, "defence": 4, "support": 5,
    "boarding_cards": 1, "no_flight": True, "wins_ties": True, "draw": 1, "dig": 1,
}  # fmt: skip
_PIRATES = ["ann", "bob", "cat", "dan", "eve", "fay"]


def _named(name, **fields):
    return {"en": name, "fr": name} | fields


DECK = {
    "format": 1,
    "treasures_in_play": {"2": 3, "3": 3, "4": 4, "5": 4, "6": 4},
    "treasures": {name: _named(name) for name in ("gold", "jade", "ruby", "silk")},
    "pirates": {name: _named(name, combat=0) for name in _PIRATES} | {"veteran": _named("veteran", combat=1, draw=1)},
    "crew": {
        name: _named(name, value=value, copies=8) for value, name in enumerate(["one", "two", "three", "four"], 1)
    },
    "permanents": {
        trait.replace("_", "-"): _named(trait, value=2, copies=4, **{trait: amount})
        for trait, amount in _TRAITS.items()
    },
    "specials": {effect: _named(effect, value=3, copies=2, effect=effect) for effect in NAMED_EFFECTS},
}
SETUP = {"deck": DECK}
HIGH_SEAS = {"deck": builtin_tables("high-seas")}


def with_cards(**sections):
    """A setup whose deck has more entries, each typed as in a deck file: `specials="rum = { effect = … }"`."""
    deck = dict(DECK)
    for section, text in sections.items():
        usual = {} if section == "pirates" else {"value": 2, "copies": 3}
        deck[section] = deck[section] | {
            name: _named(name) | usual | each for name, each in tomllib.loads(text).items()
        }
    return {"deck": deck}


def position(*ships, turn=A, flag=None, island="", discard="", pile=None):
    """The flag is with the last ship, or with two ships the one to play.

    `pile` lists the Adventure cards left to draw, when it matters: all the others then go to the last ship's hand.
    """
    start = {
        "turn": turn,
        "flag": flag if flag is not None else turn if len(ships) == 2 else len(ships) - 1,
        "island": island.split(),
        "discard": discard.split(),
        "ships": [_ship(seat, text) for seat, text in enumerate(ships)],
    }
    if pile is not None:
        sections = (DECK["crew"], DECK["permanents"], DECK["specials"])
        rest = Counter({card: entry["copies"] for section in sections for card, entry in section.items()})
        rest.subtract([*pile.split(), *start["discard"]])
        rest.subtract(card for ship in start["ships"] for card in (*ship["hand"], *ship["permanents"]))
        start["ships"][-1]["hand"] += rest.elements()
    return start


def _ship(seat, text):
    pirate, _, cards = text.rpartition(":")
    hand, hold, permanents, *_ = [part.split() for part in f"{cards}||".split("|")]
    return {"pirate": pirate or _PIRATES[seat % len(_PIRATES)], "hand": hand, "hold": hold, "permanents": permanents}


def drawing(*ships, setup=SETUP, **changes):
    """A turn about to start."""
    return Table(position(*ships, **changes), setup)


def acting(*ships, **changes):
    """A turn at its action, as if the draw had left the cards like this."""
    table = drawing(*ships, **changes)
    table.state = replace(table.state, step="act")
    return table


class Table:
    def __init__(self, start, setup=SETUP):
        self.events = []
        self.state = drapeau.load(start, setup=setup, log=self.events.append)

    def play(self, *moves):
        for move in moves:
            self.state, events = drapeau.play(self.state, drapeau.parse(move))
            self.events += events
        return self

    def refusal(self, move):
        with pytest.raises(drapeau.IllegalMoveError) as refused:
            self.play(move)
        return refused.value.reason

    def __getattr__(self, key):
        """`turn`, `flag`, `island`, `discard` and `ships`, as a position gives them."""
        return getattr(SimpleNamespace(**drapeau.position(self.state)), key)

    def each(self, key):
        """Every ship's `hand`, `hold`, `permanents` or `committed`, sorted, as text."""
        return [" ".join(ship[key]) for ship in self.ships]

    def offers(self, start):
        """The legal moves that start like this."""
        return [move for move in self.legal if move.startswith(start)]

    def asked(self, *moves):
        """Play the moves, and say who made each."""
        return [(self.to_act, self.play(move))[0] for move in moves]

    def told(self, kind):
        """The events of one class, with every secret."""
        return [event for event in self.events if type(event) is kind]

    def seen_by(self, seat):
        """All that a seat, or the public, has been told since the start, as text."""
        return repr([drapeau.redact(event, seat) for event in self.events])

    @property
    def legal(self):
        return sorted(map(str, drapeau.legal_moves(self.state)))

    @property
    def to_act(self):
        return drapeau.to_act(self.state)

    @property
    def winners(self):
        return drapeau.winners(self.state)

    @property
    def totals(self):
        return drapeau.public_view(self.state).totals
