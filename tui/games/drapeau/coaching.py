"""Drapeau Noir in the tutorial: this module fits the coach protocol."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from drapeau import boarding, cards
from drapeau.boarding import side_behind
from drapeau.cards import complete_treasure
from drapeau.decks import builtin_tables
from drapeau.events import BoardingEnded, Drew, DuelEnded, Event, PermanentLost, TreasureMoved
from drapeau.moves import Move
from drapeau.powers import HOLD_LIMIT
from drapeau.preview import duel_odds, masked_state
from drapeau.strength import worth_in_boarding
from drapeau.views import View
from tui.games.drapeau.text.lookups import hand_key, laid_key, part_key
from tui.tutorial.lessons import Advice

_RULES: Final = {
    "parts": cards.PARTS,
    "hold_limit": HOLD_LIMIT,
    "starting_hand": cards.STARTING_HAND,
    "full_hand": cards.FULL_HAND,
}
_TOSS_UP: Final = 0.65
_SAFE: Final = 0.8
"""Shares of the unseen cards on the likelier side of a duel card: a guess below the first, a bet from the second."""


def setup() -> dict[str, Any]:
    return {"deck": builtin_tables("high-seas")}


def facts(view: View, events: Sequence[Event]) -> Mapping[str, int]:
    """`collected` is the most parts held of one treasure. The figures of a fight are those of the latest."""
    table, seat = view.table, view.seat
    duels = [event for event in events if isinstance(event, DuelEnded)]
    boardings = [event for event in events if isinstance(event, BoardingEnded)]
    shown = [_value(view, card) for card in duels[-1].cards or ()] if duels else []
    own, rival = shown if shown and duels[-1].attacker == seat else shown[::-1] or (0, 0)
    if table.duel and view.laid:
        own = _value(view, view.laid[0])
    attack, defence = (boardings[-1].attack, boardings[-1].defence) if boardings else table.totals or (0, 0)
    return {
        **_numbers(view),
        "collected": cards.most_parts(view.hold),
        "strength": table.abilities(seat).strength.attack,
        "drawn": sum(isinstance(event, Drew) and event.seat == seat for event in events),
        "own_card": own,
        "rival_card": rival,
        "duels_won": sum(duel.winner == seat for duel in duels),
        "finals_lost": sum(duel.final and duel.winner != seat for duel in duels),
        "attack": attack,
        "defence": defence,
        "boardings_won": sum(fight.captain == seat for fight in boardings),
        "looted": sum(_is_loot(event, seat) for event in events),
        "won": int(table.winners == (seat,)),
    }


def reminder(view: View) -> Advice:
    """The tip for what the learner holds now."""
    table = view.table
    name: str = table.step
    if table.step == "draw":
        name = _drawing_tip(view)
    elif table.step == "act":
        name = _acting_tip(view)
    elif table.step == "commit" and table.duel and table.duel.defender == view.seat:
        name = "commit-defending"
    elif table.step == "rally" and not view.hand:
        name = "rally-unarmed"
    elif table.transfer and view.seat not in (table.transfer.source, table.transfer.destination):
        name = "sink"
    return Advice(f"coach-drapeau-{name}", _numbers(view))


def warning(view: View, move: Move) -> Advice | None:
    """Parting with the wrong card, fighting on a guess, and giving up what is within reach."""
    table, verb = view.table, move.verb
    if verb in ("jettison", "give") and move.card in view.hold and _breaks_up(view, move.card):
        return _trap("breaks-up", part_key(move.card))
    if verb in ("duel", "board") and complete_treasure(view.hold):
        return _trap("risks-treasure")
    if verb == "duel" and all(_certainty(view, card) < _TOSS_UP for card in view.hand):
        return _trap("guessing")
    if verb in ("join attacker", "join defender") and view.hold and not view.hand:
        return _trap("unarmed")
    if verb == "commit" and table.duel and table.duel.attacker == view.seat and _certainty(view, move.card) < _TOSS_UP:
        better = [card for card in view.hand if _certainty(view, card) >= _SAFE]
        return _trap("middling", *map(hand_key, better)) if better else None
    if verb in ("call true", "call false") and table.duel:
        lower, higher = _shares(view, view.laid[0])
        bets_on_higher = (verb == "call true") == table.duel.claims_higher
        against = lower if bets_on_higher else higher
        return _trap("long-odds", laid_key(view.seat, 1)) if against >= _SAFE else None
    if verb == "keep" and _could_lead(view):
        return _trap("gives-up")
    return None


def _drawing_tip(view: View) -> str:
    table = view.table
    if cards.most_parts(view.hold) == cards.PARTS - 1:
        return "draw-close-flag" if table.flag == view.seat else "draw-close"
    if len(view.hand) < boarding.CAPTAIN_CARDS:
        return "draw-unarmed"
    if len(view.hold) >= table.abilities(view.seat).perks["hold"]:
        return "draw-full"
    return "draw-island" if table.island else "draw"


def _acting_tip(view: View) -> str:
    if complete_treasure(view.hold):
        return "act-complete-flag" if view.table.flag == view.seat else "act-complete"
    if cards.most_parts(view.hold) == cards.PARTS - 1:
        return "act-close"
    verbs = {move.verb for move in view.legal}
    return "act-lay" if "lay" in verbs else "act" if view.hand else "act-unarmed"


def _numbers(view: View) -> dict[str, int]:
    values = [card.value for card in view.table.deck.cards.values()]
    return {**_RULES, "lowest": min(values), "highest": max(values)}


def _value(view: View, card: str) -> int:
    return view.table.deck.cards[card].value


def _is_loot(event: Event, seat: int) -> bool:
    if isinstance(event, TreasureMoved):
        return event.cause == "loot" and event.destination == seat
    return isinstance(event, PermanentLost) and event.how == "looted" and event.seat == seat


def _breaks_up(view: View, card: str) -> bool:
    """Whether parting with another card would leave more of one treasure."""
    left = {gone: cards.most_parts(each for each in view.hold if each != gone) for gone in view.hold}
    return left[card] < max(left.values())


def _shares(view: View, card: str) -> tuple[float, float]:
    """Ties aside, the shares of the unseen cards that would count as lower than this one in a duel, and as higher."""
    duel, rival = view.table.duel, (view.seat + 1) % len(view.table.ships)
    lower, _, higher = duel_odds(view, card, *((duel.attacker, duel.defender) if duel else (view.seat, rival)))
    return lower / max(lower + higher, 1), higher / max(lower + higher, 1)


def _certainty(view: View, card: str) -> float:
    return max(_shares(view, card))


def _could_lead(view: View) -> bool:
    """Whether turning their own cards would put this pirate's side ahead."""
    table = view.table
    assert table.totals
    assert table.boarding
    attack, defence = table.totals
    faces = zip(view.laid, table.ships[view.seat].laid, strict=True)
    state = masked_state(view)
    more = sum(worth_in_boarding(state, table.boarding, view.seat, card) for card, turned in faces if turned is None)
    if side_behind(attack, defence) == "attack":
        return side_behind(attack + more, defence) != "attack"
    return side_behind(attack, defence + more) != "defence"


def _trap(name: str, *pointed: str) -> Advice:
    return Advice(f"coach-drapeau-trap-{name}", {}, pointed)
