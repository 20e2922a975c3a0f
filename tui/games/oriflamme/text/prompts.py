"""Oriflamme's questions. Their choices are the view's legal moves."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import assert_never

from oriflamme.cards import ROUNDS, Card
from oriflamme.moves import (
    REVEAL,
    WAIT,
    Activate,
    Cash,
    Copy,
    Gain,
    Give,
    Mark,
    Move,
    Place,
    Shift,
    ShiftOnto,
    Swap,
    Target,
)
from oriflamme.preview import reach_once_placed, winning_moves
from oriflamme.views import View
from tui.games.oriflamme.text import previews
from tui.games.oriflamme.text.cards import (
    OriflammePerspective,
    card_arguments,
    card_name,
    gap_key,
    hand_key,
    named_at,
    reminded,
    slot_key,
    top_at,
)
from tui.games.oriflamme.text.previews import own_view
from tui.table.prompts import Choice, Peek, Prompt

_AIMED = (Target, Copy, Give, Mark, Activate)
_FIRST_ROUNDS = 2


def prompt(perspective: OriflammePerspective) -> Prompt:
    asked, winning = _ask(perspective), winning_moves(own_view(perspective))
    return _with_wins(perspective, asked, winning) if winning and perspective.shows_wins else asked


def _with_wins(perspective: OriflammePerspective, asked: Prompt, winning: frozenset[Move]) -> Prompt:
    """The same prompt, in which each choice that wins says so and one of them is suggested."""
    words, choices = perspective.words, []
    for choice in asked.choices:
        step = _with_wins(perspective, choice.then(), winning) if choice.then else None
        if any(each.wins for each in step.choices) if step else choice.move in winning:
            label = words("oriflamme-label-wins", label=choice.label)
            detail = words("oriflamme-preview-wins", detail=choice.detail)
            then = partial(replace, step) if step else None
            choices.append(replace(choice, label=label, detail=detail, wins=True, then=then))
        else:
            choices.append(choice)
    keys = [choice.key for choice in choices if choice.wins]
    return replace(asked, choices=choices, first=keys[0] if keys and asked.first not in keys else asked.first)


def _ask(perspective: OriflammePerspective) -> Prompt:
    words, table = perspective.words, perspective.table
    assert table.to_act is not None
    assert table.step != "over"
    name = perspective.name(table.to_act)
    match table.step:
        case "place":
            return _which_card(perspective, name)
        case "decide":
            assert table.slot
            card = card_arguments(perspective, top_at(perspective, table.slot).card)
            key = "oriflamme-ask-under-verdict" if top_at(perspective, table.slot).verdict else "oriflamme-ask-decide"
            question = words(key, name=name, slot=table.slot, **card)
            return _wait_or_reveal(perspective, table.slot, question)
        case "shift":
            return _which_to_move(perspective, name)
        case "twin":
            return Prompt(words("oriflamme-ask-twin", name=name), _where(perspective, "twin", table.legal).choices)
        case "target" | "copy" | "give" | "choose" | "activate":
            return _ability(perspective, name)
        case _:
            assert_never(table.step)


def _ability(perspective: OriflammePerspective, name: str) -> Prompt:
    """The cards that an ability may choose, from left to right, then its other options."""
    words, table = perspective.words, perspective.table
    aimed = sorted((move for move in table.legal if isinstance(move, _AIMED)), key=lambda move: move.slot)
    choices = [
        Choice(slot_key(move.slot), _aim_label(perspective, move), previews.choosing(perspective, move), move=move)
        for move in aimed
    ]
    is_friendly = table.ability in ("plot", "diplomat")
    foes = [each.key for each in choices if is_friendly or top_at(perspective, each.move.slot).seat != table.to_act]
    for move in table.legal:
        if isinstance(move, Gain | Cash):
            label = words(f"oriflamme-{move}-{table.ability}")
            choices.append(Choice(str(move), label, previews.choosing(perspective, move), move=move))
    if table.ability == "informer":
        choices += _exchange(perspective)
    key = f"oriflamme-ask-{table.ability}"
    question = words(
        key if words.has(key) else "oriflamme-ask-strike",
        name=name,
        points=table.plot.points if table.plot else 0,
        started=int(bool(table.plot and table.plot.started)),
        **card_arguments(perspective, top_at(perspective, table.slot).card if table.slot else "plot"),
    )
    return Prompt(question, choices, next(iter(foes), None))


def _exchange(perspective: OriflammePerspective) -> list[Choice]:
    """The Informer's second option. On the public table it leads behind the curtain, where the hand is."""
    words, table, view = perspective.words, perspective.table, own_view(perspective)
    assert table.to_act is not None
    assert table.slot
    label, detail = words("oriflamme-exchange"), words("oriflamme-exchange-detail")
    if top_at(perspective, table.slot).owner is not None:
        return [Choice("exchange", label, detail, why_not=words("oriflamme-why-bribed-informer"))]
    if not table.hand_sizes[table.to_act]:
        return []
    if not isinstance(view, View):
        return [Choice("exchange", label, f"{detail} {words('oriflamme-exchange-private')}", action=Peek(table.to_act))]
    cards = [
        Choice(hand_key(move.card), card_name(words, move.card), reminded(perspective, move.card), move=move)
        for move in view.legal
        if isinstance(move, Swap)
    ]
    return [Choice("exchange", label, detail, then=partial(Prompt, words("oriflamme-ask-exchange"), cards))]


