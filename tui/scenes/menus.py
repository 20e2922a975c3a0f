"""The shortcuts and the questions of the table itself, whatever the game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from tui.match.match import Match
from tui.match.undo import undo_bar, undo_point
from tui.scenes.actions import Command, Peek, Request, Resign, Show
from tui.scenes.perspective import AnyPerspective
from tui.scenes.presenter import Presenter
from tui.scenes.prompts import Choice, Prompt
from tui.text.catalogue import Words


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


def peek(perspective: AnyPerspective, seats: Iterable[int], first: int) -> Choice:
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
