import sys
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from tui.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command line in this process, in English, with a home of its own."""
    monkeypatch.setenv("ETENDARD_HOME", str(tmp_path))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.chdir(tmp_path)

    def run(*args):
        with pytest.raises(SystemExit) as caught:
            main([str(arg) for arg in args])
        return Result(caught.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def app(monkeypatch):
    """Stands in for the terminal and the app, and keeps what the app was given."""
    given = SimpleNamespace(status=0)

    def run(opening, settings, overrides, notice):
        vars(given).update(opening=opening, settings=settings, overrides=overrides, notice=notice)
        return given.status

    monkeypatch.setitem(sys.modules, "tui.screen.app", SimpleNamespace(run=run))
    monkeypatch.setattr("tui.cli.streams._is_terminal", lambda: True)
    monkeypatch.setattr("tui.cli.streams.enable_escape_codes", lambda: True)
    return given
