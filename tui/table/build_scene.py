"""The scene for each stage of a game, with the table's own shortcuts and questions."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Final, assert_never

from tui.match import seats
from tui.match.match import Match
from tui.match.settings import Pace, Settings
from tui.match.undo import undo_bar, undo_point
from tui.table.curtain import Curtain, has_news, last_look, prize_winner
from tui.table.journal import Entry, Journal
from tui.table.presenter import AnyPerspective, EventText, Presenter, Weight, perspective_of
from tui.table.prompts import Choice, Command, Peek, Prompt, Request, Resign, Show, TakeBack
from tui.table.scene import Scene, Telling
from tui.table.viewer import SharedViewer, Viewer
from tui.text.catalogue import Words

_SECONDS: Final[dict[Weight, float]] = {"brief": 0.25, "heading": 0.3, "plain": 0.65, "grand": 1.6}
_FAST: Final = 0.4


def seconds(told: EventText, pace: Pace) -> float | None:
    """How long an event stays on screen; `None` when it waits for a key."""
    if pace == "step":
        return None
    return _SECONDS[told.weight] * (_FAST if pace == "fast" else 1)


def shortcut(words: Words, key: str, action: object, wording: str = "") -> Choice:
    """A key and what it does. Its label is `keys-<key>`, unless it has another wording here."""
    return Choice(key, words(f"keys-{wording or key}"), action=action)


def button(words: Words, key: str, message: str, action: object) -> Choice:
    """A choice whose label is a message, and whose detail is that message's `-detail`."""
    return Choice(key, words(message), words(f"{message}-detail"), action=action)


def pages(perspective: AnyPerspective) -> list[Choice]:
    """The journal, the memory aid and the cards in play."""
    words = perspective.words
    memory = shortcut(words, "memory", Show.MEMORY)
    if not perspective.memory_aid:
        memory = replace(memory, why_not=words("table-memory-off"))
    return [shortcut(words, "journal", Show.JOURNAL), memory, shortcut(words, "cards", Show.CARDS)]


def overview(perspective: AnyPerspective, presenter: Presenter) -> list[Choice]:
    return [shortcut(perspective.words, "overview", Show.OVERVIEW)] if presenter.has_overview(perspective) else []


def peek_shortcut(
    perspective: AnyPerspective, people: Iterable[int], first: int, remote: Container[int] = ()
) -> Choice:
    return Choice("peek", perspective.words("keys-peek"), then=partial(_who_peeks, perspective, people, first, remote))


def undo(words: Words, match: Match) -> Choice:
    why_not = "" if undo_point(match) else words(f"table-no-undo-{undo_bar(match)}")
    return replace(shortcut(words, "undo", Command.UNDO), why_not=why_not)


def seating() -> list[Choice]:
    """For the pause menu of a real game: changing seats, and giving up."""
    return [Choice("seats", "", action=Request.SEATS), Choice("give-up", "", action=Command.GIVE_UP)]


def pause(words: Words, shortcuts: Iterable[Choice], own: Sequence[Choice], has_phones: bool = False) -> list[Choice]:
    """The pause menu: `own` entries, the ways out, and the shortcuts for those who play by mouse or forget them.

    An entry keeps its number all through a game, so one that the scene does not offer is greyed.
    """
    offered = {each.key: each for each in shortcuts}

    def key(name: str) -> Choice:
        return offered.get(name) or Choice(name, "", why_not=words("table-not-now"))

    entries = [
        Choice("resume", "", action=Command.RESUME),
        *map(key, ("undo", "journal", "memory", "cards")),
        *own,
        Choice("settings", "", action=Request.SETTINGS),
        Choice("leave", "", action=Request.LEAVE),
        *map(key, ("peek", "hint")),
        *[Choice("phones", "", action=Request.PHONES)] * has_phones,
        *map(key, {"overview"} & offered.keys()),
    ]
    return [
        replace(
            each, key=f"menu:{each.key}", label=words(f"table-menu-{each.key}"), detail=words(f"keys-{each.key}-help")
        )
        for each in entries
    ]


def announcement(words: Words, text: str) -> Prompt:
    """Something that the table must acknowledge before play goes on."""
    noted = Choice("menu:noted", words("table-menu-resume"), text, action=Command.RESUME)
    return Prompt(words("table-announcement"), [noted])


def agreement(perspective: AnyPerspective, seat: int, decision: int) -> Prompt:
    """Asked before a take-back. It never names the move, which may be a secret."""
    words, name = perspective.words, perspective.name(seat)
    key = "table-undo" if perspective.shared else "table-undo-alone"
    choices = [
        Choice("undo:yes", words(f"{key}-yes"), words("table-undo-detail", name=name), action=TakeBack(decision)),
        Choice("undo:no", words("table-undo-no"), action=Command.RESUME),
    ]
    return Prompt(words(key, name=name), choices)


