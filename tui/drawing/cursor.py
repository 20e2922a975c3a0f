"""The cursor: moving among a prompt's choices, or over the table to inspect what lies there."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from tui.drawing.canvas import Focus, Rect
from tui.table.prompts import Choice, Prompt

ARROWS: Final = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Cursor:
    """It stops at the ends, so that one key too many never lands on the opposite choice."""

    def __init__(self, prompt: Prompt | None, buttons: Sequence[Choice], landmarks: Sequence[str]) -> None:
        self.prompt, self.buttons, self.landmarks = prompt, buttons, landmarks
        self._choices = prompt.choices if prompt else ()
        self.selected = _suggested(prompt) if prompt else None
        """The key of the choice that Enter would confirm."""
        self.inspected: str | None = None
        self.hovered: str | None = None

    @property
    def key(self) -> str | None:
        return self.inspected or self.selected

    def choice(self, key: str | None) -> Choice | None:
        return self.prompt.choice(key) if self.prompt else None

    def focus(self, picked: Iterable[str] = (), lit: Iterable[str] = ()) -> Focus:
        return Focus(
            cursor=self.key,
            chosen=frozenset(picked),
            offered=frozenset(choice.key for choice in self._choices if not choice.why_not),
            barred=frozenset(choice.key for choice in self._choices if choice.why_not),
            lit=frozenset(lit),
        )

    def point(self, key: str | None) -> None:
        """Go to a choice or a landmark."""
        if self.choice(key):
            self.selected, self.inspected = key, None
        elif key in self.landmarks:
            self.inspected = key

    def point_at_number(self, number: int) -> None:
        """A digit picks the button that shows it; failing that, the thing with that number, or the nth choice."""
        numbered = [choice for choice in self._choices if choice.key == f"slot:{number}"]
        if self.buttons or not any(choice.key.startswith("slot:") for choice in self._choices):
            numbered = list(self.buttons or self._choices)[number - 1 : number]
        if numbered:
            self.point(numbered[0].key)

    def point_at_end(self, index: int) -> None:
        """Go to the first (0) or the last (-1) of the things that the cursor is among."""
        if self.inspected:
            self.inspected = self.landmarks[index]
        elif self._choices:
            self.selected = self._choices[index].key

    def toggle_inspection(self) -> None:
        self.inspected = None if self.inspected or not self.landmarks else self.landmarks[0]

    def step(self, across: int, down: int, spots: Mapping[str, Rect]) -> None:
        """Left and right go through the things in order; up and down go by where they are drawn."""
        key, choices = self.key, [choice.key for choice in self._choices]
        if key is None:
            self.point(next(iter(choices or self.landmarks), None))
        elif self.inspected:
            beside = None if down > 0 else _next(key, self.landmarks, across)
            self.inspected = _nearest(key, self.landmarks, down, spots) or beside
        elif found := _nearest(key, choices, down, spots):
            self.selected = found
        elif down < 0 and (above := _nearest(key, self.landmarks, down, spots)) and _kind(above) != _kind(key):
            self.inspected = above
        else:
            self.selected = _next(key, choices, across or down)


def _suggested(prompt: Prompt) -> str | None:
    if prompt.choice(prompt.first):
        return prompt.first
    if prompt.deliberate:
        return None
    return next((choice.key for choice in prompt.choices if not choice.why_not), prompt.choices[0].key)


def _kind(key: str) -> str:
    return key.partition(":")[0]


def _next(key: str, keys: Sequence[str], way: int) -> str:
    return keys[max(min(keys.index(key) + way, len(keys) - 1), 0)]


def _nearest(key: str, keys: Iterable[str], down: int, spots: Mapping[str, Rect]) -> str | None:
    """The closest of the keys drawn wholly below (1) or above (-1) this one."""
    here = spots.get(key)
    if not down or here is None:
        return None

    def rows_apart(there: Rect) -> int:
        return there.y - here.y - here.height if down > 0 else here.y - there.y - there.height

    ranked = [
        (rows_apart(there), abs(2 * (there.x - here.x) + there.width - here.width), other)
        for other in keys
        if (there := spots.get(other)) and rows_apart(there) >= 0
    ]
    return min(ranked)[2] if ranked else None
