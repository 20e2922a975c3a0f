"""The questions that pick one card: from a hold, a hand, the discards or a ship, or to block with."""

from collections.abc import Callable
from functools import partial

from drapeau import events
from drapeau.moves import Move
from drapeau.state import CardTransfer, Transfer
from drapeau.views import View
from tui.games.drapeau.text import previews
from tui.games.drapeau.text.cards import card_text
from tui.games.drapeau.text.choices import ask, button
from tui.games.drapeau.text.descriptions import explained, parts_held
from tui.games.drapeau.text.lookups import (
    DrapeauPerspective,
    by_treasure,
    by_value,
    card_name,
    hand_key,
    part_key,
    part_name,
    seen_key,
    source_name,
    valued,
)
from tui.games.drapeau.text.strength import sentences
from tui.scenes.prompts import Choice, Prompt

_BY_THE_RULES = ("overflow", "flight", "loot", "duel")
"""Why a card moves when no card or pirate has made it."""


def treasure_card(perspective: DrapeauPerspective, view: View) -> Prompt:
    """The cursor starts on the best part to take, or on the least useful one to part with."""
    transfer, verb = view.table.transfer, view.legal[0].verb
    assert transfer is not None
    cards = [card for group in by_treasure(move.card for move in view.legal).values() for card in group]
    choices = [
        Choice(part_key(c), part_name(perspective, c), previews.moving(perspective, Move(verb, c)), move=Move(verb, c))
        for c in cards
    ]
    if verb == "jettison":
        key = f"jettison-{transfer.cause}"
    else:
        key = "sink" if transfer.cause == "sunk" else "search" if transfer.source == "island" else verb
    first = max(cards, key=partial(parts_held, perspective)) if verb == "take" else cards[-1]
    return Prompt(_question(perspective, key, transfer), choices, part_key(first))


def adventure_card(perspective: DrapeauPerspective, view: View) -> Prompt:
    """From the decider's own hand, or from one that they are looking at."""
    transfer, verb = _card_transfer(perspective), view.legal[0].verb
    own = transfer.source == view.seat
    choices = _cards(perspective, view.legal, hand_key if own else seen_key)
    key = f"card-{verb}{'-seen' * (verb == 'discard' and not own)}"
    return Prompt(_question(perspective, key, transfer), choices, choices[0 if own else -1].key)


def discarded_card(perspective: DrapeauPerspective) -> Prompt:
    choices = _cards(perspective, perspective.table.legal, lambda card: f"discarded:{card}")
    return Prompt(_question(perspective, "salvage", _card_transfer(perspective)), choices[::-1])


def permanent(perspective: DrapeauPerspective) -> Prompt:
    table, transfer = perspective.table, _card_transfer(perspective)
    verb = table.legal[0].verb
    if transfer.cause == "overflow":
        key = "permanent-overflow"
    else:
        key = "permanent-destroy" if verb == "discard" and transfer.source != table.seat else f"permanent-{verb}"
    choices = [
        Choice(
            f"permanent:{move.card}", card_name(perspective, move.card), explained(perspective, move.card), move=move
        )
        for move in table.legal
    ]
    return Prompt(_question(perspective, key, transfer), choices)


def guard(perspective: DrapeauPerspective) -> Prompt:
    words, table = perspective.words, perspective.table
    special = table.tasks[0].source if table.threat == "special" else ""
    name, text = (card_name(perspective, special), card_text(words, table.deck, special)) if special else ("", "")
    threat = words("drapeau-quoted", card=name, text=text) if special else ""
    choices = [
        Choice(
            f"block:{move.card}",
            words("drapeau-do-block", card=card_name(perspective, move.card)),
            sentences(words("drapeau-preview-block", card=card_name(perspective, move.card)), threat),
            move=move,
        )
        for move in table.legal
        if move.card
    ]
    allow = button(perspective, "allow", sentences(words("drapeau-preview-allow"), threat))
    question = ask(perspective, f"guard-{table.threat}", other=perspective.name(table.turn), card=name)
    return Prompt(question, [*choices, allow])


def _cards(perspective: DrapeauPerspective, moves: tuple[Move, ...], key: Callable[[str], str]) -> list[Choice]:
    return [
        Choice(key(card), valued(perspective, card), explained(perspective, card), move=Move(moves[0].verb, card))
        for card in by_value(perspective, [move.card for move in moves])
    ]


def _card_transfer(perspective: DrapeauPerspective) -> CardTransfer:
    assert perspective.table.card_transfer is not None
    return perspective.table.card_transfer


def _question(perspective: DrapeauPerspective, key: str, transfer: Transfer | CardTransfer) -> str:
    """It names the other pirate concerned, and starts with the card or power that has brought it about."""
    others = [place for place in (transfer.source, transfer.destination) if place != perspective.table.seat]
    other = next((perspective.name(place) for place in others if isinstance(place, int)), "")
    question = ask(perspective, key, other=other)
    source = "" if transfer.cause in _BY_THE_RULES else _acting_source(perspective)
    if not source:
        return question
    return perspective.words("drapeau-ask-because", source=source_name(perspective, source), question=question)


def _acting_source(perspective: DrapeauPerspective) -> str:
    """The card or pirate whose effect is being carried out; none during the turn's draw."""
    for event in reversed(perspective.events):
        match event:
            case events.SpecialPlayed(card=source) | events.PowerUsed(source=source):
                return source
            case events.TurnBegan():
                break
    return ""
