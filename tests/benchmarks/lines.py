"""The line mode's start, beside the full screen's, and how much it says: `python -m tests.benchmarks.lines`."""

import os
import tempfile
from pathlib import Path
from statistics import median, quantiles
from unittest.mock import patch

from tests.benchmarks.responsiveness import start_time
from tests.terminal.driver import Terminal
from tests.tui.lines.listener import CURTAIN, Sitting, at_random
from tests.tui.match.samples import as_object, played, write
from tui.games.registry import GAMES
from tui.session.bots import DEADLINES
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
    """The words said before each line typed; then the same with a curtain's words added to the question behind it."""
    play = ("play", game, "--players", players, "--seed", seed, "--lang", language)
    carried = 0
    for said in Sitting(*play, typist=at_random(seed)).said[:-1]:
        carried += sum(any(map(str.isalnum, word)) for word in said.split())
        if not CURTAIN.search(said):
            yield carried
            carried = 0


def main():
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        starts(home, "no save")
        (home / "saves").mkdir(exist_ok=True)
        write(home / "saves" / "game.json", as_object(played()))
        starts(home, "a game to continue")
        with patch.dict(os.environ, ETENDARD_HOME=name), patch.dict(DEADLINES, dict.fromkeys(DEADLINES, 0)):
            for game, players, language in ((g, p, c) for g in GAMES for p in TABLES for c in LANGUAGES):
                counts = [gap for seed in range(GAMES_EACH) for gap in gaps(game, players, language, seed)]
                middle, ninth = median(counts), quantiles(counts, n=10)[-1]
                print(f"{game}, {players}, {language}: median {middle:.0f} words, 9 in 10 within {ninth:.0f}")


if __name__ == "__main__":
    main()
