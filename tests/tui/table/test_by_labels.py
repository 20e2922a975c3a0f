"""A scene says all that a player needs, with nothing drawn."""

import subprocess
import sys
from pathlib import Path

import pytest

from tui.games.registry import GAMES


@pytest.mark.parametrize(("language", "wins"), [("en", "win"), ("fr", "gagne|emporte")])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_the_end_from_labels_alone_and_nothing_that_draws_is_loaded(game, language, wins):
    script = Path(__file__).with_name("by_labels.py")
    run = subprocess.run([sys.executable, script, game, language], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    verdict, modules = run.stdout.splitlines()
    assert any(word in verdict for word in wins.split("|"))
    drawing = ("textual", "tui.drawing", "tui.screen", f"tui.games.{game}.board")
    assert [module for module in modules.split() if module.startswith(drawing)] == []
