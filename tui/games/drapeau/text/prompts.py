"""Drapeau Noir's questions, one for each step of the rules."""

from collections.abc import Callable
from functools import partial

from drapeau.boarding import card_limit, losing_captain
from drapeau.masked_state import sketch
from drapeau.moves import BARE, Move
from drapeau.state import Step
from drapeau.turn import DRAWS
from drapeau.views import View
from tui.games.drapeau.lookups import DrapeauSight, by_treasure, by_value, card_name, hand_key, part_key
from tui.games.drapeau.text import previews
from tui.games.drapeau.text.actions import which_action
from tui.games.drapeau.text.choices import offer
from tui.games.drapeau.text.descriptions import explained, parts_held
from tui.games.drapeau.text.previews import sentences
from tui.scenes.prompts import Choice, Prompt


def prompt(sight: DrapeauSight) -> Prompt:
    step = sight.table.step
    if step in _PUBLIC:
        return _PUBLIC[step](sight)
    assert sight.view is not None
    return _PRIVATE[step](sight, sight.view)


def _ask(sight: DrapeauSight, key: str, **details: str | int) -> str:
    return sight.words(f"drapeau-ask-{key}", name=sight.name(sight.table.seat), **details)


def _button(sight: DrapeauSight, notation: str, detail: str, **details: str) -> Choice:
    label = sight.words(f"drapeau-do-{notation.replace(' ', '-')}", **details)
    return Choice(notation, label, detail, move=BARE[notation])


def _draw(sight: DrapeauSight, view: View) -> Prompt:
    choices = []
    for move in DRAWS:
        source = move.verb.split()[1]
        label = sight.words(f"drapeau-do-draw-{source}")
        choices.append(offer(sight, move, f"draw:{source}", label, partial(previews.drawing, sight, move)))
    return Prompt(_ask(sight, "draw"), choices)


def _treasure_card(sight: DrapeauSight, view: View) -> Prompt:
    """The cursor starts on the best part to take, or on the least useful one to part with."""
    transfer, verb = view.table.transfer, view.legal[0].verb
    assert transfer is not None
    cards = [card for group in by_treasure(move.card for move in view.legal).values() for card in group]
    choices = [Choice(part_key(c), detail=previews.moving(sight, Move(verb, c)), move=Move(verb, c)) for c in cards]
    other = transfer.source if verb == "take" else transfer.destination
    if isinstance(other, int):
        question = _ask(sight, verb, other=sight.name(other))
    else:
        question = _ask(sight, "search" if verb == "take" else f"jettison-{transfer.cause}")
    first = max(cards, key=partial(parts_held, sight)) if verb == "take" else cards[-1]
    return Prompt(question, choices, part_key(first))


def _commit(sight: DrapeauSight, view: View) -> Prompt:
    choices = [
        Choice(
            hand_key(card),
            detail=sentences(explained(sight, card), previews.odds(sight, card)),
            move=Move("commit", card),
        )
        for card in by_value(sight, view.hand)
    ]
    return Prompt(_ask(sight, "commit"), choices)


def _muster(sight: DrapeauSight, view: View) -> Prompt:
    cards = by_value(sight, view.hand)
    choices = [Choice(hand_key(c), detail=previews.mustering(sight, c), move=Move("commit", c)) for c in cards]
    label = sight.words("drapeau-do-ready" if view.laid else "drapeau-do-ready-none")
    choices.append(Choice("ready", label, previews.mustering(sight, None), move=BARE["ready"]))
    boarding = view.table.boarding
    assert boarding is not None
    limit = card_limit(sketch(view), view.seat, view.seat in (boarding.attacker, boarding.defender))
    return Prompt(
        _ask(sight, "muster-more" if view.laid else "muster", count=limit - len(view.laid)),
        choices,
        hand_key(cards[-1]),
    )


def _claim(sight: DrapeauSight) -> Prompt:
    assert sight.table.duel is not None
    attacker = sight.name(sight.table.duel.attacker)
    detail = sentences(sight.words("drapeau-preview-claim", name=attacker), previews.own_duel_card(sight))
    return Prompt(_ask(sight, "claim"), [_button(sight, claim, detail) for claim in ("claim higher", "claim lower")])


def _call(sight: DrapeauSight) -> Prompt:
    duel = sight.table.duel
    assert duel is not None
    defender, choices = sight.name(duel.defender), []
    for call, true in (("call true", True), ("call false", False)):
        key = "drapeau-preview-call-higher" if true == duel.claims_higher else "drapeau-preview-call-lower"
        choices.append(_button(sight, call, sentences(sight.words(key, name=defender), previews.own_duel_card(sight))))
    return Prompt(_ask(sight, "call-higher" if duel.claims_higher else "call-lower", other=defender), choices)


def _flight(sight: DrapeauSight) -> Prompt:
    words, table = sight.words, sight.table
    fight = _button(sight, "fight", sentences(previews.totals(sight, table), words("drapeau-preview-fight")))
    flee = _button(sight, "flee", words("drapeau-preview-flee"))
    return Prompt(_ask(sight, "flight", other=sight.name(table.turn)), [fight, flee])


def _rally(sight: DrapeauSight) -> Prompt:
    boarding = sight.table.boarding
    assert boarding is not None
    captains = {"attacker": sight.name(boarding.attacker), "defender": sight.name(boarding.defender)}
    choices = [_button(sight, move.verb, previews.rallying(sight, move), **captains) for move in sight.table.legal]
    return Prompt(_ask(sight, "rally"), choices)


def _combat(sight: DrapeauSight) -> Prompt:
    words = sight.words
    choices = [
        Choice(
            f"flip:{move.number}",
            words("drapeau-do-flip", number=move.number),
            previews.turning(sight, move.number),
            move=move,
        )
        for move in sight.table.legal
        if move.number
    ]
    keep = _button(sight, "keep", previews.keeping(sight))
    return Prompt(_ask(sight, "combat", count=previews.shortfall(sight)), [*choices, keep])


def _loot(sight: DrapeauSight) -> Prompt:
    words, table = sight.words, sight.table
    assert table.boarding is not None
    loser = losing_captain(table.boarding)
    treasure = BARE["loot treasure"]
    choices = [
        offer(sight, treasure, treasure.verb, words("drapeau-do-loot-treasure"), partial(previews.looting, sight))
    ]
    choices += [
        offer(
            sight,
            Move("loot permanent", card),
            f"permanent:{card}",
            card_name(sight, card),
            partial(explained, sight, card),
        )
        for card in dict.fromkeys(table.ships[loser].permanents)
    ]
    nothing = _button(sight, "loot nothing", words("drapeau-preview-loot-nothing"))
    return Prompt(_ask(sight, "loot", other=sight.name(loser)), [*choices, nothing])


_PUBLIC: dict[Step, Callable[[DrapeauSight], Prompt]] = {
    "claim": _claim,
    "call": _call,
    "flight": _flight,
    "rally": _rally,
    "combat": _combat,
    "loot": _loot,
}
_PRIVATE: dict[Step, Callable[[DrapeauSight, View], Prompt]] = {
    "draw": _draw,
    "act": which_action,
    "take": _treasure_card,
    "give": _treasure_card,
    "jettison": _treasure_card,
    "commit": _commit,
    "muster": _muster,
}
