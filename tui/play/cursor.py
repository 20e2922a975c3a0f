"""The cursor: moving among a prompt's choices, or over the table to look at what lies there."""

from collections.abc import Iterable, Mapping, Sequence

from tui.drawing.canvas import Rect
from tui.scenes.prompts import Choice, Focus, Prompt


class Picker:
    def __init__(self, prompt: Prompt | None, landmarks: Sequence[str] = ()) -> None:
        self.landmarks = landmarks
        """The keys of the things on the table that can be looked at."""
        self.looking: str | None = None
        self.hover: str | None = None
        self._prompts: list[Prompt] = []
        self._cursors: list[str] = []
        if prompt:
            self.push(prompt)

    @property
    def prompt(self) -> Prompt | None:
        return self._prompts[-1] if self._prompts else None

    @property
    def depth(self) -> int:
        return len(self._prompts)

    @property
    def cursor(self) -> str | None:
        return self.looking or (self._cursors[-1] if self._cursors else None)

    def choice(self, key: str | None) -> Choice | None:
        return next((choice for choice in self._choices if choice.key == key), None)

    def focus(self, lit: Iterable[str] = ()) -> Focus:
        return Focus(
            cursor=self.cursor,
            chosen=frozenset(self._cursors[:-1]),
            offered=frozenset(choice.key for choice in self._choices if not choice.why_not),
            barred=frozenset(choice.key for choice in self._choices if choice.why_not),
            lit=frozenset(lit),
        )

    def push(self, prompt: Prompt) -> None:
        """Go a step further."""
        open_keys = (choice.key for choice in prompt.choices if not choice.why_not)
        self._prompts.append(prompt)
        self._cursors.append(prompt.first or next(open_keys, prompt.choices[0].key))
        self.looking = self.hover = None

    def pop(self) -> None:
        """Go a step back."""
        del self._prompts[-1], self._cursors[-1]
        self.looking = self.hover = None

    def point(self, key: str) -> None:
        """Put the cursor on a choice or a landmark."""
        if self.choice(key):
            self._cursors[-1], self.looking = key, None
        elif key in self.landmarks:
            self.looking = key

    def point_at_number(self, number: int) -> None:
        """A digit picks the button that shows it; failing that, the thing with that number, or the nth choice."""
        buttons = [choice for choice in self._choices if choice.label]
        numbered = [choice for choice in self._choices if choice.key == f"slot:{number}"]
        if buttons or not any(choice.key.startswith("slot:") for choice in self._choices):
            numbered = list(buttons or self._choices)[number - 1 : number]
        if numbered:
            self.point(numbered[0].key)

    def toggle_look(self) -> None:
        self.looking = None if self.looking or not self.landmarks else self.landmarks[0]

    def step(self, across: int, down: int, spots: Mapping[str, Rect]) -> None:
        """Left and right go through the things in order; up and down go by where they are drawn."""
        cursor, choices = self.cursor, [choice.key for choice in self._choices]
        if cursor is None:
            self.toggle_look()
        elif self.looking:
            self.looking = _nearest(cursor, self.landmarks, down, spots) or (
                None if down > 0 else _next(cursor, self.landmarks, across)
            )
        elif found := _nearest(cursor, choices, down, spots):
            self._cursors[-1] = found
        elif down < 0 and (above := _nearest(cursor, self.landmarks, down, spots)) and _kind(above) != _kind(cursor):
            self.looking = above
        else:
            self._cursors[-1] = _next(cursor, choices, across or down)

    @property
    def _choices(self) -> Sequence[Choice]:
        return self._prompts[-1].choices if self._prompts else ()


def _kind(key: str) -> str:
    return key.partition(":")[0]


def _next(key: str, keys: Sequence[str], way: int) -> str:
    return keys[(keys.index(key) + way) % len(keys)]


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
