"""Who holds which seat on a phone, from one game to the next and across a restart.

A claim belongs to a person's name. All of this runs in the game's own thread.
"""

import hashlib
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Final, Literal, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from tui.match import settings
from tui.match.record import PhoneChange
from tui.phones.phone import Phone
from tui.table.controller import Preferences
from tui.table.game import Host
from tui.table.viewer import SeatViewer, SharedViewer
from tui.text.problems import Problem

CODE_LETTERS: Final = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""None that could be read as another."""
CODE_LENGTH: Final = 6
PICTURES: Final = (
    "parrot", "monkey", "kraken", "tavern", "storm", "chart", "spyglass", "cutlass", "ghost-crew", "longboat", "bribe",
    "lucky-charm",
)  # fmt: skip
"""One is drawn for each claim."""
POLL: Final = 10.0
"""The seconds for which a long poll is held."""
GRACE: Final = 3.0
"""A phone is lost once it has had no request under way for so many seconds."""
_SETTLING: Final = 1.0
"""The seconds after a claim in which the table cannot go on."""
_AT_REST: Final = 1.0
_WATCHFUL: Final = 0.2
"""Seconds between two looks at the table, at rest and while something is being told or thought."""

SeatState: TypeAlias = Literal["free", "connected", "lost"]


class StoredClaim(Struct):
    digest: str
    """Of the token, which only the phone has."""
    picture: str


class Stored(Struct):
    """`phones.json`."""

    address: str = ""
    port: Annotated[int, Meta(ge=0, lt=1 << 16)] = 0
    games: int = 0
    """How many tables phones have sat at, so that a form of one never fits another."""
    claims: dict[str, StoredClaim] = {}


@dataclass
class Claim:
    digest: str
    picture: str
    is_tonights: bool = False
    """Its phone has come in this run, or held the seat when the game was left. An older claim yields to any other."""
    is_admitted: bool = False
    """The table has gone on since it was made."""
    heard_until: float = float("-inf")


class Game(NamedTuple):
    terminal: SharedViewer
    host: Host
    is_covered: Callable[[], bool]
    """Whether a menu, a page or another screen has stopped the terminal's own loop."""


