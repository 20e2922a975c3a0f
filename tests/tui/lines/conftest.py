import pytest

from tui.table.table import DEADLINES


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A home of its own, in English, where nothing waits for a bot or for the disk."""
    monkeypatch.setenv("ETENDARD_HOME", str(tmp_path))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    monkeypatch.chdir(tmp_path)
    for level in DEADLINES:
        monkeypatch.setitem(DEADLINES, level, 0)
    return tmp_path
