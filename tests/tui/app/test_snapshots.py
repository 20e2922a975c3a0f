"""The main screens as pictures. After a change that is meant, look at them, then run pytest --snapshot-update."""

import pytest

from tests.tui.app.stagings import SCREENS, staged
from tui.text.catalogue import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", SCREENS)
def test_screen(snap_compare, name, language):
    app, keys = staged(name, language)
    assert snap_compare(app, press=keys, terminal_size=(80, 24))