def _which_card(perspective: OriflammePerspective, name: str) -> Prompt:
    view = perspective.view
    assert view is not None
    choices = [
        Choice(
            hand_key(card),
            card_name(perspective.words, card),
            reminded(perspective, card),
            then=partial(_where, perspective, card, view.legal),
        )
        for card in view.hand
    ]
    return Prompt(perspective.words("oriflamme-ask-card", name=name, round=view.table.round), choices)


def _where(perspective: OriflammePerspective, card: Card, legal: Sequence[Move]) -> Prompt:
    count = len(perspective.table.line)
    placed = []
    for move in legal:
        if isinstance(move, Place) and move.card == card:
            where = move.where
            order = where if isinstance(where, int) else 0 if where == "left" else count + 1
            key = slot_key(where) if isinstance(where, int) else gap_key(min(order, count))
            label = _onto(perspective, where) if isinstance(where, int) else _gap(perspective, min(order, count))
            placed.append((order, Choice(key, label, _placing(perspective, move), move=move)))
    choices = [choice for _, choice in sorted(placed, key=lambda pair: pair[0])]
    case = "first" if len(choices) == 1 else "ends" if len(choices) == 2 else "any"
    return Prompt(perspective.words(f"oriflamme-ask-where-{case}", **card_arguments(perspective, card)), choices)


def _placing(perspective: OriflammePerspective, move: Place) -> str:
    """In the first rounds, it also explains the marks over the Line."""
    said, table, view = previews.placing(perspective, move), perspective.table, perspective.view
    if view and table.step == "place" and table.round <= _FIRST_ROUNDS and reach_once_placed(view, move):
        return f"{said} {perspective.words('oriflamme-preview-reach')}".rstrip()
    return said


def _wait_or_reveal(perspective: OriflammePerspective, slot: int, question: str) -> Prompt:
    words = perspective.words
    wait = Choice("wait", words("oriflamme-wait"), previews.waiting(perspective, slot), move=WAIT)
    reveal = Choice("reveal", words("oriflamme-reveal"), previews.revealing(perspective, slot), move=REVEAL)
    return Prompt(question, [wait, reveal], "reveal" if perspective.table.round == ROUNDS else "wait")


def _aim_label(perspective: OriflammePerspective, move: Target | Copy | Give | Mark | Activate) -> str:
    """Where an ability has other options too, a label also says what choosing the card does."""
    if perspective.table.ability not in ("judge", "diplomat", "plot"):
        return _slot(perspective, move.slot)
    key = f"oriflamme-label-{type(move).__name__.lower()}"
    return perspective.words(key, slot=move.slot, card=named_at(perspective, move.slot))


def _which_to_move(perspective: OriflammePerspective, name: str) -> Prompt:
    moves = [move for move in perspective.table.legal if isinstance(move, Shift | ShiftOnto)]
    choices = [
        Choice(
            slot_key(slot),
            _slot(perspective, slot),
            previews.moving(perspective, slot),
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
    return Prompt(perspective.words("oriflamme-ask-shift-where", target=named_at(perspective, slot)), choices)


def _slot(perspective: OriflammePerspective, slot: int) -> str:
    return perspective.words("oriflamme-label-slot", slot=slot, card=named_at(perspective, slot))


def _onto(perspective: OriflammePerspective, slot: int) -> str:
    return perspective.words("oriflamme-label-onto", slot=slot)


def _gap(perspective: OriflammePerspective, gap: int) -> str:
    case = "left" if gap == 0 else "right" if gap == len(perspective.table.line) else "between"
    return perspective.words(f"oriflamme-label-{case}", before=gap, after=gap + 1)
