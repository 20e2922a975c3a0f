"""Drapeau Noir's table for the ear: this module fits the `Spoken` protocol."""

from collections import Counter
from collections.abc import Sequence

from drapeau import events
from drapeau.cards import PARTS, part_of
from drapeau.state import Side
from tui.games.drapeau.text import lookups
from tui.games.drapeau.text.beginner_tips import own_pirate
from tui.games.drapeau.text.cards import common_text, pirate_name, pirate_text
from tui.games.drapeau.text.descriptions import describe, explained
from tui.games.drapeau.text.lookups import FLAG_KEY, PILES, SIDES, DrapeauPerspective, pile_key, ship_key, total_key
from tui.games.drapeau.text.strength import sentences
from tui.table.prompts import Choice


def table(perspective: DrapeauPerspective, withheld: Sequence[str]) -> list[str]:
    public = perspective.table
    fight = ["duel:"] if public.duel else [*map(total_key, SIDES)] if public.boarding else []
    laid = [f"laid:{seat}" for seat, ship in enumerate(public.ships) if ship.laid]
    ships = [f"hold:{seat}" if "pirates:" in withheld else ship_key(seat) for seat in _seats(perspective)]
    return [key for key in (*fight, *laid, *ships, FLAG_KEY, *map(pile_key, PILES)) if key not in withheld]


def score(perspective: DrapeauPerspective) -> list[str]:
    return [*(f"hold:{seat}" for seat in _seats(perspective)), FLAG_KEY]


def brief(perspective: DrapeauPerspective, key: str) -> str:
    words, public, name = perspective.words, perspective.table, perspective.name
    match key.split(":"):
        case ["ship", seat]:
            return _ship(perspective, int(seat))
        case ["hold", seat]:
            return _hold(perspective, int(seat))
        case ["laid", seat, *_]:
            return _laid(perspective, int(seat))
        case ["total", side] if public.boarding:
            return _side(perspective, "attack" if side == "attack" else "defence")
        case ["duel", _] if duel := public.duel:
            claim = "none" if duel.claims_higher is None else "higher" if duel.claims_higher else "lower"
            return words("lines-drapeau-duel", attacker=name(duel.attacker), defender=name(duel.defender), claim=claim)
        case ["flag", _]:
            return words("lines-drapeau-flag", holder=name(public.flag), next=name(public.next_flag))
        case ["pile", pile]:
            sizes = (public.adventure_pile, len(public.discard), public.treasure_pile, public.island)
            return words("lines-drapeau-pile", pile=pile, count=sizes[PILES.index(pile)])
        case ["hand", card]:
            return explained(perspective, card)
        case ["part", card] if (view := perspective.view) and card in view.hold:
            return _parts(perspective, view.seat)
    return ""


def places(perspective: DrapeauPerspective) -> dict[str, list[str]]:
    ships = {
        ship_key(seat): [perspective.name(seat), lookups.pirate_name(perspective, seat)] for seat in _seats(perspective)
    }
    piles = {pile_key(pile): [perspective.words(f"drapeau-{pile}")] for pile in PILES}
    return ships | piles | {FLAG_KEY: [perspective.words("drapeau-black-flag")]}


def inspect(perspective: DrapeauPerspective, key: str) -> list[str]:
    return [brief(perspective, key)] * (key != FLAG_KEY) + [describe(perspective, key)]


def cards(perspective: DrapeauPerspective) -> list[Choice]:
    words, deck = perspective.words, perspective.table.deck
    found = [Choice(card, lookups.card_name(perspective, card), explained(perspective, card)) for card in deck.cards]
    for pirate in deck.pirates:
        name = pirate_name(words, deck, pirate)
        text = sentences(pirate_text(words, deck, pirate), common_text(words, deck))
        found.append(Choice(pirate, name, words("rules-item", name=name, text=text)))
    for treasure in deck.treasures:
        name = lookups.treasure_name(perspective, treasure)
        found.append(Choice(treasure, name, words("lines-drapeau-treasure", name=name, parts=PARTS)))
    return found


