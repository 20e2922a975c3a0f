"""Things on the table in words, for the cursor that inspects them."""

from collections import Counter
from collections.abc import Sequence

from drapeau.cards import PARTS, treasure_of
from tui.games.drapeau.board.hand_and_hold import hidden_cards
from tui.games.drapeau.lookups import (
    DrapeauSight,
    by_value,
    card_name,
    laid_cards,
    part_name,
    pirate_name,
    value_of,
)
from tui.games.drapeau.text.cards import card_kind, card_text, pirate_text


def describe(sight: DrapeauSight, key: str) -> str:
    words, table = sight.words, sight.table
    match key.split(":"):
        case ["ship", seat]:
            return _ship(sight, int(seat))
        case ["hand", card]:
            return explained(sight, card)
        case ["part", card]:
            return words("drapeau-about-part", card=part_name(sight, card), held=parts_held(sight, card), parts=PARTS)
        case ["laid", seat, number]:
            return _laid(sight, int(seat), int(number))
        case ["flag", _]:
            return words("drapeau-about-flag", name=sight.name(table.flag), next=sight.name(table.next_flag))
        case ["pile", "discard"]:
            return words("drapeau-about-discard", cards=_counted(sight, table.discard))
        case [kind, which]:
            return words(f"drapeau-about-{which or kind}")
    raise KeyError(key)


def explained(sight: DrapeauSight, card: str) -> str:
    """An Adventure card's name, kind, value and text."""
    words, deck = sight.words, sight.table.deck
    return words(
        "drapeau-explained",
        card=card_name(sight, card),
        kind=card_kind(words, deck, card).lower(),
        value=value_of(sight, card),
        text=card_text(words, deck, card),
    )


def explained_pirate(sight: DrapeauSight, seat: int) -> str:
    text = pirate_text(sight.words, sight.table.deck, sight.table.ships[seat].pirate)
    return sight.words("rules-item", name=pirate_name(sight, seat), text=text)


def parts_held(sight: DrapeauSight, card: str) -> int:
    """How many parts of this card's treasure the viewer holds."""
    return sum(treasure_of(each) == treasure_of(card) for each in (sight.view.hold if sight.view else ()))


def _ship(sight: DrapeauSight, seat: int) -> str:
    words, deck, ship = sight.words, sight.table.deck, sight.table.ships[seat]
    if len(sight.views) > 1:
        return words("rules-item", name=sight.name(seat), text=hidden_cards(sight, sight.views[seat]))
    said = [explained_pirate(sight, seat)]
    for card, copies in Counter(ship.permanents).items():
        name = card_name(sight, card) + f" ×{copies}" * (copies > 1)
        said.append(words("rules-item", name=name, text=card_text(words, deck, card)))
    return " ".join(said)


def _laid(sight: DrapeauSight, seat: int, number: int) -> str:
    card, up = laid_cards(sight, seat)[number - 1]
    said = sight.words("drapeau-about-turned" if up else "drapeau-about-laid", name=sight.name(seat))
    return f"{said} {explained(sight, card)}" if card else said


def _counted(sight: DrapeauSight, cards: Sequence[str]) -> str:
    copies = Counter(cards)
    names = (card_name(sight, card) + f" ×{copies[card]}" * (copies[card] > 1) for card in by_value(sight, cards)[::-1])
    return ", ".join(names) or sight.words("drapeau-nothing")
