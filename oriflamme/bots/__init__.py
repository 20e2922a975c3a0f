"""Bots. Each is a function of its seat's view and events, and of a generator."""

from collections.abc import Callable, Sequence
from random import Random

from oriflamme.bots import easy, hard, normal
from oriflamme.events import Event
from oriflamme.moves import Move
from oriflamme.views import View

BOTS: dict[str, Callable[[View, Sequence[Event], Random], Move]] = {
    "easy": easy.choose,
    "normal": normal.choose,
    "hard": hard.choose,
}
