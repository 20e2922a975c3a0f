"""The phones' HTTP server: who gets in, the limits, and long polling.

It runs in an event loop, and reaches the lobby only by posting calls to the game's thread.
"""

import asyncio
import logging
import re
import socket
import time
import zlib
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address
from threading import Thread
from typing import Any, Final, TypeAlias, TypeVar
from urllib.parse import parse_qsl

from aiohttp import web

from tui.match.settings import phones_file
from tui.phones.lobby import CODE_LENGTH, GRACE, POLL, Lobby
from tui.phones.network import Endpoint, bind
from tui.phones.pages import LOOKUPS, Page, Redirect, Site, Visit, static_files
from tui.text.catalogue import LANGUAGES
from tui.text.languages import find_language

BODY_LIMIT: Final = 16_000
CONNECTION_LIMIT: Final = 100
PHONE_CONNECTION_LIMIT: Final = 8
RATE_LIMIT: Final = 50
"""Requests a second, for a phone that holds a claim or else for an address."""
WRONG_CODES: Final = 5
"""An address may try so many, then one a second."""
_BODY_SECONDS: Final = 3.0
_IDLE_SECONDS: Final = 30.0
"""A connection is closed once it has gone so long with no whole request."""
_YEAR: Final = 365 * 24 * 3600
_HEADERS: Final = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

Post: TypeAlias = Callable[[Callable[[], bool]], object]
"""From the loop, has the game's thread make a call. If that returns true, the terminal shows what has changed."""
_T = TypeVar("_T")


