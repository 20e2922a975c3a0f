"""A game, a replay or a lesson as lines: what each typed line does to a dialogue."""

from dataclasses import replace
from functools import partial
from typing import Final

from tui.lines import answers
from tui.lines.answers import LETTERS, Path, Typed, find_command
from tui.lines.console import Console
from tui.lines.glossary import Glossary
from tui.lines.narrator import Narrator, is_ending, is_replay
from tui.lines.page import Page
from tui.lines.queries import Queries
from tui.menus.context import Context, Help, Quit
from tui.menus.hosts import Host
from tui.table.hints import move_label
from tui.table.prompts import Choice, Command, Prompt, Request, Show
from tui.table.reference import BULLET
from tui.table.scene import Scene
from tui.text.sanitize import clean, fold

_CARDS: Final = ("hand", "seen", "discarded", "permanent")
"""The kinds of key that name a card."""


def announce(console: Console, scene: Scene) -> None:
    """Whatever was typed before the curtain came down is dropped. The usual warning is given once."""
    words, back = scene.perspective.words, scene.shortcut("back")
    console.drop_input()
    (console.explain if scene.aside == words("table-look-away") else console.say)(scene.aside)
    is_optional = bool(back and back.action is not Show.MENU)
    console.say(words("lines-curtain-optional" if is_optional else "lines-curtain", name=awaited(scene)))


def awaited(scene: Scene) -> str:
    assert scene.curtain is not None
    return scene.perspective.name(scene.curtain)


def opens(scene: Scene, line: str) -> bool:
    """Case and accents may be left out, unless that makes it another player's name."""
    typed, name = clean(line).casefold(), awaited(scene)
    names = [player.name.casefold() for player in scene.perspective.players]
    return typed == name.casefold() or (typed not in names and fold(typed) == fold(name) != "")


