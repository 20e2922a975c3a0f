import pytest


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A home of its own, where nothing waits for the disk."""
    monkeypatch.setenv("ETENDARD_HOME", str(tmp_path))
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    return tmp_path
