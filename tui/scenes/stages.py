"""The scene for each stage of a session."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tui.scenes import journal
from tui.scenes.perspective import AnyPerspective, perspective_of
from tui.scenes.presenter import Presenter
from tui.scenes.prompts import Choice, Prompt
from tui.scenes.scene import Scene
from tui.session.session import Session
from tui.storage.settings import Settings
from tui.text.catalogue import Words


def title(words: Words, game: str, status: str) -> str:
    return f"{words(f'common-game-{game}')} {words.own('·')} {status}"


def badge(perspective: AnyPerspective) -> str:
    """Who may look at the screen."""
    if perspective.viewer is not None:
        return perspective.words("table-private", name=perspective.name(perspective.viewer))
    return perspective.words("table-all-shown" if perspective.views else "table-public")


def bare_scene(session: Session, presenter: Presenter, words: Words, settings: Settings, seats: list[int]) -> Scene:
    """The table with the secrets of `seats`, and no question yet."""
    match, frame = session.match, session.frame
    state, told = (frame.state, frame.index) if frame else (match.state, len(match.events))
    perspective = perspective_of(match, state, told + bool(frame), seats, words, settings.memory_aid)
    return Scene(
        perspective=perspective,
        title=title(words, match.game.NAME, presenter.status(perspective)),
        badge=badge(perspective),
        board=presenter.draw,
        journal=partial(journal.backwards, match, presenter, perspective, told),
        landmarks=() if frame else presenter.landmarks(perspective),
    )


def staged(scene: Scene, session: Session, presenter: Presenter, act: Callable[[str], object]) -> Scene:
    """The scene with what its stage asks or says. The choices that are no move hand a command to `act`."""
    perspective, seat = scene.perspective, session.seat
    words, name = perspective.words, perspective.name(seat)

    def button(command: str, key: str, **details: str) -> Choice:
        return Choice(command, words(key, **details), words(f"{key}-detail", **details), run=partial(act, command))

    match session.stage:
        case "curtain":
            match = session.match
            for_news = not (session.peeking or match.game.is_private(match.state)) and session.has_unread_news(seat)
            return replace(
                scene,
                curtain=seat,
                message=words("table-pass-to", name=name),
                aside=words("table-news-first" if for_news else "table-look-away"),
                fresh=session.last_look(seat),
                log_title=words("table-since", name=name),
            )
        case "offer":
            occasion = session.match.game.occasion(session.match.state)
            question = words(f"{session.match.game.NAME}-offer-{occasion}", name=name)
            choices = [button("in-private", "table-in-private"), button("as-prepared", "table-as-prepared")]
            return replace(scene, prompt=Prompt(question, choices))
        case "deciding":
            return replace(scene, prompt=presenter.prompt(perspective))
        case "reading":
            return replace(scene, prompt=Prompt(words("table-reading", name=name), [button("done", "table-done")]))
        case "thinking":
            return replace(scene, message=words("table-thinking", name=name))
    return scene
