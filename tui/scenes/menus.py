"""The questions that the table asks by itself, whatever the game."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from tui.scenes.perspective import AnyPerspective
from tui.scenes.prompts import Choice, Prompt
from tui.text.catalogue import Words

Act = Callable[[str], object]


def pause(words: Words, commands: Iterable[str], act: Act) -> Prompt:
    """Everything that has a key, for those who play by mouse or have forgotten it."""
    choices = [
        Choice(f"menu:{name}", words(f"table-menu-{name}"), words(f"keys-{name}-help"), run=partial(act, name))
        for name in commands
    ]
    return Prompt(words("table-paused"), choices)


def announcement(words: Words, text: str, dismiss: Callable[[], object]) -> Prompt:
    return Prompt(words("table-announcement"), [Choice("menu:noted", words("table-menu-resume"), text, run=dismiss)])


def who_peeks(perspective: AnyPerspective, seats: Iterable[int], first: int, peek: Callable[[int], object]) -> Prompt:
    words = perspective.words
    choices = [
        Choice(
            f"peek:{seat}",
            perspective.name(seat),
            words("table-peek-detail", name=perspective.name(seat)),
            run=partial(peek, seat),
        )
        for seat in seats
    ]
    keys = [choice.key for choice in choices]
    return Prompt(words("table-who-peeks"), choices, f"peek:{first}" if f"peek:{first}" in keys else None)


def agreement(perspective: AnyPerspective, seat: int, alone: bool, agree: Callable[[], object], act: Act) -> Prompt:
    """Asked before a take-back. It never names the move, which may be a secret."""
    words, name = perspective.words, perspective.name(seat)
    key = "table-undo-alone" if alone else "table-undo"
    choices = [
        Choice("undo:yes", words(f"{key}-yes"), words("table-undo-detail", name=name), run=agree),
        Choice("undo:no", words("table-undo-no"), run=partial(act, "resume")),
    ]
    return Prompt(words(key, name=name), choices)


def after_the_game(perspective: AnyPerspective, tally: Mapping[str, int], commands: Iterable[str], act: Act) -> Prompt:
    words = perspective.words
    choices = [
        Choice(f"end:{name}", words(f"table-end-{name}"), words(f"table-end-{name}-detail"), run=partial(act, name))
        for name in commands
    ]
    winners = sorted(
        (player.name for player in perspective.players if tally.get(player.name)), key=lambda name: -tally[name]
    )
    wins = ", ".join(f"{name} {tally[name]}" for name in winners)
    return Prompt(words("table-tally", wins=wins) if wins else words("table-what-next"), choices)
