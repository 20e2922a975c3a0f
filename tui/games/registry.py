"""The games on offer. Each is imported when first asked for, so that the menu does not wait for them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tui.match.game import AnyGame

if TYPE_CHECKING:
    from tui.scenes.presenter import Presenter
    from tui.tutorial.coach import Coach


def _oriflamme() -> AnyGame:
    from oriflamme import game

    return game


def _drapeau() -> AnyGame:
    from drapeau import game

    return game


def _oriflamme_screens() -> "Presenter":
    from tui.games.oriflamme.text import presenter

    return presenter


def _drapeau_screens() -> "Presenter":
    from tui.games.drapeau.text import presenter

    return presenter


def _oriflamme_coach() -> "Coach":
    from tui.games.oriflamme import coaching

    return coaching


def _drapeau_coach() -> "Coach":
    from tui.games.drapeau import coaching

    return coaching


GAMES: dict[str, Callable[[], AnyGame]] = {"oriflamme": _oriflamme, "drapeau": _drapeau}
PRESENTERS: dict[str, Callable[[], "Presenter"]] = {"oriflamme": _oriflamme_screens, "drapeau": _drapeau_screens}
COACHES: dict[str, Callable[[], "Coach"]] = {"oriflamme": _oriflamme_coach, "drapeau": _drapeau_coach}
WITH_DECK = "drapeau"
"""The game whose deck players may replace."""
