import pytest

from tests.tui.match.conftest import home  # noqa: F401


@pytest.fixture(autouse=True)
def _at_home(home):  # noqa: F811
    """Every test has a home of its own."""
