"""A move and what tends to follow it, in words. A review and a hint give the same reasons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, Protocol

from tui.analysis.consequences import Consequence, Consequences
from tui.analysis.grading import Comparison
from tui.analysis.judge import Fact, Judge
from tui.match.game import AnyGame
from tui.table.presenter import AnyPerspective

_FREQUENCIES: Final = (
    (0.995, "always"), (0.85, "nearly-always"), (0.55, "usually"),
    (0.3, "often"), (0.12, "sometimes"), (0.02, "seldom"),
)  # fmt: skip


class Commentator(Judge, Protocol):
    """A game's judge, with the words for what it finds. Each perspective is that of the seat that decides."""

    def move_name(self, perspective: AnyPerspective, move: Any, /) -> str:
        """A whole move, such as `Place the Heir on the left`."""

    def move_keys(self, perspective: AnyPerspective, move: Any, /) -> Sequence[str]:
        """The keys of the things on the table that show a move."""

    def purpose(self, perspective: AnyPerspective, move: Any, /) -> str:
        """What a move plainly does, as a clause addressed to its player."""

    def fact_arguments(
        self, perspective: AnyPerspective, move: Any, fact: Fact, is_addressed: bool, /
    ) -> Mapping[str, str | int]:
        """For the message `review-<game>-<kind>`, and its `-not`. A decider who is addressed has `your Heir`."""


@dataclass(frozen=True)
class Commentary:
    """On one decision."""

    game: AnyGame
    commentator: Commentator
    perspective: AnyPerspective
    is_addressed: bool = True
    is_brief: bool = False
    """It leaves out what a card does, and the other move's figure."""

    def name(self, move: str) -> str:
        return self.commentator.move_name(self.perspective, self.game.parse(move))

    def keys(self, move: str) -> Sequence[str]:
        return self.commentator.move_keys(self.perspective, self.game.parse(move))

    def follows(self, comparison: Comparison, room: int) -> tuple[str, str]:
        """What follows the better move and the worse, if anything. Two clauses must fit in so many characters."""
        better, worse = comparison.consequences or ((), ())
        first = self._clauses(comparison.better, better, worse, room)
        return first, self._clauses(comparison.worse, worse, better, room)

    def purpose(self, move: str) -> str:
        return self.commentator.purpose(self.perspective, self.game.parse(move))

    def _clauses(self, move: str, told: Consequences, opposite: Consequences, room: int) -> str:
        clauses = [self._clause(move, each, [each.fact] == [one.fact for one in opposite[:1]]) for each in told]
        if len(clauses) < 2 or sum(map(len, clauses)) > room:
            return "".join(clauses[:1])
        first, last = clauses[:: -1 if self._lateness(told[0]) > self._lateness(told[1]) else 1]
        return self.perspective.words("review-both", first=first, last=last)

    def _lateness(self, consequence: Consequence) -> int:
        return self.commentator.KINDS.index(str(consequence.fact[0]))

    def _clause(self, move: str, consequence: Consequence, is_repeated: bool) -> str:
        """A fact that both moves lead to gets figures, where an adverb would not tell them apart."""
        words, fact, value = self.perspective.words, consequence.fact, consequence.value
        key, (count, otherwise) = f"review-{self.game.NAME}-{fact[0]}", consequence.figures
        arguments = {
            **self.commentator.fact_arguments(self.perspective, self.game.parse(move), fact, self.is_addressed)
        }
        arguments |= {"use": ""} if self.is_brief else {}
        is_unsure = str(fact[0]).startswith(self.commentator.UNSURE)
        rough, often = int(not consequence.is_exact), _frequency(min(value, 0.9) if is_unsure else value)
        if not (count if consequence.is_amount else often):
            return words(f"{key}-not", almost=words("review-almost", rough=rough), **arguments)
        if consequence.is_amount:
            clause = words(key, about=words("review-about", rough=rough), count=count, **arguments)
        elif 0 < count < 10 and (count < otherwise or (otherwise and (is_repeated or otherwise > count / 2))):
            clause = words("review-odds", clause=words(key, often="", **arguments), count=count)
        else:
            return words(key, often=words("review-often", often=often), **arguments)
        is_alone = is_repeated or self.is_brief or otherwise in (0, count)
        return clause if is_alone else words("review-instead", clause=clause, count=otherwise)


def _frequency(share: float) -> str:
    """Nothing for what hardly ever happens."""
    return next((word for least, word in _FREQUENCIES if share >= least), "")
