"""What every prompt of the line mode does: asking, taking an answer, and the commands that need no table."""

from collections.abc import Iterable, Sequence

from tui.forms.context import Context
from tui.forms.destinations import Help, Quit
from tui.lines import answers
from tui.lines.answers import Path, numbered
from tui.lines.commands import EVERYWHERE, Typed, find_command, help_lines
from tui.lines.console import Console
from tui.scenes.prompts import Choice, Prompt
from tui.text.catalogue import Words


class Page:
    """A subclass has `step`, `take` and `back`, and may know more commands."""

    commands: Sequence[str] = EVERYWHERE

    def __init__(self, context: Context, console: Console) -> None:
        self.context, self.console = context, console

    @property
    def words(self) -> Words:
        return self.context.words

    def step(self) -> None:
        """Say what is new, then do one thing: take a line, or let the game go on."""
        raise NotImplementedError

    def take(self, path: Path) -> None:
        raise NotImplementedError

    def back(self) -> None:
        raise NotImplementedError

    def repeat(self) -> None:
        """Have the next step ask its question again."""
        raise NotImplementedError

    def rules(self) -> Help:
        return Help()

    def hide(self) -> None:
        """Drop the curtain, if there is one."""

    def close(self) -> None:
        """The page is left for good."""

    def ask(self, prompt: Prompt) -> None:
        self.console.say(prompt.question, *self.listed(numbered(prompt)))
        self.console.explain(self.words("lines-how"))

    def listed(self, choices: Iterable[Choice], start: int = 1) -> list[str]:
        return [f"{number}. {choice.label}" for number, choice in enumerate(choices, start)]

    def answer(self, prompt: Prompt, line: str) -> None:
        """A label comes before a command of the same name, unless it would play a move."""
        exact, typed = answers.exactly(prompt, line), find_command(line)
        if typed and typed.command not in self.commands:
            exact = exact or answers.loosely(prompt, line)
        if typed and (not exact or "?" in line or (exact[0].move is not None and not typed.argument)):
            self.command(prompt, typed)
        elif path := exact or answers.loosely(prompt, line):
            self.take(path)
        else:
            self.refuse(prompt)

    def refuse(self, prompt: Prompt) -> None:
        self.console.say(self.words("lines-not-an-answer", count=len(numbered(prompt))))
        self.repeat()

    def command(self, prompt: Prompt, typed: Typed) -> None:
        match typed:
            case ("preview", wanted):
                self._preview(prompt, wanted)
            case ("back", _):
                self.back()
            case ("repeat", _):
                self.repeat()
            case ("rules", ""):
                self.context.go(self.rules())
            case ("rules" | "card", query) if query:
                from tui.lines.manual import findings

                self.console.say(*findings(self.words, self.rules(), query))
            case ("help", _):
                self.console.say(self.words("lines-answering"), *help_lines(self.words, self.commands))
            case ("quit", _):
                self.context.go(Quit())
            case _:
                self.console.say(self.words("lines-no-table"))

    def _preview(self, prompt: Prompt, wanted: str) -> None:
        words = self.words
        if not wanted:
            said = [self._explained(choice) for choice in prompt.choices if choice.detail or choice.why_not]
            self.console.say(*(said or [words("lines-no-preview")]))
        elif path := answers.exactly(prompt, wanted) or answers.loosely(prompt, wanted):
            self.console.say(path[-1].why_not or path[-1].detail or words("lines-no-preview"))
        else:
            self.refuse(prompt)

    def _explained(self, choice: Choice) -> str:
        if choice.why_not:
            return self.words("lines-greyed", label=choice.label, why=choice.why_not)
        if choice.detail.startswith(choice.label.partition(" (")[0]):
            return choice.detail
        return self.words("rules-item", name=choice.label, text=choice.detail)
