"""The scene for each stage of a game, with the table's own shortcuts and questions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Final, assert_never

from tui.match import seats
from tui.match.match import Match
from tui.match.seats import resigned
from tui.match.settings import Pace, Settings
from tui.match.undo import undo_bar, undo_point
from tui.table.curtain import Curtain, has_news, last_look, prize_winner
from tui.table.journal import Entry, Journal
from tui.table.presenter import AnyPerspective, EventText, Presenter, Weight, perspective_of
from tui.table.prompts import Choice, Command, Peek, Prompt, Request, Resign, Show
from tui.table.scene import Scene, Telling
from tui.table.viewer import Session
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


def peek_shortcut(perspective: AnyPerspective, seats: Iterable[int], first: int) -> Choice:
    return Choice("peek", perspective.words("keys-peek"), then=partial(_who_peeks, perspective, seats, first))


def undo(words: Words, match: Match) -> Choice:
    why_not = "" if undo_point(match) else words(f"table-no-undo-{undo_bar(match)}")
    return replace(shortcut(words, "undo", Command.UNDO), why_not=why_not)


def seating() -> list[Choice]:
    """For the pause menu of a real game: changing seats, and giving up."""
    return [Choice("seats", "", action=Request.SEATS), Choice("give-up", "", action=Command.GIVE_UP)]


def pause(words: Words, shortcuts: Iterable[Choice]) -> list[Choice]:
    """The pause menu: some shortcuts, for those who play by mouse or have forgotten them, and the ways out."""
    entries = [
        Choice("resume", "", action=Command.RESUME),
        *shortcuts,
        Choice("settings", "", action=Request.SETTINGS),
        Choice("leave", "", action=Request.LEAVE),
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


def agreement(perspective: AnyPerspective, seat: int) -> Prompt:
    """Asked before a take-back. It never names the move, which may be a secret."""
    words, name = perspective.words, perspective.name(seat)
    key = "table-undo" if perspective.shared else "table-undo-alone"
    choices = [
        Choice("undo:yes", words(f"{key}-yes"), words("table-undo-detail", name=name), action=Command.TAKE_BACK),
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


def _who_peeks(perspective: AnyPerspective, seats: Iterable[int], first: int) -> Prompt:
    words, name = perspective.words, perspective.name
    choices = [
        Choice(f"peek:{seat}", name(seat), words("table-peek-detail", name=name(seat)), action=Peek(seat))
        for seat in seats
    ]
    return Prompt(words("table-who-peeks"), choices, f"peek:{first}")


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
        telling=Telling(entry.event, before, seconds(entry.told, pace)),
        shortcuts=[*keys, *_hurry(session, words), *pages(now), *_undo(session, words)],
    )


def at_rest(scene: Scene, session: Session, presenter: Presenter) -> Scene:
    """The scene with what its stage asks or says, in a game that goes on and has no event left to tell."""
    perspective, seat = scene.perspective, session.seat
    words, name = perspective.words, perspective.name(seat)
    scene = _with_shortcuts(scene, session, presenter)
    match session.stage:
        case "curtain":
            fresh, title = (
                last_look(session.match, seat),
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
        return "prize-first" if prize_winner(match, 0) == seat else "look-away"
    if match.game.is_private(match.state) or not has_news(match, seat):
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
    peek = [peek_shortcut(perspective, humans, session.seat)] if humans and perspective.viewer is None else []
    others = [
        *peek,
        *_hint(session, words),
        *overview(perspective, presenter),
        *_undo(session, words),
        *pages(perspective),
    ]
    menu = pause(words, [*others, *seating()])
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
    return [undo(words, session.match)] if session.match.humans else []


def after_the_game(scene: Scene, match: Match, tally: Mapping[str, int], other_game: str | None) -> Scene:
    """Each way on has a key of its own, and Enter alone takes none of them."""
    perspective, words, stopped = scene.perspective, scene.perspective.words, match.record.notes.stopped
    cards_shown = len(perspective.views) > 1
    again = "next" if seats.goes_on(match) else "rematch"
    keyed: dict[str, tuple[str, object]] = {"rematch": (again, Request.REMATCH), "review": ("review", Request.REVIEW)}
    keyed["view"] = "replay", Request.REPLAY
    if other_game and again == "rematch":
        keyed["other"] = f"other-{other_game}", Request.OTHER_GAME
    keyed["leave"] = "leave", Request.LEAVE
    choices = [_button(perspective, name, action) for name, action in keyed.values()]
    shortcuts = [shortcut(words, key, action, name) for key, (name, action) in keyed.items()]
    if cards_shown:
        choices.insert(1, _button(perspective, "results", Command.SHOW_RESULTS))
        shortcuts.insert(0, shortcut(words, "back", Command.SHOW_RESULTS))
    else:
        choices.insert(1, _button(perspective, "cards", Command.SHOW_CARDS))
    said = [_standing(perspective, match)] if stopped else _resignations(perspective, match)
    question = " ".join(
        [*said, _score(perspective, match, tally)] if match.record.notes.series or not stopped else said
    )
    prompt = Prompt(question, choices, "end:results" if cards_shown else None, deliberate=not cards_shown)
    scene = replace(scene, prompt=prompt, shortcuts=[*shortcuts, *pages(perspective)])
    results = not (cards_shown or stopped)
    return replace(
        scene, results=results, landmarks=[key for key in scene.landmarks if key.startswith("score:") == results]
    )


def _button(perspective: AnyPerspective, name: str, action: object) -> Choice:
    return button(perspective.words, f"end:{name}", f"table-end-{name}", action)


def _resignations(perspective: AnyPerspective, match: Match) -> list[str]:
    names = [change.before.name for change in resigned(match.record)]
    return [perspective.words("table-resigned", names=perspective.words.join(names), count=len(names))] if names else []


def _standing(perspective: AnyPerspective, match: Match) -> str:
    words, game = perspective.words, match.game
    scores = _ranked(perspective, dict(enumerate(game.scores(match.state))))
    return words(f"table-stopped-{game.NAME}", scores=scores)


def _score(perspective: AnyPerspective, match: Match, tally: Mapping[str, int]) -> str:
    words = perspective.words
    if running := match.record.notes.series:
        wins, champion = dict(enumerate(seats.score(match, running))), seats.champion(match, running)
        if champion is None:
            return words("table-series", target=running.target, wins=_ranked(perspective, wins))
        return words("table-series-won", name=perspective.name(champion), wins=_ranked(perspective, wins))
    won = {seat: tally[player.name] for seat, player in enumerate(perspective.players) if tally.get(player.name)}
    return words("table-tally", wins=_ranked(perspective, won)) if won else words("table-what-next")


def _ranked(perspective: AnyPerspective, figures: Mapping[int, float]) -> str:
    return ", ".join(
        perspective.words("table-wins", name=perspective.name(seat), count=round(figures[seat], 2))
        for seat in sorted(figures, key=lambda seat: -figures[seat])
    )
