"""Drapeau Noir in a review or a hint: this module fits the commentator protocol."""

from collections.abc import Sequence
from typing import Final

from drapeau.bots.judge import (
    AMOUNTS,
    HORIZON,
    KINDS,
    SHARPNESS,
    UNSURE,
    bluffs,
    chances,
    is_relevant,
    outcome,
    subjects,
    trials,
)
from drapeau.cards import treasure_of
from drapeau.moves import Move
from tui.analysis.judge import Fact
from tui.games.drapeau.text.cards import short_effect
from tui.games.drapeau.text.lookups import (
    DrapeauPerspective,
    card_name,
    hand_key,
    laid_cards,
    laid_key,
    part_key,
    part_name,
    pile_key,
    seen_key,
    ship_key,
    source_name,
    treasure_name,
    valued,
)
from tui.text.catalogue import Words

__all__ = [
    "AMOUNTS", "HORIZON", "KINDS", "SHARPNESS", "UNSURE", "bluffs", "chances", "fact_arguments", "is_relevant",
    "move_keys", "move_name", "outcome", "purpose", "subjects", "trials",
]  # fmt: skip

_TREASURE_STEPS: Final = ("take", "give", "jettison")
_USE: Final = 60
_TREASURE_FACTS: Final = ("gains", "loses", "rest")


def move_name(perspective: DrapeauPerspective, move: Move) -> str:
    table, verb, card = perspective.table, move.verb.replace(" ", "-"), ""
    if table.step in _TREASURE_STEPS:
        card = part_name(perspective, move.card)
    elif move.card:
        card = (valued if verb in ("commit", "flip") else card_name)(perspective, move.card)
    if verb == "play" and move.seat is not None:
        verb = "play-on" if move.permanent else "play-at"
    elif verb == "ready" and not table.ships[table.seat].laid:
        verb = "ready-none"
    elif verb.startswith("call") and table.duel:
        verb += "-higher" if table.duel.claims_higher else "-lower"
    seat = _target(perspective, move)
    return perspective.words(
        f"review-drapeau-move-{verb}",
        card=card,
        name="" if seat is None else perspective.name(seat),
        permanent=card_name(perspective, move.permanent) if move.permanent else "",
    )


def purpose(perspective: DrapeauPerspective, move: Move) -> str:
    words, view, key = perspective.words, perspective.view, move.verb.replace(" ", "-")
    assert view is not None
    if perspective.table.step in _TREASURE_STEPS:
        treasure, change = treasure_of(move.card), 1 if move.verb == "take" else -1
        count = sum(treasure_of(card) == treasure for card in view.hold) + change
        return words("review-drapeau-does-parts", count=count, what=treasure_name(perspective, treasure))
    if move.verb in ("take", "lay", "play", "loot permanent"):
        key = "play" if move.verb == "play" else "gain"
    elif move.verb.startswith("join"):
        key = "join"
    if not move.card:
        seat = _target(perspective, move)
        return words(f"review-drapeau-does-{key}", name="" if seat is None else perspective.name(seat))
    card, use = card_name(perspective, move.card), _use(perspective, move.card)
    return words(f"review-drapeau-does-{key}", what=card, use=use)


def move_keys(perspective: DrapeauPerspective, move: Move) -> Sequence[str]:
    table, seat = perspective.table, _target(perspective, move)
    if table.step == "draw":
        return (pile_key(move.verb.split()[1]),)
    if table.step in _TREASURE_STEPS:
        return (part_key(move.card),)
    if move.verb == "flip":
        return (laid_key(table.seat, laid_cards(perspective, table.seat).index((move.card, False)) + 1),)
    is_seen = table.step == "pick-card" and table.card_transfer and table.card_transfer.source != table.seat
    is_held = move.card and table.step in ("act", "commit", "muster", "pick-card")
    cards = [(seen_key if is_seen else hand_key)(move.card)] if is_held else []
    return [*cards, ship_key(seat)] if seat is not None else cards or [ship_key(table.seat)]


def fact_arguments(perspective: DrapeauPerspective, move: Move, fact: Fact, is_addressed: bool) -> dict[str, str | int]:
    """The fact's card or treasure is `what`, what that card does is `use`, its rival is `name`, the decider `me`."""
    kind, *details = fact
    found: dict[str, str | int] = {"you": int(is_addressed), "me": perspective.name(perspective.table.seat)}
    found["duel"] = int(bool(perspective.table.duel) or move.verb == "duel")
    found["boarding"] = int(bool(perspective.table.boarding) or move.verb == "board")
    for each in ("hold", "ship", "hand"):
        found[each] = perspective.words(f"review-drapeau-own-{each}", **found)
    for detail in details:
        if isinstance(detail, int):
            found["name"] = perspective.name(detail)
        elif "what" in found:
            found["parts"] = str(detail)
        elif kind == "blocked":
            found["what"] = source_name(perspective, detail)
        elif str(kind).startswith(_TREASURE_FACTS):
            found["what"] = treasure_name(perspective, str(detail))
        else:
            found |= {"what": card_name(perspective, str(detail)), "use": _use(perspective, str(detail))}
    return found


def _use(perspective: DrapeauPerspective, card: str) -> str:
    """What a card does, whole as a voice would have it, unless that is long."""
    words = perspective.words
    effect = short_effect(Words(words.language, words.ascii_only, spoken=True), perspective.table.deck, card)
    return words("review-drapeau-use", effect=effect[0].lower() + effect[1:]) if 0 < len(effect) <= _USE else ""


def _target(perspective: DrapeauPerspective, move: Move) -> int | None:
    """The pirate whom a move is aimed at, joins, or answers."""
    boarding, duel = perspective.table.boarding, perspective.table.duel
    if boarding and move.verb.startswith("join"):
        return boarding.attacker if move.verb == "join attacker" else boarding.defender
    return duel.defender if duel and move.verb.startswith("call") else move.seat
