"""Oriflamme in the tutorial: this module fits the coach protocol."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

from oriflamme import cards
from oriflamme.boxes import with_twin
from oriflamme.events import Eliminated, Event, Paid, Revealed
from oriflamme.moves import Copy, Move, Place, Reveal, Target, Wait
from oriflamme.preview import foresee
from oriflamme.score import by_card, scores
from oriflamme.views import View, unseen
from tui.games.oriflamme.lookups import slot_key
from tui.tutorial.coach import Advice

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
_TIPS: Final = {2: "uncovered", 3: "decree", 4: "no-target", 5: "families"}
"""By round, the rarer rules, which no lesson stages."""
_RIPE: Final = 2
"""The points from which a hidden card has waited long."""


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
    table = view.table
    if table.step in ("place", "decide") and table.round == cards.ROUNDS:
        return Advice(f"coach-oriflamme-{table.step}-last")
    if table.step == "place" and table.round in _TIPS:
        return Advice(f"coach-oriflamme-tip-{_TIPS[table.round]}", {"least": cards.SEATS[0], "most": cards.SEATS[-1]})
    if table.step == "decide" and table.slot and view.line[table.slot - 1][-1].card == "ambush":
        return Advice("coach-oriflamme-decide-ambush", _RULES)
    return Advice(f"coach-oriflamme-{'steal' if table.ability == 'spy' else table.step}", _RULES)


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
