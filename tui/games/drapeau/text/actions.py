"""The questions of the action step: which action, then which card, which ship and which permanent."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from drapeau.actions import AT_A_PERMANENT, AT_A_PIRATE
from drapeau.moves import BARE, Move, Verb
from drapeau.views import View
from tui.games.drapeau.lookups import DrapeauPerspective, by_value, card_name, hand_key, ship_key, valued
from tui.games.drapeau.text import previews
from tui.games.drapeau.text.choices import offer, refusal
from tui.games.drapeau.text.descriptions import describe, explained
from tui.games.drapeau.text.laying import with_cards
from tui.games.drapeau.text.previews import sentences
from tui.scenes.prompts import Choice, Prompt


def which_action(perspective: DrapeauPerspective, view: View) -> Prompt:
    words, ending = perspective.words, previews.ending(perspective)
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
            sentences(ending, words(f"drapeau-do-{verb}-detail")),
            "" if any(move.verb == verb for move in view.legal) else _why_none(perspective, view, verb),
            then=then,
        )
        for verb, then in steps.items()
    ]
    passing = Choice("pass", words("drapeau-do-pass"), ending or words("drapeau-do-pass-detail"), move=BARE["pass"])
    return Prompt(words("drapeau-ask-act", name=perspective.name(view.seat)), [*choices, passing])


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
        move, effect = Move(verb, card), view.table.deck.cards[card].effect
        choice = Choice(hand_key(card), valued(perspective, card), explained(perspective, card))
        if why_not := _why_not_card(perspective, view, verb, card):
            choices.append(replace(choice, why_not=why_not))
        elif effect in AT_A_PIRATE | AT_A_PERMANENT:
            choices.append(replace(choice, then=partial(_which_ship, perspective, move)))
        else:
            warning = previews.overflow(perspective, view.seat) if effect == "search-island" else ""
            choices.append(replace(choice, detail=sentences(choice.detail, warning), move=move))
    return Prompt(perspective.words(f"drapeau-ask-{verb}"), choices)


def _which_ship(perspective: DrapeauPerspective, action: Move) -> Prompt:
    card = card_name(perspective, action.card) if action.card else ""
    question = (
        perspective.words("drapeau-ask-aim", card=card) if card else perspective.words(f"drapeau-ask-{action.verb}")
    )
    return Prompt(question, [_aim(perspective, Move(action.verb, action.card, seat)) for seat in _rivals(perspective)])


def _aim(perspective: DrapeauPerspective, move: Move) -> Choice:
    assert move.seat is not None
    key, name, ship = ship_key(move.seat), perspective.name(move.seat), perspective.table.ships[move.seat]
    effect = perspective.table.deck.cards[move.card].effect if move.card else None
    if effect in AT_A_PERMANENT and ship.permanents:
        return Choice(
            key, name, describe(perspective, key), then=partial(_which_permanent, perspective, move, ship.permanents)
        )
    if move.verb == "duel":
        return offer(perspective, move, key, name, partial(previews.challenging, perspective, move))
    if move.verb == "board" or effect == "board-by-surprise":
        choice = offer(perspective, move, key, name, partial(previews.boarding_ship, perspective, move))
        return with_cards(perspective, choice, captain=True)
    said = partial(
        perspective.words, f"drapeau-preview-{effect}", name=perspective.name(move.seat), count=ship.hold_size
    )
    return offer(perspective, move, key, name, said)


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
