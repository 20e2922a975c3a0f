"""The questions of a duel and of a boarding, with the cards chosen ahead so that a fight takes one visit."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from drapeau.boarding import card_limit, losing_captain
from drapeau.moves import BARE, Move
from drapeau.preview import masked_state
from drapeau.views import View
from tui.games.drapeau.text import boardings, duels
from tui.games.drapeau.text.boardings import committing
from tui.games.drapeau.text.descriptions import explained
from tui.games.drapeau.text.lookups import (
    DrapeauPerspective,
    ask,
    button,
    by_value,
    card_list,
    card_name,
    hand_key,
    laid_cards,
    offer,
    valued,
    valued_in_duel,
)
from tui.games.drapeau.text.strength import sentences
from tui.table.prompts import Choice, Command, Planned, Prompt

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

    limit = card_limit(masked_state(view), view.seat, captain)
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

    return _next_card(perspective, Counter(view.hand), card_limit(masked_state(view), view.seat, True), finish)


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


def commit(perspective: DrapeauPerspective, view: View) -> Prompt:
    assert view.table.duel is not None
    duel = view.table.duel
    choices = [
        Choice(
            hand_key(card),
            valued_in_duel(perspective, view.seat, card),
            duels.own_card(perspective, card),
            move=Move("commit", card),
        )
        for card in by_value(perspective, view.hand)
    ]
    key = "commit" if view.seat == duel.attacker else "commit-defending"
    return Prompt(ask(perspective, key, other=perspective.name(duel.attacker)), choices)


def claim(perspective: DrapeauPerspective) -> Prompt:
    assert perspective.table.duel is not None
    attacker = perspective.name(perspective.table.duel.attacker)
    detail = sentences(perspective.words("drapeau-preview-claim", name=attacker), duels.own_card(perspective))
    choices = [button(perspective, each, detail) for each in ("claim higher", "claim lower")]
    return Prompt(ask(perspective, "claim"), choices)


def call(perspective: DrapeauPerspective) -> Prompt:
    duel = perspective.table.duel
    assert duel is not None
    defender, choices = perspective.name(duel.defender), []
    for notation, true in (("call true", True), ("call false", False)):
        key = "drapeau-preview-call-higher" if true == duel.claims_higher else "drapeau-preview-call-lower"
        detail = sentences(perspective.words(key, name=defender), duels.own_card(perspective))
        choices.append(button(perspective, notation, detail))
    return Prompt(ask(perspective, "call-higher" if duel.claims_higher else "call-lower", other=defender), choices)


def flight(perspective: DrapeauPerspective) -> Prompt:
    fight = button(perspective, "fight", boardings.fighting(perspective))
    flee = button(perspective, "flee", boardings.fleeing(perspective))
    question = ask(perspective, "flight", other=perspective.name(perspective.table.turn))
    return Prompt(question, [with_cards(perspective, fight, captain=True), flee])


def rally(perspective: DrapeauPerspective) -> Prompt:
    boarding = perspective.table.boarding
    assert boarding is not None
    captains = {"attacker": perspective.name(boarding.attacker), "defender": perspective.name(boarding.defender)}
    choices = [
        button(perspective, move.verb, boardings.rallying(perspective, move), **captains)
        for move in perspective.table.legal
    ]
    choices = [each if each.key == "abstain" else with_cards(perspective, each, captain=False) for each in choices]
    return Prompt(ask(perspective, "rally"), choices)


def muster(perspective: DrapeauPerspective, view: View) -> Prompt:
    boarding, cards = view.table.boarding, by_value(perspective, view.hand)
    assert boarding is not None
    choices = [
        Choice(
            hand_key(c),
            boardings.at_its_worth(perspective, c),
            boardings.mustering(perspective, c),
            move=Move("commit", c),
        )
        for c in cards
    ]
    label = perspective.words("drapeau-do-ready" if view.laid else "drapeau-do-ready-none")
    choices.append(Choice("ready", label, boardings.mustering(perspective, None), move=BARE["ready"]))
    limit = card_limit(masked_state(view), view.seat, view.seat in (boarding.attacker, boarding.defender))
    question = ask(perspective, "muster-more" if view.laid else "muster", count=limit - len(view.laid))
    return Prompt(question, choices, hand_key(max(cards[::-1], key=partial(boardings.worth, perspective))))


def combat(perspective: DrapeauPerspective) -> Prompt:
    table, choices = perspective.table, []
    for move in table.legal:
        if move.number:
            card, _ = laid_cards(perspective, table.seat)[move.number - 1]
            key, name = ("flip-seen", boardings.at_its_worth(perspective, card)) if card else ("flip", "")
            label = perspective.words(f"drapeau-do-{key}", number=move.number, card=name)
            choices.append(Choice(f"flip:{move.number}", label, boardings.turning(perspective, move.number), move=move))
    keep = button(perspective, "keep", boardings.keeping(perspective))
    return Prompt(ask(perspective, "combat", count=boardings.shortfall(perspective)), [*choices, keep])


def loot(perspective: DrapeauPerspective) -> Prompt:
    words, table = perspective.words, perspective.table
    assert table.boarding is not None
    loser, move = losing_captain(table.boarding), BARE["loot treasure"]
    label = words("drapeau-do-loot-treasure")
    treasure = offer(perspective, move, move.verb, label, partial(boardings.looting, perspective))
    permanents = [
        offer(
            perspective,
            Move("loot permanent", card),
            f"permanent:{card}",
            card_name(perspective, card),
            partial(explained, perspective, card),
        )
        for card in dict.fromkeys(table.ships[loser].permanents)
    ]
    nothing = button(perspective, "loot nothing", words("drapeau-preview-loot-nothing"))
    choices = [replace(treasure, why_not=boardings.why_no_hold(perspective) or treasure.why_not), *permanents, nothing]
    return Prompt(ask(perspective, "loot", other=perspective.name(loser)), choices)
