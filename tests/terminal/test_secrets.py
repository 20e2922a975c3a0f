"""What reaches a real terminal, byte for byte."""

import os
import signal
import sys
import termios
import time

import pytest

from tests.tui.tables import as_played, dealt
from tui.games.registry import GAMES
from tui.match.record_files import read_match
from tui.text.catalogue import Words

PLAY = ("play", "oriflamme", "--players", "Léa,Tom,Zoé", "--seed", "1", "--pace", "instant")
SLOW = """
import time
from tui.cli import main
from tui.menus.hosts import GameHost

arrive = GameHost.arrive
GameHost.arrive = lambda *args: time.sleep(0.9) or arrive(*args)
main()
"""
CRASH = """
from tui.cli import main
from tui.drawing.table_view import TableView as Table

def fail(self, command):
    hand = self.scene.perspective.view.hand
    raise ValueError(hand)

choose = Table._choose
Table._choose = lambda self, choice: (fail if choice.key == "journal" else choose)(self, choice)
main()
"""


def secrets_of(game):
    """The names of Léa's cards, and of her treasure."""
    match, words = dealt(game, setup=as_played(game)), Words()
    view = match.game.view(match.state, 0)
    if game == "oriflamme":
        return [words(f"oriflamme-name-{card}") for card in view.hand]
    deck = view.table.deck
    return [*(deck.cards[card].names["en"] for card in view.hand), deck.treasures[view.hold[0][:-2]]["en"]]


def leaks(data, game="oriflamme"):
    return [name for name in secrets_of(game) if name.lower().encode() in data.lower()]


def moves(home):
    return read_match(next((home / "saves").glob("*.json")), GAMES).record.moves


def with_the_hand_showing(run, **options):
    terminal = run(*PLAY, **options)
    terminal.wait_for("Press Space")
    terminal.lift()
    terminal.wait_for("which card do you place")
    assert leaks(terminal.text.encode())
    return terminal


def hold(terminal, key, seconds=1.2, repeat=0.03):
    """A held key: a first press, a wait, then repeats."""
    terminal.send(key)
    time.sleep(0.25)
    for _ in range(int(seconds / repeat)):
        terminal.send(key)
        time.sleep(repeat)


@pytest.mark.parametrize("game", ["oriflamme", pytest.param("drapeau", marks=pytest.mark.sweep)])
def test_nothing_of_a_hand_is_written_before_space(run, game):
    terminal = run("play", game, *PLAY[2:])
    terminal.wait_for("Press Space")
    terminal.wait_for("Space lift")
    terminal.mouse(*terminal.find("Press Space"), clicks=2)
    terminal.mouse(*terminal.find("Space lift"))
    terminal.send("confirm", "confirm", "l", "l", "look", "right", "look", "u", "h", "o", "x", "1")
    terminal.resize(90, 30)  # A larger one has a crib, which names every card.
    terminal.wait_until(lambda: "Space lift" in terminal.screen.display[-1])
    assert leaks(terminal.written, game) == []
    terminal.lift()
    terminal.wait_until(lambda: leaks(terminal.written, game))


def test_a_held_enter_plays_one_move_and_lifts_nothing(run, tmp_path):
    terminal = with_the_hand_showing(run)
    hold(terminal, "confirm")
    terminal.wait_for("Pass the device to Tom")
    terminal.watch(0.3)
    assert len(moves(tmp_path)) == 1
    assert b"PRIVATE: Tom" not in terminal.written


@pytest.mark.sweep
def test_an_enter_held_in_the_menu_plays_nothing_however_slowly_the_table_opens(run, tmp_path):
    solo = ("play", "oriflamme", "--players", "Léa,bot:easy", "--pace", "instant")
    terminal = run(*solo, command=(sys.executable, "-c", SLOW))
    terminal.wait_for("which card do you place")
    terminal.send("back")
    terminal.wait_for("Main menu")
    terminal.mouse(*terminal.find("Main menu"))
    terminal.wait_for("Continue")
    terminal.send("home")
    hold(terminal, "confirm", 2)
    terminal.wait_for("Too quick")
    assert moves(tmp_path) == []


@pytest.mark.parametrize("repeat", [0.03, pytest.param(0.12, marks=pytest.mark.sweep)])
def test_an_enter_held_in_the_menu_stops_at_the_set_up(run, tmp_path, repeat):
    terminal = run()
    terminal.wait_for("Play Oriflamme")
    terminal.send("home")
    hold(terminal, "confirm", repeat=repeat)
    terminal.send("Ann")
    terminal.wait_for("A Ann")
    assert list(tmp_path.glob("saves/*.json")) == []


