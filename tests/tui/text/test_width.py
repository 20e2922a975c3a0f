"""Names whose width terminals dispute, and the libraries that are left as they are."""

import re
from pathlib import Path

import pyte
import pytest
from rich.cells import cell_len

import tui
from tui.drawing.text import pad, width
from tui.text.width import pinned

DISPUTED = ["राहुल", "கார்த்திக்", "Léa👍🏽", "☝🏽", "🇫🇷", "a\u3164b"]


@pytest.mark.parametrize(
    ("name", "most", "fewest"), [("राहुल", 4, 3), ("கார்த்திக்", 7, 5), ("Léa👍🏽", 7, 5), ("李娜", 4, 4), ("e\u0301", 1, 1)]
)
def test_a_name_gets_room_for_its_widest_form_and_rich_is_left_alone(name, most, fewest):
    assert (width(name), cell_len(name)) == (most, fewest)
    assert width(pad(name, 9)) == cell_len(pad(name, 9)) == 9


@pytest.mark.parametrize("name", DISPUTED)
@pytest.mark.parametrize("cells", [lambda char: 1, lambda char: 2, pyte.screens.wcwidth], ids=["1", "2", "wcwidth"])
def test_what_follows_a_name_keeps_its_column_whatever_the_terminal_makes_of_it(name, cells, monkeypatch):
    monkeypatch.setattr("pyte.screens.wcwidth", lambda char: cells(char) if char > "ÿ" else 1)
    screen = pyte.Screen(40, 1)
    pyte.Stream(screen).feed(pinned(f"\x1b[1m{pad(name, 10)}\x1b[0m|"))
    assert (screen.buffer[0][10].data, screen.buffer[0][10].bold, screen.cursor.x) == ("|", False, 11)


def test_private_parts_of_libraries_are_reached_from_one_module():
    private = re.compile(
        r"(textual|rich|babel|fluent)[\w.]*\._[a-z]|\b(app|screen|driver|node)\._[a-z]|import babel|from babel"
    )
    package = Path(tui.__file__).parent
    found = [path.name for path in package.rglob("*.py") if private.search(path.read_text(encoding="utf-8"))]
    assert found == ["internals.py"]
