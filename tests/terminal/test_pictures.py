"""Pictures and motion in a real terminal: which terminals get them, and what a slow one is sent."""

import json

import pytest

from tests.tui.tables import dealt
from tui.drawing.pixels import HALF
from tui.match.record_files import record_text
from tui.screen.frame_throttle import ANSWER, QUESTION

BOTS = ("play", "oriflamme", "--players", "bot:easy,bot:easy,bot:easy", "--seed", 1)


@pytest.mark.parametrize(
    ("environment", "flags", "settings", "painted"),
    [
        ({}, (), {}, True),
        ({"TERM": "xterm"}, (), {}, False),
        ({"NO_COLOR": "1"}, (), {}, False),
        ({}, ("--ascii",), {}, False),
        ({}, (), {"pictures": False}, False),
    ],
)
def test_line_drawings_stand_in_where_pictures_cannot_be_shown(run, tmp_path, environment, flags, settings, painted):
    (tmp_path / "settings.json").write_text(json.dumps({"format": 1, **settings}))
    (game := tmp_path / "game.json").write_text(record_text(dealt("oriflamme")), encoding="utf-8")
    terminal = run("resume", game, *flags, **environment)
    terminal.wait_for("Press Space")
    terminal.lift()
    terminal.wait_for("Set aside")
    assert (HALF in terminal.text) == painted
    assert (b"38;2;" in terminal.written, "Archer" in terminal.text) == (False, True)


def test_a_terminal_that_stops_answering_is_sent_no_more_frames(run):
    terminal, question = run(*BOTS), QUESTION.encode()
    terminal.wait_until(lambda: question in terminal.written)
    terminal.send(ANSWER.decode())
    terminal.watch(0.2)
    before, screen = terminal.written.count(question), terminal.text
    terminal.watch(1.5)
    assert terminal.written.count(question) - before <= 2
    terminal.wait_until(lambda: terminal.text != screen)


def test_with_motion_off_no_frame_is_sent(run, tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps({"format": 1, "motion": False}))
    terminal = run(*BOTS)
    terminal.wait_for("Resolution")
    assert QUESTION.encode() not in terminal.written
