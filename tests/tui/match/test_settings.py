import json
import shutil

import pytest
from msgspec import defstruct

from tests.tui.match.samples import EN, FIXTURES, FR, names_in
from tui.match.settings import (
    Settings,
    decks_folder,
    language_of,
    load,
    load_settings,
    peek,
    progress_file,
    save_settings,
    saves_folder,
    settings_file,
)


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("ETENDARD_HOME", str(tmp_path))
    return tmp_path / "settings.json"


def test_the_home_variable_moves_every_file(file):
    places = [saves_folder(), decks_folder(), progress_file(), settings_file()]
    assert places == [file.parent / name for name in ("saves", "decks", "progress.json", "settings.json")]


def test_an_empty_home_variable_means_the_usual_folders(monkeypatch):
    monkeypatch.setenv("ETENDARD_HOME", "")
    assert saves_folder().is_absolute()
    assert saves_folder().parent.name == settings_file().parent.name == "etendard"


def test_a_first_run_has_defaults_and_writes_nothing(file):
    assert load_settings() == (Settings(), None)
    assert names_in(file.parent) == []


def test_format_1_still_loads(file):
    shutil.copy(FIXTURES / "settings-1.json", file)
    assert load_settings() == (Settings("fr", "fast", "light", True, False, True, True), None)


def test_unknown_keys_survive_saving(file):
    file.write_text('{"pace": "step", "sound": {"volume": 3}}', encoding="utf-16")
    assert load_settings() == (Settings(pace="step"), None)
    assert save_settings(Settings(theme="light")) is None
    assert load_settings() == (Settings(theme="light"), None)
    assert json.loads(file.read_text())["sound"] == {"volume": 3}


@pytest.mark.parametrize(
    "data",
    [b"", b'{"pace": "fa', b"[]", b'{"format": "one"}', b"\0\0\0\0", b"[" * 100_000],
    ids=lambda data: repr(data[:20]),
)
def test_damaged_settings_give_defaults_and_are_kept_aside(file, data):
    file.write_bytes(data)
    settings, notice = load_settings()
    assert settings == Settings()
    assert "settings.json.damaged" in notice.word(EN)
    assert "settings.json.damaged" in notice.word(FR)
    assert (file.parent / "settings.json.damaged").read_bytes() == data
    assert load_settings() == (Settings(), None)


@pytest.mark.parametrize(
    ("stored", "expected", "odd"),
    [
        ({"format": 1, "language": "FR", "theme": "light"}, Settings(language="fr", theme="light"), None),
        ({"format": "1", "language": "fr_CA", "pace": " Fast"}, Settings(language="fr", pace="fast"), None),
        ({"ascii": "Yes", "memory_aid": 0}, Settings(ascii=True, memory_aid=False), None),
        ({"pace": "warp", "theme": "light"}, Settings(theme="light"), "value of pace is"),
        ({"language": "klingon", "pace": "step"}, Settings(pace="step"), "value of language is"),
        ({"pace": [], "theme": None, "ascii": True}, Settings(ascii=True), "values of pace, theme are"),
    ],
)
def test_one_odd_value_does_not_cost_the_others(file, stored, expected, odd):
    file.write_text(json.dumps(stored))
    settings, notice = load_settings()
    assert (settings, names_in(file.parent)) == (expected, ["settings.json"])
    assert odd in notice.word(EN) if odd else notice is None
    assert save_settings(settings) is None
    assert load_settings() == (expected, None)


def test_an_odd_entry_deep_in_a_file_costs_only_itself(file):
    kind = defstruct("Lessons", [("done", dict[str, list[str]], {})])
    file.write_text(json.dumps({"done": {"oriflamme": ["Waiting", 3], "drapeau": 7, "third": ["duel"]}}))
    value, notice = load(file, kind)
    assert value.done == {"oriflamme": ["Waiting"], "third": ["duel"]}
    assert "done" in notice.word(FR)


def test_saving_over_damage_keeps_every_damaged_file(file):
    for text in ("first", "second"):
        file.write_text(text)
        assert save_settings(Settings()) is None
    assert {path.read_text() for path in file.parent.glob("*.damaged")} == {"first", "second"}


def test_peeking_leaves_the_notice_for_the_app(file):
    file.write_text("damaged")
    assert peek(file, Settings) == Settings()
    assert load_settings()[1] is not None


def test_a_newer_format_is_never_overwritten(file):
    file.write_text('{"format": 2, "pace": 7}')
    settings, notice = load_settings()
    assert settings == Settings()
    assert "Upgrade" in notice.word(EN)
    assert "Upgrade" in save_settings(settings).word(EN)
    assert file.read_text() == '{"format": 2, "pace": 7}'


def test_a_home_that_cannot_be_written_gives_a_problem(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ETENDARD_HOME", str(tmp_path / "file"))
    assert load_settings() == (Settings(), None)
    assert "could not be saved" in save_settings(Settings()).word(EN)


@pytest.mark.parametrize(
    ("setting", "variables", "language"),
    [
        (None, {"LANG": "fr_CA.UTF-8"}, "fr"),
        ("en", {"LANG": "fr_FR.UTF-8"}, "en"),
        (None, {"LANG": "fr_FR", "LC_ALL": "en_GB"}, "en"),
        (None, {"LANG": "en_GB", "LC_MESSAGES": "fr_BE"}, "fr"),
        (None, {"LANG": "de_DE", "LANGUAGE": "de:fr:en"}, "fr"),
        (None, {"LC_ALL": "C", "LANGUAGE": "fr"}, "en"),
        (None, {"LANG": "frr_DE"}, "en"),
    ],
)
def test_the_language_is_the_setting_else_the_locale(monkeypatch, setting, variables, language):
    for name in ("LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert language_of(Settings(language=setting)) == language
