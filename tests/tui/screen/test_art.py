"""The pages' pictures, and whether their words can be read."""

from datetime import UTC, datetime

import pytest
from textual.color import Color

from tests.tui.match.seasons import finished, read, saved
from tests.tui.screen.visitor import synchronous, visit
from tests.tui.tables import LONG_NAMES, NAMES, dealt
from tui.match.players import Player
from tui.match.settings import Settings, save_settings
from tui.match.standings import standings
from tui.menus.context import Play, SavedGames

LARGE = (140, 40)


def contrast(*colours):
    """As WCAG defines it."""

    def luminance(colour):
        linear = [
            v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4
            for v in Color.from_rich_color(colour).normalized
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@synchronous
async def test_the_set_up_shows_the_cards_that_are_chosen_beside_it_or_on_a_page():
    async with visit(Play("oriflamme", None, 1, {}), size=LARGE) as visitor:
        assert (
            visitor.text.index("◀ Base box") < visitor.text.index("Who starts") < visitor.text.index("The Lord counts")
        )
        assert ("Archer" in visitor.text, "Queen" in visitor.text) == (True, False)
        await visitor.click("Base box")
        beside = " ".join(line[80:] for line in visitor.lines[:-5])
        assert ("Archer" in beside, "Queen" in beside) == (False, True)
        await visitor.resize(80, 24)
        await visitor.click("See the cards")
        first = visitor.text
        assert ("Queen" in first, await visitor.press("right") != first) == (True, True)
        assert "Start the game" in await visitor.press("escape")


@synchronous
async def test_the_saved_games_show_the_public_table_under_the_cursor_which_is_the_same_for_twin_games():
    saved(finished(), at=datetime(2025, 1, 1, tzinfo=UTC))
    for card in (0, 1):
        match = dealt("oriflamme", seed=card)
        match.play(match.game.legal_moves(match.state)[card])
        saved(match)
    async with visit(SavedGames(), size=LARGE) as visitor:
        table = visitor.lines[:20]
        assert "Léa" in "".join(table)
        await visitor.press("down")
        assert visitor.lines[:20] == table
        assert "wins with" in await visitor.press("down")


@pytest.mark.parametrize("theme", [pytest.param("dark", marks=pytest.mark.sweep), "light"])
@synchronous
async def test_every_word_of_the_pages_has_a_contrast_of_4_5(theme):
    save_settings(Settings(tutorial_offered=True))
    saved(finished(players=["Léa", "Tom", "Zoé", "Ali", Player("Gaston", "easy")]))
    faint = set()
    async with visit(theme=theme) as visitor:
        for step in ("Standings", "escape", "Play Oriflamme", "Base box", "f1"):
            await (visitor.press if step.islower() else visitor.click)(step)
            for text, style in await visitor.screenshot():
                if any(char.isalnum() for char in text) and contrast(style.color, style.bgcolor) < 4.5:
                    faint.add(text)
    assert faint == set()


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(80, 24), (80, 34), (120, 24), (240, 70)])
@pytest.mark.parametrize("pictures", [True, False])
@synchronous
async def test_the_pages_of_a_crowded_season_name_its_leader_at_any_size(size, pictures):
    for seed, game in enumerate(["drapeau", "oriflamme"] * 2, 1):
        saved(finished(game, [*LONG_NAMES, *NAMES][2 * seed :][:5], seed))
    saved(dealt("drapeau", LONG_NAMES))
    leader = next(each.name for each in standings(read().outcomes()) if each.game == "oriflamme")
    async with visit(size=size, pictures=pictures, language="fr") as visitor:
        await visitor.click("Palmarès")
        assert f"▶ 1 {leader}" in await visitor.click("Oriflamme")
        await visitor.press("end", "tab", "right", "end", "escape")
        assert LONG_NAMES[0] in await visitor.click("Parties enregistrées")
        await visitor.press("down", "down", "escape")
        assert "Commencer" in await visitor.click("Jouer à Drapeau")
        assert "en bref" in await visitor.press("f1")
