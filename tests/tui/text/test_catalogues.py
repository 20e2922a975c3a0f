"""Every language says everything, and in a form that `Words` can read."""

import ast
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import ast as fluent

import tui
from tests.catalogues import Contents, entries
from tui.text.catalogue import LANGUAGES, LOCALES, Words
from tui.text.sanitize import to_ascii

each_language = pytest.mark.parametrize("language", LANGUAGES)
FOR_GRAMMAR = {"article", "id", "medium"}
"""Arguments that only some languages need: French picks a card's article from these."""


def variables(language):
    return {entry.id.name: Contents(entry).variables for _, entry in entries(language) if hasattr(entry, "id")}


@each_language
def test_every_entry_parses_as_a_message_in_a_file_of_its_topic(language):
    assert entries(language)
    for file, entry in entries(language):
        assert isinstance(entry, fluent.Message), f"{file.name}: {getattr(entry, 'content', entry)}"
        assert file.stem.partition("-")[0] == entry.id.name.partition("-")[0]


@each_language
def test_no_key_is_defined_twice(language):
    assert [key for key, count in Counter(entry.id.name for _, entry in entries(language)).items() if count > 1] == []


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != "en"])
def test_each_language_has_the_same_keys_and_variables_as_english(language):
    english, other = variables("en"), variables(language)
    assert english.keys() ^ other.keys() == set()
    differences = {key: (names ^ other[key]) - FOR_GRAMMAR for key, names in english.items()}
    assert {key: names for key, names in differences.items() if names} == {}


def test_every_key_that_the_code_spells_out_exists():
    named = {
        node.args[0].value
        for file in Path(tui.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and node.args
        and isinstance(node.args[0], ast.Constant)
        and ast.unparse(node.func).removesuffix("()").rpartition(".")[2] in ("Problem", "words")
    }
    assert len(named) > 50
    assert sorted(key for key in named if not Words().has(key)) == []


@each_language
@pytest.mark.parametrize("ascii_only", [False, True])
@pytest.mark.parametrize("spoken", [False, True])
def test_every_variant_of_every_message_is_worded_in_every_mode(language, ascii_only, spoken):
    words = Words(language, ascii_only, spoken)
    for _, entry in entries(language):
        contents = Contents(entry)
        usual = dict.fromkeys(contents.variables - {"medium"}, "x") | dict.fromkeys(contents.numbers, 2)
        variants = [{name: key} for name, keys in contents.keys.items() for key in keys if name != "medium"]
        for variant in (dict.fromkeys(contents.keys.keys() - {"medium"}, 2), *variants):
            text = words(entry.id.name, **usual | variant)
            assert text.isascii() or not ascii_only, entry.id.name


@pytest.mark.parametrize("name", ["Tom ×2", "Léa ●3", "A · B", "#1/2", "{ $x }"])
@pytest.mark.parametrize("ascii_only", [False, True])
def test_a_name_is_inserted_as_it_was_typed(name, ascii_only):
    assert Words("en", ascii_only, spoken=True)("table-thinking", name=name).startswith(f"{name} is thinking")


def test_every_catalogue_can_be_written_in_ascii():
    texts = "".join(file.read_text(encoding="utf-8") for file in LOCALES.glob("*/*.ftl"))
    assert {char for char in to_ascii(texts) if not char.isascii()} == set()
