"""Pictures and motion in a real terminal: which terminals get them, and what a slow one is sent."""

import json
import re
import signal
import sys

import pytest

from tests.terminal.driver import COMMAND
from tests.tui.tables import dealt
from tui.drawing.pixels import HALF
from tui.match.record_files import record_text
from tui.screen.frame_throttle import QUESTION
from tui.screen.terminal import TerminalApp

BOTS = ("play", "oriflamme", "--players", "bot:easy,bot:easy,bot:easy", "--seed", 1)
FLOOD = """
from tui.cli import main
from tui.screen.terminal import TerminalApp

TerminalApp.action_repaint = lambda app: [app._driver.write("flood" * 1000) for _ in range(200)]
main()
"""


@pytest.mark.sweep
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
    assert environment != {"TERM": "xterm"} or not re.search(rb"[34]8;[25];", terminal.written)


@pytest.mark.parametrize(
    ("environment", "colours"),
    [
        ({"TERM": "foot"}, "truecolor"),
        ({"TERM": "foot-extra"}, "truecolor"),
        ({"TERM": "alacritty"}, "truecolor"),
        ({"TERM": "wezterm"}, "truecolor"),
        ({"TERM": "xterm-ghostty"}, "truecolor"),
        ({"TERM": "xterm-kitty"}, "truecolor"),
        ({"TERM": "xterm-direct256"}, "truecolor"),
        ({"TERM": "xterm-256color"}, "256"),
        ({"TERM": "linux"}, "standard"),
        ({"TERM": "screen.xterm-256color", "COLORTERM": "truecolor"}, "256"),
        ({"TERM": "xterm-256color", "COLORTERM": "24bit", "STY": "1.pts"}, "256"),
        ({"TERM": "screen-256color", "COLORTERM": "truecolor", "TMUX": "1"}, "truecolor"),
    ],
)
def test_colours_go_by_the_terminal_and_not_by_what_it_inherited(monkeypatch, environment, colours):
    monkeypatch.setattr("os.environ", dict(environment))
    assert TerminalApp().console.color_system == colours


def in_motion(terminal):
    terminal.wait_until(lambda: terminal.written.count(QUESTION.encode()) > 2)
    return terminal


@pytest.mark.sweep
def test_a_terminal_that_stops_answering_is_sent_no_more_frames(run):
    terminal, question = in_motion(run(*BOTS)), QUESTION.encode()
    terminal.lag = 1000
    before, screen = terminal.written.count(question), terminal.text
    terminal.watch(1.2)
    assert terminal.written.count(question) - before <= 2
    terminal.wait_until(lambda: terminal.text != screen)


@pytest.mark.parametrize("lag", [0.4, pytest.param(3, marks=pytest.mark.sweep)])
def test_no_receipt_is_left_for_the_shell_on_a_slow_link(run, lag):
    script = '"$0" "$@"; echo shell; read line; echo "[$line]"'
    terminal = in_motion(run(*BOTS, command=("sh", "-c", script, COMMAND)))
    terminal.lag, asked = lag, terminal.written.count(QUESTION.encode())
    terminal.wait_until(lambda: terminal.written.count(QUESTION.encode()) > asked)
    terminal.send("quit")
    terminal.wait_for("shell")
    terminal.wait_until(lambda: not terminal.answers)
    terminal.send("ls\r")
    terminal.wait_for_exit()
    assert terminal.written.endswith(b"shell\r\nls\r\n[ls]\r\n")


def test_ctrl_l_repaints_what_another_program_wrote_over(run):
    terminal = run("play", "oriflamme", "--players", "Léa,Tom", "--pace", "instant")
    terminal.wait_for("Space lift")
    screen = terminal.text
    terminal.show(b"\x1b[2J\x1b[HBroadcast message")
    terminal.send("\x0c")
    terminal.wait_until(lambda: terminal.text == screen, screen)


def test_a_window_that_is_closed_with_output_waiting_leaves_no_process(run):
    """More is written after the window has gone than the queue of Textual's writer holds."""
    terminal = run(*BOTS, command=(sys.executable, "-c", FLOOD))
    in_motion(terminal).send("\x0c")
    terminal.wait_until(lambda: b"flood" in terminal.written)
    terminal.child.ptyproc.fileobj.close()
    assert terminal.ends_unread()


@pytest.mark.sweep
def test_sigterm_ends_the_app_even_if_the_terminal_has_stopped_reading(run):
    terminal = run(*BOTS, command=(sys.executable, "-c", FLOOD))
    in_motion(terminal).send("\x0c")
    terminal.wait_until(lambda: b"flood" in terminal.written)
    terminal.child.kill(signal.SIGTERM)
    assert terminal.ends_unread()


@pytest.mark.sweep
def test_with_motion_off_no_frame_is_sent(run, tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps({"format": 1, "motion": False}))
    terminal = run(*BOTS)
    terminal.wait_for("Resolution")
    assert terminal.written.count(QUESTION.encode()) == 1, "only the one that asks whether the terminal answers"
