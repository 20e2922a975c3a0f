import shutil

import pytest

from tests.released.surface import RELEASED


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A player's folder as the releases left it."""
    folder = shutil.copytree(RELEASED, tmp_path / "home", copy_function=shutil.copyfile)
    monkeypatch.setenv("ETENDARD_HOME", str(folder))
    return folder
