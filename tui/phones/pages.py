"""The pages of a phone: which one a visit gets, and a scene rendered as HTML."""

import base64
import hashlib
import re
import struct
import zlib
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, Final, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tui.drawing.cards import Exhibit
from tui.drawing.palette import COLOURS, FIXED, Palette, livery, resolve
from tui.drawing.sprites import CLEAR, COMMON, OWNER, SHADE, Sprite, crest
from tui.drawing.tiles import Tile
from tui.games.drapeau.board.art import CARDS
from tui.games.registry import GAMES
from tui.phones.lobby import Lobby
from tui.phones.phone import Moment, Phone, Step
from tui.table.presenter import Grid, letter
from tui.table.prompts import Choice
from tui.text.catalogue import LANGUAGES, Words, language_names
from tui.text.problems import Problem

FOLDER: Final = Path(__file__).parent
LOOKUPS: Final = ("journal", "memory", "cards")
"""The pages beside the hand, each named after the scene's shortcut to it."""
_RECAP: Final = 3
"""The lines kept in view. Private news always is."""
_JOURNAL: Final = 60
"""The entries on a page."""
_BUTTONS: Final = 4
"""Up to so many choices have a button each, even those that are tiles of the table."""
_BEFORE_PUNCTUATION: Final = re.compile(r" (?:(?=[:;?!»])|(?<=« ))(?=[^<>]*<)")
"""French puts a space there, at which no line may break. Only text is matched, and nothing inside a tag."""


class Visit(NamedTuple):
    page: str
    """The path, without its slash: nothing for the hand, one of `LOOKUPS`, or a code."""
    token: str
    language: str
    start: int = 0
    """How many of the journal's latest entries to pass over."""


class Page(NamedTuple):
    status: int
    html: str
    version: str
    """The same for the same page. One that will never change has none."""


class Redirect(NamedTuple):
    path: str
    token: str | None = None


class Site:
    def __init__(self, lobby: Lobby) -> None:
        self.lobby = lobby
        self._rendered: dict[str, tuple[object, Page]] = {}
        """By name, the last page of a seated phone and what it was made from."""

    def get(self, visit: Visit) -> Page | Redirect:
        lobby, words = self.lobby, _words(visit.language)
        lobby.follow_seats()
        name, is_code = lobby.holder(visit.token), visit.page not in ("", *LOOKUPS)
        is_seated = lobby.has_seat(name)
        if is_code and not is_seated and visit.page == lobby.code:
            return self._joining(words)
        if name is None:
            return _page("message", words, 404 if is_code else 403, message="old-code" if is_code else "no-seat")
        if is_code:
            return Redirect("/")
        if phone := lobby.phones.get(name):
            source = lobby.revision, visit, lobby.preferences.settings
            if self._rendered.get(name, (None,))[0] != source:
                phone.words = words
                self._rendered[name] = source, _seat(phone, name, visit)
            return self._rendered[name][1]
        if is_seated and lobby.code:
            picture, seat = lobby.claims[name].picture, lobby.people[name]
            return _page(
                "claimed", words, name=name, colour=livery(seat), picture=picture, sprite=claim_picture(picture)
            )
        return _page("message", words, message="benched" if lobby.game else "no-game", name=name)

    def post(self, visit: Visit, form: Mapping[str, str]) -> Page | Redirect:
        lobby = self.lobby
        lobby.follow_seats()
        name = lobby.holder(visit.token)
        if "seat" in form and not lobby.has_seat(name) and visit.page == lobby.code:
            try:
                return Redirect("/", lobby.claim(form["seat"], name))
            except Problem as problem:
                return self._joining(_words(visit.language), problem)
        if name is None:
            return _page("message", _words(visit.language), 403, message="old-code" if "seat" in form else "no-seat")
        if phone := lobby.phones.get(name):
            phone.words = _words(visit.language)
            phone.tap(form)
            self._rendered.pop(name, None)
            lobby.on_change()
        return Redirect("/#next" if "choose" in form else "/")

    def _joining(self, words: Words, refusal: Problem | None = None) -> Page:
        free = {name: seat for name, seat in self.lobby.people.items() if self.lobby.state(name) == "free"}
        return _page("join", words, 409 if refusal else 200, seats=free, refusal=refusal.word(words) if refusal else "")


def claim_picture(picture: str) -> Sequence[Sprite]:
    return CARDS[picture]


