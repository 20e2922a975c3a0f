"""Drapeau Noir's events in words: each sentence gives the cause and the figures.

Routine is brief or goes without saying, and only a surprise is grand.
"""

from dataclasses import replace
from operator import attrgetter
from typing import assert_never

from drapeau import events
from drapeau.cards import treasure_of
from drapeau.events import CardMoved, TreasureMoved
from tui.games.drapeau.text.cards import card_text, power_text, short_effect
from tui.games.drapeau.text.duels import showdown
from tui.games.drapeau.text.lookups import (
    FLAG_KEY,
    SIDES,
    DrapeauPerspective,
    card_list,
    card_name,
    hand_key,
    laid_key,
    part_key,
    part_list,
    part_name,
    pile_key,
    place_key,
    ship_key,
    source_list,
    source_name,
    total_key,
    treasure_name,
    value_of,
    valued,
)
from tui.games.drapeau.text.strength import bonuses, sentences
from tui.table.presenter import EventText, Weight

_ROUTINE = ("dig", "search", "overflow", "thrown", "pass", "swap", "give", "flight")


def treasure_moved(perspective: DrapeauPerspective, event: TreasureMoved) -> EventText | None:
    words, card, places = perspective.words, event.card, (event.source, event.destination)
    if event.cause == "dig" and card is None:
        return None
    what = words("drapeau-this-card", card=part_name(perspective, card)) if card else words("drapeau-a-treasure-card")
    lit = (*map(place_key, places), *([part_key(card)] if card else []))
    told = _moved(perspective, event, "sunk-by" if event.picker is not None else event.cause, what, lit)
    if not (event.completes and card):
        return told
    complete = words("drapeau-tell-completes", treasure=treasure_name(perspective, treasure_of(card)))
    return replace(told, text=sentences(told.text, complete), weight="grand")


def card_moved(perspective: DrapeauPerspective, event: CardMoved) -> EventText:
    words, card, places = perspective.words, event.card, (event.source, event.destination)
    what = words("drapeau-this-card", card=valued(perspective, card)) if card else words("drapeau-an-adventure-card")
    lit = [ship_key(place) if isinstance(place, int) else pile_key(place) for place in places]
    cause = "discard" if event.destination == "discard" else event.cause
    return _moved(perspective, event, cause, what, (*lit, *([hand_key(card)] if card else [])))


def _moved(
    perspective: DrapeauPerspective, event: TreasureMoved | CardMoved, cause: str, what: str, lit: tuple[str, ...]
) -> EventText:
    picker = event.picker if isinstance(event, TreasureMoved) else None
    places = (event.source, event.destination, picker)
    giver, taker, other = (perspective.name(place) if isinstance(place, int) else "" for place in places)
    text = perspective.words(f"drapeau-moved-{cause}", giver=giver, taker=taker, picker=other, card=what)
    seat = next(place for place in (event.destination, event.source) if isinstance(place, int))
    arrives = event.card is not None and isinstance(event.destination, int) and cause != "search"
    routine = cause in _ROUTINE or isinstance(event, CardMoved) or event.card is None
    weight: Weight = "brief" if routine and not arrives else "plain"
    return EventText(text, lit, seat, weight)


_TOTALS = tuple(map(total_key, SIDES))
_UPSET = 5
"""A card that counts for this much more than its value is a surprise."""