def giving_up(perspective: AnyPerspective, humans: Sequence[int]) -> Prompt:
    words = perspective.words

    def ending(key: str, message: str, action: object, name: str = "") -> Choice:
        detail = words(f"{message}-detail", name=name)
        answers = [
            Choice("sure:no", words("table-undo-no"), detail, action=Command.RESUME),
            Choice("sure:yes", words(f"{message}-yes", name=name), detail, action=action),
        ]
        sure = Prompt(words(f"{message}-ask", name=name), answers)
        return Choice(key, words(message, name=name), detail, then=lambda: sure)

    choices = [ending(f"resign:{seat}", "seats-resign", Resign(seat), perspective.name(seat)) for seat in humans]
    return Prompt(words("seats-give-up"), [*choices, ending("stop", "seats-stop", Command.STOP)])


def last_player(perspective: AnyPerspective, seat: int) -> Prompt:
    """Asked once all the others have resigned."""
    words, name = perspective.words, perspective.name(seat)
    choices = [
        Choice("last:end", words("seats-last-end"), words("seats-last-end-detail", name=name), action=Command.STOP),
        Choice("last:on", words("seats-last-on"), words("seats-last-on-detail", name=name), action=Command.RESUME),
    ]
    return Prompt(words("seats-last", name=name), choices)


def _who_peeks(perspective: AnyPerspective, people: Iterable[int], first: int, remote: Container[int]) -> Prompt:
    words, name = perspective.words, perspective.name
    choices = [
        Choice(f"peek:{seat}", name(seat), words("table-peek-detail", name=name(seat)), action=Peek(seat))
        for seat in people
    ]
    return _without_phones(perspective, Prompt(words("table-who-peeks"), choices, f"peek:{first}"), remote)


def _without_phones(perspective: AnyPerspective, prompt: Prompt, remote: Container[int]) -> Prompt:
    """No choice leads behind the curtain for a seat whose secrets are on a phone."""
    choices = [
        replace(each, why_not=perspective.words("seats-phone", name=perspective.name(each.action.seat)))
        if isinstance(each.action, Peek) and each.action.seat in remote
        else each
        for each in prompt.choices
    ]
    return replace(prompt, choices=choices)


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
        journal=Journal.of(match, presenter, perspective),
        landmarks=presenter.landmarks(perspective),
    )


def curtained(scene: Scene, seat: int, reason: str = "look-away") -> Scene:
    words = scene.perspective.words
    message = words("table-pass-to", name=scene.perspective.name(seat))
    return replace(
        scene, curtain=seat, message=message, aside=words(f"table-{reason}", name=scene.perspective.name(seat))
    )


def telling(scene: Scene, viewer: Viewer, entry: Entry, pace: Pace) -> Scene:
    """An event being told. The journal stops short of it, so that it is not said twice."""
    match, now, words = viewer.match, scene.perspective, scene.perspective.words
    before = perspective_of(match, viewer.narration.before, entry.index, viewer.curtain, words, now.memory_aid)
    onward = (Command.NEXT, "next") if pace == "step" else (Command.SKIP, "skip")
    back = shortcut(words, "back", Command.SKIP, "skip")
    keys = [shortcut(words, "confirm", *onward), back, *_hide(viewer, words)]
    return replace(
        scene,
        journal=replace(scene.journal, length=entry.index),
        landmarks=(),
        message=entry.told.text,
        lit=entry.told.lit,
        telling=Telling(entry.event, before, seconds(entry.told, pace)),
        shortcuts=[*keys, *_hurry(viewer, words), *pages(now), *_undo(viewer, words)],
    )


def at_rest(scene: Scene, viewer: Viewer, presenter: Presenter) -> Scene:
    """The scene with what its stage asks or says, in a game that goes on and has no event left to tell."""
    perspective, seat = scene.perspective, viewer.seat
    words, name = perspective.words, perspective.name(seat)
    reader = perspective.viewer if viewer.stage == "waiting" else seat
    scene = _with_shortcuts(replace(scene, reader=reader), viewer, presenter)
    match viewer.stage:
        case "curtain":
            fresh, title = (
                last_look(viewer.match, seat),
                words("table-since" if _has_looked(viewer) else "table-so-far", name=name),
            )
            return replace(curtained(scene, seat, _curtain_reason(viewer)), fresh=fresh, log_title=title)
        case "deciding":
            return replace(scene, prompt=_decision(perspective, viewer, presenter), decision=viewer.table.decision)
        case "looking":
            done = button(words, "done", "table-done", Command.DONE)
            planning = None if viewer.optional else presenter.planning(perspective)
            return replace(scene, prompt=planning or Prompt(words("table-looking", name=name), [done]))
        case "waiting":
            is_bot = bool(perspective.players[seat].bot)
            message = words("table-thinking" if is_bot else "table-waiting", name=perspective.label(seat))
            return replace(scene, message=message, awaits_bot=is_bot, awaits_device=not is_bot)
        case "telling" | "over":
            raise ValueError(viewer.stage)
        case _:
            assert_never(viewer.stage)


