"""`etendard players`."""

import json
import os
import subprocess
import sys

import pytest

from tests.tui.match.seasons import TRIO, finished, order_of, saved
from tui.match.players import Player


def rows(run):
    return {row["name"]: row for row in json.loads(run("players", "--json").out)}


def test_with_no_save_there_is_nothing_to_list(run):
    assert (run("players", "--json").out, run("players").out) == ("[]\n", "No game has been finished yet.\n")


def test_there_is_a_row_for_each_person_and_game_and_a_damaged_save_is_named(run):
    matches = [finished(game, ["Léa", Player("Gaston", "easy")]) for game in ("drapeau", "oriflamme")]
    for match in matches:
        saved(match).with_name("torn.json").write_text("{")
    status, out, err = run("players", "--json")
    assert (status, err.count("\n"), "torn.json" in err) == (0, 1, True)
    assert [[row[key] for key in ("name", "game", "played", "won", "rating")] for row in json.loads(out)] == [
        ["Léa", match.game.NAME, 1, int(match.game.winners(match.state) == (0,)), None] for match in matches
    ]
    assert "En solo, niveau facile" in run("--lang", "fr", "players").out


def test_the_rating_follows_the_finishing_order(run):
    saved(finished())
    found = [rows(run)[TRIO[seat]] for seat in order_of()]
    assert found[0]["rating"] > found[1]["rating"] > found[2]["rating"]
    assert [(row["places"], row["provisional"]) for row in found] == [([1], True), ([0, 1], True), ([0, 0, 1], True)]
    assert all(each in run("players").out for each in ("Places: 2nd once.", "Highest score: ", "is provisional"))


def test_two_names_are_merged_and_a_bad_merge_is_one_line(run):
    for name in ("Jean-Luc", "Jean Luc"):
        saved(finished(players=[name, "Tom"]))
    assert run("players", "--merge", "jean luc", "Jean-Luc") == (0, "Jean Luc's games now count under Jean-Luc.\n", "")
    assert {name: row["played"] for name, row in rows(run).items()} == {"Jean-Luc": 2, "Tom": 2}
    for names in (["Nobody", "Tom"], ["Tom", "Jean-Luc"], ["Tom"]):
        status, out, err = run("players", "--merge", *names)
        assert (status, out, err.count("\n"), "--merge" in err) == (2, "", 1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_that_is_not_utf_8_is_read_or_named(run):
    path = saved(finished())
    path.rename(path.with_name(os.fsdecode(b"L\xe9a.json")))
    path.with_name(os.fsdecode(b"Zo\xe9.json")).write_text("{")
    assert len(rows(run)) == 3
    command = [sys.executable, "-c", "import tui.cli; tui.cli.main()", "players"]
    done = subprocess.run(command, capture_output=True, timeout=100)
    assert (done.returncode, done.stdout.count(b"won"), done.stderr.count(b"\n")) == (0, 3, 1)
    assert b"Zo" in done.stderr
