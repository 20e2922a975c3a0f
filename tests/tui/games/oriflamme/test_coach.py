"""Each figure and each mark that the coach quotes is checked against the table, on every way through every lesson."""

import re
from collections import Counter

import pytest

from oriflamme import events as ev
from oriflamme import game
from tests.catalogues import messages
from tests.tui.tables import press
from tests.tui.tutorial.classroom import opened
from tui.text.catalogue import LANGUAGES
from tui.tutorial.controllers import Answer, GoOn
from tui.tutorial.lessons import Quiz, Task, course

LEA, TOM = 0, 1
RULEBOOK = {
    "rounds": 6, "cards": 10, "hand": 7, "start": 1, "elimination_pays": 1, "heir_pays": 2, "ambush_pays": 4,
    "wasted_ambush_pays": 1, "trap_takes": 3, "extortion_pays": 2,
}  # fmt: skip
AIMS = {
    "neighbours": {"best_paid_lord": 2, "best_stolen": 1},
    "tricks": {"best_gained": 2},
    "ablaze": {"best_gained": 6},
}
"""What a task asks the learner to earn, worked out by hand."""
LESSONS = [lesson for lesson in course("oriflamme") if lesson.kind != "game"]


def figures(match, before, since):
    """From the position and the events alone. `before` is the Influence that was on the table when the task was set."""
    now, events = game.position(match.state), match.events[since:]
    pieces = [piece for stack in now["line"] for piece in stack]
    own = [event for event in events if getattr(event, "seat", None) == LEA]
    strikes = [event for event in own if isinstance(event, ev.Eliminated)]
    found = Counter()
    for event in own:
        if isinstance(event, ev.Revealed):
            found.update({f"taken_{event.card}": event.taken, f"earned_{event.card}": event.taken})
        elif isinstance(event, ev.Paid | ev.Collected):
            found.update({f"paid_{event.card}": event.amount, f"earned_{event.card}": event.amount})
        elif isinstance(event, ev.Extorted):
            found["earned_extortion"] += event.amount
    return {
        **RULEBOOK,
        **found,
        "earned_heir_and_ambush": found["earned_heir"] + found["earned_ambush"],
        "influence": now["influence"][LEA],
        "rival_influence": now["influence"][TOM],
        "gained": now["influence"][LEA] - before[LEA],
        "rival_gained": now["influence"][TOM] - before[TOM],
        "strikes": len(strikes),
        "for_strikes": sum(event.amount for event in own if isinstance(event, ev.Eliminated | ev.Rewarded)),
        "lost": sum(event.lost for event in events if isinstance(event, ev.Eliminated) and event.victim == LEA),
        "left": sum(piece["points"] for piece in pieces if piece["seat"] == LEA),
        "line": sum(piece["seat"] == LEA for piece in pieces),
        "rival_line": sum(piece["seat"] == TOM for piece in pieces),
    }


def moments(table):
    """Yields the message on screen and the true figures: at each step, after each move, and at each wrong end."""
    runner, before, since = table.runner, (1, 1, 1), 0

    def shown(say):
        return say, figures(runner.table.match, before, since) | AIMS.get(table.lesson.name, {})

    def played(step, decisions):
        if runner.awaits_peek:
            press(table, "peek", "confirm", "lift")
        for move in decisions:
            table.play(game.parse(move))
            if runner.step is step:
                yield shown(runner.miss.say if runner.miss else step.then or step.say)

    while True:
        step = runner.step
        if isinstance(step, Task):
            before, since = tuple(runner.table.match.state.influence), len(runner.table.match.events)
        yield shown(step.say)
        if runner.is_last:
            return
        if isinstance(step, Task):
            for ending in [ending for ending in runner.attempt.endings() if not ending.succeeds]:
                yield from played(step, ending.decisions)
                table.send(GoOn())
            yield from played(step, step.solution)
        elif isinstance(step, Quiz):
            for number, mistake in sorted(runner.answers().items(), key=lambda answer: not answer[1]):
                table.send(Answer(number))
                if mistake:
                    yield shown(mistake.say)
                    table.send(GoOn())
        else:
            table.send(GoOn())


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_each_figure_and_mark_is_true_when_it_is_shown(lesson):
    table = opened(lesson)
    for say, true in moments(table):
        text = table.scene.coaching.text
        assert text == table.words(lesson.key(say), **true)
        for mark in re.findall("[▶●┌]", text):
            board = press(table).partition("─ Coach")[0].splitlines()[1 + (mark == "▶") :]
            assert mark in "".join(board), text


def test_an_order_to_reveal_or_place_a_card_is_not_repeated_once_it_is_obeyed():
    texts = messages("en", "lesson")
    steps = [(lesson, step) for lesson in LESSONS for part in lesson.parts for step in part.steps]
    kept = [
        lesson.key(step.say) for lesson, step in steps if isinstance(step, Task) and step.solution[1:] and not step.then
    ]
    assert [key for key in kept if re.search("Reveal|Place|Use |You have", texts[key])] == []


def test_both_languages_quote_the_same_marks():
    quoted = [
        {key: {*re.findall("[▶●┌]", text)} for key, text in messages(each, "lesson").items() if "oriflamme" in key}
        for each in LANGUAGES
    ]
    assert quoted[0] == quoted[1]
