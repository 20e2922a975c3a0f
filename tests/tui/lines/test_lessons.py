"""The tutorial, by its text alone."""

import re
from os.path import commonprefix

import pytest

from tests.tui.lines.listener import CURTAIN, Sitting, listed
from tui.games.registry import GAMES
from tui.text.catalogue import Words
from tui.tutorial.lessons import course, load_progress

LESSONS = [lesson for game in GAMES for lesson in course(game) if lesson.kind != "game"]


def following_hints(lesson, language):
    """Opens the lesson by its title, then types what the hints suggest."""
    words, title, steps, offered = Words(language, spoken=True), [lesson], [], {}
    suggestion = re.compile(words("lines-suggested", steps="(.*)").replace(").", r")\.$"), re.MULTILINE)
    left = iter(range(300))

    def typist(said):
        nonlocal offered
        offered = listed(said) or offered
        if title:
            return words(title.pop().key("title"))
        if next(left, None) is None or load_progress()[0].has(lesson):
            return None
        if curtain := CURTAIN.search(said):
            return curtain[1]
        steps.extend(suggestion.findall(said))
        if steps:
            wanted = steps.pop()
            shared = {number: commonprefix([f"{wanted}, ", f"{label}, "]) for number, label in offered.items()}  # noqa: RUF071
            number = max(shared, key=lambda number: len(shared[number]))
            steps.extend(filter(None, [wanted[len(shared[number]) :].lstrip(", ")]))
            return number
        return next(iter(offered)) if len(offered) == 1 else "hint"

    return Sitting("tutorial", lesson.game, "--lang", language, typist=typist)


@pytest.mark.parametrize(("number", "lesson"), enumerate(LESSONS), ids=[f"{each.game}-{each.name}" for each in LESSONS])
def test_each_lesson_is_finished_by_following_the_hints(number, lesson):
    sitting = following_hints(lesson, ("en", "fr")[number % 2])
    assert (sitting.status, load_progress()[0].has(lesson)) == (0, True), sitting.text[-2000:]


def test_enter_alone_goes_on_to_the_next_lesson():
    first, second = LESSONS[:2]
    lines = following_hints(first, "en").typed[:-1]
    assert Words()(second.key("title")) in Sitting("tutorial", first.game, typist=[*lines, ""]).said[-2]


def test_a_first_lesson_leaves_out_what_it_has_yet_to_introduce():
    opening = Sitting("tutorial", "drapeau", typist=["1"]).after("1")
    assert "Hold: " in opening
    assert not re.search("^(Hand|Black Flag|Island): |combat", opening, re.MULTILINE)


def test_what_a_quiz_veils_is_never_said_and_its_notes_are():
    title = Words()("lesson-oriflamme-counting-title")
    sitting = Sitting("tutorial", "oriflamme", typist=[title, "score", "table", "slot léa", "slot tom"])
    assert re.search(r"Tom: \d+ Influence", sitting.after("score"))
    assert not re.search(r"Léa: \d+ Influence", sitting.text)
    assert sitting.after("slot léa") == "That is for you to work out.\n"
    assert sitting.after(title).count("Soldier: eliminated") == 1
