"""Drapeau Noir's events in words: each sentence gives the cause and the figures."""

from typing import Literal, assert_never

from drapeau import events
from tui.games.drapeau.lookups import (
    FLAG_KEY,
    SIDES,
    DrapeauPerspective,
    card_name,
    hand_key,
    laid_key,
    part_key,
    part_list,
    part_name,
    pile_key,
    place_key,
    ship_key,
    total_key,
    treasure_name,
    value_of,
    valued,
)
from tui.games.drapeau.text.cards import card_text
from tui.scenes.presenter import EventText

_Weight = Literal["brief", "plain", "grand", "heading"]
_TOTALS = tuple(map(total_key, SIDES))


def tell(event: events.Event, perspective: DrapeauPerspective) -> EventText | None:
    words, name, deck = perspective.words, perspective.name, perspective.table.deck

    def said(key: str, seat: int, /, *lit: str, weight: _Weight = "plain", **details: str | int) -> EventText:
        return EventText(words(f"drapeau-tell-{key}", name=name(seat), **details), (ship_key(seat), *lit), seat, weight)

    match event:
        case events.Dealt():
            return None
        case events.TurnBegan(seat, number):
            return said("turn", seat, weight="heading", number=number)
        case events.DrawSkipped(seat):
            return said("no-draw", seat)
        case events.Drawing(seat, pile, count):
            return said(f"draw-{pile}", seat, pile_key(pile), weight="brief", count=count)
        case events.Reshuffled(count):
            return EventText(words("drapeau-tell-reshuffle", count=count), (pile_key("adventure"), pile_key("discard")))
        case events.Drew(seat, card):
            return said("drew", seat, hand_key(card), weight="brief", card=valued(perspective, card)) if card else None
        case events.Looked(seat, place, cards):
            key = ("search" if place == "island" else "look") + "-seen" * (cards is not None)
            other = name(place) if isinstance(place, int) else ""
            return said(key, seat, place_key(place), other=other, cards=part_list(perspective, cards or ()))
        case events.TreasureMoved():
            return _treasure_moved(perspective, event)
        case events.Passed(seat):
            return said("pass", seat, weight="brief")
        case events.PermanentLaid(seat, card):
            return said("lay", seat, card=card_name(perspective, card), text=card_text(words, deck, card))
        case events.SpecialPlayed(seat, card, None):
            return said("play", seat, card=card_name(perspective, card))
        case events.SpecialPlayed(seat, card, target):
            assert target is not None
            return said("play-at", seat, ship_key(target), card=card_name(perspective, card), other=name(target))
        case events.PermanentLost(seat, owner, card, how):
            return said(how, seat, ship_key(owner), card=card_name(perspective, card), other=name(owner))
        case events.FlagMoved(source, destination, seized):
            lit = (FLAG_KEY, ship_key(destination))
            return said("flag-seized" if seized else "flag", source, *lit, other=name(destination))
        case events.DuelBegan(attacker, defender, final):
            key, other = "final" if final else "duel", name(defender)
            return said(key, attacker, ship_key(defender), weight="grand" if final else "plain", other=other)
        case events.Committed(seat, card):
            shown = valued(perspective, card) if card else ""
            return said("commit-seen" if card else "commit", seat, weight="brief", card=shown)
        case events.Claimed(seat, higher):
            return said("claim-higher" if higher else "claim-lower", seat, laid_key(seat, 1))
        case events.Called(seat, true):
            return said("call-true" if true else "call-false", seat, laid_key(seat, 1))
        case events.DuelEnded():
            lit_cards = (laid_key(event.attacker, 1), laid_key(event.defender, 1))
            return EventText(_shown(perspective, event) + verdict(perspective, event), lit_cards, event.winner, "grand")
        case events.BoardingBegan(attacker, defender, flight):
            why = "" if flight == "possible" else words(f"drapeau-flight-{flight}", name=name(defender))
            return said("board", attacker, ship_key(defender), other=name(defender), flight=why)
        case events.FlightChosen(seat, flees):
            return said("flee" if flees else "fight", seat)
        case events.Rallied(seat, side):
            return said(f"join-{side}", seat, total_key(side)) if side else said("abstain", seat, weight="brief")
        case events.Readied(seat, count):
            return None if count else said("ready-none", seat, weight="brief")
        case events.CombatBegan(attack, defence):
            return EventText(words("drapeau-tell-combat", attack=attack, defence=defence), _TOTALS)
        case events.Turned(seat, card, side, total):
            turned, value = card_name(perspective, card), value_of(perspective, card)
            return said(f"turn-{side}", seat, total_key(side), card=turned, value=value, total=total)
        case events.Kept(seat):
            return said("keep", seat)
        case events.BoardingEnded(winner, captain, loser, attack, defence):
            key = "won-tie" if attack == defence else f"won-{winner}"
            return said(key, captain, *_TOTALS, weight="grand", other=name(loser), attack=attack, defence=defence)
        case events.LootDeclined(seat):
            return said("no-loot", seat, weight="brief")
        case events.Completed(seat, treasure):
            return said("complete", seat, weight="grand", treasure=treasure_name(perspective, treasure))
        case events.Won(seat, treasure, by_duel):
            key = "win-duel" if by_duel else "win-flag"
            return said(key, seat, weight="grand", treasure=treasure_name(perspective, treasure))
        case events.HandSeen() | events.CardMoved() | events.SetAside() | events.PowerUsed() | events.Guarded():
            return None
        case events.GuardDeclined() | events.Stalled() | events.ActionLost() | events.SentBack() | events.Cancelled():
            return None
        case _:
            assert_never(event)


def verdict(perspective: DrapeauPerspective, duel: events.DuelEnded) -> str:
    """Who won a duel, and why."""
    values = [value_of(perspective, card) for card in duel.cards or ()] or [0, 0]
    return perspective.words(
        f"drapeau-verdict-{duel.reason}",
        attacker=perspective.name(duel.attacker),
        defender=perspective.name(duel.defender),
        winner="" if duel.winner is None else perspective.name(duel.winner),
        order="higher" if values[1] > values[0] else "lower",
    )


def _shown(perspective: DrapeauPerspective, duel: events.DuelEnded) -> str:
    if duel.cards is None:
        return ""
    names = {"attacker": perspective.name(duel.attacker), "defender": perspective.name(duel.defender)}
    first, second = (valued(perspective, card) for card in duel.cards)
    return perspective.words("drapeau-tell-shown", first=first, second=second, **names) + " "


def _treasure_moved(perspective: DrapeauPerspective, event: events.TreasureMoved) -> EventText | None:
    words, source, destination, card = perspective.words, event.source, event.destination, event.card
    if event.cause == "dig" and card is None:
        return None
    giver, taker = (perspective.name(place) if isinstance(place, int) else "" for place in (source, destination))
    what = (
        words("drapeau-this-treasure-card", card=part_name(perspective, card))
        if card
        else words("drapeau-a-treasure-card")
    )
    text = words(f"drapeau-moved-{event.cause}", giver=giver, taker=taker, card=what)
    seat = next(place for place in (destination, source) if isinstance(place, int))
    return EventText(text, (place_key(source), place_key(destination), *([part_key(card)] if card else [])), seat)
