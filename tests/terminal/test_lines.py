"""The line mode in a real terminal."""

import signal

import pytest

from tui.lines.console import WIPE

PAIR = ("play", "oriflamme", "--players", "Lea,Tom", "--seed", 1, "--plain")


def behind_the_curtain(terminal):
    terminal.wait_for("Lea, type your name.")
    terminal.send("Lea\r")
    terminal.wait_for("7. ")
    return terminal


def test_what_was_typed_ahead_does_not_open_the_next_curtain(run):
    terminal = behind_the_curtain(run(*PAIR))
    terminal.send("1\r1\rTom\r1\r")
    terminal.wait_for("Tom, type your name.")
    terminal.send("score\r")
    terminal.wait_for("Tom: 1 Influence.")
    assert b"PRIVATE: Tom" not in terminal.written
    assert "Lea, which card" not in terminal.text


@pytest.mark.parametrize("ending", ["\x03", "\x04", signal.SIGTERM])
def test_leaving_wipes_the_visit(run, ending):
    terminal = behind_the_curtain(run(*PAIR))
    terminal.send(ending) if isinstance(ending, str) else terminal.child.kill(ending)
    assert terminal.wait_for_exit() == 0
    assert terminal.written.partition(WIPE.encode())[2].startswith(b"Your game is saved.")


def test_a_suspended_game_comes_back_behind_the_curtain(run):
    terminal = behind_the_curtain(run(*PAIR))
    terminal.send("\x1a")
    terminal.wait_until(lambda: WIPE.encode() in terminal.written)
    terminal.wait_until(lambda: terminal.child.kill(signal.SIGCONT) or "type your name" in terminal.text)
    assert "which card" not in terminal.text


def test_a_dumb_terminal_gets_a_warning_and_no_escape_code(run):
    terminal = behind_the_curtain(run(*PAIR, TERM="dumb"))
    terminal.send("quit\r")
    assert terminal.wait_for_exit() == 0
    assert (b"nothing can be wiped" in terminal.written, b"\x1b" in terminal.written) == (True, False)