class Lobby:
    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.stored, self.trouble = settings.load(settings.phones_file(), Stored)
        self.claims = {
            name: Claim(each.digest, each.picture)
            for name, each in self.stored.claims.items()
            if each.picture in PICTURES
        }
        self.game: Game | None = None
        self.phones: dict[str, Phone] = {}
        self.code: str | None = None
        """Set while the joining screen is open."""
        self.revision = 0
        """Goes up whenever a page may have changed."""
        self.on_change: Callable[[], object] = lambda: None
        self._claimed_at = float("-inf")

    @property
    def people(self) -> dict[str, int]:
        """The seats that a phone may hold, by name."""
        match = self.game.terminal.match if self.game else None
        return {match.record.players[seat].name: seat for seat in match.humans} if match else {}

    @property
    def is_in_use(self) -> bool:
        return any(claim.is_admitted for claim in self.claims.values())

    def holder(self, token: str) -> str | None:
        """The name that a token stands for. Any thread may ask."""
        digest = _digest(token)
        return next((name for name, claim in self.claims.copy().items() if claim.digest == digest), None)

    def state(self, name: str) -> SeatState:
        claim = self.claims.get(name)
        if not (claim and claim.is_tonights):
            return "free"
        return "connected" if time.monotonic() < claim.heard_until else "lost"

    def has_seat(self, name: str | None) -> bool:
        return name is not None and name in self.people and self.state(name) != "free"

    def awaited(self) -> str | None:
        """Who is to decide on a phone that is not connected."""
        deciding = (name for name, phone in self.phones.items() if phone.viewer.table.may_decide(phone.seat))
        return next((name for name in deciding if self.state(name) == "lost"), None)

    # Games come and go

    def sit(self, game: Game) -> None:
        """The phones that the table has admitted keep their seats."""
        self.game, self.phones = game, {}
        self.stored.games += 1
        game.terminal.narration.on_change = self.changed
        for name in self.on_record() & self.claims.keys():
            self.claims[name].is_tonights = True
        self._seat_admitted()

    def rise(self) -> None:
        self.game, self.phones = None, {}
        self.changed()

    def dismiss(self) -> None:
        """The next game is played without phones."""
        for claim in self.claims.values():
            claim.is_admitted = False

    def on_record(self) -> set[str]:
        """Who plays on a phone, according to the game's record."""
        changes = self.game.terminal.match.record.notes.phones if self.game else []
        return {name for name, joined in {each.name: each.joined for each in changes}.items() if joined}

    # The joining screen

    def open(self) -> None:
        self.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        self.changed()

    def close(self) -> None:
        self.code = None
        self.changed()

    def claim(self, name: str, held: str | None) -> str:
        """Returns the token, to a browser that `held` a claim to no seat here, or none. Raises `Problem`."""
        if name not in self.people or self.state(name) != "free":
            raise Problem("phones-seat-taken")
        self.claims.pop(held or "", None)
        taken = {self.claims[each].picture for each in self.people if each in self.claims}
        token = secrets.token_urlsafe(16)
        self.claims[name] = Claim(_digest(token), secrets.choice([each for each in PICTURES if each not in taken]))
        self.hear(name, GRACE)
        self.store()
        return token

    def hear(self, name: str, seconds: float) -> None:
        """A phone has made a request, and counts as connected for so long."""
        if claim := self.claims.get(name):
            claim.heard_until = time.monotonic() + seconds
            if self.code and name in self.people and not claim.is_tonights:
                claim.is_tonights, self._claimed_at = True, time.monotonic()
                self.changed()

    def admit(self) -> None:
        """The table goes on, and each claim becomes a seat. Raises `Problem` if one has only just been made."""
        if time.monotonic() < self._claimed_at + _SETTLING:
            raise Problem("phones-just-claimed")
        for name in self.people.keys() & self.claims.keys():
            self.claims[name].is_admitted = self.claims[name].is_tonights
        self._seat_admitted()
        for name in sorted(self.on_record() - self.phones.keys()):
            self._note(name, False)

    def free(self, name: str) -> None:
        """Cut a phone off, and give its seat the curtain back."""
        self.claims.pop(name, None)
        self._unseat(name)
        self.store()

    def store(self) -> None:
        self.stored.claims = {name: StoredClaim(each.digest, each.picture) for name, each in self.claims.items()}
        self.trouble = settings.save(settings.phones_file(), self.stored) or self.trouble
        self.changed()

    # While a game goes on

    def changed(self) -> None:
        self.revision += 1
        self.on_change()

    def follow_seats(self) -> None:
        """A change of a seat's player frees its phone. Whoever resigns sits down again for the next game."""
        people = self.people
        for name, phone in self.phones.copy().items():
            if phone.viewer.is_closed or people.get(name) != phone.seat:
                changes = phone.viewer.match.record.notes.seat_changes
                has_resigned = any(each.resigned and each.before.name == name for each in changes[-1:])
                (self._unseat if has_resigned else self.free)(name)

    def carry_on(self) -> float:
        """Run the table for the phones while the terminal's own loop does not. Returns the seconds to the next call."""
        self.follow_seats()
        if not (self.game and self.phones):
            return _AT_REST
        terminal, table, is_covered = self.game.terminal, self.game.terminal.table, self.game.is_covered()
        if is_covered:
            terminal.skip()
        turn = table.bot_turn()
        if turn and (is_covered or terminal.stage in ("curtain", "looking")):
            if not (wait := turn.wait()):
                table.play_bot()
            return wait
        return _WATCHFUL if turn or terminal.stage == "telling" else _AT_REST

    def _seat_admitted(self) -> None:
        assert self.game is not None
        terminal, host, _ = self.game
        for name, seat in self.people.items():
            if name not in self.phones and name in self.claims and self.claims[name].is_admitted:
                viewer = SeatViewer(terminal.table, seat)
                self.phones[name] = Phone(viewer, terminal, host, self.preferences, self.stored.games)
                self._note(name, True)
        self.store()

    def _unseat(self, name: str) -> None:
        if phone := self.phones.pop(name, None):
            phone.viewer.close()
        self._note(name, False)
        self.changed()

    def _note(self, name: str, joined: bool) -> None:
        """For the journal, unless the record says so already."""
        match = self.game.terminal.match if self.game else None
        if match and not match.is_over and joined != (name in self.on_record()):
            match.record.notes.phones.append(PhoneChange(len(match.record.moves), name, joined))
            match.on_change()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
