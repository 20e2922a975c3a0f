"""Oriflamme's questions. Their choices are the view's legal moves."""

from collections.abc import Sequence
from functools import partial

from oriflamme.cards import ROUNDS, Card
from oriflamme.moves import REVEAL, WAIT, Copy, Move, Place, Shift, ShiftOnto, Target
from tui.games.oriflamme.lookups import OriflammeSight, gap_key, hand_key, slot_key, top_at
from tui.games.oriflamme.text import previews
from tui.games.oriflamme.text.descriptions import card_arguments, describe, explained, named
from tui.scenes.prompts import Choice, Prompt


def prompt(sight: OriflammeSight) -> Prompt:
    table = sight.table
    assert table.to_act is not None
    name = sight.name(table.to_act)
    if table.slot is None:
        return _which_card(sight, name)
    card = card_arguments(sight, top_at(sight, table.slot).card)
    if table.step == "decide":
        return _wait_or_reveal(
            sight, table.slot, sight.words("oriflamme-ask-decide", name=name, slot=table.slot, **card)
        )
    if table.step == "shift":
        return _which_to_move(sight, name)
    kind = "copy" if table.step == "copy" else "steal" if table.ability == "spy" else "strike"
    choices = [_aim(sight, move) for move in table.legal if isinstance(move, Target | Copy)]
    foes = [choice.key for choice in choices if top_at(sight, choice.move.slot).seat != table.to_act]
    return Prompt(sight.words(f"oriflamme-ask-{kind}", name=name, **card), choices, next(iter(foes), None))


def _which_card(sight: OriflammeSight, name: str) -> Prompt:
    view = sight.view
    assert view is not None
    choices = [
        Choice(hand_key(card), detail=explained(sight, card), then=partial(_where, sight, card, view.legal))
        for card in view.hand
    ]
    return Prompt(sight.words("oriflamme-ask-card", name=name), choices)


def _where(sight: OriflammeSight, card: Card, legal: Sequence[Move]) -> Prompt:
    count = len(sight.table.line)
    placed = []
    for move in legal:
        if isinstance(move, Place) and move.card == card:
            where = move.where
            order = where if isinstance(where, int) else 0 if where == "left" else count + 1
            key = slot_key(where) if isinstance(where, int) else gap_key(min(order, count))
            placed.append((order, Choice(key, detail=previews.placing(sight, move), move=move)))
    choices = [choice for _, choice in sorted(placed, key=lambda pair: pair[0])]
    case = "first" if len(choices) == 1 else "ends" if len(choices) == 2 else "any"
    return Prompt(sight.words(f"oriflamme-ask-where-{case}", **card_arguments(sight, card)), choices)


def _wait_or_reveal(sight: OriflammeSight, slot: int, question: str) -> Prompt:
    words = sight.words
    wait = Choice("wait", words("oriflamme-wait"), previews.waiting(sight, slot), move=WAIT)
    reveal = Choice("reveal", words("oriflamme-reveal"), previews.revealing(sight, slot), move=REVEAL)
    return Prompt(question, [wait, reveal], "reveal" if sight.table.round == ROUNDS else "wait")


def _aim(sight: OriflammeSight, move: Target | Copy) -> Choice:
    detail = previews.aiming(sight, move) if isinstance(move, Target) else previews.copying(sight, move)
    return Choice(slot_key(move.slot), detail=detail, move=move)


def _which_to_move(sight: OriflammeSight, name: str) -> Prompt:
    moves = [move for move in sight.table.legal if isinstance(move, Shift | ShiftOnto)]
    choices = [
        Choice(slot_key(slot), detail=describe(sight, slot_key(slot)), then=partial(_where_to, sight, slot, moves))
        for slot in dict.fromkeys(move.slot for move in moves)
    ]
    return Prompt(sight.words("oriflamme-ask-shift", name=name), choices)


def _where_to(sight: OriflammeSight, slot: int, moves: Sequence[Shift | ShiftOnto]) -> Prompt:
    own = [move for move in moves if move.slot == slot]
    own.sort(key=lambda move: 2 * move.gap + 1 if isinstance(move, Shift) else 2 * move.onto)
    choices = [
        Choice(
            gap_key(move.gap) if isinstance(move, Shift) else slot_key(move.onto),
            detail=previews.shifting(sight, move),
            move=move,
        )
        for move in own
    ]
    top = top_at(sight, slot)
    return Prompt(sight.words("oriflamme-ask-shift-where", target=named(sight, top.seat, top.card)), choices)
