"""Drapeau Noir's table for the ear: this module fits the `Spoken` protocol."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from drapeau import events
from drapeau.actions import aimed_effect
from drapeau.cards import PARTS, part_of
from drapeau.preview import masked_state
from drapeau.state import Side
from drapeau.strength import worth_in_boarding
from tui.games.drapeau.text import lookups
from tui.games.drapeau.text.beginner_tips import own_pirate
from tui.games.drapeau.text.cards import (
    card_text,
    common_text,
    pirate_name,
    pirate_power,
    pirate_text,
    short_effect,
)
from tui.games.drapeau.text.descriptions import describe, explained, parts_held
from tui.games.drapeau.text.lookups import FLAG_KEY, PILES, SIDES, DrapeauPerspective, pile_key, ship_key, total_key
from tui.games.drapeau.text.strength import sentences
from tui.table.prompts import Choice
from tui.text.sanitize import sentences_of

_NUMBERS: Final = {
    "draw:adventure": 1, "draw:treasure": 2, "draw:island": 3,
    "act:play": 1, "act:lay": 2, "act:duel": 3, "act:board": 4, "pass": 5,
    "claim higher": 1, "claim lower": 2, "call true": 1, "call false": 2,
    "fight": 1, "flee": 2, "join attacker": 1, "join defender": 2, "abstain": 3, "loot treasure": 1,
    "ready": 0, "keep": 0, "allow": 0, "loot nothing": 0, "later": 99,
}  # fmt: skip
"""After a list of cards, whose length varies, 0 is for taking none of them."""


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


def names(perspective: DrapeauPerspective) -> dict[str, str]:
    """A special or a permanent that has only served for its value needs no explaining."""
    deck = perspective.table.deck
    played = (each.card for each in perspective.events if isinstance(each, events.SpecialPlayed | events.PermanentLaid))
    crew = (name for name, card in deck.cards.items() if card.fight)
    return {
        lookups.source_name(perspective, each): each for each in (*held(perspective), *played, *crew, *deck.pirates)
    }


def held(perspective: DrapeauPerspective) -> Sequence[str]:
    return perspective.view.hand if perspective.view else ()


def meaning(perspective: DrapeauPerspective, card: str) -> tuple[str, str]:
    words, deck = perspective.words, perspective.table.deck
    if card in deck.treasures or not (gist := short_effect(words, deck, card)):
        return "", ""
    return (card_text if card in deck.cards else pirate_power)(words, deck, card), f"{gist}."


def number(perspective: DrapeauPerspective, key: str) -> int | None:
    """A pirate has their seat's number, and a face-down card its place in the order laid."""
    kind, _, which = key.partition(":")
    return int(which) + 1 if kind == "ship" else int(which) if kind == "flip" else _NUMBERS.get(key)


def fact(perspective: DrapeauPerspective, choice: Choice, picked: Sequence[str]) -> str:
    words, public = perspective.words, perspective.table
    match choice.key.split(":"):
        case ["draw", "island"]:
            return words("lines-drapeau-island", count=public.island)
        case ["act", "play" | "lay"] if choice.then:
            cards = [each.key.partition(":")[2] for each in choice.then().choices if not each.why_not]
            return f"{lookups.card_list(perspective, cards)}."
        case ["ship", seat]:
            return _target(perspective, int(seat), picked)
        case ["part", card] if perspective.view and public.transfer and public.transfer.cause != "sunk":
            return words("lines-drapeau-held", count=parts_held(perspective, card))
        case ["hand", card] if public.step in ("commit", "muster", "flight", "rally") or _has_target(picked):
            return ""  # Its label says what it is worth in this fight.
        case ["hand" | "seen" | "discarded" | "permanent", card]:
            return meaning(perspective, card)[1]
        case ["join attacker" | "join defender"] if boarding := public.boarding:
            loser = boarding.defender if choice.key == "join attacker" else boarding.attacker
            return words("lines-drapeau-loot", name=perspective.name(loser), count=public.ships[loser].hold_size)
        case ["flee" | "keep" | "loot treasure"]:
            return sentences_of(choice.detail)[0]
    return ""


def hand(perspective: DrapeauPerspective, seat: int, withheld: Sequence[str]) -> list[str]:
    words, view = perspective.words, perspective.views[seat]
    held = [_valued(perspective, seat, card) for card in sorted(view.hand, key=lambda card: _rank(perspective, card))]
    listed = words("lines-drapeau-hand", cards=", ".join(held) or words("drapeau-nothing"))
    return [_parts(perspective, seat), "" if "cards:" in withheld else listed, _laid(perspective, seat)]


def heading(perspective: DrapeauPerspective) -> str:
    return ""


def reminder(perspective: DrapeauPerspective, picked: Sequence[str]) -> list[str]:
    public, seat = perspective.table, perspective.table.seat
    if picked:
        effects = (effect for card in held(perspective) for effect in public.deck.cards[card].effects)
        needs_flag = picked == ["act:play"] and any("flag" in f"{each.do} {each.who} {each.prize}" for each in effects)
        return [brief(perspective, FLAG_KEY)] * needs_flag
    if public.step == "act":
        full = (rival for rival in _seats(perspective) if rival != seat and public.ships[rival].hold_size >= PARTS)
        names = [*map(perspective.name, full)]
        return [perspective.words("lines-drapeau-full", names=perspective.words.join(names), count=len(names))] * bool(
            names
        )
    if public.step in ("flight", "rally") or (public.step == "muster" and not public.ships[seat].laid):
        return [_side(perspective, side) for side in SIDES]
    if public.step == "draw":
        pirate = own_pirate(perspective, rounds=1)
        first = [pirate, common_text(perspective.words, public.deck), brief(perspective, FLAG_KEY)] if pirate else []
        return [*first, _parts(perspective, seat) if seat in perspective.views else ""]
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


def _has_target(picked: Sequence[str]) -> bool:
    return any(key.startswith("ship:") for key in picked)


def _target(perspective: DrapeauPerspective, seat: int, picked: Sequence[str]) -> str:
    """The Treasure cards, and what else matters to the move."""
    public, ship = perspective.table, perspective.table.ships[seat]
    kind, _, which = picked[-1].partition(":") if picked else ("act", "", "")
    effect = aimed_effect(public.deck.cards[which]) if kind == "hand" else None
    deed = (effect.what or effect.do) if effect else which
    return perspective.words(
        "lines-drapeau-target",
        deed=deed,
        hold=ship.hold_size,
        hand=ship.hand_size,
        combat=public.abilities(seat).strength.attack,
        permanents=lookups.card_list(perspective, ship.permanents),
    )


def _seats(perspective: DrapeauPerspective) -> range:
    return range(len(perspective.table.ships))


def _rank(perspective: DrapeauPerspective, card: str) -> tuple[int, str]:
    return lookups.value_of(perspective, card), card


def _valued(perspective: DrapeauPerspective, seat: int, card: str) -> str:
    """With what it is worth in a fight that its owner takes part in."""
    public, boarding, duel = perspective.table, perspective.table.boarding, perspective.table.duel
    if boarding and any(seat in boarding.members(side) for side in SIDES):
        return lookups.valued_at(perspective, card, worth_in_boarding(masked_state(public), boarding, seat, card))
    is_duellist = duel and seat in (duel.attacker, duel.defender)
    return lookups.valued_in_duel(perspective, seat, card) if is_duellist else lookups.valued(perspective, card)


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
            card=_valued(perspective, seat, card) if card else "",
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
