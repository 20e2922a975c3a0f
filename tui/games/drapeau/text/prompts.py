"""Drapeau Noir's questions, one for each step of the rules."""

from collections.abc import Callable
from functools import partial

from drapeau.boarding import card_limit, losing_captain
from drapeau.masked_state import sketch
from drapeau.moves import BARE, Move
from drapeau.state import Step
from drapeau.turn import DRAWS
from drapeau.views import View
from tui.games.drapeau.lookups import (
    DrapeauPerspective,
    by_treasure,
    by_value,
    card_name,
    hand_key,
    part_key,
    part_name,
    valued,
)
from tui.games.drapeau.text import previews
from tui.games.drapeau.text.actions import which_action
from tui.games.drapeau.text.choices import offer
from tui.games.drapeau.text.descriptions import explained, parts_held
from tui.games.drapeau.text.laying import with_cards
from tui.games.drapeau.text.previews import sentences
from tui.scenes.prompts import Choice, Prompt


def prompt(perspective: DrapeauPerspective) -> Prompt:
    step = perspective.table.step
    if step in _PUBLIC:
        return _PUBLIC[step](perspective)
    assert perspective.view is not None
    return _PRIVATE[step](perspective, perspective.view)


def _ask(perspective: DrapeauPerspective, key: str, **details: str | int) -> str:
    return perspective.words(f"drapeau-ask-{key}", name=perspective.name(perspective.table.seat), **details)


def _button(perspective: DrapeauPerspective, notation: str, detail: str, **details: str) -> Choice:
    label = perspective.words(f"drapeau-do-{notation.replace(' ', '-')}", **details)
    return Choice(notation, label, detail, move=BARE[notation])


def _draw(perspective: DrapeauPerspective, view: View) -> Prompt:
    choices = []
    for move in DRAWS:
        source = move.verb.split()[1]
        label = perspective.words(f"drapeau-do-draw-{source}")
        choices.append(offer(perspective, move, f"draw:{source}", label, partial(previews.drawing, perspective, move)))
    return Prompt(_ask(perspective, "draw"), choices)


def _treasure_card(perspective: DrapeauPerspective, view: View) -> Prompt:
    """The cursor starts on the best part to take, or on the least useful one to part with."""
    transfer, verb = view.table.transfer, view.legal[0].verb
    assert transfer is not None
    cards = [card for group in by_treasure(move.card for move in view.legal).values() for card in group]
    choices = [
        Choice(part_key(c), part_name(perspective, c), previews.moving(perspective, Move(verb, c)), move=Move(verb, c))
        for c in cards
    ]
    other = transfer.source if verb == "take" else transfer.destination
    if isinstance(other, int):
        question = _ask(perspective, verb, other=perspective.name(other))
    else:
        question = _ask(perspective, "search" if verb == "take" else f"jettison-{transfer.cause}")
    first = max(cards, key=partial(parts_held, perspective)) if verb == "take" else cards[-1]
    return Prompt(question, choices, part_key(first))


def _commit(perspective: DrapeauPerspective, view: View) -> Prompt:
    choices = [
        Choice(
            hand_key(card),
            valued(perspective, card),
            sentences(explained(perspective, card), previews.odds(perspective, card)),
            move=Move("commit", card),
        )
        for card in by_value(perspective, view.hand)
    ]
    return Prompt(_ask(perspective, "commit"), choices)


def _muster(perspective: DrapeauPerspective, view: View) -> Prompt:
    cards = by_value(perspective, view.hand)
    choices = [
        Choice(hand_key(c), valued(perspective, c), previews.mustering(perspective, c), move=Move("commit", c))
        for c in cards
    ]
    label = perspective.words("drapeau-do-ready" if view.laid else "drapeau-do-ready-none")
    choices.append(Choice("ready", label, previews.mustering(perspective, None), move=BARE["ready"]))
    boarding = view.table.boarding
    assert boarding is not None
    limit = card_limit(sketch(view), view.seat, view.seat in (boarding.attacker, boarding.defender))
    return Prompt(
        _ask(perspective, "muster-more" if view.laid else "muster", count=limit - len(view.laid)),
        choices,
        hand_key(cards[-1]),
    )


