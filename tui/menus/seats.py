"""Changing who sits where in a game under way. It holds the save open, and shows no card."""

from collections.abc import Callable
from functools import partial

from tui.match import seats
from tui.match.players import LEVELS, NAME_LIMIT
from tui.match.saves import Save
from tui.menus.context import Context
from tui.menus.form import Entry, Form, Question, Row
from tui.table.presenter import letter


class SeatsForm(Form):
    def __init__(self, context: Context, save: Save, done: Callable[[], object]) -> None:
        """`done` takes the save over, after one change or none."""
        self._context, self._match, self._done = context, save.match, done

    def title(self) -> str:
        return self._context.words("seats-title")

    def intro(self) -> str:
        return self._context.words("seats-intro")

    def rows(self) -> list[Row]:
        words = self._context.words
        return [
            Row(
                player.name if words.spoken else f"{letter(seat)}  {player.name}",
                words("seats-bot-detail" if player.bot else "seats-person-detail"),
                words("table-bot", level=words(f"common-level-{player.bot}")) if player.bot else words("seats-person"),
                partial(self._ask_what, seat),
            )
            for seat, player in enumerate(self._match.record.players)
        ]

    def back(self) -> None:
        self._done()

    def _ask(self, question: str, answers: list[Row] | Entry) -> None:
        self._context.go(Question(self.title(), question, answers, partial(self._context.go, self)))

    def _ask_what(self, seat: int) -> None:
        words, player = self._context.words, self._match.record.players[seat]

        def naming(kind: str, change: Callable[..., object]) -> Row:
            run = partial(self._ask_name, seat, kind, change)
            return Row(words(f"seats-{kind}"), words(f"seats-{kind}-detail"), run=run)

        def to_bot(level: str) -> Row:
            details = {"name": player.name, "level": words(f"common-level-{level}")}
            change = partial(seats.hand_to_bot, self._match, seat, level)
            run = partial(self._confirm, words("seats-to-bot-ask", **details), change)
            return Row(words("seats-to-bot", **details), words(f"setup-kind-{level}-detail"), run=run)

        self.cursor = seat
        arriving = [naming("to-person", seats.give_to_person)] if player.bot else []
        bots = [to_bot(level) for level in LEVELS if level not in ("random", player.bot)]
        self._ask(words("seats-what", name=player.name), [*arriving, *bots, naming("rename", seats.rename)])

    def _ask_name(self, seat: int, kind: str, change: Callable[..., object]) -> None:
        words, record = self._context.words, self._match.record
        name = record.players[seat].name

        def submit(typed: str) -> None:
            new = seats.check_seat_name(record, seat, typed)
            self._confirm(words(f"seats-{kind}-ask", name=name, new=new), partial(change, self._match, seat, new))

        entry = Entry(name if kind == "rename" else "", words("seats-name-detail", limit=NAME_LIMIT), submit)
        self._ask(words(f"seats-{kind}-name", name=name), entry)

    def _confirm(self, question: str, change: Callable[[], object]) -> None:
        def agree() -> None:
            change()
            self._done()

        words = self._context.words
        refuse = Row(words("seats-no"), run=partial(self._context.go, self))
        self._ask(question, [refuse, Row(words("seats-yes"), words("seats-yes-detail"), run=agree)])
