"""Hints: the move that a review would call best, what it is for, and what the next best would do instead."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Final

from msgspec.structs import replace as replace_fields

from tui.analysis.grading import Comparison
from tui.analysis.review import decision_at
from tui.match.game import AnyGame
from tui.match.match import Match
from tui.match.record import Hint
from tui.table.commentary import Commentary, Commentator
from tui.table.controller import Reply
from tui.table.presenter import Presenter
from tui.table.prompts import Choice, Prompt, route
from tui.table.scene import Scene
from tui.text.catalogue import Words

_ROOM: Final = 200
"""Characters: a hint shares the screen with the question."""


def way_to(prompt: Prompt, game: AnyGame, state: Any, move: str) -> Sequence[Choice]:
    """The choices that make a legal move."""
    return route(prompt, lambda choice: choice.move is not None and str(game.resolve(state, choice.move)) == move)


def move_label(words: Words, way: Sequence[Choice]) -> str:
    """A move as the labels of its choices, without any cards chosen ahead."""
    return (", " if words.spoken else " > ").join(choice.label for choice in way)


def take_hint(match: Match, judge: Commentator, scene: Scene, presenter: Presenter) -> tuple[Any, Reply]:
    """The move, and the reply that points at it. The table is told, once for each decision."""
    game, state, perspective, moment = match.game, match.state, scene.perspective, len(match.record.moves)
    assert perspective.viewer is not None
    if (taken := Hint(moment, perspective.viewer)) not in match.record.notes.hints:
        match.record.notes.hints.append(taken)
        match.on_change()
    advice = decision_at(match, judge, state, moment, seed=0).advice()
    prompt = presenter.prompt(replace(perspective, shared=False))  # So that it asks for no cards ahead.
    best = way_to(prompt, game, state, advice.better)
    tip = hint_text(Commentary(game, judge, perspective), advice)
    return best[-1].move, Reply(tip=tip, path=[choice.key for choice in best])


def hint_text(commentary: Commentary, advice: Comparison) -> str:
    kind = "only" if advice.better == advice.worse else "clear" if advice.measure else "close"
    moves = {"better": commentary.name(advice.better), "worse": commentary.name(advice.worse)}
    ours, theirs = advice.consequences or ((), ())
    if ours and theirs and theirs[0].fact == ours[0].fact and not (theirs[0].is_amount or theirs[0].figures[0]):
        advice = replace_fields(advice, consequences=(ours, theirs[1:]))  # It would only deny the first reason.
    for is_brief, room in ((False, _ROOM // 2), (False, 0), (True, 0)):
        why, instead = replace(commentary, is_brief=is_brief).follows(advice, room)
        why, instead = why or commentary.purpose(advice.better), instead or commentary.purpose(advice.worse)
        key = "same" if why == instead and kind != "only" else kind
        text = commentary.perspective.words(f"review-hint-{key}", why=why, instead=instead, **moves)
        if len(text) <= _ROOM:
            break
    return text
