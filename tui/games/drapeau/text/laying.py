"""Preparing cards ahead: one for a duel, then those for a boarding. Nothing is kept before the last answer."""

from collections import Counter
from functools import partial
from typing import Any

from drapeau.boarding import card_limit
from drapeau.masked_state import sketch
from drapeau.views import View
from tui.games.drapeau.lookups import DrapeauPerspective, by_value, card_list, hand_key
from tui.games.drapeau.text.descriptions import explained
from tui.scenes.presenter import Prepare
from tui.scenes.prompts import Choice, Prompt


def preparation(perspective: DrapeauPerspective, prepare: Prepare) -> Prompt | None:
    view, words = perspective.view, perspective.words
    if view is None or not view.hand:
        return None
    then = partial(_for_boarding, perspective, view, prepare)
    cards = by_value(perspective, view.hand)
    choices = [
        Choice(hand_key(card), detail=explained(perspective, card), then=partial(then, [card], [])) for card in cards
    ]
    choices.append(_later(perspective, then=partial(then, None, [])))
    first = next((card for card in perspective.prepared.get("duel", ()) if card in cards), cards[0])
    return Prompt(words("drapeau-prepare-duel"), choices, hand_key(first))


def _for_boarding(
    perspective: DrapeauPerspective, view: View, prepare: Prepare, duel: list[str] | None, picked: list[str]
) -> Prompt:
    words = perspective.words

    def keep(cards: list[str] | None) -> None:
        prepare("duel", duel)
        prepare("boarding", cards)

    left = Counter(view.hand) - Counter(picked)
    last = len(picked) + 1 >= min(card_limit(sketch(view), view.seat, captain=True), len(view.hand))
    choices = [
        Choice(
            hand_key(card),
            detail=explained(perspective, card),
            then=None if last else partial(_for_boarding, perspective, view, prepare, duel, [*picked, card]),
            run=partial(keep, [*picked, card]) if last else None,
        )
        for card in by_value(perspective, left)
    ]
    first = choices[-1].key
    label = words("drapeau-do-ready" if picked else "drapeau-do-ready-none")
    choices.append(Choice("prepare:enough", label, words("drapeau-prepare-enough"), run=partial(keep, picked)))
    if picked:
        return Prompt(words("drapeau-prepare-more", cards=card_list(perspective, picked)), choices, first)
    return Prompt(words("drapeau-prepare-boarding"), [*choices, _later(perspective, run=partial(keep, None))], first)


def _later(perspective: DrapeauPerspective, **outcome: Any) -> Choice:
    words = perspective.words
    return Choice("prepare:later", words("drapeau-prepare-later"), words("drapeau-prepare-later-detail"), **outcome)
