"""A table with phones and no terminal: the real router and server, on loopback, and a browser with no script."""

import http.client
from collections import deque
from html.parser import HTMLParser
from threading import RLock
from urllib.parse import urlencode, urlsplit

from tui.match.saves import Save
from tui.match.settings import Settings, saves_folder
from tui.menus import context as to
from tui.menus.navigation import Router
from tui.phones.pages import Page, Site, Visit
from tui.table.prompts import Command, Request


class Html(HTMLParser):
    """A page's words, buttons and elements."""

    def __init__(self, source, status=200):
        super().__init__()
        self.source, self.status, self.elements, self._words = source, status, [], []
        self.feed(source)
        self.text = " ".join(" ".join(self._words).replace("\N{SOFT HYPHEN}", "").split())

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, "class": "", **dict(attributes)})

    def handle_data(self, data):
        self._words.append(data)

    def find(self, **wanted):
        return [each for each in self.elements if wanted.items() <= each.items()]

    def values(self, name):
        """Of the buttons that can be pressed and are not greyed."""
        found = self.find(tag="button", name=name)
        return [each["value"] for each in found if "disabled" not in each and "barred" not in each["class"].split()]

    @property
    def version(self):
        return self.find(tag="html")[0]["data-version"]

    @property
    def decision(self):
        return self.find(name="decision")[0]["value"]

    @property
    def is_turn(self):
        return bool(self.find(name="confirm"))

    def onward(self, path):
        """The choices of the step that follows a path."""
        return [each for each in dict.fromkeys(self.values("choose")) if each and each.rpartition("/")[0] == path]


class Handset:
    """It keeps cookies and follows redirects."""

    def __init__(self, address, language="en"):
        self.host, self.cookies, self.language = urlsplit(address).netloc, {}, language

    def send(self, method, path, body=None, **headers):
        """One request, as it is. Returns the response, with its `body` read."""
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        connection = http.client.HTTPConnection(self.host, timeout=20)
        connection.request(method, path, body, {"Cookie": cookies, "Accept-Language": self.language, **headers})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        self.cookies |= dict(each.split(";")[0].split("=") for each in response.headers.get_all("Set-Cookie", ()))
        return response

    def get(self, path="/"):
        return self._followed(self.send("GET", path))

    def post(self, path="/", **form):
        return self._followed(self.send("POST", path, urlencode(form), Origin=f"http://{self.host}"))

    def join(self, address, name):
        return self.post(urlsplit(address).path, seat=name)

    def choose(self, pick=lambda choices: choices[0]):
        """Tap choices until a move can be confirmed. Returns the form that would confirm it."""
        page, path = self.get(), ""
        while not page.values("confirm"):
            path = pick(page.onward(path))
            page = self.post(choose=path)
        return {"decision": page.decision, "confirm": page.values("confirm")[0]}

    def play(self, pick=lambda choices: choices[0]):
        return self.post(**self.choose(pick))

    def _followed(self, response):
        if response.status == 303:
            return self.get(urlsplit(response.headers["Location"]).path)
        return Html(response.body.decode(), response.status)


class WiredHandset(Handset):
    """It gets the pages with no HTTP between, and so with no limit on its rate."""

    def __init__(self, room, language="en"):
        self.room, self.language, self.token, self.site = room, language, "", Site(room.lobby)

    def get(self, path="/"):
        return self._page(lambda: self.site.get(Visit(path.strip("/"), self.token, self.language)))

    def post(self, path="/", **form):
        return self._page(lambda: self.site.post(Visit(path.strip("/"), self.token, self.language), form))

    def _page(self, ask):
        with self.room.lock:
            answer = ask()
        if isinstance(answer, Page):
            return Html(answer.html, answer.status)
        self.token = answer.token or self.token
        return self.get(urlsplit(answer.path).path)


class Room:
    """`with room.lock` is the game's thread."""

    def __init__(self, match=None, listen="127.0.0.1:0", opening=None, **settings):
        self.lock, self._wanted = RLock(), deque()
        self.context = to.Context(
            Settings(**{"pace": "instant", "language": "en", **settings}), {}, self._wanted.append
        )
        self.context.post = self._call
        self.router = Router(self.context)
        self.go(opening or to.WithPhones(to.Resume(Save.create(match, saves_folder())), listen))

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with self.lock:
            self.router.leave(None)

    @property
    def front(self):
        return self.router.stack[-1]

    @property
    def host(self):
        return self.router.stack[0]

    @property
    def match(self):
        return self.host.match

    @property
    def lobby(self):
        return self.context.phones.lobby

    @property
    def scene(self):
        """The terminal's."""
        self.do(self.host.dialogue.refresh)
        return self.host.dialogue.scene

    def do(self, action, *arguments):
        with self.lock:
            action(*arguments)
            while self._wanted:
                self.router.go(self._wanted.popleft())

    def go(self, destination):
        self.do(self.context.go, destination)

    def send(self, action):
        """As the terminal."""
        self.do(self.host.dialogue.send, action)

    def claim(self, name, language="en", wired=False):
        handset = WiredHandset(self, language) if wired else Handset(self.front.address, language)
        handset.join(self.front.address, name)
        return handset

    def go_on(self):
        """As if a second had passed since the last claim."""
        self.lobby._claimed_at -= 1
        self.do(self.front.go_on)

    def seat(self, *names, **how):
        handsets = [self.claim(name, **how) for name in names]
        self.go_on()
        return handsets

    def open_joining(self):
        self.send(Request.PHONES)

    def play_bots(self):
        with self.lock:
            while self.host.table.bot_turn():
                self.host.table.play_bot()
            self.send(Command.SKIP)

    def _call(self, call):
        with self.lock:
            call()
