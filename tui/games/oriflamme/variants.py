"""Choosing Oriflamme's ten cards and house rules, on the command line or in the set-up."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from random import Random
from typing import Any, Final, TypeVar

from msgspec import Struct

from oriflamme import PositionError, game
from oriflamme.boxes import BOXES, CHOOSABLE, MIXED, box_of, draw_mix, house_rules_for, in_order, ten_cards
from oriflamme.cards import ALL_CARDS, CARDS, Card
from tui.games.oriflamme.text.cards import card_name, card_text
from tui.match import settings
from tui.match.game import Setup
from tui.match.match import fresh_seed
from tui.match.record import Record
from tui.match.settings import settings_file
from tui.table.variants import Field, HouseRules, Purpose, RulesForm, Value
from tui.text.catalogue import LANGUAGES, Words
from tui.text.problems import Problem
from tui.text.sanitize import fold

_T = TypeVar("_T", bound=str)


def read_box(typed: str) -> str:
    """A box's id, from that or from its name in any language. Raises `Problem`."""
    boxes = [*BOXES, MIXED]
    names = _spellings((box, Words(code)(f"oriflamme-box-{box}")) for box in boxes for code in LANGUAGES)
    if found := (names | {"mix": MIXED}).get(_key(typed)):
        return found
    cause = Problem("record-not-one-of", value=typed[:60], known=", ".join(boxes))
    raise Problem("cli-in-option", option="--box", cause=cause)


def read_cards(typed: str) -> tuple[Card, ...]:
    """Ten cards, from their ids or their names in any language, with commas between. Raises `Problem`."""
    names = _spellings((card, card_name(Words(code), card)) for card in ALL_CARDS for code in LANGUAGES)
    found = []
    for word in filter(str.strip, re.split("[,;]", typed) if re.search("[,;]", typed) else typed.split()):
        if _key(word) not in names:
            near = get_close_matches(_key(word)[:60], names, 1, 0.7)
            key = "oriflamme-cards-misspelt" if near else "oriflamme-cards-unknown"
            cause = Problem(key, card=word.strip()[:60], nearest=names[near[0]] if near else "")
            raise Problem("cli-in-option", option="--cards", cause=cause)
        found.append(names[_key(word)])
    try:
        return ten_cards(found, "--cards")
    except PositionError as error:
        raise Problem(f"oriflamme-why-{error.reason}", **error.details) from None


def _spellings(names: Iterable[tuple[_T, str]]) -> dict[str, _T]:
    return {_key(spelling): thing for thing, name in names for spelling in (name, thing)}


def _key(text: str) -> str:
    return re.sub(r"[\s_-]", "", fold(text))


_PICKED: Final = "picked"
_CHOICES: Final = (*BOXES, MIXED, _PICKED)
_ALLIANCE_RULE: Final = "tie_counts_tops"


def from_options(options: Mapping[str, str], purpose: Purpose) -> dict[str, Any]:
    if "box" in options and "cards" in options:
        raise Problem("oriflamme-box-and-cards")
    setup: dict[str, Any] = {}
    if "cards" in options:
        setup["cards"] = list(read_cards(options["cards"]))
    elif "box" in options:
        setup["box"] = read_box(options["box"])
    if setup.get("box", box_of(setup.get("cards", CARDS))) == "alliance":
        setup["options"] = {_ALLIANCE_RULE: True}
    return setup


def form(given: Setup) -> RulesForm:
    return _CardsForm(given)


def again(record: Record) -> Setup:
    """The ten cards are in the start position."""
    return record.setup | {"cards": record.start.get("cards", list(CARDS))}


def unfamiliar(record: Record) -> frozenset[str]:
    """The record's cards that are not in the base box."""
    return frozenset(record.start.get("cards", CARDS)).difference(CARDS)


class _LastChoice(Struct):
    box: str = "base"
    cards: list[str] = []
    """The ten that were last picked by hand."""


def _file() -> Path:
    return settings_file().with_name("oriflamme.json")


class _CardsForm:
    def __init__(self, given: Setup) -> None:
        """Cards that are given are kept, with their house rules: as their box, or else as a mix if the last was one."""
        last, cards = settings.peek(_file(), _LastChoice), _known(given.get("cards", ()))
        self._rng = Random(fresh_seed())
        self._mix, self._picked = draw_mix(self._rng), _known(last.cards) or CARDS
        self._house = HouseRules(game, given)
        if not cards:
            self._box = given.get("box") or (last.box if last.box in _CHOICES else "base")
            self._house.on[_ALLIANCE_RULE] |= box_of(self._cards) == "alliance"
        elif box_of(cards) != MIXED:
            self._box = box_of(cards)
        elif last.box == MIXED:
            self._box, self._mix = MIXED, cards
        else:
            self._box, self._picked = _PICKED, cards

    @property
    def _cards(self) -> tuple[Card, ...]:
        return self._picked if self._box == _PICKED else self._mix if self._box == MIXED else BOXES[self._box]

    def fields(self, words: Words) -> list[Field]:
        listed = words("oriflamme-setup-list", cards=", ".join(card_name(words, card) for card in self._cards))
        boxes = [Value(box, words(f"oriflamme-box-{box}")) for box in _CHOICES]
        detail = f"{words(f'oriflamme-box-{self._box}-detail')} {listed}"
        fields = [Field("box", words("oriflamme-setup-box"), detail, boxes, [self._box])]
        if self._box == MIXED:
            fields.append(Field("draw", words("oriflamme-setup-draw"), listed))
        elif self._box == _PICKED:
            cards = [Value(card, card_name(words, card), card_text(words, card)) for card in CHOOSABLE]
            fields.append(Field("cards", words("oriflamme-setup-pick"), listed, cards, self._picked, len(CARDS)))
        return fields + [each for each in self._house.fields(words) if each.key in house_rules_for(self._cards)]

    def set(self, key: str, chosen: Sequence[str]) -> None:
        was_alliance = box_of(self._cards) == "alliance"
        if key == "box":
            [self._box] = chosen
        elif key == "draw":
            self._mix = draw_mix(self._rng)
        elif key == "cards":
            self._picked = _known(chosen)
        else:
            self._house.set(key, chosen)
        if was_alliance != (box_of(self._cards) == "alliance"):
            self._house.on[_ALLIANCE_RULE] = not was_alliance

    def setup(self) -> dict[str, Any]:
        cards = self._cards
        if len(cards) != len(CARDS):
            raise Problem("oriflamme-setup-count", count=len(cards))
        options = {rule: True for rule in house_rules_for(cards) if self._house.on[rule]}
        setup: dict[str, Any] = {"options": options} if options else {}
        return setup if cards == CARDS else setup | {"cards": list(cards)}

    def remember(self) -> None:
        """A mix is remembered as the choice, not as its cards. A choice that cannot be kept must not stop the game."""
        choice = _LastChoice(self._box, list(self._picked) if self._picked != CARDS else [])
        if choice != settings.peek(_file(), _LastChoice):
            settings.save(_file(), choice)


def _known(names: Sequence[str]) -> tuple[Card, ...]:
    return in_order(card for card in CHOOSABLE if card in names)
