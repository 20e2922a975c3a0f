"""Oriflamme's questions. Their choices are the view's legal moves."""

from collections.abc import Sequence
from functools import partial

from oriflamme.cards import ROUNDS, Card
from oriflamme.moves import REVEAL, WAIT, Copy, Move, Place, Shift, ShiftOnto, Target
from tui.games.oriflamme.lookups import OriflammePerspective, gap_key, hand_key, slot_key, top_at
from tui.games.oriflamme.text import previews
from tui.games.oriflamme.text.cards import card_name
from tui.games.oriflamme.text.descriptions import card_arguments, describe, explained, named
from tui.scenes.prompts import Choice, Prompt


def prompt(perspective: OriflammePerspective) -> Prompt:
    table = perspective.table
    assert table.to_act is not None
    name = perspective.name(table.to_act)
    if table.slot is None:
        return _which_card(perspective, name)
    card = card_arguments(perspective, top_at(perspective, table.slot).card)
    if table.step == "decide":
        return _wait_or_reveal(
            perspective, table.slot, perspective.words("oriflamme-ask-decide", name=name, slot=table.slot, **card)
        )
    if table.step == "shift":
        return _which_to_move(perspective, name)
    kind = "copy" if table.step == "copy" else "steal" if table.ability == "spy" else "strike"
    choices = [_aim(perspective, move) for move in table.legal if isinstance(move, Target | Copy)]
    foes = [choice.key for choice in choices if top_at(perspective, choice.move.slot).seat != table.to_act]
    return Prompt(perspective.words(f"oriflamme-ask-{kind}", name=name, **card), choices, next(iter(foes), None))


def _which_card(perspective: OriflammePerspective, name: str) -> Prompt:
    view = perspective.view
    assert view is not None
    choices = [
        Choice(
            hand_key(card),
            card_name(perspective.words, card),
            explained(perspective, card),
            then=partial(_where, perspective, card, view.legal),
        )
        for card in view.hand
    ]
    return Prompt(perspective.words("oriflamme-ask-card", name=name), choices)


def _where(perspective: OriflammePerspective, card: Card, legal: Sequence[Move]) -> Prompt:
    count = len(perspective.table.line)
    placed = []
    for move in legal:
        if isinstance(move, Place) and move.card == card:
            where = move.where
            order = where if isinstance(where, int) else 0 if where == "left" else count + 1
            key = slot_key(where) if isinstance(where, int) else gap_key(min(order, count))
            label = _onto(perspective, where) if isinstance(where, int) else _gap(perspective, min(order, count))
            placed.append((order, Choice(key, label, previews.placing(perspective, move), move=move)))
    choices = [choice for _, choice in sorted(placed, key=lambda pair: pair[0])]
    case = "first" if len(choices) == 1 else "ends" if len(choices) == 2 else "any"
    return Prompt(perspective.words(f"oriflamme-ask-where-{case}", **card_arguments(perspective, card)), choices)


def _wait_or_reveal(perspective: OriflammePerspective, slot: int, question: str) -> Prompt:
    words = perspective.words
    wait = Choice("wait", words("oriflamme-wait"), previews.waiting(perspective, slot), move=WAIT)
    reveal = Choice("reveal", words("oriflamme-reveal"), previews.revealing(perspective, slot), move=REVEAL)
    return Prompt(question, [wait, reveal], "reveal" if perspective.table.round == ROUNDS else "wait")


def _aim(perspective: OriflammePerspective, move: Target | Copy) -> Choice:
    detail = previews.aiming(perspective, move) if isinstance(move, Target) else previews.copying(perspective, move)
    return Choice(slot_key(move.slot), _slot(perspective, move.slot), detail, move=move)


def _which_to_move(perspective: OriflammePerspective, name: str) -> Prompt:
    moves = [move for move in perspective.table.legal if isinstance(move, Shift | ShiftOnto)]
    choices = [
        Choice(
            slot_key(slot),
            _slot(perspective, slot),
            describe(perspective, slot_key(slot)),
            then=partial(_where_to, perspective, slot, moves),
        )
        for slot in dict.fromkeys(move.slot for move in moves)
    ]
    return Prompt(perspective.words("oriflamme-ask-shift", name=name), choices)


def _where_to(perspective: OriflammePerspective, slot: int, moves: Sequence[Shift | ShiftOnto]) -> Prompt:
    own = [move for move in moves if move.slot == slot]
    own.sort(key=lambda move: 2 * move.gap + 1 if isinstance(move, Shift) else 2 * move.onto)
    choices = [
        Choice(
            gap_key(move.gap) if isinstance(move, Shift) else slot_key(move.onto),
            _gap(perspective, move.gap) if isinstance(move, Shift) else _onto(perspective, move.onto),
            previews.shifting(perspective, move),
            move=move,
        )
        for move in own
    ]
    top = top_at(perspective, slot)
    return Prompt(
        perspective.words("oriflamme-ask-shift-where", target=named(perspective, top.seat, top.card)), choices
    )


def _slot(perspective: OriflammePerspective, slot: int) -> str:
    top = top_at(perspective, slot)
    return perspective.words("oriflamme-label-slot", slot=slot, card=named(perspective, top.seat, top.card))


def _onto(perspective: OriflammePerspective, slot: int) -> str:
    return perspective.words("oriflamme-label-onto", slot=slot)


def _gap(perspective: OriflammePerspective, gap: int) -> str:
    case = "left" if gap == 0 else "right" if gap == len(perspective.table.line) else "between"
    return perspective.words(f"oriflamme-label-{case}", before=gap, after=gap + 1)
