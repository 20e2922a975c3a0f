"""Things on the table in words, for the cursor that inspects them and for the memory aid."""

from collections.abc import Sequence

from oriflamme.cards import CARDS, Card
from oriflamme.views import SeenPiece, unseen
from tui.drawing.text import Line, wrap
from tui.games.oriflamme.board.table import card_list, hidden_cards
from tui.games.oriflamme.lookups import OriflammeSight, family_key, hand_key, slot_key, stack_at
from tui.games.oriflamme.text.cards import card_name, card_text
from tui.scenes.perspective import badge_of, colour


def landmarks(sight: OriflammeSight) -> Sequence[str]:
    table = sight.table
    return [
        *(slot_key(slot) for slot in range(1, len(table.line) + 1)),
        *(hand_key(card) for card in (sight.view.hand if sight.view else ())),
        *(family_key(seat) for seat in range(len(table.influence))),
    ]


def describe(sight: OriflammeSight, key: str) -> str:
    kind, _, which = key.partition(":")
    if kind == "slot":
        return _slot(sight, int(which))
    if kind == "family":
        return _family(sight, int(which))
    return next(explained(sight, card) for card in CARDS if card == which)


def explained(sight: OriflammeSight, card: Card) -> str:
    """A card's name and what it does."""
    return sight.words("oriflamme-explained", card=card_name(sight.words, card), text=card_text(sight.words, card))


def named(sight: OriflammeSight, seat: int, card: Card | None) -> str:
    """A card with its owner, as the object of a sentence: "Tom's Spy", "Tom's hidden card"."""
    return sight.words("oriflamme-owned", name=sight.name(seat), **card_arguments(sight, card))


def card_arguments(sight: OriflammeSight, card: Card | None) -> dict[str, str]:
    """A card for a message: its name, and its id, from which French picks the article."""
    return {"card": card_name(sight.words, card) if card else "", "id": card or "hidden"}


def memory(sight: OriflammeSight, room: int) -> Sequence[Line]:
    """Which cards each family can still have."""
    words, table = sight.words, sight.table
    lines: list[Line] = [[(text, "dim")] for text in wrap(words("oriflamme-memory"), room)]
    for seat in range(len(table.influence)):
        lines.append([badge_of(seat), (f" {sight.name(seat)}", f"{colour(seat)} bold")])
        view = sight.views.get(seat)
        text = hidden_cards(sight, view) if view else card_list(sight, unseen(table, seat))
        lines += [[(f"  {row}", "")] for row in wrap(text, room - 2)]
    return lines


def _slot(sight: OriflammeSight, slot: int) -> str:
    words = sight.words
    *covered, top = stack_at(sight, slot)
    said = [
        words(
            "oriflamme-slot", slot=slot, name=sight.name(top.seat), side="up" if top.up else "down", points=top.points
        )
    ]
    if covered:
        said.append(words("oriflamme-covers", cards=", ".join(_covered(sight, piece) for piece in reversed(covered))))
    if top.card:
        said.append(explained(sight, top.card))
    elif sight.memory_aid:
        said.append(words("oriflamme-could-be", cards=card_list(sight, unseen(sight.table, top.seat))))
    return " ".join(said)


def _covered(sight: OriflammeSight, piece: SeenPiece) -> str:
    name = card_name(sight.words, piece.card) if piece.card else sight.words("oriflamme-hidden")
    return f"{name} ●{piece.points}" if piece.points else name


def _family(sight: OriflammeSight, seat: int) -> str:
    words, table = sight.words, sight.table
    said = words(
        "oriflamme-family",
        name=sight.name(seat),
        influence=table.influence[seat],
        hand=table.hand_sizes[seat],
        line=table.cards_in_line[seat],
        out=card_list(sight, table.out[seat]),
    )
    view = sight.views.get(seat)
    return f"{said} {words('oriflamme-aside', cards=card_list(sight, view.aside))}" if view else said