class TablePage(Page):
    commands = tuple(LETTERS)

    def __init__(self, context: Context, console: Console, host: Host, is_last: bool) -> None:
        """With `is_last`, the results end the run."""
        super().__init__(context, console)
        self.dialogue, self._host, self._is_last = host.dialogue, host, is_last
        self._spoken = host.entry.spoken()
        self._glossary = Glossary(console, self._spoken)
        is_new, self.dialogue.opening = self.dialogue.opening is Show.TONIGHT, None
        unfamiliar = host.entry.variants().unfamiliar(host.match.record) if is_new else frozenset()
        self._narrator = Narrator(console, host.entry.name, self._glossary, unfamiliar)
        self._followed: Scene | None = None
        self._asked: object = None
        """The question that was last put."""
        self._warning = ""

    @property
    def scene(self) -> Scene:
        return self.dialogue.scene

    @property
    def queries(self) -> Queries:
        return Queries(self.scene, self.dialogue.controller.presenter, self._spoken)

    def step(self) -> None:
        dialogue = self.dialogue
        if not (self.scene.telling or self.scene.awaits_bot):
            dialogue.tick()  # Another device may have moved.
        self._say_news()
        if self.scene.progress is not None:
            self.console.add([dialogue.prompt.question] if dialogue.prompt else [])
            self._wait()
        elif dialogue.prompt:
            self._question(dialogue.prompt)
        elif (hurry := self.scene.shortcut("end")) and hurry.action is Command.HURRY:
            dialogue.choose(hurry)  # With nobody left to ask, and nothing to watch.
        elif self.scene.telling:
            dialogue.send(Command.SKIP if self._narrator.sums_up else Command.NEXT)
        elif self.scene.awaits_bot:
            self._wait()
        elif self.scene.awaits_device:
            self._stand_by()
        elif is_replay(self.scene):
            self._steer()
        else:
            self._curtain()

    def numbered(self, prompt: Prompt) -> dict[int, Choice]:
        return answers.numbered(prompt, partial(self._spoken.number, self.scene.perspective))

    def label(self, choice: Choice) -> str:
        """With the fact that decides it, or with all that its card does if the player has yet to be told."""
        scene, (kind, _, card) = self.scene, choice.key.partition(":")
        if scene.decision is None:
            return choice.label
        is_card = kind in _CARDS and self._narrator.sums_up
        fact = self._glossary.first_meeting(scene.perspective, card, is_own=True) if is_card else ""
        fact = fact or self._spoken.fact(scene.perspective, choice, self.dialogue.picked)
        return self.words("rules-item", name=choice.label, text=fact) if fact else choice.label

    def take(self, path: Path) -> None:
        for choice in path:
            if shown := self.dialogue.choose(choice):
                self.console.say(*self.queries.show(shown))
            elif not choice.why_not and choice.action is not Command.HINT and not is_replay(self.scene):
                self.repeat()

    def back(self) -> None:
        if self.dialogue.depth:
            self.dialogue.back()
        else:
            self._shortcut("back")

    def repeat(self) -> None:
        self._asked = None

    def rules(self) -> Help:
        return self._host.help()

    def hide(self) -> None:
        if hide := self.scene.shortcut("hide"):
            self.take((hide,))

    def close(self) -> None:
        self.console.end_visit()

    def command(self, prompt: Prompt, typed: Typed) -> None:
        say, queries = self.console.say, self.queries
        match typed:
            case ("table", _):
                say(*queries.table())
            case ("score", _):
                say(*queries.score())
            case ("card", name):
                say(*queries.card(name))
            case ("slot", name):
                say(*queries.place(name))
            case ("journal", length):
                say(*queries.journal(length))
            case ("hand" | "peek", name):
                self._look(typed.command, name)
            case ("menu", _) if self.scene.menu:
                self.take((Choice("menu", "", action=Show.MENU),))
            case ("memory" | "hint" | "undo" | "hide" | "menu", _):
                self._shortcut(typed.command)
            case ("rules", ""):
                self.dialogue.send(Request.HELP)
            case ("repeat", _):
                self._narrator.coach(self.scene, queries, again=True)
                self.repeat()
            case _:
                super().command(prompt, typed)

    def _wait(self) -> None:
        """For a bot's deadline, or for work that is going on. A signal cuts it short."""
        self.console.sleep(self.dialogue.tick() or 0)

    def _say_news(self) -> None:
        dialogue, console, words = self.dialogue, self.console, self.words
        if self.scene is not self._followed:
            self._narrator.follow(self.scene, self.queries)
            self._followed = self.scene
        if dialogue.calls and self.context.settings.bell:
            console.ring()
        dialogue.calls = False
        if (warning := dialogue.controller.warning()) != self._warning:
            self._warning = warning
            console.say(warning)
        if not (self.scene.telling or self.scene.awaits_bot):
            self._narrator.coach(self.scene, self.queries)
        console.say(dialogue.notice, dialogue.tip)
        if dialogue.suggested:
            console.say(words("lines-suggested", steps=move_label(words, dialogue.suggested)))
            while dialogue.depth:
                dialogue.back()
        dialogue.notice, dialogue.tip, dialogue.suggested = "", "", []

    def _question(self, prompt: Prompt) -> None:
        choices, is_own = [choice for choice in prompt.choices if not choice.why_not], not self.dialogue.depth
        if is_own and self._is_last and is_ending(self.scene) and not prompt.choice("end:next"):
            self.console.say(prompt.question if prompt.question != self.words("table-what-next") else "")
            self.context.go(Quit())
            return
        if self._asked != (asked := (prompt.question, [choice.label for choice in choices])):
            self._asked = asked
            picked = self.dialogue.picked
            if self.scene.decision is not None and len(picked) == self.dialogue.depth:
                self.console.add(self.queries.reminder(picked))
            self._ask(prompt)
        line = self.console.read()
        goes_on = len(choices) == 1 or (is_own and all(choice.key.startswith("tutorial:") for choice in choices))
        if not line and goes_on and choices and choices[0].move is None:
            self.take((choices[0],))
        else:
            self.answer(prompt, line)

    def _ask(self, prompt: Prompt) -> None:
        """What holds for every choice is part of the question, as is the text of an announcement."""
        details = {choice.detail for choice in prompt.choices}
        if len(details) == 1 and (len(prompt.choices) > 1 or prompt.choice("menu:noted")):
            prompt = replace(prompt, question=f"{prompt.question}\n{details.pop().replace(self.words.own(BULLET), '')}")
        self.ask(prompt)

    def _steer(self) -> None:
        """A replay's shortcuts are its choices. They are listed once, and Enter alone goes forward."""
        ways = [each for each in self.scene.shortcuts if each.key == "back" or each.key not in (*LETTERS, "overview")]
        ways = [each for each in ways if not isinstance(each.action, Show)]
        prompt = Prompt(self.words("lines-steer"), sorted(ways, key=lambda each: each.key != "later"))
        if self._asked != (labels := [choice.label for choice in prompt.choices]):
            self._asked = labels
            self.ask(prompt)
        self.answer(prompt, self.console.read() or "1")

    def _stand_by(self) -> None:
        """Someone is deciding on another device. Meanwhile the table can be asked about."""
        if (typed := find_command(self.console.read())) and typed.command not in ("preview", "repeat"):
            self.command(Prompt("", ()), typed)
        else:
            self.console.say(self.scene.message)

    def _curtain(self) -> None:
        scene, console = self.scene, self.console
        if self._asked is not scene:
            self._asked = scene
            announce(console, scene)
        line = console.read()
        if opens(scene, line):
            self._shortcut("lift")
        elif (typed := find_command(line)) and typed.command != "preview":
            self.command(Prompt("", ()), typed)
        else:
            console.say(self.words("lines-curtain-closed", name=awaited(scene)))

    def _look(self, command: str, name: str) -> None:
        """Secrets that are not on show are reached through the curtain: for `hand`, those of whoever is to decide."""
        scene, peek = self.scene, self.scene.shortcut("peek")
        if scene.perspective.views:
            self.console.say(*self.queries.hand())
        elif scene.curtain is not None and command == "hand":
            self.repeat()
        elif not (peek and peek.then):
            self._shortcut("view" if is_replay(scene) else "peek")
        else:
            who = peek.then()
            decider = who.choice(who.first) if command == "hand" else None
            self.take((peek, *((decider,) if decider else answers.exactly(who, name))))

    def _shortcut(self, key: str) -> None:
        if choice := self.scene.shortcut(key):
            self.take((choice,))
        else:
            self.console.say(self.words("lines-no-hint" if key == "hint" else "lines-not-now"))
