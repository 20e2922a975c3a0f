"""Bots. Each is a function of its seat's view and events, and of a generator."""

from collections.abc import Callable, Sequence
from random import Random

from drapeau.bots.policy import easy, normal
from drapeau.bots.search import hard
from drapeau.events import Event
from drapeau.moves import Move
from drapeau.views import View

BOTS: dict[str, Callable[[View, Sequence[Event], Random], Move]] = {"easy": easy, "normal": normal, "hard": hard}
