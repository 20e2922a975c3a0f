"""What can be wrong with a deck, as values: the interface words them."""

from collections.abc import Mapping, Sequence
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from drapeau.errors import PositionError

Reason: TypeAlias = Literal[
    "format", "not-a-table", "unknown-section", "missing-section", "too-many-entries",
    "unknown-key", "misplaced-key", "key-twice", "missing-key", "unknown-effect",
    "not-a-number", "out-of-range", "not-yes-or-no", "not-text", "no-name", "name-too-long",
    "bad-id", "id-twice", "id-of-treasure-card",
    "seats", "too-many-cards", "too-few-cards", "too-few-pirates", "too-few-treasures", "too-few-in-play",
    "too-many-faults",
]  # fmt: skip
PowerReason: TypeAlias = Literal[
    "unknown-word", "word-not-here", "no-verb", "too-many-powers", "text-too-long", "bad-language",
    "never-applies", "could-loop", "hold-too-small", "hold-drained",
]  # fmt: skip

FAULT_LIMIT: Final = 200
"""Past this many, the file is hardly a deck, and checking stops."""


class Fault(Struct, frozen=True):
    """One fault. An unknown word has `nearest` in its details, and `choices` too when nothing is really near."""

    reason: Reason | PowerReason
    where: str
    """The path to the fault, as typed: `crew.gunner.value`. Empty for the deck as a whole."""
    details: Mapping[str, str | int]


class DeckError(PositionError):
    """A deck that cannot be played. `reason` and `details` tell the first of its `faults`, as seen from a record."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        first = faults[0]
        super().__init__(f"deck-{first.reason}", where=f"deck.{first.where}".removesuffix("."), **first.details)
        self.faults = tuple(faults)

    def __reduce__(self) -> tuple[type["DeckError"], tuple[Sequence[Fault]]]:
        """Simulations send errors from one process to another."""
        return DeckError, (self.faults,)


class Faults:
    """Gathers faults, so that a player can mend them all in one go."""

    def __init__(self) -> None:
        self._found: list[Fault] = []

    def add(self, reason: Reason | PowerReason, where: str, **details: str | int) -> None:
        """Note a fault; past the limit, raise them all."""
        if len(self._found) == FAULT_LIMIT:
            raise DeckError([*self._found, Fault("too-many-faults", where, {"limit": FAULT_LIMIT})])
        self._found.append(Fault(reason, where, details))

    def __len__(self) -> int:
        return len(self._found)

    def raise_any(self) -> None:
        """Raise `DeckError` if there is any fault."""
        if self._found:
            raise DeckError(self._found)
