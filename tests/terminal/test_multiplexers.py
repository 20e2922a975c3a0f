"""In the real GNU screen and tmux, no hand stays on show or in the history."""

import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.terminal.driver import COMMAND
from tests.terminal.test_secrets import PLAY, leaks, with_the_hand_showing
from tests.tui.tables import dealt, press, seated

ALONE = ("play", "oriflamme", "--players", "Léa,bot:easy,bot:easy", "--seed", "1", "--plain")


class Multiplexer:
    """One of our own, with its socket in a folder of its own, showing a shell."""

    def __init__(self, run, folder, program, settings):
        (config := Path(folder, "config")).write_text(settings, encoding="utf-8")
        self._folder, self._is_screen = folder, program == "screen"
        self._command = ["screen", "-S", "test"] if self._is_screen else ["tmux", "-S", f"{folder}/socket"]
        options = ["-U", "-c", str(config)] if self._is_screen else ["-u", "-f", str(config), "new"]
        shell = ("env", "PS1=ready>", "sh")
        self.terminal = run(
            command=(*self._command, *options, *shell), size=(80, 25), SCREENDIR=folder, COLORTERM="24bit"
        )
        self.terminal.wait_for("ready>")

    def start(self, *args):
        self.terminal.send(shlex.join([COMMAND, *args]), "; echo status $?\r")
        return self.terminal

    def everything(self):
        """The history, then the screen."""
        if not self._is_screen:
            return self._ask("capture-pane", "-p", "-S", "-")
        copy, done = Path(self._folder, "copy"), Path(self._folder, "done")
        done.unlink(missing_ok=True)
        self._ask("-X", "eval", f"hardcopy -h {copy}", f"hardcopy {done}")
        self.terminal.wait_until(done.exists)
        return copy.read_bytes()

    def column_of(self, text):
        """Where tmux has the last occurrence of a text on its screen."""
        self._ask("copy-mode", ";", "send", "-X", "search-backward", text)
        return int(self._ask("display", "-p", "#{copy_cursor_x}"))

    def close(self):
        self._ask(*(("-X", "quit") if self._is_screen else ("kill-server",)))

    def _ask(self, *args):
        env = os.environ | {"SCREENDIR": self._folder}
        return subprocess.run([*self._command, *args], env=env, capture_output=True, check=True).stdout


@pytest.fixture(
    params=[
        pytest.param(("screen", "startup_message off\n"), id="screen"),
        pytest.param(("tmux", ""), id="tmux", marks=pytest.mark.sweep),
        pytest.param(
            ("screen", "startup_message off\ndefscrollback 30000\ncompacthist on\n"),
            id="screen with a long history",
            marks=pytest.mark.sweep,
        ),
        pytest.param(("tmux", "set -g alternate-screen off\n"), id="tmux with one screen", marks=pytest.mark.sweep),
    ]
)
def inside(request, run):
    if not shutil.which(request.param[0]):
        pytest.skip(f"needs {request.param[0]}")
    with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short.
        multiplexer = Multiplexer(run, folder, *request.param)
        yield multiplexer
        multiplexer.close()


def test_the_full_screen_leaves_no_hand(inside):
    terminal = with_the_hand_showing(inside.start)
    assert leaks(inside.everything())
    terminal.send("\x0c", "quit")
    terminal.wait_for("status 0")
    assert leaks(inside.everything()) == []


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(80, 24), (60, 12)])
def test_a_window_that_shrinks_over_a_hand_keeps_none_of_it(inside, size):
    inside.terminal.resize(90, 50)  # A wider one has a crib, which names every card.
    terminal = with_the_hand_showing(inside.start)
    terminal.resize(*size)
    terminal.watch(1)
    terminal.resize(80, 25)
    terminal.watch(1)
    terminal.send("h")
    terminal.wait_for("Press Space")
    assert leaks(inside.everything()) == []


def test_the_line_mode_leaves_no_visit_however_long(inside):
    terminal = inside.start(*PLAY, "--plain")
    terminal.wait_for("type your name.")
    terminal.send("Léa\r", "hand\r" * 30, "help\r")
    terminal.wait_for("quit, q:")
    assert inside.everything().count(b"Hand: ") == 30
    terminal.send("1\r1\r")
    terminal.wait_for("Tom, type your name.")
    assert leaks(inside.everything()) == []


def test_a_hand_shown_to_a_lone_player_is_gone_when_a_shared_game_opens(inside):
    terminal = inside.start(*ALONE)
    terminal.wait_for("which card")
    terminal.send("hand\r" * 30, "quit\r")
    terminal.wait_for("status 0")
    assert leaks(inside.everything())
    inside.start(*PLAY, "--plain").wait_for("type your name.")
    assert leaks(inside.everything()) == []


@pytest.mark.parametrize("inside", [("tmux", "")], indirect=True, ids=["tmux"])
@pytest.mark.parametrize("names", ["राहुल,Léa👍🏽,Tom", pytest.param("கார்த்திக்,☝🏽,Tom", marks=pytest.mark.sweep)])
def test_a_name_whose_width_is_disputed_pushes_nothing_out_of_place(inside, names):
    """The last plate starts where it does with plain names, by tmux's own count of the cells."""
    terminal = inside.start("play", "oriflamme", "--players", names, "--pace", "instant")
    terminal.wait_for("Space lift")
    plain = press(seated(dealt("oriflamme", ["Ann", "Bob", "Tom"])))
    assert inside.column_of("Tom") == next(line.index("Tom") for line in plain.splitlines() if "Tom" in line)
