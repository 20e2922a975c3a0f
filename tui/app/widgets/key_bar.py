"""The footer: the screen's active bindings, in the players' language."""

from textual import events
from textual.widget import Widget

from tui.app.widgets.fitted import Fitted
from tui.drawing.text import Line, width
from tui.forms.context import Context


class KeyBar(Widget):
    """A binding's description and key display name messages. Each key can be clicked.

    Textual's `Footer` mounts a widget for each key at every change of focus, which slows the start and the arrows.
    """

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self._keys: list[str | None] = []
        """The key under each cell."""

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda screen: self.refresh())

    def render(self) -> Fitted:
        return Fitted(self._lines, 1)

    def on_click(self, event: events.Click) -> None:
        """The second half of a double click may have landed on another screen's footer."""
        key = self._keys[event.x] if event.x < len(self._keys) else None
        if key and event.button == 1 and (event.chain == 1 or key in ("down", "right")):
            self.app.simulate_key(key)

    def _lines(self, room: int) -> list[Line]:
        words, line = self.context.words, [(" ", "")]
        shown = {
            each.binding.description: each.binding for each in self.screen.active_bindings.values() if each.binding.show
        }
        self._keys = [None]
        for binding in sorted(shown.values(), key=lambda binding: binding.key != "down"):
            if words.has(binding.description):
                key = words(binding.key_display) if binding.key_display else self.app.get_key_display(binding)
                text = f" {words(binding.description)}"
                if len(self._keys) + width(key + text) <= room:
                    line += [(key, "gold bold"), (text, "dim"), ("  ", "")]
                    self._keys += [*[binding.key] * width(key + text), None, None]
        return [line]