def _status(match: Match, presenter: Presenter, perspective: AnyPerspective, told: int) -> str:
    """Where the game stands, and the match before it."""
    notes, words = match.record.notes, perspective.words
    has_stopped = notes.stopped and told == len(match.events)
    status = words("table-status-stopped") if has_stopped else presenter.status(perspective)
    if notes.series is None:
        return status
    wins = seats.score(match, notes.series) if told == len(match.events) else notes.series.wins
    return words("table-status-series", status=status, wins="-".join(f"{round(won, 1):g}" for won in wins))


def _badge(perspective: AnyPerspective) -> str:
    if perspective.viewer is None:
        return perspective.words("table-all-shown" if perspective.views else "table-public")
    name = perspective.name(perspective.viewer)
    return perspective.words("table-private", name=name) if perspective.shared else name


def _has_looked(viewer: Viewer) -> bool:
    return viewer.match.record.notes.looked[viewer.seat] >= 0


def _curtain_reason(viewer: Viewer) -> str:
    match, seat = viewer.match, viewer.seat
    if seat in match.record.notes.awaited:
        return "last-curtain" if len(match.humans) == 1 else "newcomer"
    if viewer.optional:
        return "prize-first" if prize_winner(match, [seat], 0) == seat else "look-away"
    if match.game.is_private(match.state) or not has_news(match, seat):
        return "look-away"
    return "news-first" if _has_looked(viewer) else "cards-first"


def _decision(perspective: AnyPerspective, viewer: Viewer, presenter: Presenter) -> Prompt:
    """A public decision that leads to private ones can be taken with them, in one visit."""
    prompt, match = presenter.prompt(perspective), viewer.match
    if perspective.viewer is None and viewer.seat not in viewer.table.remote and match.game.can_plan(match.state):
        privately = button(perspective.words, "in-private", "table-in-private", Peek(viewer.seat))
        return replace(prompt, choices=[*prompt.choices, privately])
    return _without_phones(perspective, prompt, viewer.table.remote)


def _with_shortcuts(scene: Scene, viewer: Viewer, presenter: Presenter) -> Scene:
    """A seat's own device acts for that seat alone, so the rest is the terminal's."""
    perspective, words = scene.perspective, scene.perspective.words
    own = [*_hint(viewer, words), *overview(perspective, presenter)]
    if not isinstance(viewer, SharedViewer):
        return replace(scene, shortcuts=[*own, *pages(perspective)])
    lift = [shortcut(words, "lift", Command.LIFT)] if viewer.stage == "curtain" else []
    leaves = viewer.optional or viewer.stage == "looking"
    back = shortcut(words, "back", Command.DONE) if leaves else shortcut(words, "back", Show.MENU, "menu")
    people = viewer.match.humans if perspective.viewer is None else []
    peek = [peek_shortcut(perspective, people, viewer.seat, viewer.table.remote)] if people else []
    others = [*peek, *own, *_undo(viewer, words), *pages(perspective)]
    menu = pause(words, others, seating(), has_phones=viewer.table.takes_phones)
    return replace(scene, shortcuts=[*lift, back, *_hurry(viewer, words), *_hide(viewer, words), *others], menu=menu)


def _hide(viewer: Viewer, words: Words) -> list[Choice]:
    return [shortcut(words, "hide", Command.HIDE)] if viewer.curtain.can_hide else []


def _hint(viewer: Viewer, words: Words) -> list[Choice]:
    """A hint draws on the player's secrets, so it is only given on their own screen."""
    allowed = len(viewer.match.humans) == 1 or viewer.match.record.notes.hints_allowed
    if not allowed or viewer.stage != "deciding":
        return []
    why_not = "" if viewer.curtain.viewer == viewer.seat else words("table-hint-in-private")
    if why_not and viewer.seat in viewer.table.remote:
        why_not = words("seats-phone", name=viewer.match.record.players[viewer.seat].name)
    return [replace(shortcut(words, "hint", Command.HINT), why_not=why_not)]


def _hurry(viewer: Viewer, words: Words) -> list[Choice]:
    return [] if viewer.match.humans or viewer.table.hurried else [shortcut(words, "end", Command.HURRY, "hurry")]


def _undo(viewer: Viewer, words: Words) -> list[Choice]:
    return [undo(words, viewer.match)] if viewer.match.humans and viewer.device is None else []
