"""Matches and records for the tests of the table."""

import json
from pathlib import Path
from random import Random

from tui.games.registry import GAMES
from tui.match.match import Match
from tui.match.players import Player
from tui.match.record import MOVE_LIMIT, SIZE_LIMIT
from tui.match.record_files import record_text
from tui.text.catalogue import Words

FIXTURES = Path(__file__).parents[2] / "fixtures"
NAMES = ("Léa", "Tom", "Zoé", "Anaïs", "Noël", "Max")
EN, FR = Words("en"), Words("fr")
PAST_THE_LIMITS = {
    "16 MB": lambda: " " * (SIZE_LIMIT + 1),
    "100,000 moves": lambda: json.dumps(as_object(dealt()) | {"moves": ["wait"] * (MOVE_LIMIT + 1)}),
    "500,000 in all": lambda: '{"x": [' + "{}," * 3_000_000 + "{}]}",
    "nested too deeply": lambda: '{"x": ' + "[" * 100 + "]" * 100 + "}",
    "100 levels": lambda: '{"x": ' + "[" * 200_000 + "]" * 200_000 + "}",
}
"""Texts to refuse, by a phrase of the refusal."""


def dealt(game="oriflamme", seats=3, seed=1, setup=None):
    return Match.deal(GAMES[game].rules(), [Player(name) for name in NAMES[:seats]], seed, setup=setup)


def play_on(match, moves, seed=1):
    """Random moves, or as many as are left."""
    rng = Random(seed)
    for _ in range(moves):
        if match.to_act is None:
            break
        match.play(rng.choice(match.game.legal_moves(match.state)))
    return match


def played(game="oriflamme", moves=20, seats=3, seed=1):
    return play_on(dealt(game, seats, seed), moves, seed)


def endless(moves, seats=4):
    """Drapeau Noir with so many moves: whenever it ends, its last moves are played again differently."""
    match, rng = dealt("drapeau", seats), Random(1)
    game = match.game
    while len(match.record.moves) < moves:
        legal = [move for move in game.legal_moves(match.state) if move.verb not in ("take", "loot treasure")]
        match.play(rng.choice(legal or game.legal_moves(match.state)))
        if match.to_act is None:
            del match.record.moves[-40:]
            match = Match(game, match.record)
    return match


def as_object(match):
    """The record as another program would write it: nothing but the contract."""
    record = json.loads(record_text(match))
    del record["etendard"]
    return record


def write(path, record):
    path.write_text(json.dumps(record, ensure_ascii=False), encoding="utf-8")
    return path


def position(match):
    return match.game.position(match.state)


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())
