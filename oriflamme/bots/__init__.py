"""Bots. Each is a function of its seat's view and events, and of a generator. `hard` also takes a `should_stop`."""

from collections.abc import Callable

from oriflamme.bots import easy, hard, normal
from oriflamme.moves import Move

BOTS: dict[str, Callable[..., Move]] = {
    "easy": easy.choose,
    "normal": normal.choose,
    "hard": hard.choose,
}
