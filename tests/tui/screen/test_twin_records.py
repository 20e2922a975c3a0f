"""Two records that differ in what Léa may not know, through the whole app: help, journal, mouse and resize on top."""

import pytest

from tests.drapeau.table import SETUP, position
from tests.tui.screen.visitor import saved, synchronous, visit
from tests.tui.tables import started
from tui.games.registry import GAMES
from tui.match.saves import Save
from tui.menus.context import Resume


def oriflamme(card, other):
    hands = [["archer", "heir", "spy"], [card, "lord", "decree"], ["soldier", "lord", card]]
    start = {"round": 5, "phase": "place", "first": 1, "influence": [3, 4, 5], "hands": hands, "out": [[], [], []]}
    line = [[{"card": other, "seat": 1, "up": False, "points": 2}]]
    return started("oriflamme", start | {"line": line}, [f"place {card} left", f"place {card} right"])


def drapeau(card, other):
    start = position("one two | gold-1", f"{card} three | {other}-1", f"{card} | {other}-2", turn=1)
    moves = ["draw treasure", f"luck {other}-3", "duel 0", f"commit {card}"]
    return started("drapeau", start, moves, setup=SETUP)


async def pictures(match):
    taken = []
    async with visit(Resume(Save.open(saved(match), GAMES))) as visitor:
        pilot, app = visitor.pilot, visitor.app
        for opening in ([], ["space"]):
            await visitor.press(*opening)
            for keys in ([], ["question_mark"], ["escape", "l"], ["m"], ["m"]):
                await visitor.press(*keys)
                taken.append(await visitor.screenshot())
            for key, rect in app.screen.canvas.spots.items():
                if key.startswith(("slot:", "laid:", "ship:")):
                    await pilot.hover(offset=rect[:2])
                    taken.append(await visitor.screenshot())
            for size in ((200, 50), (80, 24)):
                await visitor.resize(*size)
                assert (app.screen.canvas.width, app.screen.canvas.height) == size
                taken.append(await visitor.screenshot())
        assert "PRIVATE: Léa" in visitor.text
    return taken


@pytest.mark.parametrize(
    ("game", "one", "other"),
    [(oriflamme, ("ambush", "heir"), ("conspiracy", "spy")), (drapeau, ("one", "jade"), ("four", "ruby"))],
)
@synchronous
async def test_twin_records_give_the_same_pictures(game, one, other):
    first = await pictures(game(*one))
    assert len(set(first)) > 10
    assert first == await pictures(game(*other))
