"""A card that changes place, in words. Those who do not see it read "a Treasure card" in place of its name."""

from drapeau.events import CardMoved, TreasureMoved
from tui.games.drapeau.text.lookups import (
    DrapeauPerspective,
    hand_key,
    part_key,
    part_name,
    pile_key,
    place_key,
    ship_key,
    valued,
)
from tui.scenes.presenter import EventText, Weight

_ROUTINE = ("dig", "search", "overflow", "thrown", "pass", "swap", "give", "flight")


def treasure_moved(perspective: DrapeauPerspective, event: TreasureMoved) -> EventText | None:
    words, card, places = perspective.words, event.card, (event.source, event.destination)
    if event.cause == "dig" and card is None:
        return None
    what = words("drapeau-this-card", card=part_name(perspective, card)) if card else words("drapeau-a-treasure-card")
    lit = (*map(place_key, places), *([part_key(card)] if card else []))
    return _moved(perspective, event, "sunk-by" if event.picker is not None else event.cause, what, lit)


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
