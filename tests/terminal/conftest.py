import sys
from contextlib import ExitStack

import pytest

collect_ignore_glob = ["*"] if sys.platform == "win32" else []


@pytest.fixture
def run(tmp_path):
    """Starts the command in a terminal of its own, which is closed after the test."""
    from tests.terminal.driver import Terminal

    with ExitStack() as stack:
        yield lambda *args, **options: stack.enter_context(Terminal(tmp_path, *args, **options))
