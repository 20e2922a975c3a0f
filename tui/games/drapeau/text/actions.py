"""The questions of the action step: which action, then which card, which ship and which permanent."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from drapeau.actions import aim_of, aimed_effect
from drapeau.moves import Move, Verb
from drapeau.views import View
from tui.games.drapeau.text import boardings, previews
from tui.games.drapeau.text.choices import THREATS, ask, button, offer, refusal
from tui.games.drapeau.text.descriptions import describe, explained
from tui.games.drapeau.text.laying import with_cards
from tui.games.drapeau.text.lookups import DrapeauPerspective, by_value, card_name, hand_key, ship_key, valued
from tui.games.drapeau.text.strength import powers_at, sentences
from tui.scenes.prompts import Choice, Prompt


def which_action(perspective: DrapeauPerspective, view: View) -> Prompt:
    words, ending = perspective.words, previews.ending(perspective)
    room = view.table.abilities(view.seat).perks["permanents"]
    steps: dict[Verb, Callable[[], Prompt]] = {
        "play": partial(_which_card, perspective, view, "play"),
        "lay": partial(_which_card, perspective, view, "lay"),
        "duel": partial(_which_ship, perspective, Move("duel")),
        "board": partial(_which_ship, perspective, Move("board")),
    }
    choices = [
        Choice(
            f"act:{verb}",
            words(f"drapeau-do-{verb}"),
            sentences(ending, words(f"drapeau-do-{verb}-detail", count=room)),
            "" if any(move.verb == verb for move in view.legal) else _why_none(perspective, view, verb),
            then=then,
        )
        for verb, then in steps.items()
    ]
    detail = sentences(ending or words("drapeau-do-pass-detail"), powers_at(perspective, view.seat, "you-pass"))
    return Prompt(ask(perspective, "act"), [*choices, button(perspective, "pass", detail)])


def _why_none(perspective: DrapeauPerspective, view: View, verb: Verb) -> str:
    """Why no move of a kind is legal: the rules' reason, if it is the same for each."""
    if verb == "duel" and not view.hand:
        return refusal(perspective, Move(verb, seat=_rivals(perspective)[0]))
    if verb in ("duel", "board"):
        return perspective.words(f"drapeau-cannot-{verb}")
    kind = "permanent" if verb == "lay" else "special"
    cards = [card for card in view.hand if view.table.deck.cards[card].kind == kind]
    reasons = {_why_not_card(perspective, view, verb, card) for card in cards}
    return reasons.pop() if len(reasons) == 1 else perspective.words(f"drapeau-cannot-{verb}")


def _why_not_card(perspective: DrapeauPerspective, view: View, verb: Verb, card: str) -> str:
    if any(move.verb == verb and move.card == card for move in view.legal):
        return ""
    return refusal(perspective, Move(verb, card))


def _which_card(perspective: DrapeauPerspective, view: View, verb: Verb) -> Prompt:
    choices = []
    for card in by_value(perspective, view.hand):
        move, printed = Move(verb, card), view.table.deck.cards[card]
        choice = Choice(hand_key(card), valued(perspective, card), explained(perspective, card))
        if why_not := _why_not_card(perspective, view, verb, card):
            choices.append(replace(choice, why_not=why_not))
        elif aim_of(printed) != "nothing":
            choices.append(replace(choice, then=partial(_which_ship, perspective, move)))
        else:
            detail = sentences(choice.detail, previews.overflow_by_special(perspective, card))
            choice = replace(choice, detail=detail, move=move)
            boards = _boards_at_once(perspective, move)
            choices.append(with_cards(perspective, choice, captain=True) if boards else choice)
    return Prompt(perspective.words(f"drapeau-ask-{verb}"), choices)


def _which_ship(perspective: DrapeauPerspective, action: Move) -> Prompt:
    card = card_name(perspective, action.card) if action.card else ""
    question = perspective.words(f"drapeau-ask-{'aim' if card else action.verb}", card=card)
    return Prompt(question, [_aim(perspective, action.verb, action.card, seat) for seat in _rivals(perspective)])


def _aim(perspective: DrapeauPerspective, verb: Verb, card: str, target: int) -> Choice:
    table, key, name = perspective.table, ship_key(target), perspective.name(target)
    move, permanents = Move(verb, card, target), table.ships[target].permanents
    if card and aim_of(table.deck.cards[card]) == "permanent" and permanents:
        if why_not := refusal(perspective, Move(verb, card, target, permanents[0])):
            return Choice(key, name, why_not=why_not)
        detail = sentences(describe(perspective, key), previews.blocking(perspective, target, "special"))
        return Choice(key, name, detail, then=partial(_which_permanent, perspective, move, permanents))
    choice = offer(perspective, move, key, name, partial(_preview, perspective, verb, card, target))
    return with_cards(perspective, choice, captain=True) if _boards_at_once(perspective, move) else choice


def _preview(perspective: DrapeauPerspective, verb: Verb, card: str, target: int) -> str:
    """A special that is aimed at a pirate to fight them is previewed as that fight."""
    effect = aimed_effect(perspective.table.deck.cards[card]) if card else None
    deed = effect.do if effect else verb
    if deed == "duel":
        said = previews.challenging(perspective, target, chosen=bool(effect and effect.pick == "you"))
    elif deed == "board":
        said = boardings.declaring(perspective, target, surprise=bool(effect and effect.no_flight))
    else:
        said = previews.aiming(perspective, card, target)
    threats = [THREATS[each] for each in (verb, deed) if each in THREATS]
    return sentences(said, previews.blocking(perspective, target, *threats))


def _boards_at_once(perspective: DrapeauPerspective, move: Move) -> bool:
    """If something else comes first, such as a draw, the cards are chosen once it has happened."""
    effects = perspective.table.deck.cards[move.card].effects if move.verb == "play" else ()
    return move.verb == "board" or any(effect.do == "board" for effect in effects[:1])


def _which_permanent(perspective: DrapeauPerspective, move: Move, permanents: Sequence[str]) -> Prompt:
    choices = [
        Choice(
            f"permanent:{card}",
            card_name(perspective, card),
            explained(perspective, card),
            move=Move("play", move.card, move.seat, card),
        )
        for card in dict.fromkeys(permanents)
    ]
    return Prompt(perspective.words("drapeau-ask-permanent", card=card_name(perspective, move.card)), choices)


def _rivals(perspective: DrapeauPerspective) -> list[int]:
    return [seat for seat in range(len(perspective.table.ships)) if seat != perspective.table.turn]
