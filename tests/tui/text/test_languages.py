"""A language is a folder of catalogues, and nothing else."""

import json
import os
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tui
from tui.text import catalogue
from tui.text.catalogue import LOCALES
from tui.text.languages import system_language


@pytest.fixture(scope="module")
def with_pirate(tmp_path_factory):
    """Runs a copy of the program that has one more folder, which translates only two messages."""
    root = tmp_path_factory.mktemp("program")
    package = Path(tui.__file__).parent
    shutil.copytree(package, root / "tui", ignore=shutil.ignore_patterns("__pycache__"), copy_function=shutil.copyfile)
    folder = root / "tui" / LOCALES.relative_to(package) / "qq"
    folder.mkdir()
    (folder / "common.ftl").write_text("common-language-names = Pirate Talk\n")
    (folder / "cli.ftl").write_text("cli-usage = Arr:\n")

    def run(*args, settings=None, **variables):
        (root / "settings.json").write_text(json.dumps(settings or {}))
        env = os.environ | {"ETENDARD_HOME": str(root), "LC_ALL": "C.UTF-8", "LANGUAGE": ""} | variables
        command = [sys.executable, "-c", "from tui.cli import main; main()", *args]
        done = subprocess.run(command, cwd=root, env=env, capture_output=True, stdin=subprocess.DEVNULL)
        assert done.returncode == 0, done.stderr
        return done.stdout.decode(errors="replace")

    return run


def test_a_new_folder_is_a_language_for_the_option_the_settings_and_the_locale(with_pirate):
    assert "--lang en|fr|qq" in with_pirate("--help")
    assert with_pirate("--help", "--lang", "pirate talk").startswith("Arr:")
    assert with_pirate("--help", settings={"language": "qq"}).startswith("Arr:")
    assert with_pirate("--help", LC_ALL="qq_QQ.UTF-8").startswith("Arr:")


@pytest.mark.parametrize("game", [["oriflamme"], ["drapeau", "--deck", "basic"]])
def test_the_messages_and_card_names_that_it_lacks_are_in_english(with_pirate, game):
    """The deck has no `text` of its own, which only the language that it is written in would show."""
    assert with_pirate("rules", *game, "--lang", "qq") == with_pirate("rules", *game, "--lang", "en")


@pytest.mark.parametrize(("listed", "language"), [(["de-DE", "fr-CA", "en"], "fr"), (["en-FR", "fr"], "en"), (3, "en")])
def test_without_a_locale_a_mac_is_asked(tmp_path, monkeypatch, listed, language):
    for name in ("LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    file = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": listed}, fmt=plistlib.FMT_BINARY))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert system_language() == language


@pytest.mark.parametrize("name", ["Anne", "Émile", "Œdipe", "Ægir", "Yves", "yvonne", "Hélène", "Henri", "Hugo", "Île"])
def test_french_elides_before_a_vowel_sound(name):
    assert catalogue.french_of(name) == f"d'{name}"


@pytest.mark.parametrize("name", ["Léa", "Yann", "Yasmine", "Hassan", "Harry", "Helmut", "Y", "李娜", "[a]", "8", ""])
def test_french_does_not_elide_before_anything_else(name):
    assert catalogue.french_of(name) == f"de {name}"
