"""The games on offer. Each is imported when first asked for, so that the menu does not wait for them."""

from collections.abc import Callable

from tui.table.game import AnyGame


def _oriflamme() -> AnyGame:
    from oriflamme import game

    return game


def _drapeau() -> AnyGame:
    from drapeau import game

    return game


GAMES: dict[str, Callable[[], AnyGame]] = {"oriflamme": _oriflamme, "drapeau": _drapeau}
