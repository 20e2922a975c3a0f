"""Puts back together the arguments that a shell split because they were typed without quotes."""

from tui.games.registry import GAMES
from tui.text.languages import find_game


def rejoined(args: list[str]) -> list[str]:
    """`Drapeau Noir` is one argument, and so is the list in `--players Léa, Tom`."""
    joined: list[str] = []
    for arg in args:
        if joined and not arg.startswith("-") and _goes_on(joined, arg):
            joined[-1] += f" {arg}"
        else:
            joined.append(arg)
    return joined


def _goes_on(before: list[str], arg: str) -> bool:
    last = before[-1]
    if before[-2:-1] == ["--players"] or last.startswith("--players="):
        return (last.endswith(",") or arg.startswith(",")) and not find_game(arg, GAMES)
    return last.isalpha() and arg.isalpha() and find_game(f"{last} {arg}", GAMES) is not None