def tell(event: events.Event, perspective: DrapeauPerspective) -> EventText | None:
    words, name, deck = perspective.words, perspective.name, perspective.table.deck

    def said(key: str, seat: int, /, *lit: str, weight: Weight = "plain", **details: str | int) -> EventText:
        return EventText(words(f"drapeau-tell-{key}", name=name(seat), **details), (ship_key(seat), *lit), seat, weight)

    def printed(card: str) -> dict[str, str]:
        """A card is read out in full the first time, and afterwards in a few words."""
        short = "" if _is_new(perspective, event, "card") else short_effect(words, deck, card)
        return {"card": card_name(perspective, card), "text": short or card_text(words, deck, card)}

    match event:
        case events.Dealt() | events.Drew(card=None) | events.Committed(card=None) | events.SetAside(card=None):
            return None
        case events.TurnBegan(seat, number):
            return said("turn", seat, weight="heading", number=number)
        case events.DrawSkipped(seat):
            return said("no-draw", seat)
        case events.Drawing(seat, pile, count, sources):
            key, powers = f"draw-{pile}{'-more' * (bool(sources) and count > 1)}", source_list(perspective, sources)
            return said(key, seat, pile_key(pile), weight="brief", count=count, sources=powers)
        case events.Reshuffled(count):
            piles = (pile_key("adventure"), pile_key("discard"))
            return EventText(words("drapeau-tell-reshuffle", count=count), piles, weight="brief")
        case events.Drew(seat, card):
            return said("drew", seat, hand_key(card or ""), weight="brief", card=valued(perspective, card or ""))
        case events.Looked(seat, "island", None | [_], picks=True):
            return None
        case events.Looked(seat, place, cards):
            key = ("search" if place == "island" else "look") + "-seen" * (cards is not None)
            other, seen = name(place) if isinstance(place, int) else "", part_list(perspective, cards or ())
            weight: Weight = "plain" if cards and other else "brief"
            told = said(key, seat, place_key(place), weight=weight, other=other, cards=seen)
            return replace(told, offers=event.picks)
        case events.HandSeen(seat, owner, cards):
            key, seen = "hand" if cards is None else "hand-seen", card_list(perspective, cards or ())
            return said(key, seat, ship_key(owner), weight="plain" if cards else "brief", other=name(owner), cards=seen)
        case events.TreasureMoved():
            return treasure_moved(perspective, event)
        case events.CardMoved():
            return card_moved(perspective, event)
        case events.SetAside(seat, what, card):
            chosen = (valued if what == "card" else part_name)(perspective, card or "")
            return said("set-aside", seat, weight="brief", card=chosen)
        case events.Passed(seat):
            return said("pass", seat, weight="brief")
        case events.PermanentLaid(seat, card):
            return said("lay", seat, weight="plain", **printed(card))
        case events.SpecialPlayed(seat, card, target):
            if target is None:
                return said("play", seat, weight="plain", **printed(card))
            return said("play-at", seat, ship_key(target), weight="plain", other=name(target), **printed(card))
        case events.PowerUsed(seat, source, effect):
            is_new = _is_new(perspective, event, "source", "effect")
            if source in deck.shared and effect.do == "draw" and not is_new:
                return None
            text = power_text(words, effect, source in deck.cards and effect in deck.cards[source].fight)
            return said(
                "power", seat, weight="plain" if is_new else "brief", source=source_name(perspective, source), text=text
            )
        case events.Guarded(seat, source, threat, discarded):
            key = f"guard-{threat}{'-once' * (discarded and threat == 'flight-loss')}"
            weight = "plain" if threat in ("flight-loss", "ally-loot") else "grand"
            return said(key, seat, weight=weight, source=source_name(perspective, source))
        case events.GuardDeclined(seat):
            return said("allow", seat, weight="brief")
        case events.Stalled(seat):
            return said("stalled", seat, weight="brief")
        case events.ActionLost(seat):
            return said("action-lost", seat)
        case events.ActsAgain(seat):
            return said("acts-again", seat, weight="brief")
        case events.PermanentLost(seat, owner, card, how):
            return said(how, seat, ship_key(owner), card=card_name(perspective, card), other=name(owner))
        case events.FlagMoved(source, destination, seized):
            key, weight = ("flag-seized", "grand") if seized else ("flag", "brief")
            return said(key, source, FLAG_KEY, ship_key(destination), weight=weight, other=name(destination))
        case events.DuelBegan(attacker, defender, final, _, for_flag):
            key, other = "final" if final else "flag-duel" if for_flag else "duel", name(defender)
            told = said(key, attacker, ship_key(defender), weight="plain" if key == "duel" else "grand", other=other)
            return replace(told, fight="begins")
        case events.Committed(seat, card):
            return said("commit", seat, weight="brief", card=card_name(perspective, card or ""))
        case events.Claimed(seat, higher):
            return said("claim-higher" if higher else "claim-lower", seat, laid_key(seat, 1))
        case events.Called(seat, true):
            return said("call-true" if true else "call-false", seat, laid_key(seat, 1))
        case events.DuelEnded():
            surprise = event.final or len(event.reversed_by) == 1 or event.reason == "wins-ties"
            shown = (laid_key(event.attacker, 1), laid_key(event.defender, 1))
            return EventText(
                showdown(perspective, event), shown, event.winner, "grand" if surprise else "plain", "ends"
            )
        case events.BoardingBegan(attacker, defender, flight, sources):
            key, why = "board" if flight == "possible" else "board-trapped", flight_text(perspective, event)
            return replace(said(key, attacker, ship_key(defender), other=name(defender), flight=why), fight="begins")
        case events.FlightChosen(seat, flees):
            told = said("flee" if flees else "fight", seat, weight="brief")
            return replace(told, fight="ends" if flees else None)
        case events.Rallied(seat, side):
            key, lit = (f"join-{side}", _TOTALS) if side else ("abstain", ())
            return said(key, seat, *lit, weight="brief")
        case events.Readied(seat, count):
            return said("ready", seat, weight="brief", count=count)
        case events.CombatBegan(attack, defence, shares):
            powers = bonuses(perspective, shares)
            text = words(
                f"drapeau-tell-combat{'-powers' * bool(powers)}", attack=attack, defence=defence, powers=powers
            )
            return EventText(text, _TOTALS, weight="plain" if powers else "brief")
        case events.Turned(seat, card, side, total, worth):
            value = value_of(perspective, card)
            key = f"turn-{side}{'-changed' * (worth is not None)}"
            weight = "grand" if (worth or 0) >= value + _UPSET else "plain"
            figures = {"value": value, "worth": worth or 0, "total": total}
            return said(key, seat, total_key(side), weight=weight, **printed(card), **figures)
        case events.SentBack(seat, source, owner):
            return said("sent-back", seat, ship_key(owner), source=card_name(perspective, source), other=name(owner))
        case events.Cancelled(seat, source, owner, card, total):
            cards_met = {"source": card_name(perspective, source), "card": card_name(perspective, card)}
            return said("cancelled", seat, *_TOTALS, weight="grand", other=name(owner), total=total, **cards_met)
        case events.Kept(seat):
            return said("keep", seat, weight="brief")
        case events.BoardingEnded(winner, captain, loser, attack, defence):
            key = "won-tie" if attack == defence else f"won-{winner}"
            weight = "grand" if abs(attack - defence) <= 1 else "plain"
            told = said(key, captain, *_TOTALS, weight=weight, other=name(loser), attack=attack, defence=defence)
            return replace(told, fight="ends")
        case events.LootDeclined(seat):
            return said("no-loot", seat, weight="brief")
        case events.Completed(seat, treasure):
            return said("complete", seat, weight="grand", treasure=treasure_name(perspective, treasure))
        case events.Won(seat, treasure, by_duel):
            key = "win-duel" if by_duel else "win-flag"
            return said(key, seat, weight="grand", treasure=treasure_name(perspective, treasure))
        case _:
            assert_never(event)


def _is_new(perspective: DrapeauPerspective, event: events.Event, *fields: str) -> bool:
    """Whether no earlier event of the game has the same kind and the same values in some fields."""
    alike = attrgetter(*fields)
    first = next((e for e in perspective.events if type(e) is type(event) and alike(e) == alike(event)), event)
    return first is event


def flight_text(perspective: DrapeauPerspective, began: events.BoardingBegan) -> str:
    """Whether the defender may flee, or why not."""
    name, sources = perspective.name(began.defender), source_list(perspective, began.sources)
    return perspective.words(f"drapeau-flight-{began.flight}", name=name, sources=sources)
