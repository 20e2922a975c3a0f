"""Choosing Oriflamme's ten cards and house rules, on the command line or in the set-up."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, Final

from msgspec import Struct

from oriflamme import game
from oriflamme.boxes import BOXES, CHOOSABLE, MIXED, box_of, draw_mix, house_rules_for, in_order
from oriflamme.cards import CARDS, Card
from tui.games.oriflamme.choice import read_box, read_cards
from tui.games.oriflamme.text.cards import card_name, card_text
from tui.match.game import Setup
from tui.match.record import Record
from tui.match.seeds import fresh_seed
from tui.scenes.variants import Field, HouseRules, Purpose, RulesForm, Value
from tui.storage import versioned
from tui.storage.locations import settings_file
from tui.text.catalogue import Words
from tui.text.problems import Problem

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
    cards = record.start.get("cards")
    return record.setup | {"cards": cards} if cards else record.setup


class _LastChoice(Struct):
    box: str = "base"
    cards: list[str] = []
    """The ten that were last picked by hand."""


def _file() -> Path:
    return settings_file().with_name("oriflamme.json")


class _CardsForm:
    def __init__(self, given: Setup) -> None:
        last = versioned.peek(_file(), _LastChoice)
        self._box = (
            _PICKED if given.get("cards") else given.get("box") or (last.box if last.box in _CHOICES else "base")
        )
        self._picked = _known(given.get("cards") or last.cards) or CARDS
        self._rng = Random(fresh_seed())
        self._mix = draw_mix(self._rng)
        self._house = HouseRules(game, given)
        self._house.on[_ALLIANCE_RULE] |= box_of(self._cards) == "alliance"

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
        if choice != versioned.peek(_file(), _LastChoice):
            versioned.save(_file(), choice)


def _known(names: Sequence[str]) -> tuple[Card, ...]:
    return in_order(card for card in CHOOSABLE if card in names)
