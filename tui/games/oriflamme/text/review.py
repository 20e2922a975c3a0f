"""Oriflamme in a review or a hint: this module fits the commentator protocol."""

from collections.abc import Sequence
from typing import assert_never, cast

from oriflamme import moves
from oriflamme.bots.judge import (
    AMOUNTS,
    HORIZON,
    KINDS,
    SHARPNESS,
    UNSURE,
    Reference,
    bluffs,
    chances,
    is_relevant,
    outcome,
    subjects,
    trials,
)
from oriflamme.cards import SNARES, Card
from oriflamme.moves import Move
from tui.analysis.judge import Fact
from tui.games.oriflamme.text.cards import (
    OriflammePerspective,
    card_arguments,
    gap_key,
    hand_key,
    named,
    short_effect,
    slot_key,
    top_at,
)

__all__ = [
    "AMOUNTS", "HORIZON", "KINDS", "SHARPNESS", "UNSURE", "bluffs", "chances", "fact_arguments", "is_relevant",
    "move_keys", "move_name", "outcome", "purpose", "subjects", "trials",
]  # fmt: skip


def move_name(perspective: OriflammePerspective, move: Move) -> str:
    table = perspective.table

    def said(key: str, card: Card | None = None, slot: int = 0, **details: str | int) -> str:
        target = _at(perspective, slot) if slot else ""
        return perspective.words(f"review-oriflamme-move-{key}", card=_the(perspective, card), target=target, **details)

    match move:
        case moves.Place(card, int(slot)):
            return said("stack", card, under=_the(perspective, top_at(perspective, slot).card))
        case moves.Place(card, where):
            return said(f"place-{where}" if table.line else "place", card)
        case moves.Wait() | moves.Reveal():
            return said(str(move), top_at(perspective, table.slot or 0).card)
        case moves.Target(slot):
            return said({"spy": "rob", "bribery": "bribe"}.get(table.ability or "", "strike"), slot=slot)
        case moves.Copy(slot) | moves.Give(slot) | moves.Mark(slot) | moves.Activate(slot):
            return said(str(move).split()[0], slot=slot)
        case moves.Shift(slot, gap):
            place = "left" if gap == 0 else "right" if gap == len(table.line) else "between"
            return said(f"shift-{place}", slot=slot, before=gap, after=gap + 1)
        case moves.ShiftOnto(slot, onto):
            return said("shift-onto", slot=slot, onto=onto)
        case moves.Swap(card):
            return said("swap", card)
        case moves.Gain() | moves.Cash():
            return said(str(move), table.ability)
        case _:
            assert_never(move)


def purpose(perspective: OriflammePerspective, move: Move) -> str:
    words, slot = perspective.words, perspective.table.slot
    if isinstance(move, moves.Place | moves.Swap):
        key, card = "place", move.card
    elif isinstance(move, moves.Wait | moves.Reveal) and slot and (own := top_at(perspective, slot).card):
        key, card = f"{move}-snare" if own in SNARES else str(move), own
    elif isinstance(move, moves.Target | moves.Give | moves.Mark):
        return words("review-oriflamme-does-aim", name=perspective.name(top_at(perspective, move.slot).seat))
    else:
        return words("review-oriflamme-does-little")
    effect = short_effect(words, card)
    return words(f"review-oriflamme-does-{key}", card=_the(perspective, card), effect=effect[0].lower() + effect[1:])


def move_keys(perspective: OriflammePerspective, move: Move) -> Sequence[str]:
    table = perspective.table
    match move:
        case moves.Place(card, int(slot)):
            return hand_key(card), slot_key(slot)
        case moves.Place(card, where):
            return hand_key(card), gap_key(0 if where == "left" else len(table.line))
        case moves.Shift(slot, gap):
            return slot_key(slot), gap_key(gap)
        case moves.ShiftOnto(slot, onto):
            return slot_key(slot), slot_key(onto)
        case moves.Swap(card):
            return (hand_key(card),)
        case moves.Wait() | moves.Reveal() | moves.Gain() | moves.Cash():
            return (slot_key(table.slot),) if table.slot else ()
        case _:
            return (slot_key(move.slot),)


def fact_arguments(
    perspective: OriflammePerspective, move: Move, fact: Fact, is_addressed: bool
) -> dict[str, str | int]:
    """The fact's cards are `first` and `second`, and its seat is `name`."""
    references = cast("list[Reference]", [each for each in fact if isinstance(each, tuple)])
    cards = [_card(perspective, *each, is_addressed) for each in references]
    for at, (seat, card, slot) in enumerate(references):
        if seat == perspective.viewer and not slot and card not in ("twin", getattr(move, "card", None)):
            cards[at] = perspective.words("review-oriflamme-later", card=cards[at])
    names = [perspective.name(each) for each in fact[1:] if isinstance(each, int)]
    is_second_blow = isinstance(move, moves.Target) and perspective.table.ability not in ("spy", "bribery")
    flags = {"you": int(is_addressed), "too": int(is_second_blow)}
    return {"name": "".join(names), **flags, **dict(zip(("first", "second"), cards, strict=False))}


def _card(perspective: OriflammePerspective, seat: int, card: Card | None, slot: int, is_addressed: bool) -> str:
    words, name = perspective.words, perspective.name(seat)
    if card is None:
        return words("review-oriflamme-hidden", name=name, slot=slot)
    if not slot and seat != perspective.viewer:
        return words("review-oriflamme-supposed", name=name, **card_arguments(perspective, card))
    if is_addressed and seat == perspective.viewer:
        return words("review-oriflamme-yours", **card_arguments(perspective, card))
    return named(perspective, seat, card)


def _at(perspective: OriflammePerspective, slot: int) -> str:
    top = top_at(perspective, slot)
    return _card(perspective, top.seat, top.card, slot, is_addressed=False)


def _the(perspective: OriflammePerspective, card: Card | None) -> str:
    return perspective.words("review-oriflamme-the", **card_arguments(perspective, card)) if card else ""
