"""The menu and its forms, as lines."""

import json
import subprocess
import sys

import pytest

from tests.tui.lines.listener import Sitting, choices
from tests.tui.lines.test_games import saved
from tests.tui.match.samples import as_object, played, write
from tui.cli import main
from tui.match.settings import Settings, load_settings, save_settings


def record(home):
    return json.loads(saved(home).read_text(encoding="utf-8"))


def test_the_set_up_takes_the_players_in_one_line(home):
    lines = ["play oriflamme", "Léa", "Léa, léa", "Léa, [b]{x}, bot easy", "who starts", "3", "lord", "on", "start"]
    sitting = Sitting(typist=lines)
    assert "2 to 5 players" in sitting.after("Léa")
    assert "Two players are called" in sitting.after("Léa, léa")
    assert sitting.after("on").count("\n") == 1
    assert [each["name"] for each in record(home)["players"]] == ["Léa", "[b]{x}", "Gaston"]
    assert (record(home)["start"]["first"], record(home)["options"]) == (2, {"lord_counts_covered": True})


def test_the_last_table_is_kept_by_enter_alone(home):
    Sitting("play", "drapeau", "--players", "Léa,Tom,bot:hard")
    sitting = Sitting("play", "oriflamme", typist=["", "1"])
    assert "Enter alone keeps: Léa, Tom, Gaston (hard bot)" in sitting.said[0]
    assert sitting.after("1").count("Oriflamme, with Léa, Tom and Gaston (hard bot).") == 1


def test_cards_are_picked_several_at_a_time(home):
    opening = ["Léa,bot", "cards mix", "draw", "cards pick ten", "the ten cards"]
    sitting = Sitting(
        "play", "oriflamme", typist=[*opening, "clear", "1 2 3", "confirm", "4,5, 6 7 8 9 10", "Confirm", "start"]
    )
    assert sitting.after("draw").splitlines()[0].count(",") == 9
    assert sitting.after("1 2 3").count("picked") == 4
    assert "you have 3" in sitting.after("confirm")
    assert "Round 1 of 6" in sitting.after("start")


def test_a_setting_applies_at_once_and_is_kept():
    sitting = Sitting(typist=["settings", "language français", "mémo", "2?", "retour", "retour", "quitter"])
    assert "Theme" not in sitting.after("settings")
    assert sitting.after("language français").startswith("Réglages")
    assert (sitting.status, None in sitting.typed) == (0, False)
    assert load_settings()[0] == Settings(language="fr", tutorial_offered=True)


def test_the_setting_stands_for_the_option(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    with pytest.raises(SystemExit, match="2"):
        main([])
    assert "--plain" in capsys.readouterr().err
    save_settings(Settings(plain=True))
    with pytest.raises(SystemExit, match="0"):
        main(["play", "oriflamme", "--players", "Léa,bot"])
    assert capsys.readouterr().out.endswith("etendard resume\n")


def test_saved_games_come_ten_at_a_time_and_can_be_exported_and_deleted(home):
    (home / "saves").mkdir()
    game = as_object(played(moves=500))
    for number in range(45):
        write(home / "saves" / f"{number}.json", game)
    lines = ["saved games", "more", "2", "export", "my  copy.json", "1", "delete", "yes"]
    sitting = Sitting(typist=lines)
    assert len(choices(sitting.after("saved games"))) == len(choices(sitting.after("more"))) == 11
    assert (home / "my  copy.json").exists()
    assert len(list((home / "saves").glob("*.json"))) == 44


def test_the_standings_give_details_when_picked(home):
    assert "No game has been finished yet." in Sitting(typist=["standings"]).after("standings")
    (home / "saves").mkdir(exist_ok=True)
    write(home / "saves" / "over.json", as_object(played(moves=500)))
    sitting = Sitting(typist=["standings", "1"])
    assert "won 1 of 1" in sitting.after("standings")
    assert "Last game" in sitting.after("1")


def test_the_rules_are_read_by_section_or_searched():
    sitting = Sitting("play", "oriflamme", "--players", "Léa,bot", typist=["rules", "1", "back", "rules ambush points"])
    assert "Influence" in sitting.after("1")
    assert "which card do you place?" in sitting.after("back")
    assert "Ambush" in sitting.after("rules ambush points")


def test_through_pipes_it_survives_bad_bytes_and_loads_nothing_that_draws():
    listing = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    script = f"{listing}; import tui.cli; tui.cli.main()"
    typed = (
        b"\xff\xfe\x00\n"
        + b"1" * 10_000
        + b"\nplay alone\n1\n1\n1\ntable\nrules\nback\nmenu\nmain menu\ntutorial\n1\n1\n"
    )
    done = subprocess.run([sys.executable, "-c", script, "--plain"], input=typed, capture_output=True, timeout=100)
    assert (done.returncode, b"\x1b" in done.stdout) == (0, False)
    assert all(each in done.stdout for each in (b"Not understood", b"too long", b"Slot 1", b"Coach: "))
    modules = done.stderr.decode().split()
    assert "tui.lines.table_page" in modules
    drawing = {name for name in modules if name.startswith(("textual", "tui.drawing.", "tui.screen"))}
    assert drawing <= {"tui.drawing.keys"}, "the help shares its table of keys"
