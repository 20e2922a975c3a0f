"""Kills, second windows and odd surroundings, with the real command."""

import json
from random import Random

import pytest

from tests.benchmarks.kills import kill_once
from tests.tui.match.samples import as_object, played, write

PLAY = ("play", "drapeau", "--players", "Léa,Tom,Zoé", "--pace", "instant")


@pytest.mark.sweep
def test_a_few_kills_at_random_moments_leave_a_save_that_opens(tmp_path):
    rng = Random(1)
    assert max(kill_once(tmp_path / str(number), rng) for number in range(3)) <= 1


@pytest.mark.sweep
def test_a_killed_game_resumes_behind_the_curtain_with_the_cards_that_were_drawn(run):
    first = run(*PLAY)
    first.wait_for("Press Space")
    first.lift()
    first.confirm()
    first.wait_for("take an action")
    first.watch(0.2)
    first.child.close(force=True)
    second = run("resume")
    second.wait_for("Pass the device to Léa")
    second.lift()
    second.wait_until(lambda: second.text.splitlines()[:12] == first.text.splitlines()[:12], first.text)


@pytest.mark.sweep
def test_a_second_window_is_told_that_the_game_is_open(run):
    run(*PLAY).wait_for("Press Space")
    second = run("resume")
    assert second.wait_for_exit() == 2
    assert b"already open in another window" in second.written


@pytest.mark.sweep
def test_declining_to_go_on_from_an_illegal_move_is_status_2_and_changes_nothing(run, tmp_path):
    record = as_object(played(moves=4))
    path = write(tmp_path / "bad.json", record | {"moves": [*record["moves"], "target 9"]})
    terminal = run("resume", "bad.json")
    terminal.wait_for("Go on in a copy")
    terminal.send("down", "confirm")
    assert terminal.wait_for_exit() == 2
    assert "move 5" in terminal.text
    assert json.loads(path.read_text(encoding="utf-8"))["moves"][-1] == "target 9"


@pytest.mark.sweep
def test_the_command_works_beside_another_package_called_tui(run, tmp_path):
    (tmp_path / "tui").mkdir()
    (tmp_path / "tui" / "__init__.py").write_text("raise SystemExit('the wrong tui')")
    run().wait_for("Play Oriflamme")
    terminal = run("simulate", "oriflamme", "--players", "easy,easy,easy", "--games", "40", "--jobs", "2", "--json")
    assert terminal.wait_for_exit() == 0
    assert b'"games": 40' in terminal.written


@pytest.mark.sweep
def test_ascii_sends_nothing_else(run):
    terminal = run("--ascii", "--lang", "fr")
    terminal.wait_for("Jouer a Oriflamme")
    terminal.send("?")
    terminal.wait_for("Touches")
    terminal.send("?")
    terminal.wait_for("Jouer a Oriflamme")
    terminal.send("home", "confirm")
    terminal.wait_for("Qui joue")
    assert terminal.written.isascii()


@pytest.mark.sweep
@pytest.mark.parametrize(("value", "coloured"), [("1", False), ("", True)])
def test_no_color_leaves_the_terminals_own_colours_unless_it_is_empty(run, value, coloured):
    terminal = run(*PLAY, NO_COLOR=value)
    terminal.wait_for("Press Space")
    cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
    colours = {colour for cell in cells for colour in (cell.fg, cell.bg)} - {"default"}
    assert any(colour[:2] * 3 != colour for colour in colours) if coloured else colours == set()