def _claim(perspective: DrapeauPerspective) -> Prompt:
    assert perspective.table.duel is not None
    attacker = perspective.name(perspective.table.duel.attacker)
    detail = sentences(perspective.words("drapeau-preview-claim", name=attacker), previews.own_duel_card(perspective))
    return Prompt(
        _ask(perspective, "claim"), [_button(perspective, claim, detail) for claim in ("claim higher", "claim lower")]
    )


def _call(perspective: DrapeauPerspective) -> Prompt:
    duel = perspective.table.duel
    assert duel is not None
    defender, choices = perspective.name(duel.defender), []
    for call, true in (("call true", True), ("call false", False)):
        key = "drapeau-preview-call-higher" if true == duel.claims_higher else "drapeau-preview-call-lower"
        choices.append(
            _button(
                perspective, call, sentences(perspective.words(key, name=defender), previews.own_duel_card(perspective))
            )
        )
    return Prompt(_ask(perspective, "call-higher" if duel.claims_higher else "call-lower", other=defender), choices)


def _flight(perspective: DrapeauPerspective) -> Prompt:
    words, table = perspective.words, perspective.table
    fight = _button(
        perspective, "fight", sentences(previews.totals(perspective, table), words("drapeau-preview-fight"))
    )
    flee = _button(perspective, "flee", words("drapeau-preview-flee"))
    return Prompt(
        _ask(perspective, "flight", other=perspective.name(table.turn)),
        [with_cards(perspective, fight, captain=True), flee],
    )


def _rally(perspective: DrapeauPerspective) -> Prompt:
    boarding = perspective.table.boarding
    assert boarding is not None
    captains = {"attacker": perspective.name(boarding.attacker), "defender": perspective.name(boarding.defender)}
    choices = [
        _button(perspective, move.verb, previews.rallying(perspective, move), **captains)
        for move in perspective.table.legal
    ]
    choices = [each if each.key == "abstain" else with_cards(perspective, each, captain=False) for each in choices]
    return Prompt(_ask(perspective, "rally"), choices)


def _combat(perspective: DrapeauPerspective) -> Prompt:
    words = perspective.words
    choices = [
        Choice(
            f"flip:{move.number}",
            words("drapeau-do-flip", number=move.number),
            previews.turning(perspective, move.number),
            move=move,
        )
        for move in perspective.table.legal
        if move.number
    ]
    keep = _button(perspective, "keep", previews.keeping(perspective))
    return Prompt(_ask(perspective, "combat", count=previews.shortfall(perspective)), [*choices, keep])


def _loot(perspective: DrapeauPerspective) -> Prompt:
    words, table = perspective.words, perspective.table
    assert table.boarding is not None
    loser = losing_captain(table.boarding)
    treasure = BARE["loot treasure"]
    choices = [
        offer(
            perspective,
            treasure,
            treasure.verb,
            words("drapeau-do-loot-treasure"),
            partial(previews.looting, perspective),
        )
    ]
    choices += [
        offer(
            perspective,
            Move("loot permanent", card),
            f"permanent:{card}",
            card_name(perspective, card),
            partial(explained, perspective, card),
        )
        for card in dict.fromkeys(table.ships[loser].permanents)
    ]
    nothing = _button(perspective, "loot nothing", words("drapeau-preview-loot-nothing"))
    return Prompt(_ask(perspective, "loot", other=perspective.name(loser)), [*choices, nothing])


_PUBLIC: dict[Step, Callable[[DrapeauPerspective], Prompt]] = {
    "claim": _claim,
    "call": _call,
    "flight": _flight,
    "rally": _rally,
    "combat": _combat,
    "loot": _loot,
}
_PRIVATE: dict[Step, Callable[[DrapeauPerspective, View], Prompt]] = {
    "draw": _draw,
    "act": which_action,
    "take": _treasure_card,
    "give": _treasure_card,
    "jettison": _treasure_card,
    "commit": _commit,
    "muster": _muster,
}