class RateLimit:
    """A token bucket for each client."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._full_at: dict[object, float] = {}

    def allows(self, client: object) -> bool:
        return (self._full_at.get(client, 0) - time.monotonic()) * self._per_second <= self._burst - 1

    def spend(self, client: object) -> None:
        now = time.monotonic()
        self._full_at = {each: when for each, when in self._full_at.items() if when > now}
        self._full_at[client] = self._full_at.get(client, now) + 1 / self._per_second


class Connections(web.Server):
    """Past a limit the oldest connection is dropped, a stranger's first, so that no flood locks a phone out."""

    def __init__(self, handler: Any, loop: asyncio.AbstractEventLoop) -> None:
        limits = {"keepalive_timeout": _IDLE_SECONDS, "lingering_time": 0.5, "auto_decompress": False}
        super().__init__(handler, handler_cancellation=True, access_log=None, loop=loop, **limits)  # type: ignore[arg-type]
        self._owners: dict[web.RequestHandler, str | None] = {}

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        self._owners[handler] = None
        self._keep(None, CONNECTION_LIMIT)

    def connection_lost(self, handler: web.RequestHandler, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        self._owners.pop(handler, None)

    def belongs_to(self, handler: web.RequestHandler, name: str) -> None:
        if self._owners.pop(handler, ...) is not ...:
            self._owners[handler] = name
            self._keep(name, PHONE_CONNECTION_LIMIT)

    def drop(self, handler: web.RequestHandler) -> None:
        self._owners.pop(handler, None)
        if handler.transport:
            handler.transport.abort()

    def _keep(self, owner: str | None, limit: int) -> None:
        for handler in [each for each, its in self._owners.items() if its == owner][:-limit]:
            self.drop(handler)


class Server:
    def __init__(self, lobby: Lobby, post: Post, loop: asyncio.AbstractEventLoop | None) -> None:
        """With no loop, it runs one of its own on a thread."""
        for name in ("aiohttp", "asyncio"):  # With no handler, a bad request would be reported on the terminal.
            logging.getLogger(name).addHandler(logging.NullHandler())
        self.lobby, self._site, self._post, self._loop = lobby, Site(lobby), post, loop or asyncio.new_event_loop()
        self.endpoint: Endpoint | None = None
        self.cookie = f"etendard-{zlib.crc32(bytes(phones_file().absolute())):08x}"
        """Cookies ignore ports, so each data folder has its own."""
        self._files, self._connections = static_files(), Connections(self._handle, self._loop)
        self._requests, self._guesses = RateLimit(RATE_LIMIT, RATE_LIMIT), RateLimit(WRONG_CODES, 1)
        self._serving: Future[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._changed = asyncio.Event()
        self._shown: object = None
        lobby.on_change = self._announce_change
        if loop is None:
            Thread(target=self._loop.run_forever, name="phones", daemon=True).start()

    def listen(self, address: IPv4Address | IPv6Address, port: int, is_exact: bool) -> Endpoint:
        """Leave any earlier address. Raises `Problem`, and then stays there."""
        listener = bind(Endpoint(address, port), is_exact)
        self.close()
        self.endpoint = Endpoint(address, listener.getsockname()[1])
        self._serving = asyncio.run_coroutine_threadsafe(self._serve(listener), self._loop)
        self._announce_change()
        return self.endpoint

    def close(self) -> None:
        if self._serving and not self._loop.is_closed():
            self._serving.cancel()
        self.endpoint = self._serving = None

    async def _serve(self, listener: socket.socket) -> None:
        server = await self._loop.create_server(self._connections, sock=listener, backlog=CONNECTION_LIMIT // 3)
        try:
            await asyncio.Event().wait()
        finally:
            server.close()
            for handler in self._connections.connections:
                self._connections.drop(handler)

    # Between the loop and the game's thread

    async def _ask(self, question: Callable[[], _T]) -> _T:
        """A fault in the answer fails that request, and never the game."""
        answer: Future[_T] = Future()

        def call() -> bool:
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(question())
                except Exception as error:
                    answer.set_exception(error)
            return self._has_news()

        self._post(call)
        return await asyncio.wrap_future(answer)

    def _has_news(self) -> bool:
        """Whether the terminal would now show something else."""
        lobby, before = self.lobby, self._shown
        seats = [(lobby.state(name), name in lobby.claims and lobby.claims[name].digest) for name in lobby.people]
        self._shown = lobby.game and lobby.game.terminal.table.decision, lobby.awaited(), lobby.code and seats
        return self._shown != before

    def _announce_change(self) -> None:
        if self._serving and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._wake)

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()
        self._carry_on_in(0)

    def _carry_on_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(seconds, self._post, self._carry_on) if self._serving else None

    def _carry_on(self) -> bool:
        self._loop.call_soon_threadsafe(self._carry_on_in, self.lobby.carry_on())
        return self._has_news()

    # Requests

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        try:
            response = await self._answer(request)
        except web.HTTPException as refusal:
            response = web.Response(status=refusal.status, text=refusal.reason)
            response.force_close()
        response.headers.update(_HEADERS)
        return response

    async def _answer(self, request: web.BaseRequest) -> web.Response:
        token, page = request.cookies.get(self.cookie, ""), request.path.strip("/")
        name = self.lobby.holder(token)
        self._admit(request, name)
        if page in self._files:
            return _compressed(web.Response(content_type=self._files[page][0], text=self._files[page][1]))
        if page not in ("", *LOOKUPS):
            page = self._code(request, page, name)
        start = request.query.get("from", "")
        visit = Visit(page, token, self._language(request), int(start) if re.fullmatch("[0-9]{1,6}", start) else 0)
        if request.method != "POST":
            return self._respond(await self._get(visit, name, request.query.get("after")))
        form = await _form(request)
        if form.get("language") in LANGUAGES:
            response = self._respond(Redirect(f"/{page}"))
            response.set_cookie(f"{self.cookie}-language", form["language"], max_age=_YEAR, samesite="Lax")
            return response
        return self._respond(await self._ask(lambda: self._site.post(visit, form)))

    def _admit(self, request: web.BaseRequest, name: str | None) -> None:
        origin = f"http://{self.endpoint}"
        if request.headers.get("Host") != str(self.endpoint) or request.headers.get("Origin", origin) != origin:
            raise web.HTTPForbidden
        if request.method not in ("GET", "HEAD", "POST"):
            raise web.HTTPMethodNotAllowed(request.method, ())
        if not self._requests.allows(client := (name, None if name else request.remote)):
            raise web.HTTPTooManyRequests
        self._requests.spend(client)
        if name:
            self._connections.belongs_to(request.protocol, name)

    def _code(self, request: web.BaseRequest, typed: str, name: str | None) -> str:
        """While an address is being slowed, the right code is refused too: else guessing would be as fast as ever."""
        if not re.fullmatch(f"[0-9A-Za-z]{{{CODE_LENGTH}}}", typed):
            raise web.HTTPNotFound
        if name not in self.lobby.people:
            if not self._guesses.allows(request.remote):
                raise web.HTTPTooManyRequests
            if typed.upper() != self.lobby.code:
                self._guesses.spend(request.remote)
        return typed.upper()

    def _language(self, request: web.BaseRequest) -> str:
        """The phone's own choice, or else its browser's, or else the terminal's."""
        chosen = request.cookies.get(f"{self.cookie}-language", "")
        accepted = (each.partition(";")[0] for each in request.headers.get("Accept-Language", "")[:100].split(","))
        found = (find_language(each[:20]) for each in (chosen, *accepted))
        return next(filter(None, found), self.lobby.preferences.words.language)

    async def _get(self, visit: Visit, name: str | None, after: str | None) -> Page | Redirect | None:
        """With `after`, a long poll: it waits for a page other than that version, and gives `None` if none comes."""

        def look(seconds: float) -> Page | Redirect:
            self.lobby.hear(name or "", seconds + GRACE)
            return self._site.get(visit)

        def hang_up() -> bool:
            self.lobby.hear(name or "", GRACE)
            return False

        if not after:
            return await self._ask(lambda: look(POLL))
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL):
                    while True:
                        changed, page = self._changed, await self._ask(lambda: look(POLL))
                        if not isinstance(page, Page) or page.version != after:
                            return page
                        await changed.wait()
            return None
        finally:
            self._post(hang_up)

    def _respond(self, answer: Page | Redirect | None) -> web.Response:
        if answer is None:
            return web.Response(status=204)
        if isinstance(answer, Page):
            return _compressed(web.Response(status=answer.status, text=answer.html, content_type="text/html"))
        response = web.Response(status=303, headers={"Location": answer.path})
        if answer.token:
            response.set_cookie(self.cookie, answer.token, max_age=_YEAR, httponly=True, samesite="Lax")
        return response


def _compressed(response: web.Response) -> web.Response:
    response.enable_compression()
    return response


async def _form(request: web.BaseRequest) -> dict[str, str]:
    """A body is refused as soon as it is known to be too long."""
    if request.content_length is None and request.body_exists:
        raise web.HTTPLengthRequired
    if (request.content_length or 0) > BODY_LIMIT:
        raise web.HTTPRequestEntityTooLarge(BODY_LIMIT, request.content_length or 0)
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            return dict(parse_qsl((await request.read()).decode(), keep_blank_values=True, max_num_fields=10))
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    except ValueError:
        raise web.HTTPBadRequest from None
