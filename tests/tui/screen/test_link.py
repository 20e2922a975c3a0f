"""A terminal that falls behind is sent no more frames until it has caught up, and its receipts are all taken in."""

from threading import Thread

from tui.screen import frame_throttle
from tui.screen.frame_throttle import ANSWER, QUESTION, Link


def answering(write=len):
    each = Link()
    each.open(write)
    each.hear(ANSWER)
    return each


def test_a_terminal_that_never_answers_is_asked_once_and_is_never_behind():
    each, sent = Link(), []
    each.open(sent.append)
    for _ in range(50):
        each.ask()
    assert (sent, each.is_behind) == ([QUESTION], False)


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


def test_closing_waits_for_every_receipt_even_one_that_was_taken_for_lost(monkeypatch):
    sent = []
    each = answering(sent.append)
    each.ask()
    later = frame_throttle.monotonic() + 60
    monkeypatch.setattr(frame_throttle, "monotonic", lambda: later)
    (closing := Thread(target=each.close)).start()
    each.hear(ANSWER)
    closing.join(0.05)
    assert closing.is_alive()
    each.hear(ANSWER)
    closing.join()
    each.ask()
    assert sent == [QUESTION] * 3
