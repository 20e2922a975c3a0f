"""The set-up as a plain form: the players are typed as one list, as for `--players`."""

from tui.forms.context import Context
from tui.forms.form import Entry, Form, Row
from tui.forms.setup import SetupForm
from tui.match.player_lists import players_of, split_entries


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
