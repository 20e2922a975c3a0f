"""What a lesson and a coached game add to the table: the hint, the ways out and the way on."""

from dataclasses import replace
from typing import Any

from tui.controllers.controller import Reply
from tui.match.match import Match
from tui.scenes.actions import Command, Request
from tui.scenes.menus import button, shortcut
from tui.scenes.prompts import Choice, Prompt, route
from tui.scenes.scene import Scene
from tui.text.catalogue import Words
from tui.tutorial.lessons import Lesson, following


def guided(scene: Scene, lesson: Lesson, has_hint: bool = True) -> Scene:
    """The scene with the hint key, and the tutorial's ways out in its pause menu."""
    words = scene.perspective.words
    menu = [choice for choice in scene.menu if choice.key not in ("menu:seats", "menu:give-up", "menu:leave")]
    menu += [_again(words), _leave(words, "abandon" if lesson.kind == "game" else "leave")]
    at = int(scene.curtain is not None) if scene.prompt or scene.curtain is not None else len(scene.shortcuts)
    hint = [shortcut(words, "hint", Command.HINT)] * has_hint
    return replace(scene, menu=menu, shortcuts=[*scene.shortcuts[:at], *hint, *scene.shortcuts[at:]])


def ending(words: Words, lesson: Lesson, recap: str = "") -> Prompt:
    """The question at the end of a lesson."""
    question, choices = words(f"tutorial-finished-{lesson.kind}"), [_leave(words, "leave"), _again(words)]
    if after := following(lesson):
        question += " " + words("tutorial-up-next", title=words(after.key("title")))
        choices.insert(0, Choice("tutorial:next", words("tutorial-next"), recap, action=Request.NEXT_LESSON))
    return Prompt(question, choices)


def suggestion(scene: Scene, match: Match, move: Any, tip: str) -> Reply:
    """Point at a move, through however many questions lead to it. Confirming it is left to the learner."""
    game, state = match.game, match.state
    wanted = str(game.resolve(state, move))

    def is_wanted(choice: Choice) -> bool:
        return choice.move is not None and str(game.resolve(state, choice.move)) == wanted

    assert scene.prompt is not None
    return Reply(tip=tip, path=[choice.key for choice in route(scene.prompt, is_wanted)])


def _again(words: Words) -> Choice:
    return button(words, "tutorial:rematch", "tutorial-again", Request.REMATCH)


def _leave(words: Words, wording: str) -> Choice:
    return button(words, "tutorial:leave", f"tutorial-{wording}", Request.LEAVE)
