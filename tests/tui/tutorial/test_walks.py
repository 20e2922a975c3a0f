"""Every lesson is walked by keys, and no move leads to a dead end."""

from random import Random

import pytest

from tests.sweeps import swept
from tests.tui.tables import press
from tests.tui.tutorial.classroom import each, make, named, opened, pick, read, run, solve
from tui.drawing.keys import KEYS
from tui.games.registry import GAMES
from tui.text.catalogue import LANGUAGES
from tui.tutorial.lessons import Quiz, Task

each_language = swept("language", "fr", *sorted({*LANGUAGES} - {"fr"}))


def check_pointers(table):
    assert set(table.scene.coaching.pointed) <= set(table.paint(80, 24).spots), read(table)


def go_wrong(table):
    """Make each mistake that the step explains, and come back from it. Returns how many there were."""
    runner, step = table.runner, table.runner.step
    before = read(table), table.viewer.match.game.position(table.viewer.match.state)
    if isinstance(step, Quiz):
        ways = {mistake.say: number for number, mistake in runner.answers().items() if mistake}
    else:
        ways = {ending.slip.say: ending for ending in runner.attempt.endings() if not ending.succeeds}
    for say, way in ways.items():
        if isinstance(step, Quiz):
            pick(table, f"answer:{way}")
        else:
            for move in way.decisions:
                make(table, move)
            assert table.viewer.match.state == way.state, "the wrong move is played out"
        assert table.scene.coaching.text == table.words(table.lesson.key(say), **runner.facts)
        check_pointers(table)
        pick(table, "tutorial:go-on")
        assert runner.step is step
        assert table.viewer.match.game.position(table.viewer.match.state) == before[1]
        assert table.scene.coaching.text.split()[0] in before[0]
    return len(ways)


def walk(table, erring):
    runner, mistakes = table.runner, 0
    while not runner.is_last:
        read(table)
        check_pointers(table)
        assert not table.host.has_finished
        step, place = runner.step, runner.place
        if isinstance(step, Task | Quiz) and erring:
            mistakes += go_wrong(table)
        if isinstance(step, Task):
            for move in step.solution:
                make(table, move)
        else:
            pick(table, f"answer:{runner.facts[step.answer]}" if isinstance(step, Quiz) else "tutorial:go-on")
        assert runner.place == place + 1
    check_pointers(table)
    assert table.host.has_finished
    return mistakes


@each_language
@each("lesson", "puzzle")
def test_the_right_path_finishes_the_lesson_and_leads_to_the_next(lesson, language):
    table = opened(lesson, language=language)
    walk(table, erring=False)
    read(table, "confirm")
    assert table.host.requests == ["next_lesson"]


@each_language
@each("lesson", "puzzle")
def test_a_wrong_path_is_played_out_explained_and_taken_back(lesson, language):
    assert walk(opened(lesson, language=language), erring=True) > 0


@each("lesson", "puzzle")
def test_every_legal_move_at_every_step_ends_in_success_or_an_explanation(lesson):
    """Each way of succeeding is followed through the rest of its part, since it leaves a table of its own."""
    explained = set()

    def after(history):
        runner = run(lesson)
        for moves in history:
            solve(runner, moves)
        return runner

    def explore(history):
        runner = after(history)
        if runner.is_last:
            return
        if not isinstance(runner.step, Task):
            explore([*history, None])
            return
        place, endings = runner.place, list(runner.attempt.endings())
        assert runner.step.solution in [ending.decisions for ending in endings if ending.succeeds]
        goes_on = any(
            isinstance(step, Task) for part, step in runner.steps[place + 1 :] if part is runner.steps[place][0]
        )
        for ending in endings:
            if not ending.succeeds:
                solve(runner, ending.decisions)
                explained.add((place, runner.miss.say))
                runner.step_back()
                assert (runner.place, runner.attempt.decisions) == (place, ())
            elif goes_on or ending.decisions == runner.step.solution:
                explore([*history, ending.decisions])
            else:
                assert after([*history, ending.decisions]).place == place + 1

    explore([])
    steps = enumerate(step for _, step in run(lesson).steps)
    assert explained == {(place, slip.say) for place, step in steps if isinstance(step, Task) for slip in step.slips}


