"""Oriflamme's entry in the registry."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tui.table.variants import CommandOption, Variants

if TYPE_CHECKING:
    from tui.analysis.report import Balance
    from tui.drawing.board import Board
    from tui.match.game import AnyGame, Judge, Setup
    from tui.table.presenter import Presenter, Spoken
    from tui.table.reference import Page
    from tui.text.catalogue import Words
    from tui.tutorial.lessons import Coach

OPTIONS: Final[tuple[CommandOption, ...]] = (CommandOption("box", "NAME"), CommandOption("cards", "LIST"))


def rules() -> AnyGame:
    from oriflamme import game

    return game


def judge() -> Judge:
    from oriflamme.bots import judge

    return judge


def variants() -> Variants:
    from tui.games.oriflamme import variants

    return variants


def presenter() -> Presenter:
    from tui.games.oriflamme.text import presenter

    return presenter


def spoken() -> Spoken:
    from tui.games.oriflamme.text import spoken

    return spoken


def board() -> Board:
    from tui.games.oriflamme.board import table

    return table


def coach() -> Coach:
    from tui.games.oriflamme import coaching

    return coaching


def balance() -> Balance:
    from tui.games.oriflamme import balance

    return balance


def rules_pages(words: Words, setup: Setup) -> list[Page]:
    from tui.games.oriflamme.text import reference

    return reference.pages(words, setup)
