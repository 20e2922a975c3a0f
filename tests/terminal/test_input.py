"""Odd bytes, quick keys and job control, with the real command."""

import os
import shutil
import signal
from random import Random

import pytest

from tests.terminal.driver import COMMAND
from tests.terminal.test_secrets import PLAY, leaks, moves, with_the_hand_showing


@pytest.mark.sweep
@pytest.mark.parametrize("args", [PLAY, ("play", "oriflamme")], ids=["table", "set-up"])
def test_no_bytes_end_the_app(run, args):
    rng = Random(1)
    pieces = [b"\x1b[", b"\x1b[<", b";", b":", b"u", b"M", b"55296", b"99999999", b"\x1b[48;9999;9999;0;0t", b"\xe9"]
    noise = b"".join(rng.choice([rng.choice(pieces), rng.randbytes(2)]) for _ in range(600))
    terminal = run(*args)
    terminal.wait_for("Léa" if args is PLAY else "Who is playing")
    # Without the keys that are meant to leave: Ctrl+C, Ctrl+Z, Ctrl+\ and Enter, which could choose Quit.
    terminal.child.send(noise.translate(None, b"\x03\x1a\x1c\r\nqQ"))
    terminal.watch(1.3)
    assert terminal.child.isalive(), terminal.text
    terminal.send("quit")
    assert terminal.wait_for_exit() == 0
    assert b"Traceback" not in terminal.written


@pytest.mark.sweep
@pytest.mark.parametrize("gap", [0, 0.05])
def test_escape_and_a_quick_enter_do_not_play_the_move(run, tmp_path, gap):
    terminal = with_the_hand_showing(run)
    terminal.confirm()
    terminal.wait_until(lambda: "which card do you place" not in terminal.text)
    terminal.watch(0.8)
    terminal.send("back")
    terminal.watch(gap)
    terminal.send("confirm", "h")
    terminal.wait_for("Press Space")
    assert moves(tmp_path) == []


@pytest.mark.sweep
def test_an_exported_size_is_not_believed(run):
    terminal = run(*PLAY, COLUMNS="200", LINES="60")
    terminal.wait_until(lambda: "Space lift" in terminal.screen.display[23] and "Help" in terminal.screen.display[0])
    assert b"\x1b[60;" not in terminal.written


@pytest.mark.sweep
@pytest.mark.parametrize("variables", [{"LC_ALL": "C"}, {"LANG": "POSIX"}])
def test_the_plain_locale_gets_ascii(run, variables):
    terminal = run("play", "oriflamme", "--players", "Ann,Bob", **variables)
    terminal.wait_for("Space lift")
    assert terminal.written.isascii()


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
@pytest.mark.parametrize("stop", ["Ctrl+Z", pytest.param("SIGTSTP", marks=pytest.mark.sweep)])
def test_a_suspended_game_hides_the_hand_and_comes_back_behind_the_curtain(run, stop):
    shell = run(command=(shutil.which("bash"), "--norc", "-i"), PS1="ready> ", HISTFILE="")
    shell.wait_for("ready>")
    shell.send(" ".join([COMMAND, *PLAY]), "\r")
    shell.wait_for("Press Space")
    shell.lift()
    shell.wait_for("which card do you place")
    if stop == "Ctrl+Z":
        shell.send("\x1a")
    else:
        os.kill(os.tcgetpgrp(shell.child.child_fd), signal.SIGTSTP)
    shell.wait_for("Stopped")
    assert leaks(shell.text.encode()) == []
    assert shell.written.rindex(b"?25h") > shell.written.rindex(b"?25l")
    stopped = len(shell.written)
    shell.send("bg; sleep 0.3; fg\r")
    shell.wait_for("Press Space")
    shell.wait_for("Space lift")
    assert leaks(shell.written[stopped:]) == []
    shell.lift()
    shell.wait_for("which card do you place")


@pytest.mark.sweep
def test_simulate_never_leaves_the_cursor_hidden(run):
    terminal = run("simulate", "oriflamme", "--players", "easy,easy", "--games", "100000000", "--jobs", "1")
    terminal.wait_until(lambda: terminal.written.count(b"/100000000") > 1)
    assert not terminal.screen.cursor.hidden
