"""Things on the table in words, for the cursor that inspects them and for the memory aid."""

from collections.abc import Sequence

from oriflamme.cards import CARDS, Card
from oriflamme.views import SeenPiece, View, unseen
from tui.games.oriflamme.lookups import OriflammePerspective, family_key, hand_key, slot_key, stack_at
from tui.games.oriflamme.text.cards import card_name, card_text
from tui.scenes.notes import Paragraph


def landmarks(perspective: OriflammePerspective) -> Sequence[str]:
    table = perspective.table
    return [
        *(slot_key(slot) for slot in range(1, len(table.line) + 1)),
        *(hand_key(card) for card in (perspective.view.hand if perspective.view else ())),
        *(family_key(seat) for seat in range(len(table.influence))),
    ]


def describe(perspective: OriflammePerspective, key: str) -> str:
    kind, _, which = key.partition(":")
    if kind == "slot":
        return _slot(perspective, int(which))
    if kind == "family":
        return _family(perspective, int(which))
    return next(explained(perspective, card) for card in CARDS if card == which)


def explained(perspective: OriflammePerspective, card: Card) -> str:
    """A card's name and what it does."""
    return perspective.words(
        "oriflamme-explained", card=card_name(perspective.words, card), text=card_text(perspective.words, card)
    )


def card_list(perspective: OriflammePerspective, cards: Sequence[Card]) -> str:
    return ", ".join(card_name(perspective.words, card) for card in cards) or perspective.words("oriflamme-none")


def hidden_cards(perspective: OriflammePerspective, view: View) -> str:
    return perspective.words(
        "oriflamme-shown", hand=card_list(perspective, view.hand), aside=card_list(perspective, view.aside)
    )


def named(perspective: OriflammePerspective, seat: int, card: Card | None) -> str:
    """A card with its owner, as the object of a sentence: "Tom's Spy", "Tom's hidden card"."""
    return perspective.words("oriflamme-owned", name=perspective.name(seat), **card_arguments(perspective, card))


def card_arguments(perspective: OriflammePerspective, card: Card | None) -> dict[str, str]:
    """A card for a message: its name, and its id, from which French picks the article."""
    return {"card": card_name(perspective.words, card) if card else "", "id": card or "hidden"}


def memory(perspective: OriflammePerspective) -> list[Paragraph]:
    """Which cards each family can still have."""
    notes = [Paragraph(perspective.words("oriflamme-memory"), quiet=True)]
    for seat in range(len(perspective.table.influence)):
        view = perspective.views.get(seat)
        text = hidden_cards(perspective, view) if view else card_list(perspective, unseen(perspective.table, seat))
        notes.append(Paragraph(text, seat))
    return notes


def _slot(perspective: OriflammePerspective, slot: int) -> str:
    words = perspective.words
    *covered, top = stack_at(perspective, slot)
    said = [
        words(
            "oriflamme-slot",
            slot=slot,
            name=perspective.name(top.seat),
            side="up" if top.up else "down",
            points=top.points,
        )
    ]
    if covered:
        said.append(
            words("oriflamme-covers", cards=", ".join(_covered(perspective, piece) for piece in reversed(covered)))
        )
    if top.card:
        said.append(explained(perspective, top.card))
    elif perspective.memory_aid:
        said.append(words("oriflamme-could-be", cards=card_list(perspective, unseen(perspective.table, top.seat))))
    return " ".join(said)


def _covered(perspective: OriflammePerspective, piece: SeenPiece) -> str:
    name = card_name(perspective.words, piece.card) if piece.card else perspective.words("oriflamme-hidden")
    return f"{name} ●{piece.points}" if piece.points else name


def _family(perspective: OriflammePerspective, seat: int) -> str:
    words, table = perspective.words, perspective.table
    said = words(
        "oriflamme-family",
        name=perspective.name(seat),
        influence=table.influence[seat],
        hand=table.hand_sizes[seat],
        line=table.cards_in_line[seat],
        out=card_list(perspective, table.out[seat]),
    )
    view = perspective.views.get(seat)
    return f"{said} {words('oriflamme-aside', cards=card_list(perspective, view.aside))}" if view else said
