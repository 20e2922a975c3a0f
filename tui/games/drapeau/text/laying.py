"""Choosing boarding cards along with a declaration or an answer, so that a fight takes one visit behind the curtain."""

from collections import Counter
from dataclasses import replace
from functools import partial

from drapeau.boarding import card_limit
from drapeau.masked_state import sketch
from tui.games.drapeau.lookups import DrapeauPerspective, by_value, card_list, hand_key, valued
from tui.games.drapeau.text.boardings import committing
from tui.scenes.prompts import Choice, Prompt


def with_cards(perspective: DrapeauPerspective, choice: Choice, captain: bool) -> Choice:
    """A choice that takes the viewer into a boarding, followed by the choice of their cards."""
    view = perspective.view
    if choice.why_not or not (perspective.shared and view):
        return choice
    hand = Counter(view.hand) - Counter([choice.move.card])  # A special that starts the boarding is spent.
    limit = min(card_limit(sketch(view), view.seat, captain), hand.total())
    return (
        replace(choice, move=None, then=partial(_next_card, perspective, hand, choice, limit, ())) if hand else choice
    )


def _next_card(
    perspective: DrapeauPerspective, hand: Counter[str], entering: Choice, limit: int, picked: tuple[str, ...]
) -> Prompt:
    """Nothing is played before the last answer."""
    words = perspective.words

    def pick(card: str) -> Choice:
        cards = (*picked, card)
        choice = Choice(hand_key(card), valued(perspective, card), committing(perspective, card))
        if len(cards) < limit:
            return replace(choice, then=partial(_next_card, perspective, hand, entering, limit, cards))
        return replace(choice, move=entering.move, plan=cards)

    choices = [pick(card) for card in by_value(perspective, hand - Counter(picked))]
    strongest = choices[-1].key
    label = words("drapeau-do-ready" if picked else "drapeau-do-ready-none")
    choices.append(Choice("ready", label, words("drapeau-ahead-enough"), move=entering.move, plan=picked))
    if picked:
        return Prompt(words("drapeau-ahead-more", cards=card_list(perspective, picked)), choices, strongest)
    later = Choice("later", words("drapeau-ahead-later"), words("drapeau-ahead-later-detail"), move=entering.move)
    return Prompt(words("drapeau-ahead", count=limit), [*choices, later], strongest)