def at_the_first_public_decision(run):
    terminal = run(*PLAY)
    for name in ("Léa", "Tom", "Zoé"):
        terminal.wait_for(f"Pass the device to {name}")
        terminal.lift()
        terminal.confirm()
        terminal.confirm()
    terminal.wait_for("Reveal")
    terminal.watch(0.8)
    return terminal


@pytest.mark.sweep
@pytest.mark.parametrize("repeat", [0.03, 0.15])
def test_a_held_enter_takes_one_public_decision(run, tmp_path, repeat):
    terminal = at_the_first_public_decision(run)
    hold(terminal, "confirm", repeat=repeat)
    terminal.wait_for("Too quick")
    assert moves(tmp_path)[3:] == ["wait"]


@pytest.mark.sweep
def test_a_double_click_takes_one_public_decision(run, tmp_path):
    terminal = at_the_first_public_decision(run)
    terminal.mouse(*terminal.find("1 Wait"), clicks=2)
    terminal.wait_for("Too quick")
    assert moves(tmp_path)[3:] == ["wait"]


def test_space_held_from_the_curtain_before_does_not_lift_the_next(run):
    terminal = run(*PLAY)
    terminal.wait_for("Press Space")
    hold(terminal, "lift", 0.3)
    terminal.send("confirm", "confirm")
    hold(terminal, "lift")
    terminal.wait_for("Let go of Space")
    assert b"PRIVATE: Tom" not in terminal.written
    terminal.watch(0.8)
    terminal.lift()
    terminal.wait_for("PRIVATE: Tom")


@pytest.mark.sweep
def test_hiding_from_the_help_never_draws_the_hand_again(run):
    terminal = with_the_hand_showing(run)
    terminal.send("?")
    terminal.wait_for("Summary")
    terminal.wait_for("Esc close")
    assert "PRIVATE: Léa" in terminal.text
    before = len(terminal.written)
    terminal.send("h")
    terminal.wait_for("Press Space")
    assert b"Your hand" not in terminal.written[before:]


def assert_restored(terminal):
    """The emulator has no alternate screen, so this also shows that the last frame is wiped on such a terminal."""
    assert termios.tcgetattr(terminal.child.child_fd)[3] & termios.ECHO
    for on, off in ((b"?1049h", b"?1049l"), (b"?1003h", b"?1003l"), (b"?25l", b"?25h")):
        assert terminal.written.rindex(off) > terminal.written.rindex(on)
    assert leaks(terminal.text.encode()) == []


@pytest.mark.parametrize(
    "ending",
    ["Ctrl+C", *(pytest.param(name, marks=pytest.mark.sweep) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"))],
)
def test_every_way_out_restores_the_terminal_and_leaves_no_secret(run, ending):
    terminal = with_the_hand_showing(run)
    if ending == "Ctrl+C":
        terminal.send("quit")
    else:
        terminal.child.kill(getattr(signal, ending))
    assert terminal.wait_for_exit() == (131 if ending == "SIGQUIT" else 0)
    assert_restored(terminal)
    assert "Traceback" not in terminal.text
    assert terminal.text.strip().endswith("Your game is saved. To go on with it: etendard resume")


def test_a_crash_says_so_without_a_secret(run):
    terminal = with_the_hand_showing(run, command=(sys.executable, "-c", CRASH))
    terminal.send("l")
    assert terminal.wait_for_exit() == 1
    assert_restored(terminal)
    assert "ValueError" in terminal.text
    _, _, after_the_last_frame = terminal.written.partition(b"?1049l")
    assert leaks(after_the_last_frame) == []


@pytest.mark.sweep
def test_closing_the_window_leaves_no_process_even_while_a_bot_thinks(run):
    terminal = run("play", "oriflamme", "--players", "bot:hard,bot:hard,bot:hard", "--pace", "instant")
    terminal.wait_for("is thinking")
    group = terminal.child.pid
    terminal.child.ptyproc.fileobj.close()
    assert terminal.ends_unread()
    with pytest.raises(ProcessLookupError):
        os.killpg(group, 0)


@pytest.mark.sweep
def test_control_characters_in_a_pasted_name_never_reach_the_terminal(run):
    terminal = run("play", "oriflamme")
    terminal.wait_for("Who is playing")
    before = len(terminal.written)
    terminal.send("\x1b[200~x[/]\x07\u009b\u202e李娜\x1b[201~")
    terminal.wait_for("A x[/]李娜")
    assert not any(char.encode() in terminal.written[before:] for char in "\x07\u009b\u202e")
