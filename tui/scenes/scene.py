"""One screenful, described. A scene holds only what its viewer may see."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from tui.scenes.journal import Entry
from tui.scenes.perspective import AnyPerspective
from tui.scenes.presenter import Board
from tui.scenes.prompts import Prompt


@dataclass(frozen=True)
class Coaching:
    """What a lesson's coach says, in at most three lines, and the keys of what it points at."""

    title: str
    text: str
    pointed: tuple[str, ...] = ()
    veiled: tuple[str, ...] = ()
    """The keys of things whose numbers are hidden, for the learner to work out."""


@dataclass(frozen=True, kw_only=True)
class Scene:
    perspective: AnyPerspective
    title: str
    badge: str
    """Who may look."""
    board: Board
    journal: Callable[[], Iterator[Entry]]
    """Newest first."""
    fresh: int = 0
    """The index from which entries are news."""
    log_title: str = ""
    landmarks: Sequence[str] = ()
    prompt: Prompt | None = None
    message: str = ""
    """In place of a prompt: the event being told, or who is thinking."""
    aside: str = ""
    """A quieter line under the message."""
    lit: tuple[str, ...] = ()
    curtain: int | None = None
    """The seat that the curtain waits for. The message and the aside are then written on it."""
    keys: Sequence[str] = ()
    """For the footer, most useful first: a command, or `command:wording` for other words than its own."""
    coaching: Coaching | None = None
    full: bool = False
    """The board gets every row that the prompt leaves, and there is no journal beside it."""
