"""The table in words: things for the cursor to inspect, the cards in play, and the memory aid."""

from collections import Counter
from collections.abc import Sequence

from drapeau.cards import PARTS, treasure_of
from drapeau.memory import Sighting, known_cards, last_seen, parts, with_empty_places
from drapeau.preview import unseen_cards, unseen_worths
from drapeau.state import Duel
from drapeau.strength import duel_stances
from drapeau.views import View
from tui.games.drapeau.text.cards import card_kind, card_text, pirate_text, shared_texts
from tui.games.drapeau.text.lookups import (
    DrapeauPerspective,
    by_value,
    card_list,
    card_name,
    laid_cards,
    part_list,
    part_name,
    pirate_name,
    times,
    treasure_name,
    value_of,
)
from tui.games.drapeau.text.reference import spread
from tui.table.presenter import Cell, Grid, Note, Paragraph, letter


def describe(perspective: DrapeauPerspective, key: str) -> str:
    words, table = perspective.words, perspective.table
    match key.split(":"):
        case ["ship", seat]:
            return _ship(perspective, int(seat))
        case ["hand" | "seen", card]:
            return explained(perspective, card, exact=True)
        case ["part", card]:
            return words(
                "drapeau-about-part", card=part_name(perspective, card), held=parts_held(perspective, card), parts=PARTS
            )
        case ["laid", seat, number]:
            return _laid(perspective, int(seat), int(number))
        case ["flag", _]:
            return words(
                "drapeau-about-flag", name=perspective.name(table.flag), next=perspective.name(table.next_flag)
            )
        case ["pile", "discard"]:
            return words("drapeau-about-discard", cards=counted(perspective, table.discard))
        case [kind, which]:
            return words(f"drapeau-about-{which or kind}")
    raise KeyError(key)


def explained(perspective: DrapeauPerspective, card: str, exact: bool = False) -> str:
    """An Adventure card's name, kind, value and text. With `exact`, the built wording follows a text of its own."""
    words, deck = perspective.words, perspective.table.deck
    return words(
        "drapeau-explained",
        card=card_name(perspective, card),
        kind=card_kind(words, deck, card).lower(),
        value=value_of(perspective, card),
        text=card_text(words, deck, card, exact),
    )


def explained_pirate(perspective: DrapeauPerspective, seat: int, exact: bool = False) -> str:
    text = pirate_text(perspective.words, perspective.table.deck, perspective.table.ships[seat].pirate, exact)
    return perspective.words("rules-item", name=pirate_name(perspective, seat), text=text)


def hidden_cards(perspective: DrapeauPerspective, view: View) -> str:
    return perspective.words(
        "drapeau-shown", hold=part_list(perspective, view.hold), hand=card_list(perspective, view.hand)
    )


def parts_held(perspective: DrapeauPerspective, card: str) -> int:
    """How many parts of this card's treasure the viewer holds."""
    return sum(treasure_of(each) == treasure_of(card) for each in (perspective.view.hold if perspective.view else ()))


def _ship(perspective: DrapeauPerspective, seat: int) -> str:
    if len(perspective.views) > 1:
        shown = hidden_cards(perspective, perspective.views[seat])
        return perspective.words("rules-item", name=perspective.name(seat), text=shown)
    words, level = perspective.words, perspective.players[seat].bot
    bot = level and words("drapeau-about-bot", name=perspective.name(seat), level=words(f"common-level-{level}"))
    return " ".join(filter(None, [*ship_powers(perspective, seat), bot]))


def ship_powers(perspective: DrapeauPerspective, seat: int) -> list[str]:
    """The pirate, each permanent, and whether the next action is lost."""
    words, deck, ship = perspective.words, perspective.table.deck, perspective.table.ships[seat]
    said = [explained_pirate(perspective, seat, exact=True)]
    for card, copies in Counter(ship.permanents).items():
        name = times(perspective, card_name(perspective, card), copies)
        said.append(words("rules-item", name=name, text=card_text(words, deck, card, exact=True)))
    if seat in perspective.table.stalled:
        said.append(words("drapeau-tell-stalled", name=perspective.name(seat)))
    return said


def _laid(perspective: DrapeauPerspective, seat: int, number: int) -> str:
    card, up = laid_cards(perspective, seat)[number - 1]
    said = perspective.words("drapeau-about-turned" if up else "drapeau-about-laid", name=perspective.name(seat))
    return f"{said} {explained(perspective, card, exact=True)}" if card else said


