"""The menus and forms in a real terminal: keys typed ahead, the caret, double clicks and `NO_COLOR`."""

import re

import pytest

from tests.tui.match.samples import played
from tui.games.registry import GAMES
from tui.match.record_files import read_match
from tui.match.saves import Save


def test_keys_typed_ahead_fill_the_forms_and_stop_at_the_curtain(run, tmp_path):
    terminal = run("--pace", "instant")
    terminal.wait_for("Play Oriflamme")
    terminal.send("home", "confirm", "Ann\rBob?x\x1b[127;2u\rCyd\r\r", "lift", "confirm", "confirm")
    terminal.wait_for("Pass the device to Ann")
    terminal.watch(0.5)
    assert b"Your hand" not in terminal.written
    (path,) = (tmp_path / "saves").glob("*.json")
    record = read_match(path, GAMES).record
    assert ([player.name for player in record.players], record.moves) == (["Ann", "Bob?", "Cyd"], [])


@pytest.mark.sweep
def test_the_terminals_cursor_shows_at_the_caret_and_only_there(run):
    terminal = run("play", "oriflamme")
    terminal.wait_for("Player 2")
    (x, y), cursor = terminal.find("Player 2"), terminal.screen.cursor
    terminal.send("confirm", "李a")
    terminal.wait_until(lambda: (cursor.x, cursor.y, cursor.hidden) == (x + 3, y, False))
    terminal.send("left")
    terminal.wait_until(lambda: (cursor.x, cursor.y, cursor.hidden) == (x + 2, y, False))
    terminal.send("\t")
    terminal.wait_until(lambda: cursor.hidden)


@pytest.mark.sweep
def test_a_double_click_does_not_answer_the_question_that_it_opens(run, tmp_path):
    save = Save.create(played(), tmp_path / "saves")
    save.close()
    terminal = run()
    terminal.wait_for("Saved games")
    terminal.mouse(*terminal.find("Saved games"))
    terminal.send("confirm")
    terminal.wait_for("Delete")
    terminal.watch(0.4)  # Or the next click would be the second half of the first.
    terminal.mouse(*terminal.find("Delete"), clicks=2)
    terminal.wait_for("for good?")
    terminal.watch(0.5)
    assert "for good?" in terminal.text
    assert save.path.exists()


@pytest.mark.sweep
def test_no_color_sends_no_colour_and_reverses_the_cursor(run):
    terminal = run(NO_COLOR="1")
    terminal.wait_for("Play Oriflamme")
    for keys, phrase in ((["?"], "Summary"), (["?", "home", "confirm", "\t"], "Enter human or bot")):
        terminal.send(*keys)
        terminal.wait_for(phrase)
    x, y = terminal.find("Human")
    terminal.wait_until(lambda: terminal.screen.buffer[y][x].reverse)
    assert not terminal.screen.buffer[y + 1][x].reverse
    assert set(b";".join(re.findall(rb"\x1b\[([\d;]*)m", terminal.written)).split(b";")) <= {b"0", b"1", b"4", b"7"}
