"""What the rules refuse. No error quotes the position, which holds secrets."""

from collections.abc import Mapping


class RuleError(ValueError):
    """A refusal, with a `reason` that programs can test and the `details` that go with it."""

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details: Mapping[str, str | int] = details

    def __str__(self) -> str:
        return " ".join([self.reason, *(f"{key}={value!r}" for key, value in self.details.items())])


class NotationError(RuleError):
    """Text that names no move."""


class IllegalMoveError(RuleError):
    """A move that cannot be played now."""


class PositionError(RuleError):
    """A start position that no game can have. `details["where"]` is the path to the fault."""
