"""The main screens, staged from fixed records, for the snapshots and for the README's pictures."""

from tests.tui.app.visitor import new_app, saved
from tests.tui.tables import NAMES, started
from tui.games.registry import GAMES
from tui.match.saves import Save
from tui.menus import context


def _piece(card, seat, up=False, points=0):
    return {"card": card, "seat": seat, "up": up, "points": points}


_LINE = {
    "round": 3, "phase": "place", "first": 0, "influence": [5, 3, 4], "out": [[], [], []],
    "hands": [
        ["archer", "conspiracy", "decree", "lord", "spy"],
        ["archer", "heir", "lord", "soldier", "spy"],
        ["ambush", "archer", "lord", "shapeshifter", "soldier"],
    ],
    "line": [
        [_piece("conspiracy", 1, points=2)], [_piece("soldier", 0, up=True)],
        [_piece("spy", 2, points=1), _piece("heir", 2, up=True)],
        [_piece("ambush", 0, points=1)], [_piece("ambush", 1)],
    ],
}  # fmt: skip
_LAST_ROUND = _LINE | {"round": 6, "phase": "resolve", "hands": [["lord"]] * 3}
_SEA = {
    "turn": 0, "flag": 2, "island": ["crown-3", "pearl-2"], "discard": ["storm", "bosun", "tavern"],
    "ships": [
        {"pirate": "blackbeard", "hand": ["cabin-boy", "fog", "cannons", "barter", "first-mate"],
         "hold": ["crown-1", "crown-2", "crown-4"], "permanents": ["grapnels"]},
        {"pirate": "omalley", "hand": ["gunner", "chart"], "hold": ["gold-1", "gold-3"], "permanents": ["netting"]},
        {"pirate": "bonny", "hand": ["bribe", "bosun", "lookout"], "hold": ["idol-4"], "permanents": ["cannons"]},
        {"pirate": "zheng", "hand": ["longboat", "mutiny"], "hold": ["ruby-1", "ruby-2"], "permanents": []},
    ],
}  # fmt: skip
_DIG = ["draw treasure", "luck idol-1"]
_BOARDING = [
    *_DIG, "board 1", "join defender", "join attacker", "commit first-mate", "commit fog", "commit gunner", "ready",
    "commit bosun", "commit mutiny", "flip first-mate",
]  # fmt: skip
_FINAL = ["draw island", "take crown-3", "pass", "commit first-mate", "commit lookout", "claim higher"]

_GAMES = {
    "curtain": ("oriflamme", _LINE, ["place spy left"], []),
    "placement": ("oriflamme", _LINE, [], ["space", "right", "enter", "left"]),
    "resolution": ("oriflamme", _LAST_ROUND, ["wait"], []),
    "scores": ("oriflamme", _LAST_ROUND, ["reveal", "target 2", "wait", "reveal", "wait"], []),
    "sea": ("drapeau", _SEA, _DIG, ["space", "enter", "right", "right"]),
    "boarding": ("drapeau", _SEA, _BOARDING, []),
    "duel": ("drapeau", _SEA, _FINAL, []),
    "treasure": ("drapeau", _SEA, [*_FINAL, "call false"], []),
}
_PAGES = {
    "menu": (context.Menu(), []),
    "setup": (context.Play("oriflamme", None, 1, {}), []),
    "help": (context.Menu(), ["question_mark"]),
    "lesson": (context.Tutorial("oriflamme"), ["enter"]),
}
SCREENS = [*_PAGES, *_GAMES]


def staged(name, language):
    """The app, and the keys that bring it to a screen."""
    if name in _PAGES:
        opening, keys = _PAGES[name]
    else:
        game, start, moves, keys = _GAMES[name]
        match = started(game, start, moves, NAMES[: 3 if game == "oriflamme" else 4])
        match.record.notes.looked = [len(moves)] * len(match.record.players)
        opening = context.Resume(Save.open(saved(match), GAMES))
    return new_app(opening, language=language), keys