def _seat(phone: Phone, name: str, visit: Visit) -> Page:
    moment = phone.moment()
    scene, presenter = moment.scene, phone.controller.presenter
    perspective, spoken = scene.perspective, phone.entry.spoken()
    shown = partial(
        _page,
        words=phone.words,
        name=name,
        seat=phone.seat,
        colour=livery(phone.seat),
        scene=scene,
        phone=phone,
        is_turn=moment.is_turn,
        here=visit.page,
        lookups=[each for each in LOOKUPS if each != "memory" or perspective.memory_aid],
    )
    if phone.is_covered:
        return shown("covered")
    if visit.page == "journal":
        entries = [*islice(scene.journal.newest_first(), visit.start, visit.start + _JOURNAL + 1)]
        earlier = visit.start + _JOURNAL if len(entries) > _JOURNAL else None
        return shown("journal", entries=entries[:_JOURNAL], earlier=earlier)
    if visit.page == "memory" and perspective.memory_aid:
        return shown("memory", notes=presenter.memory(perspective))
    if visit.page == "cards":
        return shown("cards", tiles=map(_exhibited, phone.layout.exhibits(perspective)))
    steps = [*moment.steps(moment.prompt(moment.topic), phone.paths.get(moment.topic or "", ""))]
    offered = {choice.key for choice in steps[-1].prompt.choices} if steps else set()
    has_ended = phone.viewer.stage == "over"
    return shown(
        "hand",
        moment=moment,
        steps=steps,
        offers={each.key: (step, each) for step in steps for each in step.prompt.choices},
        next_zone=next((zone for zone in moment.zones if offered & zone.keyed.keys()), None),
        buttons=_buttons(moment, steps[-1]) if steps else (),
        recap=scene.journal.recap(phone.since)[-_RECAP:],
        news=[
            each.told.text
            for at in sorted(scene.journal.news)
            if at >= phone.since and (each := scene.journal.entry(at))
        ],
        reading=presenter.describe(perspective, phone.reading) if phone.reading in moment.tiles else "",
        brief=partial(spoken.brief, perspective),
        has_ended=has_ended,
        verdict=[*presenter.verdict(perspective), *spoken.results(perspective)] if scene.results else [],
    )


def _buttons(moment: Moment, step: Step) -> list[Choice]:
    """A card is tapped where it lies. The few choices on the public table also get a button, within a thumb's reach."""
    cards = {key for zone in moment.zones if zone.kind in ("cards", "pieces") for key in zone.keyed}
    choices = [choice for choice in step.prompt.choices if choice.key not in cards]
    return choices if len(choices) <= _BUTTONS else [choice for choice in choices if choice.key not in moment.tiles]


def _exhibited(exhibit: Exhibit) -> Tile:
    face = exhibit.face
    return Tile("", face.name, face.picture[0], face.livery or livery(face.seat), face.corner.strip(), exhibit.texts[0])


def _page(template: str, words: Words, status: int = 200, **context: Any) -> Page:
    html = _templates().get_template(f"{template}.html").render(words=words, **context)
    html = _BEFORE_PUNCTUATION.sub("\N{NO-BREAK SPACE}", html)
    version = hashlib.blake2s(html.encode(), digest_size=8).hexdigest() if status < 400 or status == 409 else ""
    return Page(status, html.replace("<html", f'<html data-version="{version}"', 1), version)


@cache
def _words(language: str) -> Words:
    """One for each language, since what the games word is cached by it."""
    return Words(language)


@cache
def static_files() -> dict[str, tuple[str, str]]:
    """By name, a type and a text. The stylesheet takes its colours from the palette, to which each game adds."""
    for entry in GAMES.values():
        entry.phone()
    paints = {name: colour for name, (colour, _) in FIXED.items()}
    liveries = [name.removesuffix("-body") for name in paints if name.endswith("-body")]
    css = _templates().get_template("phone.css").render(colours=COLOURS["dark"], paints=paints, liveries=liveries)
    return {"phone.css": ("text/css", css), "phone.js": ("text/javascript", (FOLDER / "phone.js").read_text("utf-8"))}


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(FOLDER / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    languages = {code: language_names(code)[0] for code in LANGUAGES}
    environment.globals.update(png=png, livery=livery, letter=letter, crest=crest, languages=languages, common=COMMON)
    environment.globals.update(paint=lambda name: FIXED[name][0], is_grid=lambda note: isinstance(note, Grid))
    parts: Any = environment.get_template("parts.html").module
    environment.globals.update(image=lru_cache(256)(parts.image), face=lru_cache(256)(parts.face))
    return environment


@lru_cache(maxsize=256)
def png(sprite: Sprite, owner: str) -> str:
    """A sprite in an owner's colours, as a `data:` address, so that no request or cache tells which cards were seen."""

    def rgba(colour: str) -> bytes:
        if colour in (CLEAR, SHADE):
            return bytes([0, 0, 0, 128 * (colour == SHADE)])
        return bytes([*resolve(Palette(), colour.replace(OWNER, owner)).get_truecolor(), 255])

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", sprite.width, sprite.height, 8, 6, 0, 0, 0)
    pixels = zlib.compress(b"".join(b"\0" + b"".join(map(rgba, row)) for row in sprite.rows), 9)
    image = b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    return f"data:image/png;base64,{base64.b64encode(image).decode()}"
