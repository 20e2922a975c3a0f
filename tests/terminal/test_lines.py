"""The line mode in a real terminal."""

import os
import signal
import subprocess
import sys

import pytest

from tests.terminal.driver import COMMAND
from tui.lines.console import WIPE

PAIR = ("play", "oriflamme", "--players", "Lea,Tom", "--seed", 1, "--plain")
POSTING = """
import os, threading
from tui.cli import main
from tui.lines.console import Console

def relay(console):
    for line in open("calls"):
        console.post(lambda line=line: console.say(f"called {line}") or line == "True\\n")

def relaying(self, *args, start=Console.__init__):
    start(self, *args)
    threading.Thread(target=relay, args=[self], daemon=True).start()

Console.__init__ = relaying
main()
"""


def behind_the_curtain(terminal):
    terminal.wait_for("Lea, type your name.")
    terminal.send("Lea\r")
    terminal.wait_until(lambda: "7. " in terminal.text and terminal.text.rstrip().endswith(">"))
    return terminal


def test_what_was_typed_ahead_does_not_open_the_next_curtain(run):
    terminal = behind_the_curtain(run(*PAIR))
    terminal.send("1\r1\rTom\r1\r")
    terminal.wait_for("Tom, type your name.")
    terminal.send("score\r")
    terminal.wait_for("Tom: 1 Influence.")
    assert b"PRIVATE: Tom" not in terminal.written
    assert "Lea, which card" not in terminal.text


@pytest.mark.parametrize(
    "ending",
    ["\x03", pytest.param("\x04", marks=pytest.mark.sweep), pytest.param(signal.SIGTERM, marks=pytest.mark.sweep)],
)
def test_leaving_wipes_the_visit(run, ending):
    terminal = behind_the_curtain(run(*PAIR))
    terminal.send(ending) if isinstance(ending, str) else terminal.child.kill(ending)
    assert terminal.wait_for_exit() == 0
    assert terminal.written.rpartition(WIPE.encode())[2].startswith(b"Your game is saved.")


def test_a_suspended_game_comes_back_behind_the_curtain(run):
    terminal = behind_the_curtain(run(*PAIR))
    terminal.send("\x1a")
    terminal.wait_until(lambda: terminal.written.count(WIPE.encode()) == 2)
    terminal.wait_until(lambda: terminal.child.kill(signal.SIGCONT) or "type your name" in terminal.text)
    assert "which card" not in terminal.text


@pytest.mark.sweep
def test_a_dumb_terminal_gets_a_warning_and_no_escape_code(run):
    terminal = behind_the_curtain(run(*PAIR, TERM="dumb"))
    terminal.send("quit\r")
    assert terminal.wait_for_exit() == 0
    assert (b"nothing can be wiped" in terminal.written, b"\x1b" in terminal.written) == (True, False)


def test_a_line_can_be_edited_and_no_history_outlives_a_visit(run):
    terminal = run("play", "oriflamme", "--seed", 1, "--plain")
    terminal.wait_for("Who is playing?")
    terminal.send("Lea, Tm", "left", "o\r", "start\r")
    terminal.wait_for("Oriflamme, with Lea and Tom.")
    behind_the_curtain(terminal).send("card heir\r", "up", "\r")
    terminal.wait_until(lambda: terminal.written.count(b"card heir") == 2)
    terminal.send("heir\x15", "heir left\r")
    terminal.wait_for("Tom, type your name.")
    wiped = len(terminal.written)
    terminal.send("up", "up", "\x19", "\x1b.", "\r")
    terminal.wait_for("The curtain is down.")
    assert b"heir" not in terminal.written[wiped:]


def test_a_call_from_another_thread_is_made_at_the_prompt_and_keeps_what_is_being_typed(run, tmp_path):
    os.mkfifo(tmp_path / "calls")
    terminal = run(*PAIR, command=(sys.executable, "-c", POSTING))
    terminal.wait_for("type your name.")
    terminal.send("Le")
    terminal.wait_for("> Le")
    with (tmp_path / "calls").open("w") as calls:
        for has_changed in (False, True):
            print(has_changed, file=calls, flush=True)
            terminal.wait_for(f"called {has_changed}")
    terminal.wait_until(lambda: terminal.text.count("> Le") == 2)
    terminal.send("a\r")
    terminal.wait_for("which card")


@pytest.mark.parametrize(
    ("flags", "locale"), [(["--ascii"], "C.UTF-8"), pytest.param([], "C", marks=pytest.mark.sweep)]
)
def test_a_lesson_with_bullets_opens_in_ascii_from_a_pipe(tmp_path, flags, locale):
    env = os.environ | {"ETENDARD_HOME": str(tmp_path), "LC_ALL": locale, "LANGUAGE": ""}
    command = [COMMAND, "tutorial", "oriflamme", "--plain", *flags]
    done = subprocess.run(command, input=b"counting\n", env=env, capture_output=True, check=True)
    said = done.stdout.decode().replace("Léa", "").replace("Zoé", "")  # A name is never changed.
    assert ("\nConspiracy: revealed" in said, said.isascii(), done.stderr) == (True, True, b"")


@pytest.mark.sweep
def test_the_bell_reaches_the_terminal(run, tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 1, "bell": true}')
    terminal = run("play", "oriflamme", "--players", "Lea,bot:easy", "--seed", 1, "--plain")
    terminal.wait_for("7. ")
    terminal.send("1\r1\r")
    terminal.wait_for("wait or reveal?")
    assert terminal.written.count(b"\a") == 1


FLOODED = """
import readline, threading, time
from tui.lines import signals

def post():
    while True:
        time.sleep(0.002)
        flooded.post(lambda: True)

signals._AGAIN, flooded = 0.00005, signals.Signals()
with flooded.listening():
    threading.Thread(target=post, daemon=True).start()
    for _ in range(100):
        try:
            with flooded.waiting():
                input()
        except signals.Changed:
            pass
"""


def test_a_signal_on_the_heels_of_another_does_not_crash_the_prompt(run):
    assert run(command=(sys.executable, "-c", FLOODED)).wait_for_exit() == 0
