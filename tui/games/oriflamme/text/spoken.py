"""Oriflamme's table for the ear: this module fits the `Spoken` protocol."""

from collections.abc import Sequence

from oriflamme.boxes import with_twin
from tui.games.oriflamme.text.cards import (
    OriflammePerspective,
    card_name,
    explained,
    family_key,
    hidden_cards,
    slot_key,
    stack_at,
)
from tui.games.oriflamme.text.descriptions import describe
from tui.table.prompts import Choice


def table(perspective: OriflammePerspective, withheld: Sequence[str]) -> list[str]:
    return [*(map(slot_key, _slots(perspective)) if perspective.table.line else ["line:"]), *score(perspective)]


def score(perspective: OriflammePerspective) -> list[str]:
    return [family_key(seat) for seat in _ranking(perspective)]


def brief(perspective: OriflammePerspective, key: str) -> str:
    words = perspective.words
    match key.split(":"):
        case ["slot", slot] if int(slot) in _slots(perspective):
            return _slot(perspective, int(slot))
        case ["family", seat]:
            influence = perspective.table.influence[int(seat)]
            return words("lines-oriflamme-family", name=perspective.name(int(seat)), influence=influence)
        case ["hand", _]:
            return describe(perspective, key)
        case ["line", _]:
            return words("oriflamme-empty-line")
    return ""


def places(perspective: OriflammePerspective) -> dict[str, list[str]]:
    families = {family_key(seat): [player.name] for seat, player in enumerate(perspective.players)}
    return {slot_key(slot): [str(slot)] for slot in _slots(perspective)} | families


def inspect(perspective: OriflammePerspective, key: str) -> list[str]:
    return [describe(perspective, key)]


def cards(perspective: OriflammePerspective) -> list[Choice]:
    return [
        Choice(card, card_name(perspective.words, card), explained(perspective, card))
        for card in with_twin(perspective.table.cards)
    ]


def hand(perspective: OriflammePerspective, seat: int, withheld: Sequence[str]) -> list[str]:
    """The hand, the cards set aside, and those face down in the Line."""
    words, view = perspective.words, perspective.views[seat]
    laid = [
        words("lines-oriflamme-laid", card=card_name(words, piece.card), slot=slot)
        for slot, stack in enumerate(view.line, 1)
        for piece in stack
        if piece.seat == seat and piece.card and not piece.up
    ]
    return [hidden_cards(perspective, view), *[words("lines-face-down", cards=", ".join(laid))] * bool(laid)]


def reminder(perspective: OriflammePerspective) -> Sequence[str]:
    """Before waiting or revealing: the points at stake."""
    words, slot = perspective.words, perspective.table.slot
    points = stack_at(perspective, slot)[-1].points if slot and perspective.table.step == "decide" else 0
    return [words("lines-oriflamme-at-stake", slot=slot, points=points)] if slot and points else []


def results(perspective: OriflammePerspective) -> list[str]:
    others = (seat for seat in _ranking(perspective) if seat not in perspective.table.winners)
    return [brief(perspective, family_key(seat)) for seat in others]


def _slots(perspective: OriflammePerspective) -> range:
    return range(1, len(perspective.table.line) + 1)


def _ranking(perspective: OriflammePerspective) -> list[int]:
    public = perspective.table
    return sorted(range(len(public.influence)), key=lambda seat: (-public.influence[seat], -public.cards_in_line[seat]))


def _slot(perspective: OriflammePerspective, slot: int) -> str:
    words, (*covered, top) = perspective.words, stack_at(perspective, slot)
    return words(
        "lines-oriflamme-slot",
        slot=slot,
        name=perspective.name(top.seat),
        card=card_name(words, top.card) if top.card else "",
        side="up" if top.up else "down" if top.card else "hidden",
        points=top.points,
        verdict=int(top.verdict),
        covered=len(covered),
    )
