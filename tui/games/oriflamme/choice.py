"""Reading a box's name, or a list of ten cards, as people type them."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import TypeVar

from oriflamme import PositionError
from oriflamme.boxes import BOXES, MIXED, ten_cards
from oriflamme.cards import ALL_CARDS, Card
from tui.games.oriflamme.text.cards import card_name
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
