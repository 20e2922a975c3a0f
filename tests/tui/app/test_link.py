"""A terminal that falls behind is sent no more frames until it has caught up."""

from tui.screen import frame_throttle
from tui.screen.frame_throttle import ANSWER, Link


def answering():
    each = Link()
    each.ask()
    each.hear(ANSWER)
    return each


def test_a_terminal_that_never_answers_is_never_behind():
    each = Link()
    for _ in range(50):
        each.ask()
    assert not each.is_behind


def test_two_unanswered_frames_hold_back_the_next_until_an_answer_comes_in_pieces():
    each = answering()
    each.ask()
    assert not each.is_behind
    each.ask()
    each.hear(b"x" + ANSWER[:2])
    assert each.is_behind
    each.hear(ANSWER[2:])
    assert not each.is_behind


def test_a_lost_answer_does_not_stop_motion_for_good(monkeypatch):
    each = answering()
    each.ask()
    each.ask()
    later = frame_throttle.monotonic() + 3
    monkeypatch.setattr(frame_throttle, "monotonic", lambda: later)
    assert not each.is_behind
