"""What every scene does with keys and the mouse: the cursor, looking at the table, the journal, the memory aid."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final, Protocol

from tui.drawing.canvas import Canvas, Rect
from tui.drawing.text import Line, Span
from tui.play import chrome
from tui.play.cursor import Picker
from tui.play.layout import Layout
from tui.play.pager import Reader
from tui.scenes.perspective import colour
from tui.scenes.presenter import Presenter
from tui.scenes.prompts import Choice
from tui.scenes.scene import Scene
from tui.storage.settings import Settings
from tui.text.catalogue import Words

_ARROWS: Final = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Preferences(Protocol):
    """Read afresh for each scene, since the settings can change during a game."""

    @property
    def words(self) -> Words: ...

    @property
    def settings(self) -> Settings: ...


@dataclass(frozen=True)
class Wait:
    """The scene moves on by itself after a time."""

    seconds: float
    then: Callable[[], object]


@dataclass(frozen=True)
class Think:
    """The scene moves on when some slow work is done. The work is given a function to call often, which may raise."""

    prepare: Callable[[Callable[[], object]], Callable[[], Any]]
    then: Callable[[Any], object]


class Controller(ABC):
    """A subclass says what the scene is, and calls `show` whenever that changes."""

    def __init__(self, presenter: Presenter, preferences: Preferences) -> None:
        self.presenter = presenter
        self.preferences = preferences
        self.notice = ""
        """Shown until the next key."""
        self.reader: Reader | None = None
        self._spots: dict[str, Rect] = {}

    @property
    def words(self) -> Words:
        return self.preferences.words

    @property
    def badge(self) -> Span:
        """Who may look at the scene."""
        perspective = self.scene.perspective
        style = (
            f"{colour(perspective.viewer)} lit"
            if perspective.viewer is not None
            else "bad lit"
            if perspective.views
            else "dim"
        )
        return self.scene.badge, style

    @property
    def can_hide(self) -> bool:
        """Whether the scene shows secrets that `hide` would cover."""
        return "hide" in self.scene.keys

    @abstractmethod
    def compose(self) -> Scene:
        """The scene to show now."""

    @abstractmethod
    def act(self, command: str) -> None:
        """A command that no scene handles by itself; `confirm` and `back` come here when they pick nothing."""

    def play(self, move: Any) -> None:
        """A choice with a move was confirmed."""
        raise NotImplementedError

    def pending(self) -> Wait | Think | None:
        """What happens next if no key is pressed."""
        return None

    def warning(self) -> str:
        """A lasting trouble, shown over every scene."""
        return ""

    def show(self) -> None:
        scene = self.scene = self.compose()
        self.picker = Picker(scene.prompt, scene.landmarks)
        self.reader = None
        memory = self.presenter.memory
        self._layout = Layout(scene, lambda room: memory(scene.perspective, room))

    def command(self, command: str) -> None:
        """Handle one of the commands of `keys.KEYS`, or a digit."""
        picker = self.picker
        self.notice, picker.hover = "", None
        if self.reader and command not in ("hide", "help", "journal", "memory"):
            self.reader.scroll(command)
            if command in ("back", "confirm"):
                self.reader = None
        elif command in _ARROWS:
            picker.step(*_ARROWS[command], self._spots)
        elif command.isdigit():
            picker.point_at_number(int(command))
        elif command == "look" or (picker.looking and command in ("confirm", "back")):
            picker.toggle_look()
        elif command == "confirm" and (choice := picker.choice(picker.cursor)):
            self._choose(choice)
        elif command == "back" and picker.depth > (self.scene.prompt is not None):
            picker.pop()
        elif command in ("journal", "memory"):
            self._toggle_reader(command)
        else:
            self.act(command)

    def hover(self, key: str | None) -> bool:
        """The mouse is over a spot. True if that changes the screen."""
        key = key if self.picker.choice(key) or key in self.scene.landmarks else None
        changed, self.picker.hover = key != self.picker.hover, key
        return changed

    def click(self, key: str) -> None:
        """A click confirms a choice whose detail is already on screen; else it puts the cursor there."""
        picker = self.picker
        kind, _, name = key.partition(":")
        if kind == "key":
            if name != "lift":
                self.command(name)
        elif kind == "scroll":
            picker.point(name)
        else:
            previewed = key in (picker.cursor, picker.hover)
            picker.point(key)
            if previewed and picker.choice(key):
                self.command("confirm")

    def paint(self, columns: int, rows: int) -> Canvas:
        canvas = Canvas(columns, rows)
        screen, scene = canvas.area, self.scene
        if chrome.is_too_small(columns, rows):
            chrome.draw_too_small(screen, self.words)
            return canvas
        chrome.draw_title(screen.part(0, 0, None, 1), self.words, scene.title, self.badge)
        body = screen.part(0, 1, None, rows - 2)
        if warning := self.warning():
            body = body.part(0, chrome.draw_warning(body, warning))
        if self.reader:
            self.reader.draw(body)
        else:
            self._layout.draw(body, self.picker.prompt, self.picker.focus(scene.lit), self._detail())
        chrome.draw_footer(screen.part(0, rows - 1), self.words, self._keys())
        self._spots = canvas.spots
        return canvas

    def _keys(self) -> Sequence[str]:
        keys = self.scene.keys
        if self.reader:
            return ["up:scroll", "back:close", *(key for key in keys if key == "hide")]
        if self.picker.looking:
            return ["left:look-around", "back", *(key for key in keys if key in ("hide", "journal", "memory"))]
        if self.picker.depth > (self.scene.prompt is not None):
            return ["left:choose", "confirm", "back", *(key for key in keys if key in ("hide", "hint", "look"))]
        return keys

    def _detail(self) -> list[Span]:
        picker = self.picker
        key = picker.hover or picker.cursor
        detail = [(self.notice, "bad bold")] if self.notice else []
        choice = picker.choice(key) if picker.hover or not picker.looking else None
        if choice:
            detail += [(text, style) for text, style in ((choice.why_not, "bad"), (choice.detail, "")) if text]
        elif key:
            detail.append((self.presenter.describe(self.scene.perspective, key), ""))
        return detail

    def _choose(self, choice: Choice) -> None:
        if choice.why_not:
            return
        if choice.then:
            self.picker.push(choice.then())
        elif choice.run:
            choice.run()
        else:
            self.play(choice.move)

    def _toggle_reader(self, command: str) -> None:
        scene, presenter = self.scene, self.presenter

        def journal(room: int) -> Iterator[Line]:
            return (line for entry in scene.journal() for line in reversed(entry.lines(scene.perspective, room)))

        def memory(room: int) -> Iterator[Line]:
            return iter(presenter.memory(scene.perspective, room))

        if self.reader and self.reader.command == command:
            self.reader = None
        elif command == "journal":
            self.reader = Reader(command, self.words("table-journal"), journal, from_end=True)
        elif scene.perspective.memory_aid:
            self.reader = Reader(command, self.words("table-memory"), memory, from_end=False)
        else:
            self.notice = self.words("table-memory-off")