@swept("pace", "instant", "normal", "step")
@each("lesson", "puzzle")
def test_the_hint_key_and_enter_are_enough_to_finish(lesson, pace):
    table = opened(lesson, language="fr", pace=pace)
    for _ in range(200):
        if table.host.has_finished:
            break
        if table.viewer.stage == "telling":
            read(table, "confirm")
        else:
            read(table, "hint", "hint", "lift" if table.scene.curtain is not None else "confirm")
        assert not table.runner.miss
    assert table.host.has_finished


def test_off_the_stated_solution_the_hint_finds_another_way_or_says_that_there_is_none():
    table = opened(named("oriflamme", "patience"))
    make(table, "reveal")
    assert "press u to go back" in read(table, "hint", "hint")
    read(table, "undo")
    assert table.viewer.match.record.moves == []

    table = opened(named("drapeau", "allies"))
    make(table, "join defender")
    assert "The cursor is on the right move" in read(table, "hint")
    read(table, *["confirm", "hint"] * 3)
    assert table.runner.follows_success


@each("lesson", "puzzle")
def test_only_the_lesson_that_teaches_it_has_a_curtain(lesson):
    runner, stages = run(lesson), set()
    while not runner.is_last:
        if runner.attempt:
            stages.add("curtain" if runner.awaits_peek else runner.viewer.stage)
        solve(runner)
    assert ("curtain" in stages) == (lesson.name == "curtain")


def test_the_curtain_setting_does_not_reach_the_other_lessons():
    assert walk(opened(named("drapeau", "duel"), always_curtain=True), erring=True) > 0


def test_the_peek_that_the_coach_asks_for_shows_the_card():
    table = opened(named("oriflamme", "curtain"))
    assert "your Conspiracy" not in read(table)
    assert "your Conspiracy" in read(table, "peek", "confirm", "lift")
    pick(table, "wait")
    assert table.runner.is_last
    assert table.scene.perspective.viewer is None


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("keys", [(), ("peek", "right", "confirm", "lift", "back"), ("peek", "confirm", "back")])
def test_the_right_move_without_a_peek_at_ones_own_cards_is_taken_back(game, keys):
    table = opened(named(game, "curtain"))
    read(table, *keys)
    pick(table, table.runner.step.solution[0])
    assert table.runner.miss.say == "blind"
    pick(table, "tutorial:go-on")
    make(table, table.runner.step.solution[0])
    assert table.runner.follows_success


@each("lesson", "puzzle", "game")
def test_escape_always_offers_a_way_out(lesson):
    table = opened(lesson, language="fr")
    read(table, "back")
    pick(table, "tutorial:rematch")
    read(table, "back")
    pick(table, "tutorial:leave")
    assert table.host.requests == ["rematch", "leave"]


def test_no_key_plays_a_move_while_the_coach_is_talking():
    table = opened(named("drapeau", "hold"))
    read(table, "lift", "peek", "hide", "undo", "overview", "1", "hint")
    assert (table.runner.place, table.viewer.match.record.moves) == (0, [])


@pytest.mark.sweep
@each("lesson", "puzzle")
def test_after_any_keys_at_all_the_hints_still_lead_to_the_end(lesson):
    rng = Random(lesson.game + lesson.name)
    table = opened(lesson, language="fr", pace=rng.choice(["instant", "step"]))
    press(table, *rng.choices([*KEYS, "1", "2", *["confirm", "right"] * 4], k=80))
    for _ in range(300):
        if table.host.has_finished:
            break
        table.show()
        attempt = table.runner.attempt
        is_lost = attempt and not attempt.is_over and not attempt.way_on()
        press(
            table, *["undo"] if is_lost else ["hint", "hint", "lift" if table.scene.curtain is not None else "confirm"]
        )
    assert table.host.has_finished
