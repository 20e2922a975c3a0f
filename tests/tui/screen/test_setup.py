"""Setting up a game."""

from drapeau.decks import builtin_source
from tests.tui.screen.visitor import synchronous, visit
from tui.match.players import Player
from tui.match.settings import Settings
from tui.menus.context import Context, Play
from tui.menus.setup import SetupForm


def setting_up(game, seed=1):
    return visit(Play(game, None, seed, {}))


@synchronous
async def test_a_bad_name_is_explained_beside_its_field_and_stops_the_start():
    faults = {
        "": "A name cannot be empty.",
        "player 1": "Two players are called “player 1”.",
        "x" * 21: "too long: 20 characters at most.",
        "李" * 11: "too long: 20 characters at most.",
    }
    async with setting_up("oriflamme") as visitor:
        await visitor.press("enter")
        for typed, message in faults.items():
            await visitor.press("backspace")
            await visitor.paste(typed)
            text = await visitor.click("Start the game")
            assert text.index("Player 1") < text.index(message) < text.index("Player 3")


@synchronous
async def test_names_bots_order_starter_and_house_rules_reach_the_game():
    async with setting_up("oriflamme") as visitor:
        for name in ("x[/]", "Zoé"):
            await visitor.paste(name)
            await visitor.press("enter")
        await visitor.press("right", "enter", "down", "down", "enter")
        await visitor.press("right", "enter")
        await visitor.click("Who starts")
        await visitor.click("Who starts")
        await visitor.click("The Lord counts")
        assert "Pass the device to Zoé" in await visitor.click("Start the game")
        assert visitor.match.record.players == [Player("x[/]"), Player("Gaston", "normal"), Player("Zoé")]
        assert visitor.match.record.setup == {"options": {"lord_counts_covered": True}}
        await visitor.press("escape")
        await visitor.click("Main menu")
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


def test_chance_can_pick_any_starter():
    games = []
    for seed in range(8):
        form = SetupForm(Context(Settings(), {}, games.append), "drapeau", {}, seed)
        next(row for row in form.rows() if row.label.startswith("Who starts")).turn(-1)
        form.start()
    assert {game.first for game in games} == {0, 1, 2}


@synchronous
async def test_a_deck_of_the_data_folder_is_played_and_a_faulty_one_says_why(home):
    (home / "decks").mkdir()
    (home / "decks" / "broken.toml").write_text(builtin_source().replace("combat = 3", "combta = 3"), encoding="utf-8")
    (home / "decks" / "mine.toml").write_text(builtin_source().replace('"Cannons"', '"[b]Lasers"'), encoding="utf-8")
    async with setting_up("drapeau") as visitor:
        assert "Basic" in await visitor.click("Deck")
        await visitor.click("Deck")
        assert "“combta”" in await visitor.click("Start the game")
        await visitor.click("Deck")
        await visitor.click("Start the game")
        assert "deck" in visitor.match.record.setup
        await visitor.press("question_mark", "slash")
        assert "[b]Lasers" in await visitor.paste("laser")


@synchronous
async def test_a_click_on_a_suggested_name_lets_it_be_typed_over():
    async with setting_up("drapeau") as visitor:
        await visitor.click("Player 2")
        assert "B Zoé Human" in await visitor.type("Zoé")
