"""Choosing boarding cards along with a declaration or an answer, so that a fight takes one visit behind the curtain."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from drapeau.boarding import card_limit
from drapeau.masked_state import sketch
from tui.games.drapeau.text.boardings import committing
from tui.games.drapeau.text.lookups import DrapeauPerspective, by_value, card_list, hand_key, valued
from tui.games.drapeau.text.strength import sentences
from tui.scenes.actions import Command, Planned
from tui.scenes.prompts import Choice, Prompt

_Finish: TypeAlias = Callable[[Choice, Sequence[str] | None], Choice]
"""Makes a choice the last, with the cards picked; with `None`, they are left for later."""


def with_cards(perspective: DrapeauPerspective, choice: Choice, captain: bool) -> Choice:
    """A choice that takes the viewer into a boarding, followed by the choice of their cards."""
    view = perspective.view
    if choice.why_not or not (perspective.shared and view):
        return choice
    hand = Counter(view.hand) - Counter([choice.move.card])  # A special that starts the boarding is spent.
    if not hand:
        return choice

    def finish(last: Choice, cards: Sequence[str] | None) -> Choice:
        return replace(last, move=choice.move, plan=cards)

    limit = card_limit(sketch(view), view.seat, captain)
    return replace(choice, move=None, then=partial(_next_card, perspective, hand, limit, finish))


def planning(perspective: DrapeauPerspective) -> Prompt | None:
    """The attacker's cards, after a special that has changed their hand and then started a boarding."""
    view, boarding = perspective.view, perspective.table.boarding
    if not (
        view and view.hand and boarding and boarding.attacker == view.seat and boarding.stage in ("flight", "rally")
    ):
        return None

    def finish(last: Choice, cards: Sequence[str] | None) -> Choice:
        return replace(last, action=Command.DONE if cards is None else Planned(cards))

    return _next_card(perspective, Counter(view.hand), card_limit(sketch(view), view.seat, True), finish)


def _next_card(
    perspective: DrapeauPerspective, hand: Counter[str], limit: int, finish: _Finish, picked: tuple[str, ...] = ()
) -> Prompt:
    """Nothing is played before the last answer."""
    words, limit = perspective.words, min(limit, hand.total())

    def pick(card: str) -> Choice:
        cards = (*picked, card)
        detail = sentences(committing(perspective, card), "" if picked else words("drapeau-ahead-kept"))
        choice = Choice(hand_key(card), valued(perspective, card), detail)
        if len(cards) < limit:
            return replace(choice, then=partial(_next_card, perspective, hand, limit, finish, cards))
        return finish(choice, cards)

    choices = [pick(card) for card in by_value(perspective, hand - Counter(picked))]
    strongest = choices[-1].key
    label = words("drapeau-do-ready" if picked else "drapeau-do-ready-none")
    choices.append(finish(Choice("ready", label, words("drapeau-ahead-enough")), picked))
    if picked:
        return Prompt(words("drapeau-ahead-more", cards=card_list(perspective, picked)), choices, strongest)
    later = finish(Choice("later", words("drapeau-ahead-later"), words("drapeau-ahead-later-detail")), None)
    return Prompt(words("drapeau-ahead", count=limit), [*choices, later], strongest)
