"""Property tests are seeded and quick, and no test touches a player's own files."""

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, max_examples=50, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture
def quick_search(monkeypatch):
    """Hints and reviews make do with a few trials."""
    monkeypatch.setattr("tui.analysis.grading.EFFORT", 0.05)
    monkeypatch.setattr("tui.analysis.review.cores", lambda: 1)  # A worker would not be patched.


@pytest.fixture(autouse=True, scope="session")
def _scratch_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ETENDARD_HOME", str(tmp_path_factory.mktemp("home")))
        yield
