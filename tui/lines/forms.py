"""Forms as numbered lines."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from tui.lines.answers import Path, Typed, is_spelt_out, number_in
from tui.lines.console import Console
from tui.lines.page import Page, section_text
from tui.match.players import players_of, split_entries
from tui.menus.context import Back, Context, Help
from tui.menus.form import Entry, Form, Row
from tui.menus.help import Manual
from tui.menus.setup import Picking, SetupForm
from tui.table.prompts import Choice, Prompt
from tui.text.problems import Problem


class RulesList(Form):
    def __init__(self, context: Context, wanted: Help) -> None:
        self._context = context
        self._manual = Manual(context.words, wanted.game, wanted.setup)

    def title(self) -> str:
        return self._manual.title()

    def intro(self) -> str:
        return self._context.words("lines-rules-intro")

    def rows(self) -> list[Row]:
        manual, rows = self._manual, list[Row]()
        for page in manual.pages():
            rows += [
                Row(page.title),
                *(Row(each.title, section_text(each), run=lambda: None) for each in page.sections),
            ]
        other = manual.neighbour(1)
        return [*rows, Row(manual.name(other), run=partial(setattr, manual, "game", other))]

    def back(self) -> None:
        self._context.go(Back())


class SetupList(Form):
    """It opens on the question of who plays."""

    def __init__(self, context: Context, form: SetupForm) -> None:
        self._context, self._form = context, form
        self._is_seated = False
        self._ask_who()

    def title(self) -> str:
        return self._form.title()

    def intro(self) -> str:
        return self._context.words("lines-who", title=self.title()) if self.entry else ""

    def rows(self) -> list[Row]:
        words, limits = self._context.words, self._form.seating.limits().word(self._context.words)
        seats = Row(words("lines-players"), limits, self._players(), self._ask_who)
        return [Row(words("setup-start"), run=self._form.start), seats, *self._form.rows()]

    def back(self) -> None:
        if self.entry and self._is_seated:
            self.entry = None
        else:
            self._form.back()

    def _players(self) -> str:
        words = self._context.words
        return ", ".join(
            words("lines-bot", name=seat.name, level=words(f"common-level-{seat.bot}")) if seat.bot else seat.name
            for seat in self._form.seating.seats
        )

    def _ask_who(self) -> None:
        self.entry = Entry(self._players(), self._context.words("cli-play-players"), self._seat)

    def _seat(self, typed: str) -> None:
        seating = self._form.seating
        if typed != self._players():
            entries = split_entries(typed)
            if len(entries) not in seating.counts:
                raise seating.limits()
            seating.fill(players_of(entries))
        self.entry, self._is_seated = None, True


_LONG: Final = 40
_BATCH: Final = 10
"""A list of more than `_LONG` rows is read this many at a time."""


class FormPage(Page):
    def __init__(self, context: Context, console: Console, form: Form, rules: Callable[[], Help] = Help) -> None:
        super().__init__(context, console)
        self.form, self._rules = form, rules
        self._title = ""
        self._said: list[str] | None = None
        """The introduction and the rows, as last said; `None` when they are all to be said."""
        self._values: Prompt | None = None
        """The values of the row being changed."""
        self._first = 0
        self._used: Row | None = None
        """The row just used, as it was."""
        console.say(form.notice)
        for _ in form.work():
            with console.signals.waiting():
                pass

    def step(self) -> None:
        try:
            if self.form.entry:
                self._enter(self.form.entry)
            else:
                self._choose(self._values or self._list())
        except Problem as problem:
            self._used = None
            self.console.say(problem.word(self.words))

    def take(self, path: Path) -> None:
        choice, self._values = path[-1], None
        if choice.then:
            self._values = choice.then()
            self.ask(self._values)
        else:
            assert callable(choice.action)
            choice.action()

    def back(self) -> None:
        if self._values:
            self._values = self._said = None
        else:
            self._said = None
            self.form.back()

    def repeat(self) -> None:
        if self._values:
            self.ask(self._values)
        else:
            self._said = None

    def rules(self) -> Help:
        return self._rules()

    def _choose(self, prompt: Prompt) -> None:
        """Several values may be picked in one line."""
        line = self.console.read() or self.form.default
        parts = line.replace(",", " ").split()
        if isinstance(self.form, Picking) and parts and all(map(number_in, parts)):
            for part in parts:
                self.answer(prompt, part)
        else:
            self.answer(prompt, line)

    def _list(self) -> Prompt:
        form, words, every = self.form, self.words, self.form.rows()
        size = _BATCH if len(every) > _LONG else _LONG
        lines, choices = [form.intro()], list[Choice]()
        rows = [every[index] for index in range(self._first, min(self._first + size, len(every)))]
        if len(every) > size:
            onward = self._first + size if self._first + size < len(every) else 0
            rows.append(Row(words("lines-more" if onward else "lines-from-the-top"), run=partial(self._turn, onward)))
        for row in rows or [Row(words("lines-go-back"), run=self.back)]:
            choices += [] if row.is_heading else [self._choice(row)]
            lines.append(row.label if row.is_heading else f"{len(choices)}. {self._label(row)}")
        if not self._said or form.title() != self._title:
            self.console.say(form.title(), *lines)
            self.console.explain(words("lines-how"))
        else:
            self.console.say(*self._outcome(rows, [line for line in lines if line not in self._said]))
        self._title, self._said, self._used = form.title(), lines, None
        return Prompt(form.title(), choices)

    def _outcome(self, rows: list[Row], changed: list[str]) -> list[str]:
        """The lines that have changed. A row that changes none, or whose detail has changed, is read out."""
        used = self._used
        row = next((row for row in rows if used and row.label == used.label and not row.is_heading), None)
        if used and row and row.run and (not changed or row.detail != used.detail):
            return [row.detail, *changed]
        return changed or [self._label(row) if row else ""]

    def _label(self, row: Row) -> str:
        shown = [] if row.run and row.choose else [value.label for value in row.shown]
        state = ", ".join(filter(None, [*shown, *row.note.split("  ")]))
        label = ", ".join(filter(None, map(str.strip, row.label.split("  "))))
        return f"{label}, {state}" if state else label

    def _choice(self, row: Row) -> Choice:
        choice = Choice(row.label, row.label, " ".join([row.detail, *(each.detail for each in row.shown)]).strip())
        if row.choose:
            return replace(choice, then=partial(self._values_of, row, row.choose))
        return replace(choice, action=partial(self._run, row))

    def _values_of(self, row: Row, choose: Callable[[str], object]) -> Prompt:
        def pick(value: str) -> None:
            choose(value)
            self._run(row)

        return Prompt(row.label, [Choice(v.id, v.label, v.detail, action=partial(pick, v.id)) for v in row.values])

    def _run(self, row: Row) -> None:
        self._used = row
        if row.run:
            row.run()

    def _turn(self, first: int) -> None:
        self._first, self._said = first, None

    def _enter(self, entry: Entry) -> None:
        if self._said != []:
            self._said = []
            self.console.say(self.form.intro(), self.words("lines-entry", text=entry.text) if entry.text else "")
        line = self.console.read()
        if command := next((each for each in self.commands if is_spelt_out(line, each) or line == "?"), None):
            if command in ("preview", "help"):
                self.console.say(entry.detail, self.words("lines-entry-help"))
            else:
                self.command(Prompt("", ()), Typed(command))
        else:
            entry.submit(line or entry.text)
