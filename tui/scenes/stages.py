"""The scene for each stage of a session."""

from dataclasses import replace
from typing import Any, assert_never

from tui.match.match import Match
from tui.scenes import menus, pacing
from tui.scenes.actions import Command, Peek, Show
from tui.scenes.journal import Entry, Journal
from tui.scenes.menus import button, shortcut
from tui.scenes.perspective import AnyPerspective, perspective_of
from tui.scenes.presenter import Presenter
from tui.scenes.prompts import Choice, Prompt
from tui.scenes.scene import Scene, Telling
from tui.session import visits
from tui.session.curtain import Curtain
from tui.session.session import Session
from tui.storage.settings import Pace, Settings
from tui.text.catalogue import Words


def bare_scene(
    match: Match, state: Any, told: int, curtain: Curtain, presenter: Presenter, words: Words, settings: Settings
) -> Scene:
    """The table after `told` events, with no question yet."""
    perspective = perspective_of(match, state, told, curtain, words, settings.memory_aid)
    game = words(f"common-game-{match.game.NAME}")
    return Scene(
        perspective=perspective,
        title=f"{game} {words.own('·')} {_status(match, presenter, perspective, told)}",
        badge=_badge(perspective),
        journal=Journal(match, presenter, perspective, told),
        landmarks=presenter.landmarks(perspective),
    )


def curtained(scene: Scene, seat: int, reason: str = "look-away") -> Scene:
    words = scene.perspective.words
    message = words("table-pass-to", name=scene.perspective.name(seat))
    return replace(
        scene, curtain=seat, message=message, aside=words(f"table-{reason}", name=scene.perspective.name(seat))
    )


def telling(scene: Scene, session: Session, presenter: Presenter, entry: Entry, pace: Pace) -> Scene:
    """An event being told. The journal stops short of it, so that it is not said twice."""
    match, now, words = session.match, scene.perspective, scene.perspective.words
    before = perspective_of(match, session.narration.before, entry.index, session.curtain, words, now.memory_aid)
    onward = (Command.NEXT, "next") if pace == "step" else (Command.SKIP, "skip")
    back = shortcut(words, "back", Command.SKIP, "skip")
    keys = [shortcut(words, "confirm", *onward), back, *_hide(session, words)]
    return replace(
        scene,
        journal=Journal(match, presenter, now, entry.index),
        landmarks=(),
        message=entry.told.text,
        lit=entry.told.lit,
        telling=Telling(entry.event, before, pacing.seconds(entry.told, pace)),
        shortcuts=[*keys, *_hurry(session, words), *menus.pages(now), *_undo(session, words)],
    )


def at_rest(scene: Scene, session: Session, presenter: Presenter) -> Scene:
    """The scene with what its stage asks or says, in a game that goes on and has no event left to tell."""
    perspective, seat = scene.perspective, session.seat
    words, name = perspective.words, perspective.name(seat)
    scene = _with_shortcuts(scene, session, presenter)
    match session.stage:
        case "curtain":
            fresh, title = (
                visits.last_look(session.match, seat),
                words("table-since" if _has_looked(session) else "table-so-far", name=name),
            )
            return replace(curtained(scene, seat, _curtain_reason(session)), fresh=fresh, log_title=title)
        case "deciding":
            return replace(scene, prompt=_decision(perspective, session, presenter), decision=session.decision)
        case "looking":
            done = button(words, "done", "table-done", Command.DONE)
            planning = None if session.optional else presenter.planning(perspective)
            return replace(scene, prompt=planning or Prompt(words("table-looking", name=name), [done]))
        case "thinking":
            return replace(scene, message=words("table-thinking", name=perspective.label(seat)), awaits_bot=True)
        case "telling" | "over":
            raise ValueError(session.stage)
        case _:
            assert_never(session.stage)


def _status(match: Match, presenter: Presenter, perspective: AnyPerspective, told: int) -> str:
    """Where the game stands, and the match before it."""
    notes, words = match.record.notes, perspective.words
    has_stopped = notes.stopped and told == len(match.events)
    status = words("table-status-stopped") if has_stopped else presenter.status(perspective)
    if notes.series is None:
        return status
    return words("table-status-series", status=status, wins="-".join(f"{round(won, 1):g}" for won in notes.series.wins))


def _badge(perspective: AnyPerspective) -> str:
    if perspective.viewer is None:
        return perspective.words("table-all-shown" if perspective.views else "table-public")
    name = perspective.name(perspective.viewer)
    return perspective.words("table-private", name=name) if perspective.shared else name


def _has_looked(session: Session) -> bool:
    return session.match.record.notes.looked[session.seat] >= 0


def _curtain_reason(session: Session) -> str:
    match, seat = session.match, session.seat
    if seat in match.record.notes.awaited:
        return "last-curtain" if len(match.humans) == 1 else "newcomer"
    if session.optional:
        return "prize-first" if visits.prize_winner(match, 0) == seat else "look-away"
    if match.game.is_private(match.state) or not visits.has_news(match, seat):
        return "look-away"
    return "news-first" if _has_looked(session) else "cards-first"


def _decision(perspective: AnyPerspective, session: Session, presenter: Presenter) -> Prompt:
    """A public decision that leads to private ones can be taken with them, in one visit."""
    prompt, match = presenter.prompt(perspective), session.match
    if perspective.viewer is None and match.game.can_plan(match.state):
        privately = button(perspective.words, "in-private", "table-in-private", Peek(session.seat))
        return replace(prompt, choices=[*prompt.choices, privately])
    return prompt


def _with_shortcuts(scene: Scene, session: Session, presenter: Presenter) -> Scene:
    perspective, words, humans = scene.perspective, scene.perspective.words, session.match.humans
    lift = [shortcut(words, "lift", Command.LIFT)] if session.stage == "curtain" else []
    leaves = session.optional or session.stage == "looking"
    back = shortcut(words, "back", Command.DONE) if leaves else shortcut(words, "back", Show.MENU, "menu")
    peek = [menus.peek(perspective, humans, session.seat)] if humans and perspective.viewer is None else []
    others = [
        *peek,
        *_hint(session, words),
        *menus.overview(perspective, presenter),
        *_undo(session, words),
        *menus.pages(perspective),
    ]
    menu = menus.pause(words, [*others, *menus.seating()])
    return replace(scene, shortcuts=[*lift, back, *_hurry(session, words), *_hide(session, words), *others], menu=menu)


def _hide(session: Session, words: Words) -> list[Choice]:
    return [shortcut(words, "hide", Command.HIDE)] if session.curtain.can_hide else []


def _hint(session: Session, words: Words) -> list[Choice]:
    """A hint draws on the player's secrets, so it is only given on their own screen."""
    allowed = session.curtain.sole is not None or session.match.record.notes.hints_allowed
    if not allowed or session.stage != "deciding":
        return []
    why_not = "" if session.curtain.viewer == session.seat else words("table-hint-in-private")
    return [replace(shortcut(words, "hint", Command.HINT), why_not=why_not)]


def _hurry(session: Session, words: Words) -> list[Choice]:
    return [] if session.match.humans or session.hurried else [shortcut(words, "end", Command.HURRY, "hurry")]


def _undo(session: Session, words: Words) -> list[Choice]:
    return [menus.undo(words, session.match)] if session.match.humans else []