def counted(perspective: DrapeauPerspective, cards: Sequence[str]) -> str:
    """`Gunner ×2, Cabin Boy`, from the highest value."""
    copies = Counter(cards)
    names = (
        times(perspective, card_name(perspective, card), copies[card]) for card in by_value(perspective, cards)[::-1]
    )
    return ", ".join(names) or perspective.words("drapeau-nothing")


def cards(perspective: DrapeauPerspective) -> list[Note]:
    table = perspective.table
    return [
        *map(Paragraph, shared_texts(perspective.words, table.deck, exact=True)),
        *(Paragraph("\n".join(ship_powers(perspective, seat)), seat) for seat in range(len(table.ships))),
        Paragraph(perspective.words("drapeau-all-cards"), quiet=True),
        *(Paragraph(explained(perspective, card, exact=True)) for card in by_value(perspective, table.deck.cards)),
    ]


def memory(perspective: DrapeauPerspective) -> list[Note]:
    words, view = perspective.words, perspective.view
    cards: list[Note] = [values(perspective), *_unseen_tricks(perspective)]
    if view is None:
        return [*cards, Paragraph(words("drapeau-memory-public"), quiet=True)]
    hands = [
        Paragraph(words("drapeau-memory-hand", cards=counted(perspective, known)), seat)
        for seat, known in known_cards(view, perspective.events).items()
    ]
    return [_sightings(perspective, view), Paragraph(words("drapeau-memory-legend"), quiet=True), *hands, *cards]


def values(perspective: DrapeauPerspective) -> Grid:
    """Each value, its copies in the deck and those discarded; in a duel, what the unseen cards are worth in it."""
    if duel := perspective.table.duel:
        return _worths_in(perspective, duel)
    words, in_deck = perspective.words, spread(perspective.table.deck)
    gone = Counter(value_of(perspective, card) for card in perspective.table.discard)
    rows = [
        (words(f"drapeau-values-{row}"), [Cell(str(counts[value])) for value in in_deck])
        for row, counts in (("deck", in_deck), ("discarded", gone))
    ]
    return Grid(words("drapeau-values-value"), [str(value) for value in in_deck], rows)


def _worths_in(perspective: DrapeauPerspective, duel: Duel) -> Grid:
    """As the viewer's rival would count them; for anyone else, as the defender would."""
    words, stance = perspective.words, duel_stances(duel.attacker, duel.defender)[perspective.viewer != duel.defender]
    worths, reversals = unseen_worths(perspective.view or perspective.table, stance)
    counts = {str(worth): count for worth, count in worths.items()}
    if reversals:
        counts[words("drapeau-values-reversals")] = reversals
    row = words("drapeau-values-unseen"), [Cell(str(count)) for count in counts.values()]
    return Grid(words("drapeau-values-worth"), list(counts), [row])


def _unseen_tricks(perspective: DrapeauPerspective) -> list[Note]:
    """The cards with a power in fights that someone could still be holding."""
    deck = perspective.table.deck
    if not any(card.fight for card in deck.cards.values()):
        return []
    unseen = [card for card in unseen_cards(perspective.view or perspective.table).elements() if deck.cards[card].fight]
    return [Paragraph(perspective.words("drapeau-memory-tricks", cards=counted(perspective, unseen)))]


def _sightings(perspective: DrapeauPerspective, view: View) -> Grid:
    table, seen = perspective.table, last_seen(view, with_empty_places(view, perspective.events))
    treasures = dict.fromkeys(map(treasure_of, table.deck.treasure_cards(len(table.ships))))
    rows = [
        (treasure_name(perspective, treasure), [_place(perspective, seen.get(card)) for card in parts(treasure)])
        for treasure in treasures
    ]
    return Grid(perspective.words("drapeau-memory-seen"), [str(part) for part in range(1, PARTS + 1)], rows)


def _place(perspective: DrapeauPerspective, sighting: Sighting | None) -> Cell:
    if sighting is None or sighting.gone:
        return Cell()
    place, doubt = sighting.place, "?" * (not sighting.certain)
    if not isinstance(place, int):
        return Cell(perspective.words("drapeau-memory-island") + doubt)
    return Cell(
        perspective.words("drapeau-memory-you") if place == perspective.viewer else letter(place) + doubt, place
    )
