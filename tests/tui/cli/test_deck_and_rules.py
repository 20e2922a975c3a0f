"""`etendard deck` and `etendard rules`, as run from a shell."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from drapeau.decks import builtin_deck, from_tables
from tests.tui.games.drapeau.test_deck_files import RIVER, RIVER_FILE
from tui.cli import main
from tui.games.drapeau.deck_files import read_deck

MANUAL = Path(__file__).parents[3] / "docs" / "decks.md"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("ETENDARD_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)

    def run(*args, lang="en"):
        with pytest.raises(SystemExit) as ended:
            main([*map(str, args), "--lang", lang])
        return ended.value.code, *capsys.readouterr()

    return run


def test_the_export_passes_the_check(run):
    Path("mine.toml").write_text(run("deck", "export", lang="fr")[1], encoding="utf-8")
    status, out, err = run("deck", "check", "mine.toml")
    assert (status, err) == (0, "")
    assert out.startswith("mine.toml: This deck can be played by 2, 3, 4, 5 or 6 pirates.\n")
    assert "• Cannons (value 4, 6 copies): +2 in boardings.\n" in out
    assert f"Value 5: 16 cards  {'█' * 16}\n" in out


@pytest.mark.parametrize(
    ("typed", "name"), [((), "basic"), (("high-seas",), "high-seas"), (("Haute mer",), "high-seas")]
)
def test_each_deck_is_exported_by_name(run, typed, name):
    Path("mine.toml").write_text(run("deck", "export", *typed)[1], encoding="utf-8")
    assert from_tables(read_deck(Path("mine.toml"))) == builtin_deck(name)


def test_the_rules_show_high_seas_unless_a_deck_is_named_and_a_file_wins_over_a_name(run):
    assert "The High Seas deck" in run("rules", "drapeau")[1]
    assert "The basic deck" in run("rules", "drapeau", "--deck", "Basic")[1]
    Path("basic").write_text(RIVER, encoding="utf-8")
    Path("high-seas").mkdir()
    assert "Silver Teapot" in run("rules", "drapeau", "--deck", "basic")[1]
    assert "The High Seas deck" in run("rules", "drapeau", "--deck", "high-seas")[1]


def test_a_deck_that_is_neither_a_file_nor_a_name_gets_the_names(run):
    said = "etendard: “seas” is neither a file nor one of the game's decks: high-seas, basic.\n"
    assert run("rules", "drapeau", "--deck", "seas") == (2, "", said)


@pytest.mark.parametrize(("options", "deck"), [((), "basic"), (("--deck", "high-seas"), "high-seas")])
def test_a_simulation_names_its_deck_and_plays_basic_by_default(run, options, deck):
    command = ("simulate", "drapeau", "--players", "easy,easy", "--games", 1, "--jobs", 1, "--seed", 1, *options)
    report = json.loads(run(*command, "--json")[1])
    assert report["deck"] == deck
    assert [row["id"] for row in report["tables"]["committed"]["rows"]] == list(builtin_deck(deck).cards)
    assert f"\nDeck: {deck}\n" in run(*command)[1]


def test_a_word_that_is_like_no_other_gets_the_choices(run):
    Path("mine.toml").write_text(
        RIVER + '[specials.x]\nname = "X"\nvalue = 1\ncopies = 1\neffect = { do = "zzz" }\n', "utf-8"
    )
    assert "“zzz” is unknown. The choices are: draw, salvage, take" in run("deck", "check", "mine.toml")[2]


def test_an_export_through_an_ascii_pipe_keeps_its_accents(tmp_path):
    command = [sys.executable, "-c", "from tui.cli import main; main()", "deck", "export"]
    env = os.environ | {"PYTHONIOENCODING": "ascii", "ETENDARD_HOME": str(tmp_path)}
    path = tmp_path / "mine.toml"
    path.write_bytes(subprocess.run(command, env=env, capture_output=True, check=True).stdout)
    assert from_tables(read_deck(path)) == builtin_deck()


def test_the_check_prints_names_as_text_and_honours_ascii(run):
    status, out, _ = run("deck", "check", RIVER_FILE, "--ascii", lang="fr")
    assert status == 0
    assert "* [bold]Duck[/] : 0 en attaque, 0 en defense. Aucun pouvoir.\n" in out
    assert out.partition("\n")[2].isascii()


def test_the_bars_of_a_huge_deck_still_fit(run):
    Path("mine.toml").write_text(RIVER.replace("copies = 6", "copies = 1900"), encoding="utf-8")
    bars = [line for line in run("deck", "check", "mine.toml")[1].splitlines() if "█" in line]
    assert len(bars) == 5
    assert max(map(len, bars)) == 80


def test_the_manuals_deck_is_sound_and_its_faults_are_as_printed(run):
    manual = MANUAL.read_text(encoding="utf-8")
    deck = re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]
    Path("mine.toml").write_text(deck, encoding="utf-8")
    assert run("deck", "check", "mine.toml")[0] == 0
    Path("mine.toml").write_text(deck.replace("dig", "digg").replace("value = 1,", "value = 120,"), encoding="utf-8")
    status, out, err = run("deck", "check", "mine.toml")
    assert (status, out, len(err.splitlines())) == (2, "", 2)
    assert err in manual


def test_a_missing_file_is_one_line(run):
    assert run("deck", "check", "gone.toml") == (2, "", "etendard: gone.toml: There is no such file or folder.\n")


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(("game", "card"), [("oriflamme", "Archer"), ("drapeau", "Anne Bonny")])
def test_the_rules_are_plain_wrapped_text_in_a_pipe(run, game, card, lang):
    status, out, err = run("rules", game, lang=lang)
    assert (status, err) == (0, "")
    assert f"• {card}" in out
    assert "\x1b" not in out
    assert max(map(len, out.splitlines())) <= 80
    assert not re.search(r"^ *[:;»]|«$", out, re.MULTILINE)
    assert run("rules", game, "--ascii", lang=lang)[1].isascii()
