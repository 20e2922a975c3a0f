"""Oriflamme in the tutorial: this module fits the coach protocol."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Final

from oriflamme import cards
from oriflamme.boxes import with_twin
from oriflamme.events import Eliminated, Event, Paid, Revealed
from oriflamme.moves import Copy, Move, Place, Reveal, Target, Wait
from oriflamme.preview import foresee, reach
from oriflamme.score import by_card, scores
from oriflamme.views import View, unseen
from tui.games.oriflamme.text.cards import slot_key
from tui.tutorial.lessons import Advice

_RULES: Final = {
    "rounds": cards.ROUNDS,
    "cards": len(cards.CARDS),
    "hand": cards.HAND_SIZE,
    "aside": len(cards.CARDS) - cards.HAND_SIZE,
    "start": cards.STARTING_INFLUENCE,
    "elimination_pays": cards.ELIMINATION_PAYS,
    "heir_pays": cards.HEIR_PAYS,
    "ambush_pays": cards.AMBUSH_PAYS,
    "wasted_ambush_pays": cards.WASTED_AMBUSH_PAYS,
    "trap_takes": cards.TRAP_TAKES,
    "extortion_pays": cards.EXTORTION_PAYS,
}
_STRIKERS: Final = ("archer", "soldier")
"""The characters that eliminate a card every round."""
_RIPE: Final = 2
"""The points from which a hidden card has waited long."""


def setup() -> dict[str, Any]:
    """The base box. A sequel's lesson names its cards in its positions."""
    return {}


def facts(view: View, events: Sequence[Event]) -> Mapping[str, int]:
    """A `rival` figure is the highest among the other families."""
    table, seat = view.table, view.seat
    rivals = [other for other in range(len(table.influence)) if other != seat]
    sums, (earned, _), in_play = scores(table, events), by_card(events, seat), with_twin(table.cards)
    falls = [event for event in events if isinstance(event, Eliminated)]
    strikes = [fall for fall in falls if fall.seat == seat]
    taken: Counter[str] = Counter()
    paid: Counter[str] = Counter()
    for event in events:
        if isinstance(event, Revealed) and event.seat == seat:
            taken[event.card] += event.taken
        elif isinstance(event, Paid) and event.seat == seat:
            paid[event.card] += event.amount
    return {
        **_RULES,
        **{f"taken_{card}": taken[card] for card in in_play},
        **{f"paid_{card}": paid[card] for card in in_play},
        **{f"earned_{card}": earned[card] for card in in_play},
        "earned_heir_and_ambush": sum(taken[card] + paid[card] for card in ("heir", "ambush")),
        "influence": table.influence[seat],
        "rival_influence": max(table.influence[rival] for rival in rivals),
        "gained": sums[seat].total - sums[seat].start,
        "rival_gained": max(sums[rival].total - sums[rival].start for rival in rivals),
        "stolen": sums[seat].stolen,
        "left": sums[seat].left_on_cards,
        "rival_left": max(sums[rival].left_on_cards for rival in rivals),
        "strikes": len(strikes),
        "own_strikes": sum(strike.victim == seat for strike in strikes),
        "for_strikes": sums[seat].eliminations,
        "for_own_strikes": sum(strike.amount for strike in strikes if strike.victim == seat),
        "lost": sum(fall.lost for fall in falls if fall.victim == seat),
        "line": table.cards_in_line[seat],
        "rival_line": max(table.cards_in_line[rival] for rival in rivals),
        "won": int(table.winners == (seat,)),
    }


def reminder(view: View) -> Advice:
    """The tip for what is on the table now."""
    table = view.table
    if table.step == "place":
        name, slot = _placing_tip(view)
    elif table.step == "decide" and table.slot:
        name, slot = _deciding_tip(view, table.slot)
    else:
        name, slot = "steal" if table.ability == "spy" else table.step, None
    return Advice(f"coach-oriflamme-{name}", _RULES, (slot_key(slot),) if slot else ())


