"""The tutorial leads to real games, and its coached game is saved like one."""

import pytest

from tests.tui.screen.visitor import saved, synchronous, visit
from tests.tui.tables import advance
from tests.tui.tutorial.classroom import named
from tui.games.registry import GAMES
from tui.match import seats
from tui.match.outcomes import Reading
from tui.match.settings import saves_folder
from tui.menus.context import Lessons, OpenSave, StartLesson, Tutorial
from tui.tutorial.controllers import deal
from tui.tutorial.lessons import coached_game, core, load_progress

each_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ETENDARD_HOME", str(tmp_path))
    monkeypatch.setenv("LC_ALL", "C")


def coached(game):
    return deal(coached_game(game), GAMES[game].rules(), GAMES[game].coach(), seed=1)


async def check_real_game(visitor, game):
    assert "What is your name?" in visitor.text
    await visitor.press(*"Ugo", "enter")
    record = visitor.match.record
    assert record.players[0].name == "Ugo"
    assert (record.game, record.notes.practice, record.setup) == (game, False, GAMES[game].coach().setup())
    assert [player.bot for player in record.players] == [None, "easy", "easy"]
    assert "Coach" not in visitor.text


@each_game
@synchronous
async def test_the_last_lesson_of_the_core_leads_to_a_real_game(game):
    async with visit(StartLesson(game, core(game)[-1].name)) as visitor:
        tasks = len(core(game)[-1].parts[0].steps) - 1
        assert "[1 Play a real game]" in await visitor.press("i", "space", *["i", "enter"] * tasks)
        await visitor.press("enter")
        await check_real_game(visitor, game)


@each_game
@synchronous
async def test_once_the_core_is_done_the_list_opens_on_a_real_game(game):
    for lesson in core(game):
        load_progress()[0].add(lesson)
    async with visit(Tutorial(game)) as visitor:
        assert "▶ Play a real game" in visitor.text
        await visitor.press("enter")
        await check_real_game(visitor, game)


@each_game
@synchronous
async def test_a_coached_game_is_saved_and_resumes_with_its_coach(game):
    async with visit(Lessons(game, "coached")) as visitor:
        assert "Coach" in await visitor.press("enter")
        assert "▶ A coached game" in await visitor.press("escape", "end", "enter")
    [path] = saves_folder().glob("*.json")
    async with visit(OpenSave(path)) as visitor:
        assert "Coach" in visitor.text


@pytest.mark.usefixtures("quick_search")
@synchronous
async def test_a_finished_coached_game_is_ticked_counts_for_nothing_and_can_be_reviewed():
    match = advance(coached("oriflamme"), lambda match: False)
    path, reading = saved(match), Reading(saves_folder(), GAMES)
    assert (len(list(reading.steps())), reading.outcomes()) == (1, [])
    async with visit(OpenSave(path)) as visitor:
        assert "1 Review 2 Play a real game" in visitor.text
        assert load_progress()[0].has(named("oriflamme", "coached"))
        assert "Review" in (await visitor.press("1", "enter"))[:40]


@synchronous
async def test_the_coach_leaves_when_the_learner_is_no_longer_the_only_person():
    match = coached("oriflamme")
    seats.give_to_person(match, 1, "Ugo")
    async with visit(OpenSave(saved(match))) as visitor:
        assert "Coach" not in await visitor.press("enter")
