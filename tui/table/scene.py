"""One screenful, as data. A scene holds only what its viewer may see, and says nothing of how to show it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from tui.table.chart import Chart
from tui.table.journal import Journal
from tui.table.presenter import AnyPerspective
from tui.table.prompts import Choice, Prompt


@dataclass(frozen=True)
class Coaching:
    """What a lesson's coach says, in at most three lines, and the keys of what it points at."""

    title: str
    text: str
    pointed: tuple[str, ...] = ()
    veiled: tuple[str, ...] = ()
    """The keys of things whose numbers are hidden, for the learner to work out."""
    withheld: tuple[str, ...] = ()
    """The keys of the parts of the table that have not been introduced yet, and are left out."""


@dataclass(frozen=True)
class Telling:
    """The event being told. The scene's own perspective shows the table after it."""

    event: Any
    """Redacted for the viewer."""
    before: AnyPerspective
    seconds: float | None
    """How long it stays; `None` when it waits for a key."""


@dataclass(frozen=True, kw_only=True)
class Scene:
    perspective: AnyPerspective
    title: str
    badge: str
    """Who may look."""
    journal: Journal = field(compare=False)
    fresh: int = 0
    """The index from which the journal's entries are news."""
    reader: int | None = None
    """Whom the recap is for: it goes back to their last turn, and keeps first the lines that name them."""
    log_title: str = ""
    landmarks: Sequence[str] = ()
    results: bool = False
    """The results of the game take the place of its table."""
    chart: Chart | None = None
    progress: float | None = None
    """While work goes on behind it, the share that is done. Such a scene is asked for again now and then."""
    prompt: Prompt | None = None
    decision: int | None = None
    """Scenes with the same number ask for the same move, as on the public table and in a peek."""
    message: str = ""
    """In place of a prompt: the event being told, or who is thinking."""
    aside: str = ""
    """A quieter line under the message."""
    lit: tuple[str, ...] = ()
    telling: Telling | None = None
    awaits_bot: bool = False
    awaits_device: bool = False
    """A person is deciding on another device."""
    curtain: int | None = None
    """The seat that the curtain waits for. The message and the aside are then written on it."""
    shortcuts: Sequence[Choice] = ()
    """All that can be done besides answering the prompt, most useful first. Each one's key is the name of a key."""
    menu: Sequence[Choice] = ()
    """The pause menu."""
    coaching: Coaching | None = None

    def shortcut(self, key: str) -> Choice | None:
        return next((choice for choice in self.shortcuts if choice.key == key), None)
