"""An evening through the whole app: regulars, seats, a match and the standings."""

from tests.tui.screen.visitor import saved, synchronous, visit
from tests.tui.tables import advance, dealt
from tui.games.registry import GAMES
from tui.match.players import Player
from tui.match.record_files import read_match
from tui.match.settings import Settings, save_settings, saves_folder
from tui.menus.context import Play
from tui.text.catalogue import Words


def finished(game="oriflamme", players=("Léa", "Tom", "Zoé")):
    save_settings(Settings(tutorial_offered=True))
    return saved(advance(dealt(game, players), lambda match: False))


async def finish(visitor):
    advance(visitor.match, lambda match: False)
    visitor.app.router.stack[-1].table.reset()
    visitor.app.screen.redraw()
    return await visitor.press("x")


@synchronous
async def test_a_regular_group_reaches_its_first_curtain_in_three_keys_even_with_a_game_to_continue():
    finished()
    saved(dealt("drapeau", ["Mia", "Ugo", Player("Gaston", "hard")]))
    async with visit() as visitor:
        assert "Pass the device to Mia" in await visitor.press("down", "enter", "enter")
        assert (visitor.match.game.NAME, visitor.match.record.players[2]) == ("drapeau", Player("Gaston", "hard"))


@synchronous
async def test_the_set_up_completes_a_name_that_it_knows():
    finished(players=["Maximilien", "Tom"])
    saved(dealt("oriflamme"))
    async with visit(Play("oriflamme", None, 1, {})) as visitor:
        await visitor.click("+ Add a player")
        await visitor.press("m", "a", "right")
        await visitor.click("Start the game")
        assert visitor.match.record.players[3] == Player("Maximilien")


@synchronous
async def test_a_seat_changes_hands_from_the_pause_menu_and_no_hand_comes_back():
    async with visit(Play("oriflamme", [Player("Léa"), Player("Gaston", "easy")], 1, {})) as visitor:
        await visitor.press("escape")
        await visitor.click("Seats")
        await visitor.click("Gaston")
        await visitor.click("Give it to a person")
        assert Words()("common-name-taken", name="léa") in await visitor.press(*"léa", "enter")
        assert "The whole table must agree" in await visitor.press("ctrl+u", *"Tom", "enter")
        assert "Tom takes the seat of Gaston." in await visitor.click("We all agree")
        assert "Pass the device to Tom" in await visitor.press("enter")
        assert not visitor.app.screen.table.scene.perspective.views
        await visitor.press("space", "enter", "space", "enter", "enter")
    [path] = saves_folder().glob("*.json")
    record = read_match(path, GAMES).record
    assert (record.players, len(record.moves)) == ([Player("Léa"), Player("Tom")], 1)


@synchronous
async def test_the_standings_have_a_podium_curves_and_tabs_and_name_what_was_skipped():
    async with visit() as visitor:
        assert "No game has been finished yet." in await visitor.click("Standings")
        finished().with_name("torn.json").write_text("{")
        await visitor.press("escape")
        text = await visitor.click("Standings")
        assert all(said in text for said in ("[Oriflamme]", "[All time]", "Rating, game by game", "1–0 against"))
        assert text.count("Léa") >= 3
        assert "1 win" in await visitor.press("right")
        assert "torn.json" in await visitor.press("end")
        assert "Nobody has finished this game tonight." in await visitor.press("tab")
        await visitor.click("Oriflamme")
        assert "Places: 1st once." in await visitor.press("enter")
        assert "Among friends" in await visitor.press("enter")


@synchronous
async def test_the_results_lead_to_a_changed_table_and_leaving_shows_the_evening():
    finished()
    async with visit(Play("oriflamme", [Player(name) for name in ("Léa", "Tom", "Zoé")], 2, {})) as visitor:
        assert "Ratings: " in await finish(visitor)
        assert "Next game" in await visitor.press("t")
        await visitor.click("Zoé")
        await visitor.type("Zoe")
        await visitor.click("did you mean Zoé?")
        await visitor.click("×")
        await visitor.click("Start the game")
        assert visitor.match.record.players == [Player("Tom"), Player("Zoé")]
        await visitor.press("escape")
        assert "This evening: 2 games" in await visitor.click("Main menu")
        assert "Continue" in await visitor.press("enter")
