"""Oriflamme's table for the ear: this module fits the `Spoken` protocol."""

from collections.abc import Sequence
from typing import cast

from oriflamme.boxes import with_twin
from oriflamme.cards import ROUNDS, Card
from tui.games.oriflamme.text.cards import (
    OriflammePerspective,
    card_gist,
    card_name,
    card_text,
    explained,
    family_key,
    hidden_cards,
    named_at,
    slot_key,
    stack_at,
)
from tui.games.oriflamme.text.descriptions import describe
from tui.table.prompts import Choice
from tui.text.sanitize import sentences_of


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


def names(perspective: OriflammePerspective) -> dict[str, str]:
    return {card_name(perspective.words, card): card for card in with_twin(perspective.table.cards)}


def held(perspective: OriflammePerspective) -> Sequence[str]:
    return perspective.view.hand if perspective.view else ()


def meaning(perspective: OriflammePerspective, card: str) -> tuple[str, str]:
    return card_text(perspective.words, cast(Card, card)), _gist(perspective, card)


def number(perspective: OriflammePerspective, key: str) -> int | None:
    """The ends of the Line are 1 and 2. A card that is aimed at has its slot's number, and 0 aims at none."""
    public, (kind, _, which) = perspective.table, key.partition(":")
    if kind == "gap":
        return {len(public.line): 2, 0: 1}.get(int(which))
    if kind == "slot":
        return None if public.step in ("place", "twin") else int(which)
    return {"wait": 1, "reveal": 2, "gain": 0, "cash": 0, "exchange": 1}.get(key)


def fact(perspective: OriflammePerspective, choice: Choice, picked: Sequence[str]) -> str:
    words, public, (kind, _, which) = perspective.words, perspective.table, choice.key.partition(":")
    if kind == "hand":
        return "" if public.step == "place" else _gist(perspective, which)  # Placing recalls it at its next step.
    if kind == "reveal" and public.slot and (card := stack_at(perspective, public.slot)[-1].card):
        return choice.detail.replace(*meaning(perspective, card))  # It warns of a blow that must fall on one's own.
    if kind == "gap":
        beside = named_at(perspective, int(which) or 1) if public.line else ""
        return words("lines-oriflamme-beside", card=beside) if beside else ""
    if kind == "slot":
        *covered, top = stack_at(perspective, int(which))
        if picked or public.step == "twin":
            return words("lines-oriflamme-covering", card=named_at(perspective, int(which)), points=top.points)
        if public.ability == "spy":
            return brief(perspective, family_key(top.seat))
        is_bare = not (top.points or covered)
        return "" if is_bare else words("lines-oriflamme-stakes", points=top.points, covered=len(covered))
    return "".join(sentences_of(choice.detail)[:1]) if choice.move else ""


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


def heading(perspective: OriflammePerspective) -> str:
    """Before the placing: the round, and who is ahead. Ties go by seat, so that no placement changes these words."""
    words, public = perspective.words, perspective.table
    if public.step != "place":
        return ""
    ranked = sorted(enumerate(public.influence), key=lambda pair: -pair[1])
    scores = ", ".join(f"{perspective.name(seat)} {influence}" for seat, influence in ranked)
    return words("lines-oriflamme-round", round=public.round, rounds=ROUNDS, scores=scores)


def reminder(perspective: OriflammePerspective, picked: Sequence[str]) -> Sequence[str]:
    """Before placing: the heading, unless it has just been said, then what the card picked does."""
    if not picked or perspective.table.step != "place":
        return [heading(perspective)]
    words, card = perspective.words, cast(Card, picked[-1].removeprefix("hand:"))
    return [words("rules-item", name=card_name(words, card), text=_gist(perspective, card))]


def results(perspective: OriflammePerspective) -> list[str]:
    others = (seat for seat in _ranking(perspective) if seat not in perspective.table.winners)
    return [brief(perspective, family_key(seat)) for seat in others]


def _gist(perspective: OriflammePerspective, card: str) -> str:
    return f"{card_gist(perspective.words, cast(Card, card))}."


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
