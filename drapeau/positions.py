"""Positions as plain JSON values: dealing one, loading one, and writing a state as one."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from drapeau import rules, turn
from drapeau.cards import STARTING_HAND, Deck
from drapeau.decks import builtin_deck, from_tables
from drapeau.errors import PositionError
from drapeau.events import Dealt, Log, ignore
from drapeau.state import State


class _Ship(Struct):
    pirate: str
    hand: list[str]
    hold: list[str]
    permanents: list[str]
    committed: list[str] = []
    stalled: bool = False


class _Position(Struct):
    turn: int
    flag: int
    island: list[str]
    discard: list[str]
    ships: list[_Ship]


def deck_of(setup: Mapping[str, Any] | None) -> Deck:
    """The deck that a record's keys call for."""
    tables = (setup or {}).get("deck")
    return builtin_deck() if tables is None else from_tables(tables)


def deal(seats: int, rng: Random, *, first: int = 0, setup: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """A fresh start position, for `load`. `setup` may hold a `deck`, as a record does."""
    deck = deck_of(setup)
    _check_seats(deck, seats, turn=first)
    pirates = rng.sample(sorted(deck.pirates), seats)
    cards = rng.sample(sorted(deck.adventure_cards()), seats * STARTING_HAND)
    treasures = rng.sample(deck.treasure_cards(seats), seats)
    ships = [
        {"pirate": pirates[seat], "hand": sorted(cards[seat::seats]), "hold": [treasures[seat]], "permanents": []}
        for seat in range(seats)
    ]
    return {"turn": first, "flag": first, "island": [], "discard": [], "ships": ships}


def load(position: Any, *, setup: Mapping[str, Any] | None = None, log: Log = ignore) -> State:
    """The state at a start position. `setup` may hold a `deck`, as a record does. Raises `PositionError`."""
    deck = deck_of(setup)
    try:
        start = msgspec.convert(position, _Position)
    except msgspec.ValidationError as error:
        raise PositionError("shape", where="start", fault=str(error)) from error
    ships = start.ships
    _check_seats(deck, len(ships), turn=start.turn, flag=start.flag)
    if len(ships) == 2 and start.flag != start.turn:
        raise PositionError("flag-with-two", where="start.flag")
    _check_ships(deck, ships)
    adventure = {"start.discard": start.discard}
    treasure = {"start.island": start.island}
    for seat, ship in enumerate(ships):
        adventure |= {f"start.ships[{seat}].hand": ship.hand, f"start.ships[{seat}].permanents": ship.permanents}
        treasure[f"start.ships[{seat}].hold"] = ship.hold
    state = State(
        deck=deck,
        pirates=tuple(ship.pirate for ship in ships),
        hands=[tuple(sorted(ship.hand)) for ship in ships],
        holds=[tuple(sorted(ship.hold)) for ship in ships],
        permanents=[tuple(ship.permanents) for ship in ships],
        laid=[()] * len(ships),
        island=tuple(sorted(start.island)),
        discard=tuple(start.discard),
        adventure_pile=_pile(deck.adventure_cards(), adventure),
        treasure_pile=_pile(deck.treasure_cards(len(ships)), treasure),
        turn=start.turn,
        flag=start.flag,
        stalled=tuple([seat for seat, ship in enumerate(ships) if ship.stalled]),
    )
    log(Dealt())
    turn.begin(state, log)
    rules.advance(state, log)
    return state


def position(state: State) -> dict[str, Any]:
    """The state in the shape of a start position, with every secret."""
    return {
        "turn": state.turn,
        "flag": state.flag,
        "island": sorted(state.island),
        "discard": sorted(state.discard),
        "ships": [
            {
                "pirate": pirate,
                "hand": sorted(state.hands[seat]),
                "hold": sorted(state.holds[seat]),
                "permanents": sorted(state.permanents[seat]),
                "committed": sorted(laid.card for laid in state.laid[seat] if not laid.up),
                **({"stalled": True} if seat in state.stalled else {}),
            }
            for seat, pirate in enumerate(state.pirates)
        ],
    }


def _check_seats(deck: Deck, seats: int, **named: int) -> None:
    if seats not in deck.treasures_in_play:
        offered = ", ".join(map(str, sorted(deck.treasures_in_play)))
        raise PositionError("seat-count", where="start.ships", count=seats, offered=offered)
    for key, seat in named.items():
        if not 0 <= seat < seats:
            raise PositionError("no-such-seat", where=f"start.{key}", seat=str(seat)[:20])


def _check_ships(deck: Deck, ships: list[_Ship]) -> None:
    for seat, ship in enumerate(ships):
        where = f"start.ships[{seat}]"
        if ship.pirate not in deck.pirates:
            raise PositionError("unknown-pirate", where=f"{where}.pirate", card=ship.pirate[:60])
        if any(other.pirate == ship.pirate for other in ships[:seat]):
            raise PositionError("pirate-twice", where=f"{where}.pirate", card=ship.pirate)
        if ship.committed:
            raise PositionError("mid-turn", where=f"{where}.committed")
        perks = deck.abilities(ship.pirate, tuple([card for card in ship.permanents[:9] if card in deck.cards])).perks
        for key, cards, limit in (
            ("hold", ship.hold, perks["hold"]),
            ("permanents", ship.permanents, perks["permanents"]),
        ):
            if len(cards) > limit:
                raise PositionError("over-limit", where=f"{where}.{key}", count=limit)
        for card in ship.permanents:
            if card in deck.cards and deck.cards[card].kind != "permanent":
                raise PositionError("laid-not-permanent", where=f"{where}.permanents", card=card)


def _pile(in_play: list[str], places: Mapping[str, list[str]]) -> tuple[str, ...]:
    """The cards in play that appear in none of the places."""
    left = Counter(in_play)
    for where, cards in places.items():
        for card in cards:
            if card not in left:
                raise PositionError("not-in-play", where=where, card=card[:60])
            if not left[card]:
                raise PositionError("too-many-copies", where=where, card=card, count=in_play.count(card))
            left[card] -= 1
    return tuple(sorted(left.elements()))
