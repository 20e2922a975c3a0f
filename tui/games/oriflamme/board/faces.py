"""What is written on a card, at whatever size it is drawn."""

from oriflamme.cards import Card
from tui.drawing.canvas import Area
from tui.drawing.text import Span, width, wrap_within
from tui.games.oriflamme.board import emblems
from tui.games.oriflamme.text.cards import card_gist, card_name
from tui.text.catalogue import Words


def face(words: Words, card: Card, inside: Area, style: str) -> list[Span]:
    """The rows of a card's face: its emblem and name, and on a large card what it does."""
    room = inside.width
    name = _name(words, card, room)
    if inside.height >= 5 and room >= 7:
        rows = [*((row, style) for row in emblems.LARGE[card]), *((row, "bold") for row in name)]
        if room >= 11:
            rows += [(row, "dim") for row in wrap_within(card_gist(words, card), room, inside.height - len(rows))]
        return rows + [("", "")] * (inside.height - len(rows)) * (room >= 11)
    emblem = [(emblems.SMALL[card], style)] if room >= 4 and inside.height > len(name) else []
    return [*emblem, *((row, "bold") for row in name)]


def _name(words: Words, card: Card, room: int) -> list[str]:
    """The name whole if it fits, else broken where the catalogue allows, else cut short, or as two letters."""
    name = card_name(words, card)
    if width(name) <= room:
        return [name]
    if words.has(key := f"oriflamme-broken-{card}") and max(map(width, rows := words(key).split())) <= room:
        return rows
    return [name if room >= 5 else name[:room] if room == 4 else words(f"oriflamme-initials-{card}")]
