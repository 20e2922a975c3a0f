"""A hint: the move that the review would call best, from the deciding seat's view alone, with its reason."""

from dataclasses import replace
from typing import Any

from tui.controllers.controller import Reply
from tui.match.game import Judge
from tui.match.match import Match
from tui.match.record import Hint
from tui.review.analysis import decision_at
from tui.scenes.presenter import Presenter
from tui.scenes.reasons import chances, consequences, move_label, way_to
from tui.scenes.scene import Scene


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
