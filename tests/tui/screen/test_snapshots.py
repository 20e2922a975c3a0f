"""A few screens as pictures. After a change that is meant, look at them, then run pytest --snapshot-update."""

import pytest

from tests.tui.screen.visitor import Visitor, new_app, settled
from tui.menus import context

SCREENS = {
    "menu": (context.Menu, "en", ["Play Oriflamme", "▶ Tutorial"]),
    "setup": (lambda: context.Play("oriflamme", None, 1, {}), "fr", ["Joueur 3", "Commencer"]),
}
"""What opens each, its language, and what it must say."""


@pytest.mark.parametrize("name", SCREENS)
def test_screen(snap_compare, name):
    opening, language, phrases = SCREENS[name]

    async def check(pilot):
        await settled(pilot)
        assert [phrase for phrase in phrases if phrase not in Visitor(pilot).text] == []

    assert snap_compare(new_app(opening(), language=language), run_before=check, terminal_size=(80, 24))
