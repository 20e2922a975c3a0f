"""One line of text being typed."""

from typing import Final

from tui.drawing.canvas import Area
from tui.drawing.text import width
from tui.text.sanitize import printable

_LIMIT: Final = 1000


class Field:
    def __init__(self, text: str = "") -> None:
        self.text = text
        self.caret = len(text)
        self.selected = True
        """The whole text is selected, so that typing replaces it."""

    def type(self, typed: str) -> None:
        before, after = ("", "") if self.selected else (self.text[: self.caret], self.text[self.caret :])
        before = (before + printable(typed[:_LIMIT]))[: _LIMIT - len(after)]
        self.text, self.caret, self.selected = before + after, len(before), False

    def edit(self, key: str) -> bool:
        """Handle an editing key, by Textual's name. False if the key is left to the page."""
        text, caret = self.text, self.caret
        if key == "ctrl+u" or (self.selected and key in ("backspace", "delete")):
            text, caret = "", 0
        elif key == "backspace":
            text, caret = text[: max(caret - 1, 0)] + text[caret:], max(caret - 1, 0)
        elif key == "delete":
            text = text[:caret] + text[caret + 1 :]
        elif text and (key in ("left", "home", "end") or (key == "right" and caret < len(text))):
            caret = {"left": max(caret - 1, 0), "right": caret + 1, "home": 0, "end": len(text)}[key]
        else:
            return False
        self.text, self.caret, self.selected = text, caret, False
        return True

    def select(self) -> None:
        self.caret, self.selected = len(self.text), True

    def draw(self, area: Area, active: bool, style: str = "") -> None:
        """Between brackets while it has the cursor. Text that is too long scrolls to keep the caret in view."""
        inside = area.part(1, 0, area.width - 2, 1)
        inside.fill("_", "faint")
        start = 0
        while active and width(self.text[start : self.caret]) >= inside.width:
            start += 1
        inside.put(0, 0, self.text[start:], "cursor" if active and self.selected else style)
        if active:
            area.put(0, 0, "[", "key")
            area.put(area.width - 1, 0, "]", "key")
            if not (self.selected and self.text):
                inside.put(width(self.text[start : self.caret]), 0, self.text[self.caret :][:1] or " ", "cursor")
