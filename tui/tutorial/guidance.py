"""What a lesson and a coached game add to the table: the hint, the ways out and the way on."""

from dataclasses import replace
from typing import Any

from tui.controllers.controller import Reply
from tui.match.match import Match
from tui.scenes.actions import Command, Request
from tui.scenes.menus import button, shortcut
from tui.scenes.prompts import Choice, Prompt
from tui.scenes.reasons import way_to
from tui.scenes.scene import Scene
from tui.text.catalogue import Words
from tui.tutorial.lessons import Lesson, following


def guided(scene: Scene, lesson: Lesson) -> Scene:
    """The scene with the hint key, and the tutorial's ways out in its pause menu."""
    words = scene.perspective.words
    menu = [
        choice for choice in scene.menu if choice.key not in ("menu:seats", "menu:give-up", "menu:hint", "menu:leave")
    ]
    menu += [_again(words), _leave(words, lesson)]
    others = [choice for choice in scene.shortcuts if choice.action is not Command.HINT]
    at = int(scene.curtain is not None) if scene.prompt or scene.curtain is not None else len(others)
    return replace(scene, menu=menu, shortcuts=[*others[:at], shortcut(words, "hint", Command.HINT), *others[at:]])


def ending(words: Words, lesson: Lesson, recap: str = "") -> Prompt:
    """The question at the end of a lesson."""
    after = following(lesson)
    question = words(f"tutorial-finished-{'core' if lesson.section == 'core' and not after else lesson.kind}")
    if after:
        question += " " + words("tutorial-up-next", title=words(after.key("title")))
        onward = Choice("tutorial:next", words("tutorial-next"), recap, action=Request.NEXT_LESSON)
    else:
        onward = button(words, "tutorial:play", "tutorial-real-game", Request.NEXT_LESSON)
    return Prompt(question, [onward, _leave(words, lesson), _again(words)])


def suggestion(scene: Scene, match: Match, move: Any, tip: str) -> Reply:
    """Point at a move, through however many questions lead to it. Confirming it is left to the learner."""
    assert scene.prompt is not None
    wanted = str(match.game.resolve(match.state, move))
    return Reply(tip=tip, path=[choice.key for choice in way_to(scene.prompt, match.game, match.state, wanted)])


def _again(words: Words) -> Choice:
    return button(words, "tutorial:rematch", "tutorial-again", Request.REMATCH)


def _leave(words: Words, lesson: Lesson) -> Choice:
    return button(words, "tutorial:leave", "tutorial-leave" + "-game" * (lesson.kind == "game"), Request.LEAVE)
