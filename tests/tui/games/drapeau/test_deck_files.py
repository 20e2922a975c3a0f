"""Deck files as people save them, and what they are told about a faulty one."""

import json
import tomllib
from pathlib import Path
from typing import get_args

import pytest

from drapeau.decks import builtin_source
from drapeau.decks.fields import Reason
from tui.games.drapeau.deck_files import export, list_decks, read_deck
from tui.text.catalogue import LANGUAGES, Words
from tui.text.problems import Problem

RIVER_FILE = Path(__file__).parents[3] / "drapeau" / "river.toml"
RIVER = RIVER_FILE.read_text(encoding="utf-8")


@pytest.fixture
def refusal(tmp_path):
    def refusal(text, language="en"):
        path = tmp_path / "mine.toml"
        path.write_text(text, encoding="utf-8")
        with pytest.raises(Problem) as caught:
            read_deck(path)
        told = caught.value.word(Words(language))
        assert told.startswith(str(path))
        return told.removeprefix(str(path)).lstrip(" :")

    return refusal


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_from_notepad_is_the_same_deck(tmp_path, encoding):
    path = tmp_path / "mine.toml"
    path.write_bytes(RIVER.replace("\n", "\r\n").encode(encoding))
    assert json.dumps(read_deck(path)) == json.dumps(read_deck(RIVER_FILE))
    assert read_deck(path)["crew"]["lock-keeper"]["fr"] == "Éclusier"


@pytest.mark.parametrize(
    ("line", "column", "cause"),
    [
        ("a = { en = “Cook”, value = 1 }", 12, "curly quote"),
        ("a = { fr = « Coq » }", 12, "curly quote"),
        ("a = { en = ‘Cook’ }", 12, "curly quote"),
        ('a = { en = "Cook”, fr = "Coq" }', 17, "curly quote"),
        ('a = { en = "Cook”, value = 1 }', 17, "curly quote"),
        ('a = { en = "Cook, value = 1 }', 30, "lacks one of its quotes"),
        ("a = { en = 'Cook, value = 1 }", 12, "lacks one of its quotes"),
        ('a = { en = """Cook }', 12, "lacks one of its quotes"),
        ("a = { en = Cook }", 12, "a text in straight quotes"),
        ("a = { wins_ties = True }", 19, "lower case"),
        ("épée = { value = 1 }", 1, "accent"),
        ("sea dog = { value = 1 }", 5, "equals sign"),
        ("a = { value = 1 copies = 2 }", 17, "comma"),
        ("a = { value = 1, value = 2 }", 27, "given twice"),
        ('a = { en = "A\\B" }', 16, "backslash"),
        ('a = { en = "A\x1b" }', 14, "control character"),
        ("a = { value = 1 } b", 19, "should end here"),
        ("cook = { value = 2 }", 1, "“cook” is used twice"),
        ("[crew]", 1, "“crew” is used twice"),
        ("[specials", 10, "square bracket"),
        ("// a comment", 1, "not valid TOML"),
    ],
)
def test_a_syntax_fault_has_its_line_column_and_cause(refusal, line, column, cause):
    text = f"[crew]\ncook = {{ value = 1 }}\n{line}\n\n[pirates]\n"
    told = refusal(text)
    assert told.startswith(f"Line 3, column {column}: ")
    assert cause in told
    assert refusal(text, "fr").startswith(f"Ligne 3, colonne {column} : ")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nothing yet\n", "no deck in this file"),
        ("a = { value = 1\n", "closing brace"),
        ("#" * 1_000_001, "1 MB"),
        ("a = " + "[" * 100_000, "nested too deeply"),
        ("a." * 400_000 + "a = 1", "nested too deeply"),
        ('"=".' * 200_000 + "a = 1", "nested too deeply"),
        ("a = " + "9" * 5000, "too many digits"),
    ],
    ids=lambda text: text[:12],
)
def test_what_is_no_deck_is_refused(refusal, text, cause):
    assert cause in refusal(text)


def test_a_deck_pasted_from_a_chat_is_the_same_deck(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("```toml\n" + RIVER.replace(" ", "\u00a0") + "```\n", encoding="utf-8")
    assert read_deck(path) == read_deck(RIVER_FILE)


def test_dots_in_names_and_comments_are_not_nesting(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(f"# {'.' * 70}\n" + RIVER.replace("Old Pike", "." * 30), encoding="utf-8")
    assert read_deck(path)["pirates"]["pike"]["en"] == "." * 30


def test_all_faults_are_told_on_one_line(refusal):
    assert refusal(RIVER.replace("dig =", "digg =").replace("sink-treasure", "sink")) == (
        "This deck has 2 faults. pirates.heron: The key “digg” is unknown. The nearest is “dig”. "
        "specials.flood.effect: The effect “sink” is unknown. The nearest is “sink-treasure”."
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_is_worded_from_the_details_that_come_with_it(tmp_path, language):
    many = "".join(f"x{n} = 1\n" for n in range(501))
    texts = [
        "format = 2",
        f"crews = 1\nspecials = 1\n[pirates]\n{many}[crew]\n{many}",
        RIVER.replace("copies = 6", "copies = 2000"),
        RIVER.replace("4 = 3", "4 = 9\n5 = 1\n7 = 1").replace("flood", "bell-1").replace("market", "duck"),
        RIVER + f'"#" = {{ en = 1, fr = "{"x" * 50}", FR = "", dig = 1, value = "", copies = 0, effect = "" }}',
        RIVER.replace("wins_ties = true", "wins_ties = 5") + "b = { valeu = 1 }",
    ]
    path, seen = tmp_path / "mine.toml", set()
    for text in texts:
        path.write_text(text, encoding="utf-8")
        with pytest.raises(Problem) as caught:
            read_deck(path)
        told = caught.value.word(Words(language))
        for fault in caught.value.__cause__.faults:
            assert fault.where in told
            seen.add(fault.reason)
    assert seen == set(get_args(Reason))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ascii_only", [False, True])
def test_the_export_is_the_builtin_deck_and_explains_every_key(language, ascii_only):
    text = export(Words(language, ascii_only))
    assert json.dumps(tomllib.loads(text)) == json.dumps(tomllib.loads(builtin_source()))
    assert text.isascii() == ascii_only
    comments = "".join(line for line in text.splitlines() if line.startswith("#"))
    for term in ("value", "copies", "name", "support = 2", "no_flight = true", "steal-permanent"):
        assert term in comments


def test_the_decks_on_offer_are_the_toml_files_of_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ETENDARD_HOME", str(tmp_path))
    assert list_decks() == []
    (tmp_path / "decks" / "old.toml").mkdir(parents=True)
    for name in ("River.TOML", "box.toml", "notes.txt", "._box.toml"):
        (tmp_path / "decks" / name).touch()
    assert [path.name for path in list_decks()] == ["box.toml", "River.TOML"]
