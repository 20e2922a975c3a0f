"""Bots. Each is a function of its seat's view and events, and of a generator. `hard` also takes a `should_stop`."""

from collections.abc import Callable

from drapeau.bots.policy import easy, normal
from drapeau.bots.search import hard
from drapeau.moves import Move

BOTS: dict[str, Callable[..., Move]] = {"easy": easy, "normal": normal, "hard": hard}
