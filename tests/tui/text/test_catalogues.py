"""Every language says everything, and in a form that `Words` can read."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

import tui
from tui.text import catalogue
from tui.text.catalogue import LANGUAGES, LOCALES, Words, messages
from tui.text.sanitize import to_ascii

each_language = pytest.mark.parametrize("language", LANGUAGES)
FOR_GRAMMAR = {"article", "id"}
"""Arguments that only some languages need: French picks a card's article from these."""


class References(Visitor):
    def __init__(self, message):
        self.variables, self.others = set(), set()
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.others.add(node.id.name)

    visit_TermReference = visit_MessageReference  # noqa: N815


@cache
def entries(language):
    parser = FluentParser(with_spans=False)
    return [
        (file, entry)
        for file in sorted((LOCALES / language).glob("*.ftl"))
        for entry in parser.parse(file.read_text(encoding="utf-8")).body
        if not isinstance(entry, fluent.BaseComment)
    ]


def variables(language):
    return {entry.id.name: References(entry).variables for _, entry in entries(language) if hasattr(entry, "id")}


@each_language
def test_every_entry_parses_as_a_message_that_stands_alone(language):
    assert entries(language)
    for file, entry in entries(language):
        assert isinstance(entry, fluent.Message), f"{file.name}: {getattr(entry, 'content', entry)}"
        assert not References(entry).others, entry.id.name


@each_language
def test_no_key_is_defined_twice(language):
    assert [key for key, count in Counter(entry.id.name for _, entry in entries(language)).items() if count > 1] == []


@each_language
def test_words_finds_each_message_whole(language):
    """`Words` cuts messages out of their files with a pattern, which must agree with the real parser."""
    parser = FluentParser(with_spans=False)
    for file, entry in entries(language):
        key = entry.id.name
        source = messages(language, key.partition("-")[0]).get(key)
        assert source is not None, f"{key} cannot be found in {file.name}"
        cut = parser.parse(f"{key} ={source}\n").body[0]
        assert isinstance(cut, fluent.Message), key
        assert cut.value.equals(entry.value), key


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


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_simple_message_is_filled_in_as_fluent_would(language):
    words, compared = Words(language), 0
    for topic in {file.stem.partition("-")[0] for file in (LOCALES / language).glob("*.ftl")}:
        for key in messages(language, topic):
            source = words._source(key)
            for value in ("{ $x } Léa", 0, 999):
                args = dict.fromkeys(re.findall(r"\$(\w+)", source), value)
                if args and (filled := catalogue._filled_in(source, args)) is not None:
                    assert filled == words._formatted(key, source, args)
                    compared += 1
    assert compared > 1000


def test_every_catalogue_can_be_written_in_ascii():
    texts = "".join(file.read_text(encoding="utf-8") for file in LOCALES.glob("*/*.ftl"))
    assert {char for char in to_ascii(texts) if not char.isascii()} == set()
