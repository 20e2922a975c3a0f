"""The memory aid: where the viewer last saw each Treasure card, and which values have been discarded."""

from collections import Counter
from collections.abc import Sequence

from drapeau.cards import PARTS, treasure_of
from drapeau.memory import Sighting, last_seen, parts
from drapeau.views import View
from tui.drawing.text import Line, Span, pad, width, wrap
from tui.games.drapeau.lookups import DrapeauPerspective, treasure_name, value_of
from tui.games.drapeau.text.reference import spread
from tui.scenes.perspective import colour, letter


def memory(perspective: DrapeauPerspective, room: int) -> Sequence[Line]:
    words, view = perspective.words, perspective.view

    def note(key: str) -> list[Line]:
        return [[(text, "dim")] for text in wrap(words(key), room)]

    if view is None:
        return [*value_rows(perspective, room), [], *note("drapeau-memory-public")]
    return [*_sightings(perspective, view, room), *note("drapeau-memory-legend"), [], *value_rows(perspective, room)]


def value_rows(perspective: DrapeauPerspective, room: int) -> list[Line]:
    """Each value, its copies in the deck and those discarded, in as many blocks of three rows as it takes."""
    in_deck = spread(perspective.table.deck)
    gone = Counter(value_of(perspective, card) for card in perspective.table.discard)
    labels = [perspective.words(f"drapeau-values-{row}") for row in ("value", "deck", "discarded")]
    indent, size = max(map(width, labels)), max(len(str(max(in_deck.values()))), 2) + 1
    values, across = list(in_deck), (room - indent) // size
    lines: list[Line] = []
    for start in range(0, len(values), across):
        block = values[start : start + across]
        figures = (block, [in_deck[value] for value in block], [gone[value] for value in block])
        for label, numbers, style in zip(labels, figures, ("gold bold", "dim", ""), strict=True):
            lines.append([(pad(label, indent), "dim"), ("".join(f"{number:{size}}" for number in numbers), style)])
    return lines


def _sightings(perspective: DrapeauPerspective, view: View, room: int) -> list[Line]:
    table, seen = perspective.table, last_seen(view, perspective.events)
    treasures = dict.fromkeys(map(treasure_of, table.deck.treasure_cards(len(table.ships))))
    indent = min(room - 5 * PARTS, 24)
    heading = "".join(pad(str(part), 5, "^") for part in range(1, PARTS + 1))
    lines: list[Line] = [[(pad(perspective.words("drapeau-memory-seen"), indent), "dim"), (heading, "gold bold")]]
    for treasure in treasures:
        places = [_place(perspective, seen.get(card)) for card in parts(treasure)]
        name = pad(treasure_name(perspective, treasure), indent)
        lines.append([(name, ""), *((pad(text, 5, "^"), style) for text, style in places)])
    return lines


def _place(perspective: DrapeauPerspective, sighting: Sighting | None) -> Span:
    if sighting is None:
        return "·", "faint"
    place, doubt = sighting.place, "?" * (not sighting.certain)
    if place == perspective.viewer:
        return perspective.words("drapeau-memory-you"), "gold bold"
    if isinstance(place, int):
        return letter(place) + doubt, f"{colour(place)} bold"
    return perspective.words("drapeau-memory-island") + doubt, "sea"