def warning(view: View, move: Move) -> Advice | None:
    """The beginners' traps: striking one's own family, revealing too early, points left behind, and the Ambush."""
    if isinstance(move, Place):
        return _covering(view, move.where) if isinstance(move.where, int) else None
    if isinstance(move, Target):
        return None if view.table.ability == "spy" else _striking(view, move.slot)
    slot = view.table.slot
    assert slot is not None
    piece, is_last = view.line[slot - 1][-1], view.table.round == cards.ROUNDS
    if isinstance(move, Wait) and is_last and (piece.points or piece.card == "ambush"):
        return _trap("ambush-last" if piece.card == "ambush" else "wait-last", slot, piece.points)
    if isinstance(move, Reveal) and not is_last:
        if piece.card == "ambush":
            return _trap("own-ambush", slot)
        if piece.card == "conspiracy" and piece.points < _RIPE:
            return _trap("early-conspiracy", slot, piece.points)
    if isinstance(move, Reveal | Copy) and not is_last:
        ability = view.line[move.slot - 1][-1].card if isinstance(move, Copy) else piece.card
        targets = foresee(view, move).targets
        if targets and ability != "spy" and all(view.line[each - 1][-1].seat == view.seat for each in targets):
            return Advice("coach-oriflamme-trap-must-strike-own", {}, tuple(map(slot_key, targets)))
    return None


def _placing_tip(view: View) -> tuple[str, int | None]:
    tops = {slot: stack[-1] for slot, stack in enumerate(view.line, 1)}
    own = {slot: top for slot, top in tops.items() if top.seat == view.seat}
    if view.table.round == cards.ROUNDS:
        return "place-last", None
    for slot, top in own.items():
        if top.points >= _RIPE and top.card != "ambush" and _threat(view, slot):
            return "place-cover", slot
    if view.table.round == cards.ROUNDS - 1:
        return "place-late", None
    heir = next((slot for slot, top in tops.items() if top.up and top.card == "heir" and slot not in own), None)
    if heir and "heir" in view.hand:
        return "place-heir", heir
    end = next((slot for slot in (1, len(tops)) if slot in own), None)
    if end and "lord" in view.hand:
        return "place-lord", end
    return "place-stack" if own else "place" if tops else "place-first", None


def _deciding_tip(view: View, slot: int) -> tuple[str, int | None]:
    top = view.line[slot - 1][-1]
    if view.table.round == cards.ROUNDS:
        return "decide-last", None
    if top.card != "ambush" and (threat := _threat(view, slot)):
        return "decide-threatened", threat
    if top.card in ("ambush", "conspiracy"):
        return f"decide-{top.card}", None
    return "decide-character" if top.card in cards.CHARACTERS else "decide-intrigue", None


def _threat(view: View, slot: int) -> int | None:
    """The slot of a rival's face-up card that can strike this one."""
    for other, (*_, top) in enumerate(view.line, 1):
        if top.up and top.seat != view.seat and top.card in _STRIKERS and slot in reach(view, other):
            return other
    return None


def _covering(view: View, slot: int) -> Advice | None:
    piece = view.line[slot - 1][-1]
    if view.table.round == cards.ROUNDS and piece.points and piece.card != "ambush":
        return _trap("cover-last", slot, piece.points)
    return None


def _striking(view: View, slot: int) -> Advice | None:
    piece = view.line[slot - 1][-1]
    if piece.seat == view.seat:
        others = (view.line[aim.slot - 1][-1].seat for aim in view.legal if isinstance(aim, Target))
        return _trap("strike-own", slot) if any(seat != view.seat for seat in others) else None
    if piece.card is None and piece.points >= _RIPE and "ambush" in unseen(view.table, piece.seat):
        return _trap("ambush", slot, piece.points)
    return None


def _trap(name: str, slot: int, points: int = 0) -> Advice:
    return Advice(f"coach-oriflamme-trap-{name}", {**_RULES, "points": points}, (slot_key(slot),))