def hand(perspective: DrapeauPerspective, seat: int, withheld: Sequence[str]) -> list[str]:
    words, view = perspective.words, perspective.views[seat]
    held = [lookups.valued(perspective, card) for card in sorted(view.hand, key=lambda card: _rank(perspective, card))]
    listed = words("lines-drapeau-hand", cards=", ".join(held) or words("drapeau-nothing"))
    return [_parts(perspective, seat), "" if "cards:" in withheld else listed, _laid(perspective, seat)]


def reminder(perspective: DrapeauPerspective) -> list[str]:
    public, seat = perspective.table, perspective.table.seat
    if public.step in ("flight", "rally"):
        return [_side(perspective, side) for side in SIDES]
    if public.step == "draw":
        return [own_pirate(perspective, rounds=1), _parts(perspective, seat) if seat in perspective.views else ""]
    if seat not in perspective.views:
        return [perspective.words("lines-drapeau-forgotten")] * (public.step == "combat")
    return [_laid(perspective, seat)] if public.step == "call" else []


def results(perspective: DrapeauPerspective) -> list[str]:
    words = perspective.words
    duels = Counter(event.winner for event in perspective.events if isinstance(event, events.DuelEnded))
    boardings = Counter(event.captain for event in perspective.events if isinstance(event, events.BoardingEnded))
    fights = [
        words("lines-drapeau-fights", name=perspective.name(seat), duels=duels[seat], boardings=boardings[seat])
        for seat in _seats(perspective)
    ]
    return [words("drapeau-results-turns", count=perspective.table.turns), *fights]


def _seats(perspective: DrapeauPerspective) -> range:
    return range(len(perspective.table.ships))


def _rank(perspective: DrapeauPerspective, card: str) -> tuple[int, str]:
    return lookups.value_of(perspective, card), card


def _ship(perspective: DrapeauPerspective, seat: int) -> str:
    ship = perspective.table.ships[seat]
    return perspective.words(
        "lines-drapeau-ship",
        name=perspective.name(seat),
        pirate=lookups.pirate_name(perspective, seat),
        hold=ship.hold_size,
        hand=ship.hand_size,
        combat=perspective.table.abilities(seat).strength.attack,
        count=len(ship.permanents),
        permanents=lookups.card_list(perspective, ship.permanents),
    )


def _hold(perspective: DrapeauPerspective, seat: int) -> str:
    """How near a pirate is to a treasure, as far as the perspective tells."""
    view = perspective.views.get(seat)
    best = max(map(len, lookups.by_treasure(view.hold).values()), default=0) if view else 0
    count = perspective.table.ships[seat].hold_size
    return perspective.words("lines-drapeau-score", name=perspective.name(seat), count=count, best=best, parts=PARTS)


def _parts(perspective: DrapeauPerspective, seat: int) -> str:
    words = perspective.words
    treasures = [
        words(
            "lines-drapeau-parts",
            treasure=lookups.treasure_name(perspective, treasure),
            count=len(own),
            numbers=words.join([str(part_of(card)) for card in own]),
        )
        for treasure, own in lookups.by_treasure(perspective.views[seat].hold).items()
    ]
    return words("lines-drapeau-hold", treasures=". ".join(treasures) or words("drapeau-nothing"))


def _laid(perspective: DrapeauPerspective, seat: int) -> str:
    words = perspective.words
    laid = [
        words(
            "lines-drapeau-laid-card",
            card=lookups.valued_in_duel(perspective, seat, card) if card else "",
            side="up" if up else "down" if card else "hidden",
        )
        for card, up in lookups.laid_cards(perspective, seat)
    ]
    return words("lines-drapeau-laid", name=perspective.name(seat), cards=", ".join(laid)) if laid else ""


def _side(perspective: DrapeauPerspective, side: Side) -> str:
    boarding, totals = perspective.table.boarding, perspective.table.totals
    assert boarding is not None
    assert totals is not None
    names = perspective.words.join([perspective.name(seat) for seat in boarding.members(side)])
    return perspective.words(f"lines-drapeau-{side}", total=totals[SIDES.index(side)], names=names)
