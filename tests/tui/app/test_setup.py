"""Setting up a game."""

import pytest

from drapeau.decks import builtin_source
from tests.tui.app.visitor import synchronous, visit
from tui.drawing.field import Field
from tui.match.players import Player
from tui.play.launch import Play


def setting_up(game, seed=1):
    return visit(Play(game, None, seed, {}))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (["backspace"], "A name cannot be empty."),
        (list("player 1"), "Two players are called “player 1”."),
        (["x"] * 21, "too long: 20 characters at most."),
        (["李"] * 11, "too long: 20 characters at most."),
    ],
)
@synchronous
async def test_a_bad_name_is_explained_beside_its_field_and_stops_the_start(keys, message):
    async with setting_up("oriflamme") as visitor:
        await visitor.press("enter", *keys)
        text = await visitor.click("Start the game")
        assert text.index("Player 1") < text.index(message) < text.index("Player 3")


@synchronous
async def test_names_bots_order_starter_and_house_rules_reach_the_game():
    async with setting_up("oriflamme") as visitor:
        await visitor.press(*"x[/]", "enter", *"Zoé", "enter", "right", "enter", "enter", "right", "enter")
        await visitor.click("Who starts")
        await visitor.click("Who starts")
        await visitor.click("The Lord counts")
        assert "Pass the device to Zoé" in await visitor.click("Start the game")
        assert visitor.match.record.players == [Player("x[/]"), Player("Gaston", "normal"), Player("Zoé")]
        assert visitor.match.record.setup == {"options": {"lord_counts_covered": True}}
        await visitor.press("escape", "end", "enter")
        assert "Gaston" in await visitor.click("Play Drapeau Noir")


@synchronous
async def test_the_mouse_alone_seats_from_two_to_six_pirates():
    async with setting_up("drapeau") as visitor:
        await visitor.click("×")
        text = await visitor.click("×")
        assert "This game is for 2 to 6 players" in text
        assert text.count("Human") == 2
        for _ in range(4):
            text = await visitor.click("Add a player")
        assert "Add a player" not in text
        await visitor.click("Start the game")
        assert len(visitor.match.record.players) == 6


@synchronous
async def test_chance_can_pick_any_starter():
    starters = set()
    for seed in range(8):
        async with setting_up("drapeau", seed) as visitor:
            assert "at random" in await visitor.press("up", "up", "up", "left")
            await visitor.click("Start the game")
            starters.add(visitor.match.to_act)
    assert starters == {0, 1, 2}


@synchronous
async def test_a_deck_of_the_data_folder_is_played_and_a_faulty_one_says_why(home):
    (home / "decks").mkdir()
    (home / "decks" / "broken.toml").write_text(builtin_source().replace("combat = 3", "combta = 3"), encoding="utf-8")
    (home / "decks" / "mine.toml").write_text(builtin_source().replace('"Cannons"', '"[b]Lasers"'), encoding="utf-8")
    async with setting_up("drapeau") as visitor:
        await visitor.click("Deck")
        assert "“combta”" in await visitor.click("Start the game")
        await visitor.click("Deck")
        await visitor.click("Start the game")
        assert "deck" in visitor.match.record.setup
        await visitor.press("question_mark", "slash")
        assert "[b]Lasers" in await visitor.type("laser")


def test_a_field_is_replaced_by_typing_and_then_edited_at_its_caret():
    field = Field("Player 1")
    field.type("Lxa\x1b\n")
    for key in ("backspace", "left", "left", "delete"):
        assert field.edit(key)
    field.type("é")
    assert field.text == "Léa"
    assert (field.edit("right"), field.edit("right")) == (True, False)
