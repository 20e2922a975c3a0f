"""Hints, and why one move is better than another in words. A review gives the same reasons."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tui.analysis.grading import Comparison, Difference
from tui.analysis.judge import Judge
from tui.analysis.review import decision_at
from tui.match.game import AnyGame
from tui.match.match import Match
from tui.match.record import Hint
from tui.table.controller import Reply
from tui.table.presenter import AnyPerspective, Presenter
from tui.table.prompts import Choice, Prompt, route
from tui.table.scene import Scene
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


def take_hint(match: Match, judge: Judge, scene: Scene, presenter: Presenter) -> tuple[Any, Reply]:
    """The move, and the reply that points at it. The table is told, once for each decision."""
    game, state, perspective, moment = match.game, match.state, scene.perspective, len(match.record.moves)
    assert perspective.viewer is not None
    if (taken := Hint(moment, perspective.viewer)) not in match.record.notes.hints:
        match.record.notes.hints.append(taken)
        match.on_change()
    advice = decision_at(match, judge, state, moment, seed=0).advice()
    prompt = presenter.prompt(replace(perspective, shared=False))  # So that it asks for no cards ahead.
    best, other = (way_to(prompt, game, state, move) for move in (advice.better, advice.worse))
    labels = {"better": move_label(perspective.words, best), "worse": move_label(perspective.words, other)}
    if advice.is_clear:
        why = consequences(perspective, game.NAME, game.progress(state), advice, most=1)
        tip = (
            perspective.words("review-hint", **labels)
            + " "
            + (why or chances(perspective.words, advice, labels["better"]))
        )
    else:
        tip = perspective.words("review-hint-only" if best == other else "review-hint-close", **labels)
    return best[-1].move, Reply(tip=tip, path=[choice.key for choice in best])
