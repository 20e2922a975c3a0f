"""The full-screen table: what each key and click does to a dialogue, and what then has to be painted."""

from dataclasses import replace
from typing import Final

from tui.drawing.board import Board
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.cursor import ARROWS, Cursor
from tui.drawing.journal import Page, open_page
from tui.drawing.keys import STEPS
from tui.drawing.layout import Layout, Overlay
from tui.drawing.text import Span
from tui.table.chart import MOMENT, VERDICT
from tui.table.controller import Dialogue
from tui.table.prompts import Choice, Request, Show
from tui.table.replay import GoTo
from tui.table.scene import Scene

_ENDS: Final = {"home": 0, "end": -1}
_ANY_TIME: Final = ("hide", "help", "journal", "memory", "cards")
"""The keys that work over a page too."""


class TableView:
    def __init__(self, dialogue: Dialogue, board: Board) -> None:
        self.dialogue = dialogue
        self._board = board
        self._layout = Layout(self.scene, board)
        self.cursor = Cursor(None, (), self.scene.landmarks)
        self.pager: Page | None = None
        self._overview = False
        self._kept: tuple[int | None, str | None] = (None, None)
        """A decision, and the choice that the cursor was left on. A peek does not move it."""
        self._spots: dict[str, Rect] = {}
        self.follow()

    @property
    def scene(self) -> Scene:
        return self.dialogue.scene

    @property
    def motion_seconds(self) -> float:
        """For how long the scene moves."""
        return self._layout.playback.seconds

    def press(self, key: str) -> None:
        """Handle one of the keys of `keys.KEYS`, or a digit."""
        self.dialogue.notice = self.dialogue.tip = ""
        self.cursor.hovered, selected = None, self.cursor.selected
        if self.pager and key not in _ANY_TIME:
            self.pager.scroll(key)
            if key in ("back", "confirm"):
                self.pager = None
        elif shortcut := self._shortcut(key):
            self._choose(shortcut)
        else:
            self._navigate(key)
        self._keep_choice(selected)
        self.follow()

    def hover(self, key: str | None) -> bool:
        """The mouse is over a spot. True if that changes the screen."""
        if self.pager:
            return self.pager.point(key)
        key = key if self.cursor.choice(key) or key in self.scene.landmarks else None
        changed, self.cursor.hovered = key != self.cursor.hovered, key
        return changed

    def click(self, key: str) -> None:
        """A click confirms a choice whose detail is already on screen; else it puts the cursor there."""
        cursor, (kind, _, name) = self.cursor, key.partition(":")
        previewed, selected = key in (cursor.key, cursor.hovered), cursor.selected
        if kind == "key":
            if name != "lift":
                self.press(name)
            return
        if self.pager:
            self.pager.point(name if kind == "scroll" else key)
            return
        if key.startswith(MOMENT):
            self.send(GoTo(int(name.partition(":")[0])))
            return
        cursor.point(name if kind == "scroll" else key)
        self._keep_choice(selected)
        if previewed and cursor.choice(key):
            self.press("confirm")

    def send(self, action: object) -> None:
        """Hand the controller an action that is not a choice of the scene."""
        self.dialogue.send(action)
        self.follow()

    def tick(self, paused: bool = False) -> float | None:
        """As `Dialogue.tick`. While a page is open, nothing moves on by itself."""
        wait = self.dialogue.tick(paused or bool(self.pager))
        self.follow()
        return wait

    def follow(self) -> None:
        """Catch up with the dialogue, whose scene or question may have changed."""
        scene, prompt = self.scene, self.dialogue.prompt
        is_new = scene is not self._layout.scene
        if is_new:
            self._layout = Layout(scene, self._board)
            self.pager, self._overview = None, False
        if self.dialogue.opening:
            self._show(self.dialogue.opening)
            self.dialogue.opening = None
        if is_new or prompt is not self.cursor.prompt:
            choices = prompt.choices if prompt else ()
            buttons = [each for each in choices if not (self._board.shows(each.key) or each.key.startswith(VERDICT))]
            self.cursor = Cursor(prompt, buttons, scene.landmarks)
            decision, key = self._kept
            if prompt is scene.prompt and decision == scene.decision and self.cursor.choice(key):
                self.cursor.point(key)

    def paint(self, columns: int, rows: int, pictures: bool = True, elapsed: float | None = None) -> Canvas:
        """`elapsed` is the seconds since the scene began. Without it, an event's motion is shown as one still."""
        dialogue, canvas = self.dialogue, Canvas(columns, rows, pictures)
        withheld = frozenset(self.scene.coaching.withheld if self.scene.coaching else ())
        overlay = Overlay(
            cursor=self.cursor,
            focus=replace(self.cursor.focus(dialogue.picked, self.scene.lit), withheld=withheld),
            detail=self._detail(),
            has_tip=bool(self.dialogue.tip),
            pager=self.pager,
            overview=self._overview,
            in_step=bool(dialogue.depth),
            warning=dialogue.controller.warning(),
        )
        self._layout.paint(canvas, overlay, elapsed)
        self._spots = canvas.spots
        return canvas

    def _shortcut(self, key: str) -> Choice | None:
        """The keys that steer the cursor are shortcuts only while there is nothing to steer."""
        is_busy = self.dialogue.depth or self.cursor.inspected
        if key in ("back", "lift"):
            return None if self.dialogue.depth or (key == "back" and is_busy) else self.scene.shortcut(key)
        if key in STEPS or key in _ENDS:
            if is_busy or self.dialogue.prompt:
                return None
            return self.scene.shortcut(key) or self.scene.shortcut(STEPS.get(key, key))
        return self.scene.shortcut(key)

    def _navigate(self, key: str) -> None:
        cursor = self.cursor
        if key in ARROWS:
            cursor.step(*ARROWS[key], self._spots)
        elif key in _ENDS:
            cursor.point_at_end(_ENDS[key])
        elif key.isdigit():
            cursor.point_at_number(int(key))
        elif key == "inspect" or (cursor.inspected and key in ("confirm", "back")):
            cursor.toggle_inspection()
        elif key == "confirm" and (choice := cursor.choice(cursor.selected)) and not choice.why_not:
            self._choose(choice)
        elif key == "back" and self.dialogue.depth:
            self.dialogue.back()
        elif key == "help":
            self.dialogue.send(Request.HELP)

    def _choose(self, choice: Choice) -> None:
        self._show(self.dialogue.choose(choice))

    def _show(self, shown: Show | None) -> None:
        if shown is Show.OVERVIEW:
            self._overview = not self._overview
        elif shown:
            is_open = self.pager and self.pager.kind is shown
            self.pager = (
                None if is_open else open_page(shown, self.scene, self.dialogue.controller.presenter, self._board)
            )

    def _keep_choice(self, before: str | None) -> None:
        cursor, decision = self.cursor, self.scene.decision
        if cursor.selected != before and decision is not None and not self.dialogue.depth:
            self._kept = decision, cursor.selected

    def _detail(self) -> list[Span]:
        """What to say under the question."""
        cursor, dialogue = self.cursor, self.dialogue
        key = cursor.hovered or cursor.key
        said = [(dialogue.tip, "coach bold"), (dialogue.notice, "bad bold")]
        choice = cursor.choice(key) if cursor.hovered or not cursor.inspected else None
        if choice:
            said += [(choice.why_not, "bad"), (choice.detail, "")]
        elif key:
            said.append((dialogue.controller.presenter.describe(self.scene.perspective, key), ""))
        return [(text, style) for text, style in said if text]
