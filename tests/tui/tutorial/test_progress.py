"""Progress is kept between runs, and the lists of lessons lead into them and back."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest

from tests.tui.screen.visitor import visit
from tests.tui.tables import prose
from tests.tui.tutorial.classroom import named
from tui.games.registry import GAMES
from tui.menus.context import Tutorial
from tui.text.catalogue import LANGUAGES, Words
from tui.tutorial.lessons import core, course, load_progress

FIXTURE = Path(__file__).parents[2] / "fixtures" / "progress-1.json"


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("ETENDARD_HOME", str(tmp_path))
    return tmp_path / "progress.json"


def screens(game, *keys, language="en"):
    """The real app's screen at the start, and after each key."""

    async def drive():
        async with visit(Tutorial(game), language=language) as visitor:
            return [visitor.text, *[await visitor.press(key) for key in keys]]

    return asyncio.run(drive())


def test_the_first_format_still_opens(file):
    shutil.copy(FIXTURE, file)
    progress, problem = load_progress()
    assert problem is None
    done = [(game, lesson.name) for game in GAMES for lesson in course(game) if progress.has(lesson)]
    assert done == [("oriflamme", "first-round"), ("oriflamme", "waiting"), ("drapeau", "duel")]


def test_two_windows_keep_each_others_progress_and_unknown_lessons(file):
    file.write_text('{"format": 1, "done": {"chess": ["castling"]}}')
    first, second = load_progress()[0], load_progress()[0]
    assert first.add(named("drapeau", "hold")) is None
    assert second.add(named("drapeau", "duel")) is None
    assert json.loads(file.read_text())["done"] == {"chess": ["castling"], "drapeau": ["hold", "duel"]}


@pytest.mark.parametrize("damage", [b"{", b"\xff\xfe\x00", b"[]"])
def test_damaged_progress_is_reported_and_set_aside_and_the_lessons_open(file, damage):
    file.write_bytes(damage)
    listed, lesson = screens("oriflamme", "enter")
    assert "progress.json.damaged" in listed
    assert "Welcome!" in lesson
    assert file.with_name("progress.json.damaged").read_bytes() == damage


def test_progress_that_cannot_be_kept_is_reported_and_the_lesson_goes_on(file):
    file.write_text('{"format": 99}')
    *_, finished, following = screens("oriflamme", *["down"] * 5, "enter", "2", "enter", "enter")
    assert "progress.json" in finished
    assert "Sharing the screen" in following
    assert file.read_text() == '{"format": 99}'


def test_a_finished_lesson_is_ticked_in_the_next_run_which_starts_at_the_one_after():
    keys = ["enter", "enter", "enter", "i", "enter", "i", "enter", "right", "enter", "escape"]
    *_, listed, courses = screens(None, *keys)
    assert "Your first round ● done ▶ Wait or reveal" in listed
    assert "Oriflamme 1 of 7 lessons done" in courses
    assert "Your first round ● done ▶ Wait or reveal" in screens("oriflamme")[0]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_the_list_shows_every_lesson_in_full_at_80_by_24(game, language):
    words, lessons = Words(language), course(game)
    seen = screens(game, *["down"] * len(lessons), language=language)
    assert prose(words("tutorial-real-game-detail")) in seen.pop(len(core(game)))
    for lesson, screen in zip(lessons, seen, strict=True):
        assert prose(words(lesson.key("about"))) in screen
        assert prose(words(lesson.key("title"))) in screen
