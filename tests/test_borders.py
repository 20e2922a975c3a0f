"""What each part may import, seen from a fresh interpreter, and what the rules' code may name."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import drapeau
from drapeau.decks import builtin_deck

INTERFACE = {"tui", "textual", "rich", "click", "fluent"}


def loaded_by(code):
    """The top-level packages that are loaded once the code has run."""
    script = f"import sys\ntry:\n    exec({code!r})\nfinally:\n    print('\\n', *sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    return {name.partition(".")[0] for name in run.stdout.splitlines()[-1].split()}


def every_module_of(package):
    return (
        f"import pkgutil, {package}\n"
        f"for found in pkgutil.walk_packages({package}.__path__, '{package}.'): __import__(found.name)"
    )


@pytest.mark.parametrize(("game", "other"), [("oriflamme", "drapeau"), ("drapeau", "oriflamme")])
def test_no_module_of_a_game_loads_the_interface_or_the_other_game(game, other):
    assert loaded_by(every_module_of(game)) & {game, other, *INTERFACE} == {game}


def test_no_module_of_the_table_loads_a_game_or_textual():
    assert loaded_by(every_module_of("tui.table")) & {"tui", "oriflamme", "drapeau", "textual"} == {"tui"}


@pytest.mark.parametrize(
    "arguments",
    [
        "--help",
        "simulate oriflamme --players easy,random --games 1",
        "simulate drapeau --players easy,random --games 1",
    ],
)
def test_a_command_that_draws_no_screen_loads_no_textual(arguments, tmp_path, monkeypatch):
    monkeypatch.setenv("ETENDARD_HOME", str(tmp_path))
    assert loaded_by(f"from tui.cli import main; main({arguments.split()})") & {"click", "textual"} == {"click"}


def test_the_code_of_drapeau_noir_names_no_card_of_the_deck():
    deck = builtin_deck()
    ids = {*deck.cards, *deck.pirates, *deck.treasures, *deck.treasure_cards(6)}
    sources = list(Path(drapeau.__file__).parent.rglob("*.py"))
    named = [
        (source.name, node.value)
        for source in sources
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in ids
    ]
    assert sources
    assert named == []
