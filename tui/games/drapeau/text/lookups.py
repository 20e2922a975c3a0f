"""What a perspective shows of Drapeau Noir, the keys of the things on its table, and moves as choices.

Buttons have keys too: `draw:adventure`, `draw:treasure`, `draw:island`, `act:play`, `act:lay`, `act:duel`,
`act:board`, `permanent:CARD`, `discarded:CARD`, `block:CARD`, `flip:NUMBER`, and for any other its move, such as
`pass` or `call true`.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Final, TypeAlias

from drapeau import permanents
from drapeau.cards import part_of, treasure_of
from drapeau.events import Event
from drapeau.legality import why_not
from drapeau.moves import BARE, Move
from drapeau.powers import Threat
from drapeau.preview import masked_state
from drapeau.state import Boarding, Duel, Place, Share, Side
from drapeau.strength import duel_stances, ship_shares, stance_of, worth
from drapeau.views import PublicView, View
from tui.games.drapeau.text import cards
from tui.table.presenter import Perspective
from tui.table.prompts import Choice

DrapeauPerspective: TypeAlias = Perspective[PublicView, View]

FLAG_KEY: Final = "flag:"
VALUES_KEY: Final = "values:"
PILES: Final = ("adventure", "discard", "treasure", "island")
SIDES: Final[tuple[Side, ...]] = ("attack", "defence")


def ship_key(seat: int) -> str:
    return f"ship:{seat}"


def pile_key(pile: str) -> str:
    """One of `PILES`."""
    return f"pile:{pile}"


def hand_key(card: str) -> str:
    """An Adventure card in the viewer's hand, with all its copies."""
    return f"hand:{card}"


def seen_key(card: str) -> str:
    """An Adventure card in the hand from which the viewer is picking."""
    return f"seen:{card}"


def part_key(card: str) -> str:
    """A Treasure card in the viewer's hold, or among those that they are looking at."""
    return f"part:{card}"


def laid_key(seat: int, number: int) -> str:
    """A duel or boarding card, numbered from 1 in the order laid."""
    return f"laid:{seat}:{number}"


def total_key(side: Side) -> str:
    return f"total:{side}"


def place_key(place: Place) -> str:
    return ship_key(place) if isinstance(place, int) else pile_key("island" if place == "island" else "treasure")


def laid_cards(perspective: DrapeauPerspective, seat: int) -> list[tuple[str | None, bool]]:
    """A pirate's duel or boarding cards, named as far as the perspective allows, each with whether it is face up."""
    public, view = perspective.table.ships[seat].laid, perspective.views.get(seat)
    return [(view.laid[index] if view else card, card is not None) for index, card in enumerate(public)]


def value_of(perspective: DrapeauPerspective, card: str) -> int:
    return perspective.table.deck.cards[card].value


def by_value(perspective: DrapeauPerspective, cards: Iterable[str]) -> list[str]:
    """Each card once, from the lowest value."""
    return sorted(set(cards), key=lambda card: (value_of(perspective, card), card))


def by_treasure(cards: Iterable[str]) -> dict[str, list[str]]:
    """Treasure cards in groups, the fullest first."""
    groups: dict[str, list[str]] = {}
    for card in sorted(cards):
        groups.setdefault(treasure_of(card), []).append(card)
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def card_name(perspective: DrapeauPerspective, card: str) -> str:
    return cards.card_name(perspective.words, perspective.table.deck, card)


def valued(perspective: DrapeauPerspective, card: str) -> str:
    """`Gunner (7)`."""
    return f"{card_name(perspective, card)} ({value_of(perspective, card)})"


def valued_at(perspective: DrapeauPerspective, card: str, worth: int) -> str:
    """The same, for a card that may count as something else: `Mercenary (worth 10)`."""
    if worth == value_of(perspective, card):
        return valued(perspective, card)
    return perspective.words("drapeau-counted", card=card_name(perspective, card), value=worth)


def duel_worth(perspective: DrapeauPerspective, seat: int, card: str) -> int:
    """What a duellist's card counts as, before the ships' bonuses. Outside a duel, its value."""
    table = perspective.table
    if not (table.duel and table.deck.cards[card].fight):
        return value_of(perspective, card)
    return worth(
        masked_state(table), card, duel_stances(table.duel.attacker, table.duel.defender)[seat != table.duel.attacker]
    )


def valued_in_duel(perspective: DrapeauPerspective, seat: int, card: str) -> str:
    return valued_at(perspective, card, duel_worth(perspective, seat, card))


