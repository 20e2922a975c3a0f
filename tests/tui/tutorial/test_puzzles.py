"""Each puzzle is searched: its solution wins against any defence, and other moves fail."""

import pytest

from tests.tui.tutorial.classroom import each, first_course, run
from tui.games.registry import GAMES
from tui.tutorial.lessons import LEARNER, course


def wins_whatever_happens(game, state, plan):
    """The learner makes the first legal move left in the plan, or else any; opponents and chance try everything."""
    actor = game.to_act(state)
    if actor is None or game.progress(state) > plan["began"]:
        return game.winners(state) == (LEARNER,)
    moves, left, needed = game.legal_moves(state), plan["moves"], all
    if actor == LEARNER and len(moves) > 1:
        legal = {str(move): move for move in moves}
        place = next((place for place, text in enumerate(left) if text in legal), None)
        moves, left, needed = (moves, left, any) if place is None else ([legal[left[place]]], left[place + 1 :], all)

    def wins_after(move):
        after = game.copy(state)
        game.apply(after, move, lambda event: None)
        return wins_whatever_happens(game, after, plan | {"moves": left})

    return needed(map(wins_after, moves))


@pytest.mark.parametrize("game", GAMES)
def test_a_course_ends_with_three_puzzles_and_a_coached_game_and_each_sequel_has_a_lesson_and_two_puzzles(game):
    kinds = [lesson.kind for lesson in first_course(game)]
    sequels = [lesson.kind for lesson in course(game)[len(kinds) :]]
    assert sequels == ["lesson", "puzzle", "puzzle"] * (2 if game == "oriflamme" else 0)
    assert kinds == ["lesson"] * (len(kinds) - 4) + ["puzzle"] * 3 + ["game"]


@each("puzzle")
def test_the_stated_solution_wins_against_every_reply(lesson):
    attempt = run(lesson).attempt
    assert wins_whatever_happens(attempt.game, attempt.state, {"began": attempt.began, "moves": attempt.task.solution})


@each("puzzle")
def test_every_other_first_move_fails_and_most_ways_lose_the_game(lesson):
    attempt = run(lesson).attempt
    endings = list(attempt.endings())
    assert len({ending.decisions[0] for ending in endings}) > 1
    assert {ending.decisions[0] for ending in endings if ending.succeeds} == {attempt.task.solution[0]}
    assert sum(ending.facts["won"] for ending in endings) < len(endings) / 2


@each("puzzle")
def test_the_search_rejects_a_way_that_loses(lesson):
    attempt = run(lesson).attempt
    losing = next(ending for ending in attempt.endings() if not ending.facts["won"])
    assert not wins_whatever_happens(attempt.game, attempt.state, {"began": attempt.began, "moves": losing.decisions})
