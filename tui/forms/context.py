"""What every screen is given: the settings, the words, the evening so far, and a way to go elsewhere."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from tui.forms.destinations import Destination
from tui.play.debounce import Debounce
from tui.storage.settings import Settings, language_of, save_settings
from tui.text.catalogue import Words
from tui.text.problems import Problem


class Context:
    def __init__(
        self,
        settings: Settings,
        overrides: Mapping[str, Any],
        go: Callable[[Destination], object],
        on_change: Callable[[], object] = lambda: None,
        spoken: bool = False,
    ) -> None:
        """`overrides` are settings for this run only. `on_change` is called when the settings have changed."""
        self.go = go
        """Ask for another screen. It comes once the caller has returned, and before the next key."""
        self.tally: Counter[str] = Counter()
        """The evening's wins, by name."""
        self.debounce = Debounce()
        """One for all screens, since a key can be held from one to the next."""
        self._spoken = spoken
        self._stored, self._overrides, self._on_change = settings, dict(overrides), on_change
        self._apply()

    def change_settings(self, **changes: Any) -> Problem | None:
        """Apply and keep settings; returns why they could not be kept, if so."""
        self._stored = replace(self._stored, **changes)
        self._overrides = {key: value for key, value in self._overrides.items() if key not in changes}
        self._apply()
        self._on_change()
        return save_settings(self._stored)

    def _apply(self) -> None:
        self.settings = replace(self._stored, **self._overrides)
        self.words = Words(language_of(self.settings), self.settings.ascii, self._spoken)
