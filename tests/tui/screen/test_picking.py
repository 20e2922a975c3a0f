"""The set-up shows any game's rows: a value among several, a button, and several values among many."""

import pytest

from tests.tui.screen.visitor import synchronous, visit
from tui.games.registry import GAMES
from tui.menus.context import Play
from tui.table.variants import Field, Value

CARDS = [Value(str(number), f"[b]Card {number:02}", f"About {number:02}.") for number in range(31)]


class Cards:
    def __init__(self):
        self.picked, self.presses, self.remembered = [card.id for card in CARDS[:10]], 0, False

    def fields(self, words):
        switches = [Field(name, name, "", [Value("on", "on")], ["on"]) for name in ("Box", "One", "Two", "Three")]
        return [
            Field("draw", f"Draw {self.presses}", ""),
            Field("cards", "Cards", "", CARDS, self.picked, 10),
            *switches,
        ]

    def set(self, key, chosen):
        self.presses += key == "draw"
        self.picked = list(chosen) if key == "cards" else self.picked

    def setup(self):
        return {}

    def remember(self):
        self.remembered = True


@pytest.fixture
def form(monkeypatch):
    form = Cards()
    monkeypatch.setattr(GAMES["oriflamme"].variants(), "form", lambda given: form)
    return form


@synchronous
async def test_ten_cards_are_picked_among_31_that_are_all_in_view(form):
    async with visit(Play("oriflamme", None, 1, {})) as visitor:
        assert "Draw 1" in await visitor.click("Draw 0")
        text = await visitor.press("down", "enter")
        assert all(card.label in text for card in CARDS)
        assert "About 11." in await visitor.press("right")
        assert "11 of 10 picked" in await visitor.press("space")
        assert "Pick exactly 10" in await visitor.click("Confirm")
        await visitor.click("Card 00")
        text = await visitor.click("Confirm")
        assert form.picked == ["1", "2", "3", "4", "5", "6", "7", "8", "9", "11"]
        assert "[b]Card 11" in text
        await visitor.click("Cards")
        await visitor.click("Clear all")
        assert "[b]Card 11" in await visitor.press("escape")
        assert not form.remembered
        await visitor.click("Start the game")
        assert form.remembered


@synchronous
async def test_a_form_too_long_for_the_screen_scrolls_above_the_start(form):
    async with visit(Play("oriflamme", None, 1, {})) as visitor:
        await visitor.click("Add a bot")
        text = await visitor.click("Add a bot")
        assert ("Length" in text, "Start the game" in text) == (False, True)
        assert "▶ Length" in await visitor.press("down", "end")
        await visitor.press("down", "enter")
        assert [player.bot for player in visitor.match.record.players] == [None, None, None, "normal", "normal"]
