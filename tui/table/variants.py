"""Choosing how a game is played: its cards and its house rules, on the command line or in the set-up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias

from tui.match.game import AnyGame, Setup
from tui.text.catalogue import Words

if TYPE_CHECKING:
    from tui.match.record import Record

Purpose: TypeAlias = Literal["play", "rules", "simulate"]
"""The command that asks. A game may have another default for each."""


@dataclass(frozen=True)
class CommandOption:
    """An option of the commands that belongs to one game. Its help is the message `cli-option-<name>`."""

    name: str
    metavar: str
    takes_file: bool = False
    simulated: str = ""
    """What `simulate` means without the option. If this is set, its report names the choice."""


@dataclass(frozen=True)
class Value:
    id: str
    label: str
    detail: str = ""


@dataclass(frozen=True)
class Field:
    """A row of the set-up. With no values it is a button, and pressing it sets it to nothing."""

    key: str
    label: str
    detail: str
    values: Sequence[Value] = ()
    chosen: Sequence[str] = ()
    count: int = 1
    """How many of the values are picked."""


class RulesForm(Protocol):
    """The rows of the set-up that alter the rules. Setting one may change the others."""

    def fields(self, words: Words, /) -> Sequence[Field]: ...

    def set(self, key: str, chosen: Sequence[str], /) -> None: ...

    def setup(self) -> dict[str, Any]:
        """What to deal the game with. Raises `Problem`."""

    def remember(self) -> None:
        """The game starts: keep whatever the next set-up should open with."""


class Variants(Protocol):
    def from_options(self, options: Mapping[str, str], purpose: Purpose, /) -> dict[str, Any]:
        """The set-up that the game's own command options ask for. Raises `Problem`."""

    def form(self, given: Setup, /) -> RulesForm:
        """`given` comes from the command line."""

    def unfamiliar(self, record: "Record", /) -> frozenset[str]:
        """A record's cards that neither the base game nor its lessons have."""

    def again(self, record: "Record", /) -> Setup:
        """The set-up that deals another game with a record's cards and house rules."""


class HouseRules:
    """A form with a switch for each of a game's house rules."""

    def __init__(self, game: AnyGame, given: Setup) -> None:
        self._game = game.NAME
        self.on = {name: bool(given.get("options", {}).get(name)) for name in game.OPTIONS}

    def fields(self, words: Words) -> list[Field]:
        switch = [Value("off", words("settings-off")), Value("on", words("settings-on"))]
        return [
            Field(
                name,
                words(f"{self._game}-option-{name}"),
                words("setup-house-rule", text=words(f"{self._game}-option-{name}-text")),
                switch,
                ["on" if on else "off"],
            )
            for name, on in self.on.items()
        ]

    def set(self, key: str, chosen: Sequence[str]) -> None:
        self.on[key] = "on" in chosen

    def setup(self) -> dict[str, Any]:
        options = {name: True for name, on in self.on.items() if on}
        return {"options": options} if options else {}

    def remember(self) -> None:
        """House rules start afresh."""
