"""A game at the table with no terminal: the real controller, painted on a canvas."""

from dataclasses import dataclass, field

from tui.drawing.table_view import TableView
from tui.games.registry import GAMES
from tui.match.match import Match, automatic_move, thought
from tui.match.players import Player
from tui.match.record import Record
from tui.match.settings import Settings
from tui.table.controller import Dialogue
from tui.table.ending import Aftermath
from tui.table.game import GameController
from tui.table.prompts import Play
from tui.table.table import Table
from tui.table.viewer import SharedViewer
from tui.text.catalogue import Words

NAMES = ["Léa", "Tom", "Zoé", "Ali", "Mia", "Ugo"]
LONG_NAMES = [
    "Marie-Christine Roux",
    "Jean-Baptiste Dubois",
    "Anne-Charlotte Morel",
    "Pierre-Emmanuel Vial",
    "Louis-Ferdinand Blin",
    "Marie-Madeleine Gros",
]


@dataclass
class Room:
    """Stands in for the app: the preferences, and what lies beyond the table."""

    settings: Settings
    requests: list = field(default_factory=list)
    trouble: str = ""
    aftermath: Aftermath = field(default_factory=Aftermath)

    def __post_init__(self):
        self.words = Words(self.settings.language or "en", self.settings.ascii)

    def request(self, command):
        self.requests.append(command)

    def judge(self):
        return GAMES[self.game].judge()

    def finished(self):
        pass

    def warning(self):
        return self.trouble


class OpenTable(TableView):
    """The table, with what lies behind it within reach."""

    def __init__(self, controller, game, host):
        self.host, self.words, host.game = host, host.words, game
        super().__init__(Dialogue(controller), GAMES[game].board())

    @property
    def controller(self):
        return self.dialogue.controller

    @property
    def viewer(self):
        return getattr(self.controller, "game", self.controller).viewer

    def play(self, move):
        """For the person to act, whatever the screen is showing."""
        table, viewer = self.viewer.table, self.viewer
        viewer.skip()
        viewer.lift()
        reply = self.controller.handle(Play(table.decision, move))
        self.show()
        return reply

    def play_bot(self):
        self.viewer.table.play_bot()
        self.show()

    def show(self):
        """Ask for the scene again."""
        self.dialogue.refresh()
        self.follow()


def at_table(match, seed=1, always_curtain=False):
    """The terminal's viewer, on a table of its own."""
    return SharedViewer(Table(match, seed), always_curtain)


def dealt(game, names=NAMES[:3], seed=1, setup=None):
    players = [name if isinstance(name, Player) else Player(name) for name in names]
    return Match.deal(GAMES[game].rules(), players, seed, 0, setup)


def as_played(game):
    """The set-up of a game started with no option."""
    return GAMES[game].variants().from_options({}, "play")


def started(game, start, moves=(), names=NAMES[:3], setup=None):
    players = [name if isinstance(name, Player) else Player(name) for name in names]
    return Match(
        GAMES[game].rules(), Record(game=game, players=players, start=start, moves=list(moves), setup=setup or {})
    )


def advance(match, until, seed=1):
    """Have `easy` bots play every seat until a condition holds at a decision, or the game ends."""
    while match.to_act is not None:
        move = automatic_move(match, seed)
        if move is None and until(match):
            break
        match.play(move or thought(match, "easy", seed)())
    match.record.notes.looked = [len(match.record.moves)] * len(match.record.players)
    return match


def long_line(names=LONG_NAMES[:5]):
    """Five families about to place in round 5, beside a Line of 18 slots."""
    placed = ["heir", "ambush", "shapeshifter", "conspiracy"]
    line = [
        [{"card": placed[slot // 5], "seat": slot % 5, "up": slot // 5 in (0, 2), "points": slot // 5 % 2 * (slot % 4)}]
        for slot in range(18)
    ]
    hands = [["assassination", "decree", "soldier"]] * 5
    start = {"round": 5, "phase": "place", "first": 0, "influence": [12, 9, 14, 10, 11], "hands": hands, "line": line}
    return started("oriflamme", start | {"out": [["lord", "spy"]] * 5}, names=names)


def seated(match, seed=1, **settings):
    room = Room(Settings(**{"pace": "instant", **settings}))
    viewer = at_table(match, seed, room.settings.always_curtain)
    return OpenTable(GameController(viewer, GAMES[match.game.NAME].presenter(), room, room), match.game.NAME, room)


def press(table, *commands, size=(80, 24)):
    """Give commands, painting after each as the screen does, and return the last screen's text."""
    canvas = table.paint(*size)
    for command in commands:
        table.press(command)
        canvas = table.paint(*size)
    return str(canvas)


def prose(screen):
    """A screen's text with its line breaks undone."""
    return " ".join(screen.split())


def says(table, *commands):
    return prose(press(table, *commands))


def wander(table, rng):
    """Do one thing at random that takes the game on, as players would."""
    stage, prompt = table.viewer.stage, table.dialogue.prompt
    if prompt:
        table.cursor.point(rng.choice([choice.key for choice in prompt.choices if not choice.why_not]))
        table.press("confirm")
    elif stage == "waiting":
        table.play_bot()
    else:
        table.press("lift" if stage == "curtain" else "confirm")