def pirate_name(perspective: DrapeauPerspective, seat: int) -> str:
    return cards.pirate_name(perspective.words, perspective.table.deck, perspective.table.ships[seat].pirate)


def source_name(perspective: DrapeauPerspective, source: str) -> str:
    """The name of the pirate, the shared power or the card."""
    return cards.source_name(perspective.words, perspective.table.deck, source)


def source_list(perspective: DrapeauPerspective, sources: Iterable[str]) -> str:
    """`La Buse, Sea Chart ×2`."""
    return ", ".join(
        times(perspective, source_name(perspective, each), copies) for each, copies in Counter(sources).items()
    )


def times(perspective: DrapeauPerspective, name: str, copies: int) -> str:
    return perspective.words("common-copies", name=name, count=copies) if copies > 1 else name


def strength(perspective: DrapeauPerspective, seat: int) -> list[Share]:
    """What the pirate and each permanent of a member's ship add to the boarding on the table."""
    table = perspective.table
    assert table.boarding is not None
    return ship_shares(masked_state(table), stance_of(table.boarding, seat))


def treasure_name(perspective: DrapeauPerspective, treasure: str) -> str:
    return cards.treasure_name(perspective.words, perspective.table.deck, treasure)


def part_name(perspective: DrapeauPerspective, card: str) -> str:
    return cards.part_name(perspective.words, perspective.table.deck, card)


def part_list(perspective: DrapeauPerspective, cards: Iterable[str]) -> str:
    """`Aztec Gold 1+3, Jade Idol 2`."""
    groups = by_treasure(cards).items()
    words = perspective.words
    join = words.join if words.spoken else "+".join
    named = (
        words("drapeau-part-name", treasure=treasure_name(perspective, name), part=join(numbers))
        for name, own in groups
        for numbers in [[str(part_of(card)) for card in own]]
    )
    return ", ".join(named) or perspective.words("drapeau-nothing")


def card_list(perspective: DrapeauPerspective, cards: Iterable[str]) -> str:
    return ", ".join(card_name(perspective, card) for card in cards) or perspective.words("drapeau-nothing")


def fight_on_show(perspective: DrapeauPerspective) -> Duel | Boarding | None:
    """The fight that has the screen. A pirate who is choosing a Treasure card needs the sea instead."""
    table = perspective.table
    if table.step in ("take", "give", "jettison") and perspective.viewer == table.seat:
        return None
    return None if table.step == "over" and len(perspective.views) > 1 else table.duel or table.boarding


THREATS: dict[str, Threat] = {"duel": "duel", "board": "boarding", "play": "special"}
"""What an action or an effect is to its target, by its verb."""


def is_first(perspective: DrapeauPerspective, kind: type[Event]) -> bool:
    """Whether the decider has yet to cause an event of a kind: the rule that it comes from is then explained."""
    seat = perspective.table.seat
    return not any(isinstance(each, kind) and _doer(each) == seat for each in perspective.events)


def _doer(event: Event) -> int | None:
    return getattr(event, "attacker", getattr(event, "seat", None))


def ask(perspective: DrapeauPerspective, key: str, **details: str | int) -> str:
    """A question to the decider."""
    return perspective.words(f"drapeau-ask-{key}", name=perspective.name(perspective.table.seat), **details)


def button(perspective: DrapeauPerspective, notation: str, detail: str, **details: str) -> Choice:
    """A move that takes no card and no seat."""
    label = perspective.words(f"drapeau-do-{notation.replace(' ', '-')}", **details)
    return Choice(notation, label, detail, move=BARE[notation])


def refusal(perspective: DrapeauPerspective, move: Move) -> str:
    """Why the decider cannot make a move; empty if they can. A card left unaimed is one with nothing to aim at."""
    state = masked_state(perspective.view or perspective.table)
    reason = why_not(state, move)
    if reason == "needs-target":
        return perspective.words("drapeau-cannot-aim")
    guarded = reason == "target-guarded" and move.seat is not None
    if source := permanents.standing(state, move.seat or 0, THREATS[move.verb]) if guarded else None:
        return perspective.words("drapeau-cannot-reach", source=source_name(perspective, source))
    return perspective.words(f"drapeau-why-{reason}") if reason else ""


def offer(perspective: DrapeauPerspective, move: Move, key: str, label: str, preview: Callable[[], str]) -> Choice:
    """The move with its preview, or greyed with the reason."""
    if reason := refusal(perspective, move):
        return Choice(key, label, why_not=reason)
    return Choice(key, label, preview(), move=move)
