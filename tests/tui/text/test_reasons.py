"""Whatever an engine refuses can be told to a player."""

import ast
from pathlib import Path
from typing import get_args

import pytest

import drapeau.state
import oriflamme.state
from tui.text.catalogue import LANGUAGES, Words

COMPUTED = {
    "oriflamme": [
        *(f"expected-{step}" for step in get_args(oriflamme.state.Step) if step != "over"),
        *(f"beyond-{card}" for card in ("archer", "soldier", "spy", "assassination")),
    ],
    "drapeau": [f"expected-{step}" for step in get_args(drapeau.state.Step) if step not in ("over", "busy")],
}


def nodes(game):
    folder = Path({"oriflamme": oriflamme, "drapeau": drapeau}[game].__file__).parent
    return [node for file in folder.glob("*.py") for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))]


def texts(value):
    """The strings that an expression may come to."""
    match value:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp():
            return texts(value.body) + texts(value.orelse)
        case ast.BoolOp():
            return [text for each in value.values for text in texts(each)]
    return []


def move_reasons(game):
    found = {*COMPUTED[game], "unreadable"}
    for function in nodes(game):
        if isinstance(function, ast.FunctionDef) and ("why_not" in function.name or function.name == "_reason"):
            for node in ast.walk(function):
                found.update(texts(node.value) if isinstance(node, ast.Return | ast.Assign) else ())
    return found


def raised(game):
    """Each reason that is spelled out where it is raised, with the names of its details."""
    return [
        (node.args[0].value, [keyword.arg for keyword in node.keywords])
        for node in nodes(game)
        if isinstance(node, ast.Call)
        and ast.unparse(node.func) in ("PositionError", "NotationError", "IllegalMoveError")
        and isinstance(node.args[0], ast.Constant)
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", COMPUTED)
def test_each_illegal_move_has_a_short_sentence_with_no_arguments(game, language):
    reasons = move_reasons(game)
    assert {"game-over", "not-in-hand"} < reasons
    for reason in reasons:
        sentence = Words(language)(f"{game}-why-{reason}")
        assert sentence[0].isupper()
        assert sentence.endswith(".")
        assert len(sentence) <= 80


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", COMPUTED)
def test_each_impossible_position_is_told_with_its_place(game, language):
    assert len(raised(game)) > 5
    for reason, details in raised(game):
        sentence = Words(language)(f"{game}-why-{reason}", **{name: f"<{name}>" for name in details})
        assert ("<where>" in sentence) == ("where" in details)
