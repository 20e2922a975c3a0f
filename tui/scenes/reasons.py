"""Why one move is better than another, in words. A hint and a review give the same reasons."""

from collections.abc import Sequence
from typing import Any

from tui.match.game import AnyGame
from tui.review.grading import Comparison, Difference
from tui.scenes.perspective import AnyPerspective
from tui.scenes.prompts import Choice, Prompt, route
from tui.text.catalogue import Words


def way_to(prompt: Prompt, game: AnyGame, state: Any, move: str) -> Sequence[Choice]:
    """The choices that make a legal move."""
    return route(prompt, lambda choice: choice.move is not None and str(game.resolve(state, choice.move)) == move)


def move_label(words: Words, way: Sequence[Choice]) -> str:
    """A move as the labels of its choices, without any cards chosen ahead."""
    return (", " if words.spoken else " > ").join(choice.label for choice in way)


def consequences(perspective: AnyPerspective, game: str, progress: int, comparison: Comparison, most: int = 2) -> str:
    """What the better move leads to, as the trials found it."""
    return " ".join(_difference(perspective, game, progress, each) for each in comparison.differences[:most])


def chances(words: Words, comparison: Comparison, label: str) -> str:
    """`label` is the better move's."""
    better, worse = (round(100 * chance) for chance in comparison.chances)
    return words("review-chances", move=label, better=better, worse=worse)


def _difference(perspective: AnyPerspective, game: str, progress: int, difference: Difference) -> str:
    figure, _, seat = difference.figure.partition(":")
    return perspective.words(
        f"review-{game}-{figure}",
        name=perspective.name(int(seat)) if seat else "",
        gap=_rounded(abs(difference.better - difference.worse)),
        better=round(100 * difference.better),
        worse=round(100 * difference.worse),
        next=progress + 1,
    )


def _rounded(amount: float) -> float:
    return round(amount) if amount >= 1.5 or abs(amount - 1) < 0.15 else round(amount, 1)
