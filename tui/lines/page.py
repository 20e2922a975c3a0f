"""What every prompt of the line mode does: list its choices, take an answer, and obey the commands."""

from collections.abc import Iterator, Sequence

from tui.lines import answers
from tui.lines.answers import EVERYWHERE, Path, Typed, find_command, help_lines, number_in
from tui.lines.console import Console
from tui.menus.context import Context, Help, Quit
from tui.menus.help import Manual
from tui.table.prompts import Choice, Prompt
from tui.table.reference import BULLET, Section
from tui.text.catalogue import Words
from tui.text.sanitize import sentences_of


def section_text(section: Section) -> str:
    return "\n".join(paragraph.removeprefix(BULLET) for paragraph in section.paragraphs)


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

    def numbered(self, prompt: Prompt) -> dict[int, Choice]:
        return answers.numbered(prompt)

    def label(self, choice: Choice) -> str:
        """A choice as it is listed."""
        return choice.label

    def ask(self, prompt: Prompt) -> None:
        self.console.unfinished = ""
        offered = {number: choice for number, choice in self.numbered(prompt).items() if not choice.why_not}
        self.console.say(prompt.question, *(f"{number}. {self.label(choice)}" for number, choice in offered.items()))
        if winning := [str(number) for number, choice in offered.items() if choice.wins]:
            self.console.say(self.words("lines-wins", count=len(winning), numbers=self.words.join(winning)))
        self.console.explain(self.words("lines-how"))

    def answer(self, prompt: Prompt, line: str) -> None:
        """A label comes before a command of the same name, unless it would play a move."""
        exact, typed = self._exactly(prompt, line), find_command(line)
        if typed and typed.command not in self.commands:
            exact = exact or answers.loosely(prompt, line)
        if typed and (not exact or "?" in line or (exact[0].move is not None and not typed.argument)):
            self.command(prompt, typed)
        elif path := exact or answers.loosely(prompt, line):
            self.take(path)
        else:
            self.refuse()

    def refuse(self) -> None:
        self.console.say(self.words("lines-not-an-answer"))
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
                rules = self.rules()
                for section in Manual(self.words, rules.game, rules.setup).search(query):
                    self.console.say(section.title, section_text(section))
            case ("help", _):
                self.console.say(self.words("lines-answering"), *help_lines(self.words, self.commands))
            case ("quit", _):
                self.context.go(Quit())
            case _:
                self.console.say(self.words("lines-no-table"))

    def _exactly(self, prompt: Prompt, line: str) -> Path:
        if (number := number_in(line)) is None:
            return answers.exactly(prompt, line)
        return (choice,) if (choice := self.numbered(prompt).get(number)) else ()

    def _preview(self, prompt: Prompt, wanted: str) -> None:
        words = self.words
        if not wanted:
            self.console.say(*([*filter(None, self._previews(prompt))] or [words("lines-no-preview")]))
        elif path := self._exactly(prompt, wanted) or answers.loosely(prompt, wanted):
            self.console.say(path[-1].why_not or path[-1].detail or words("lines-no-preview"))
        else:
            self.refuse()

    def _previews(self, prompt: Prompt) -> Iterator[str]:
        """What holds for every choice, then what sets each apart."""
        words, details = self.words, [sentences_of(each.detail) for each in prompt.choices if not each.why_not]
        shared = [text for text in details[0] if all(text in each for each in details)] if len(details) > 1 else []
        yield " ".join(shared)
        for choice in prompt.choices:
            own = " ".join(text for text in sentences_of(choice.detail) if text not in shared)
            if choice.why_not:
                yield words("lines-greyed", label=choice.label, why=choice.why_not)
            elif own:
                is_named = own.startswith(choice.label.partition(" (")[0])
                yield own if is_named else words("rules-item", name=choice.label, text=own)
