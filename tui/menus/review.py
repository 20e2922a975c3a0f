"""The hosts of a review, and of the copy in which a decision is played on."""

from dataclasses import replace

from tui.analysis.review import Analysis
from tui.match.match import Match
from tui.match.saves import Save
from tui.match.settings import cache_folder, saves_folder
from tui.menus.context import Context, Practise
from tui.menus.hosts import GameHost, Host
from tui.table.game import GameController
from tui.table.prompts import Choice, Command, Request
from tui.table.review import ReviewController
from tui.table.scene import Scene


class ReviewHost(Host):
    def __init__(self, context: Context, match: Match, seed: int) -> None:
        super().__init__(context, match)
        self._analysis = Analysis(match, self.entry, seed, cache=cache_folder())
        self.controller = ReviewController(self._analysis, self.entry.presenter(), context, self)
        self._analysis.start()

    def play_on(self, copy: Match) -> None:
        self.context.go(Practise(Save.create(copy, saves_folder())))

    def close(self) -> None:
        self._analysis.stop()


class PracticeHost(GameHost):
    """The copy lies over its review, to which leaving goes back."""

    def __init__(self, context: Context, save: Save, seed: int | None) -> None:
        super().__init__(context, save, seed)
        self.controller = self.game = _Practice(self.game.viewer, self.entry.presenter(), context, self)


class _Practice(GameController):
    def scene(self) -> Scene:
        """Its way out is named for where it leads, and is the only way on from its results."""
        scene = super().scene()
        words, prompt = scene.perspective.words, scene.prompt
        back = Choice("review:return", words("review-do-return"), action=Request.LEAVE)
        menu = [replace(back, key=each.key) if each.action is Request.LEAVE else each for each in scene.menu]
        scene = replace(scene, title=words("review-copy", title=scene.title), menu=menu)
        if not (prompt and self.viewer.stage == "over"):
            return scene
        choices = [back, *(each for each in prompt.choices if isinstance(each.action, Command))]
        keys = [each for each in scene.shortcuts if not isinstance(each.action, Request)]
        return replace(scene, prompt=replace(prompt, choices=choices), shortcuts=keys)
