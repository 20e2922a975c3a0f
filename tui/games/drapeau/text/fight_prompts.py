"""The questions of a duel and of a boarding, with the cards chosen ahead so that a fight takes one visit."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from drapeau import events
from drapeau.boarding import card_limit, losing_captain
from drapeau.moves import BARE, Move
from drapeau.preview import masked_state
from drapeau.strength import Stance, stance_of, worth
from drapeau.views import View
from tui.games.drapeau.text import boardings, duels
from tui.games.drapeau.text.descriptions import explained
from tui.games.drapeau.text.lookups import (
    DrapeauPerspective,
    ask,
    button,
    by_value,
    card_list,
    card_name,
    duel_worth,
    hand_key,
    is_first,
    laid_cards,
    offer,
    valued_at,
    valued_in_duel,
)
from tui.games.drapeau.text.strength import sentences
from tui.table.prompts import Choice, Command, Planned, Prompt

_Finish: TypeAlias = Callable[[Choice, Sequence[str] | None], Choice]
"""Makes a choice the last, with the cards picked; with `None`, they are left for later."""


def with_cards(perspective: DrapeauPerspective, choice: Choice, stance: Stance) -> Choice:
    """A choice that takes the viewer into a boarding, followed by the choice of their cards."""
    view = perspective.view
    if choice.why_not or not (perspective.shared and view):
        return choice
    hand = Counter(view.hand) - Counter([choice.move.card])  # A special that starts the boarding is spent.
    if not hand:
        return choice

    def finish(last: Choice, cards: Sequence[str] | None) -> Choice:
        return replace(last, move=choice.move, plan=cards)

    return replace(choice, move=None, then=partial(_next_card, perspective, hand, stance, finish))


def planning(perspective: DrapeauPerspective) -> Prompt | None:
    """The attacker's cards, in a boarding that has changed their hand as it started."""
    view, boarding = perspective.view, perspective.table.boarding
    if not (
        view and view.hand and boarding and boarding.attacker == view.seat and boarding.stage in ("flight", "rally")
    ):
        return None

    def finish(last: Choice, cards: Sequence[str] | None) -> Choice:
        return replace(last, action=Command.DONE if cards is None else Planned(cards))

    return _next_card(perspective, Counter(view.hand), stance_of(boarding, view.seat), finish)


def _next_card(
    perspective: DrapeauPerspective, hand: Counter[str], stance: Stance, finish: _Finish, picked: tuple[str, ...] = ()
) -> Prompt:
    """Nothing is played before the last answer."""
    words, state = perspective.words, masked_state(perspective.table)
    limit = min(card_limit(state, stance.seat, stance.post in ("attacker", "defender")), hand.total())
    worths = {card: worth(state, card, stance) for card in by_value(perspective, hand - Counter(picked))}

    def pick(card: str) -> Choice:
        cards = (*picked, card)
        adds = words("drapeau-ahead-card", worth=worths[card], first=int(is_first(perspective, events.Readied)))
        detail = sentences(adds, boardings.card_power(perspective, card, stance))
        choice = Choice(hand_key(card), valued_at(perspective, card, worths[card]), detail)
        if len(cards) < limit:
            return replace(choice, then=partial(_next_card, perspective, hand, stance, finish, cards))
        return finish(choice, cards)

    choices, strongest = [*map(pick, worths)], hand_key(max(reversed(worths), key=worths.__getitem__))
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
            duels.committing(perspective, card),
            move=Move("commit", card),
        )
        for card in by_value(perspective, view.hand)
    ]
    key = "commit" if view.seat == duel.attacker else "commit-defending"
    question = ask(perspective, key, other=perspective.name(duel.attacker))
    strongest = max(by_value(perspective, view.hand)[::-1], key=partial(duel_worth, perspective, view.seat))
    return Prompt(question, choices, hand_key(strongest))


def claim(perspective: DrapeauPerspective) -> Prompt:
    assert perspective.table.duel is not None
    attacker = perspective.name(perspective.table.duel.attacker)
    rule = perspective.words("drapeau-preview-claim", name=attacker)
    detail = sentences(rule, duels.own_card(perspective, with_odds=False))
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
    stance = Stance(perspective.table.seat, "defender", perspective.table.turn)
    return Prompt(question, [with_cards(perspective, fight, stance), flee])


def rally(perspective: DrapeauPerspective) -> Prompt:
    boarding = perspective.table.boarding
    assert boarding is not None
    captains = {"attacker": perspective.name(boarding.attacker), "defender": perspective.name(boarding.defender)}
    choices = []
    for move in perspective.table.legal:
        choice = button(perspective, move.verb, boardings.rallying(perspective, move), **captains)
        joins = move.verb != "abstain"
        choices.append(with_cards(perspective, choice, boardings.joined(perspective, move)) if joins else choice)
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
