"""The joining screen, on which phones take and lose their seats. Importing it loads the phones' libraries."""

from functools import partial
from ipaddress import IPv4Address, IPv6Address

from tui.menus.context import Back, Context
from tui.menus.form import Form, Row
from tui.phones import network
from tui.phones.lobby import Game, Lobby
from tui.phones.server import Server
from tui.text.problems import Problem


class Joining(Form):
    """Seats can be claimed for as long as it is open. If no server can start, it says why, and only goes on."""

    default = "1"

    def __init__(self, context: Context, game: Game) -> None:
        self._context = context
        self.server = context.phones = context.phones or Server(Lobby(context), context.post, context.loop())
        self.lobby = self.server.lobby
        self.is_asking = False
        """Whether to change the address, though that cuts phones off."""
        self._addresses = network.addresses()
        self._trouble: Problem | None = None
        if not (self.lobby.game and self.lobby.game.host is game.host):
            self.lobby.sit(game)
        try:
            if not self.server.endpoint:
                self._start(context.listen)
        except Problem as problem:
            self._trouble = problem
        self.lobby.open()

    @property
    def address(self) -> str | None:
        return self.server.endpoint and f"http://{self.server.endpoint}/{self.lobby.code}"

    @property
    def has_other_address(self) -> bool:
        return bool(self._other_addresses())

    def title(self) -> str:
        return self._context.words("phones-joining")

    def trouble(self) -> str:
        problem = self._trouble or self.lobby.trouble
        return problem.word(self._context.words) if problem else ""

    def advice(self) -> str:
        """What to do next. Until a phone has come, what to try."""
        words, states = self._context.words, {self.lobby.state(name) for name in self.lobby.people}
        if self.is_asking:
            return words("phones-other-address-ask")
        if not self.address:
            return words("phones-without")
        return words("phones-check" if "connected" in states else "phones-nobody")

    def state(self, name: str) -> str:
        return self._context.words(f"phones-state-{self.lobby.state(name)}")

    def picture(self, name: str) -> str | None:
        return None if self.lobby.state(name) == "free" else self.lobby.claims[name].picture

    def intro(self) -> str:
        words = self._context.words
        opening = words("phones-open", address=self.address) if self.address else ""
        return "\n".join(filter(None, [self.trouble(), opening, self.advice()]))

    def rows(self) -> list[Row]:
        words = self._context.words
        if self.is_asking:
            return [Row(words("seats-no"), run=self.back), Row(words("phones-other-address"), run=self.next_address)]
        rows = [Row(words("phones-go-on"), run=self.go_on)]
        for name in self.lobby.people if self.address else ():
            note, label = self.state(name), name
            if picture := self.picture(name):
                label = words("phones-free", name=name)
                note = words("phones-state", state=note, picture=words(f"phones-picture-{picture}"))
            rows.append(Row(label, note=note, run=partial(self.free, name)))
        return [*rows, *[Row(words("phones-other-address"), run=self.next_address)] * self.has_other_address]

    def go_on(self) -> None:
        """Raises `Problem` within a second of a claim."""
        if self.address:
            self.lobby.admit()
        self._context.go(Back())

    def free(self, name: str) -> None:
        if self.picture(name):
            self.lobby.free(name)

    def next_address(self) -> None:
        """A browser keeps its token for one address, so each phone has to scan again. Raises `Problem`."""
        holders = [name for name in self.lobby.people if self.picture(name)]
        self.is_asking = bool(holders) and self.has_other_address and not self.is_asking
        if self.has_other_address and not self.is_asking:
            address = self._other_addresses()[0]
            self._addresses = [*(each for each in self._addresses if each != address), address]
            self._listen(address, None)
            for name in holders:
                self.lobby.free(name)

    def back(self) -> None:
        if self.is_asking:
            self.is_asking = False
        else:
            self.go_on()

    def close(self) -> None:
        self.lobby.close()

    def _other_addresses(self) -> list[IPv4Address]:
        """From the one that has waited longest for its turn."""
        current = self.server.endpoint and self.server.endpoint.address
        return [each for each in self._addresses if each != current and not each.is_loopback]

    def _start(self, typed: str) -> None:
        """The last address is kept if it can be, since the phones of a resumed game know no other."""
        if typed:
            self._listen(*network.parse_listen(typed))
            return
        usable = [each for each in self._addresses if not each.is_loopback or self.lobby.on_record()]
        likeliest = [each for each in usable if str(each) == self.lobby.stored.address] + self._other_addresses()
        if not likeliest:
            raise Problem("phones-no-network")
        self._addresses.sort(key=lambda each: each == likeliest[0])
        self._listen(likeliest[0], None)

    def _listen(self, address: IPv4Address | IPv6Address, port: int | None) -> None:
        stored = self.lobby.stored
        usual = stored.port or network.PORT
        endpoint = self.server.listen(address, usual if port is None else port, is_exact=port is not None)
        has_moved = port is None and endpoint.port != usual
        self._trouble = Problem("phones-other-port", usual=str(usual), port=str(endpoint.port)) if has_moved else None
        stored.address, stored.port = str(address), endpoint.port
        self.lobby.store()
