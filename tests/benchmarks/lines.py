"""The line mode's start, beside the full screen's, and how much it says: `python -m tests.benchmarks.lines`."""

import os
import tempfile
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from unittest.mock import patch

from tests.benchmarks.responsiveness import start_time
from tests.terminal.driver import Terminal
from tests.tui.lines.listener import CURTAIN, Sitting, at_random
from tests.tui.match.samples import as_object, played, write
from tui.games.registry import GAMES
from tui.table.game import GameController
from tui.table.prompts import Play
from tui.table.table import DEADLINES
from tui.text.catalogue import LANGUAGES

STARTS, GAMES_EACH = 15, 5
TABLES = ("Léa,bot,bot", "Léa,bot,bot,bot,bot", "Léa,Tom,Zoé,bot")


def starts(home, what):
    """Taking turns, so that both meet the same load."""
    runs = [
        [
            start_time(lambda args=args: Terminal(home, *args), last)
            for args, last in (((), b"Quit"), (("--plain",), b"> "))
        ]
        for _ in range(STARTS)
    ]
    for index, clock in enumerate(("wall", "CPU")):
        screen, lines = (1000 * median(run[mode][index] for run in runs) for mode in (0, 1))
        print(f"{what}, {clock}: full screen {screen:.0f} ms, lines {lines:.0f} ms, ratio {lines / screen:.2f}")


def gaps(game, players, language, seed):
    """The words said before each answer, and between two moves of people. A curtain's count with what follows it."""
    answers, moves, typist, handle = [0], [0], at_random(seed), GameController.handle

    def counting(said):
        count = sum(any(map(str.isalnum, word)) for word in said.split())
        answers[-1] += count
        moves[-1] += count
        answers.extend([] if CURTAIN.search(said) else [0])
        return typist(said)

    def noting(controller, action):
        moves.extend([0] * isinstance(action, Play))
        return handle(controller, action)

    with patch.object(GameController, "handle", noting):
        Sitting("play", game, "--players", players, "--seed", seed, "--lang", language, typist=counting)
    return answers[:-1], moves[:-1]


def words(game, players, language):
    games = [gaps(game, players, language, seed) for seed in range(GAMES_EACH)]
    answers, moves = ([count for each in games for count in each[index]] for index in (0, 1))
    print(
        f"{game}, {players}, {language}: median {median(answers):.0f} words before an answer"
        f" (9 in 10 within {quantiles(answers, n=10)[-1]:.0f}), {median(moves):.0f} between two moves"
    )


def main():
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        starts(home, "no save")
        (home / "saves").mkdir(exist_ok=True)
        write(home / "saves" / "game.json", as_object(played()))
        starts(home, "a game to continue")
        with patch.dict(os.environ, ETENDARD_HOME=name), patch.dict(DEADLINES, dict.fromkeys(DEADLINES, 0)):
            for game, players, language in product(GAMES, TABLES, LANGUAGES):
                words(game, players, language)


if __name__ == "__main__":
    main()
