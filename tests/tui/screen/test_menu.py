"""The menu, the settings and the help."""

from tests.tui.match.samples import played
from tests.tui.screen.visitor import saved, synchronous, visit
from tests.tui.tables import NAMES
from tui.match.players import Player
from tui.match.settings import load_settings
from tui.menus.context import Play

PLAYERS = [Player(name) for name in NAMES[:3]]


@synchronous
async def test_the_first_start_offers_the_tutorial_once():
    async with visit() as visitor:
        assert "First time here?" in visitor.text
        assert "▶ Tutorial" in visitor.text
    async with visit() as visitor:
        assert "First time here?" not in visitor.text


@synchronous
async def test_continue_returns_to_the_latest_unfinished_game_behind_the_curtain():
    async with visit() as visitor:
        assert "Continue" not in visitor.text
    saved(played(moves=2))
    async with visit() as visitor:
        assert "Oriflamme, round 1, with Léa, Tom and Zoé." in visitor.text
        assert "Pass the device to Zoé" in await visitor.press("enter")
        await visitor.press("escape")
        assert "Continue" in await visitor.click("Main menu")
        assert "Pass the device to Zoé" in await visitor.press("enter")


@synchronous
async def test_settings_apply_at_once_and_are_kept():
    async with visit() as visitor:
        await visitor.click("Settings")
        for label in ("Theme", "Memory aid", "Curtain before", "Pace"):
            await visitor.click(label)
        assert "Réglages" in await visitor.click("Language")
        assert "Reglages" in await visitor.click("ASCII")
    settings, _ = load_settings()
    assert (settings.language, settings.pace, settings.theme) == ("fr", "fast", "light")
    assert (settings.ascii, settings.memory_aid, settings.always_curtain) == (True, False, True)


@synchronous
async def test_damaged_settings_give_the_defaults_and_a_notice(home):
    (home / "settings.json").write_text("{")
    async with visit() as visitor:
        assert "the defaults are in use" in visitor.text
    assert (home / "settings.json.damaged").read_text() == "{"


@synchronous
async def test_the_language_can_change_in_the_middle_of_a_game():
    async with visit(Play("drapeau", PLAYERS, 1, {})) as visitor:
        await visitor.press("escape")
        await visitor.click("Settings")
        assert "Passez l'appareil à Léa" in await visitor.press("right", "escape")


@synchronous
async def test_the_help_keeps_ones_place_in_the_middle_of_a_move():
    async with visit(Play("oriflamme", PLAYERS, 1, {"options": {"decree_may_stack": True}})) as visitor:
        before = await visitor.press("space", "right", "enter")
        assert "PRIVATE: Léa" in await visitor.press("question_mark")
        assert "in force in this game" in await visitor.press("right", "end")
        assert await visitor.press("escape") == before


@synchronous
async def test_the_rules_are_searched_whatever_the_accents():
    async with visit(language="fr") as visitor:
        await visitor.click("Règles")
        await visitor.press("slash")
        found = await visitor.paste("DECRET deplace")
        assert "Décret royal" in found
        assert "Embuscade" not in found
        assert "Rien, dans les règles" in await visitor.paste("zz")
        await visitor.press("ctrl+u")
        assert "Drapeau Noir · Abordage" in await visitor.paste("rallie engage")
        await visitor.press("escape")
        assert "Drapeau Noir en bref" in await visitor.click("Drapeau Noir")
        assert "Lever le rideau" in await visitor.click("Touches")


@synchronous
async def test_digits_work_unshifted_on_an_azerty_keyboard():
    async with visit(Play("drapeau", PLAYERS, 1, {})) as visitor:
        assert "[2 Treasure pile]" in await visitor.press("space", "é")
        assert "[5 Pass]" in await visitor.press("ampersand", "enter", "left_parenthesis")


@synchronous
async def test_a_click_on_the_left_arrow_goes_back_a_value_and_the_footer_can_be_clicked():
    async with visit(pace="normal") as visitor:
        await visitor.click("Settings")
        assert "◀ fast ▶" in await visitor.click("◀ normal")
        assert "Play Oriflamme" in await visitor.click("back")


@synchronous
async def test_a_page_over_a_hand_is_hidden_from_any_layout():
    async with visit(Play("oriflamme", PLAYERS, 1, {})) as visitor:
        await visitor.press("space", "escape")
        assert "PRIVATE: Léa" in await visitor.click("Settings")
        assert "PRIVATE: Léa" in await visitor.press("question_mark")
        assert "Press Space" in await visitor.press("р")


@synchronous
async def test_a_window_too_small_says_so_and_takes_no_key():
    async with visit() as visitor:
        await visitor.resize(60, 20)
        assert "Tutorial" not in await visitor.press("enter")
        assert "80" in visitor.text
        await visitor.resize(80, 24)
        assert "▶ Tutorial" in await visitor.press()
