"""The real router with no front end, and someone who picks rows and buttons by their labels."""

from collections import deque

from tests.tui.match.seasons import play_out
from tui.match.settings import Settings
from tui.menus.context import Context, Menu
from tui.menus.form import Form
from tui.menus.navigation import Router


class Guest:
    def __init__(self, opening=None, spoken=False):
        self._wanted = deque([opening or Menu()])
        settings = Settings(language="en", pace="instant", tutorial_offered=True)
        self.context = Context(settings, {}, self._wanted.append, spoken=spoken)
        self.router = Router(self.context)
        self.follow()

    def __enter__(self):
        return self

    def __exit__(self, *fault):
        self.parting = "\n".join(self.router.leave(None))

    @property
    def page(self):
        return self.router.stack[-1]

    @property
    def match(self):
        return self.page.match

    @property
    def text(self):
        page = self.page
        if isinstance(page, Form):
            return "\n".join([page.title(), page.intro(), *(f"{row.label}  {row.note}" for row in page.rows())])
        scene, prompt = page.dialogue.scene, page.dialogue.prompt
        asked = [prompt.question, *(choice.label for choice in prompt.choices)] if prompt else []
        return "\n".join([scene.title, scene.message, scene.aside, *asked])

    def follow(self):
        while self._wanted:
            step = self.router.go(self._wanted.popleft())
            if isinstance(step.page, Form) and step.kind != "pop":
                list(step.page.work())
        return self.text

    def row(self, label):
        return next(row for row in self.page.rows() if label in row.label and not row.is_heading)

    def pick(self, *labels):
        for label in labels:
            if isinstance(self.page, Form):
                self.row(label).run()
            else:
                dialogue = self.page.dialogue
                dialogue.choose(next(choice for choice in dialogue.prompt.choices if label in choice.label))
            self.follow()
        return self.text

    def enter(self, text):
        self.page.entry.submit(text)
        return self.follow()

    def back(self):
        if isinstance(self.page, Form):
            self.page.back()
        else:
            self.page.dialogue.choose(self.page.dialogue.scene.shortcut("back"))
        return self.follow()

    def start(self):
        """From a set-up."""
        self.page.start()
        return self.follow()

    def finish(self):
        """Play out a `game_until`."""
        play_out(self.match)
        self.page.table.reset()
        self.page.dialogue.refresh()
        return self.text
