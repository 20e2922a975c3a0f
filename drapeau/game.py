"""Drapeau Noir behind the game protocol: the rules, and what a shared screen must know to keep their secrets."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from drapeau.cards import SEATS, most_parts
from drapeau.events import (
    BoardingEnded,
    CardMoved,
    Completed,
    Dealt,
    Drew,
    DuelEnded,
    Event,
    HandSeen,
    Looked,
    PermanentLaid,
    SpecialPlayed,
    TreasureMoved,
    TurnBegan,
    Turned,
    redact,
)
from drapeau.legality import cards_on_offer, chances, check, legal_moves, resolve
from drapeau.moves import BARE, Move, parse
from drapeau.positions import deal, load, position
from drapeau.rules import apply, to_act, winners
from drapeau.state import State, copy
from drapeau.views import PUBLIC_STEPS, View, public_view, view

__all__ = [
    "NAME", "OPTIONS", "SEATS", "apply", "bot", "can_plan", "chances", "check", "copy", "deal", "follows_on",
    "is_forced", "is_news", "is_overlong", "is_private", "is_prize", "legal_moves", "load", "parse",
    "planned_move", "position", "progress", "public_view", "ranks", "redact", "resolve", "scores", "seats", "to_act",
    "undo_bar", "view", "winners",
]  # fmt: skip

NAME = "drapeau"
OPTIONS: tuple[str, ...] = ()
TURN_LIMIT = 100
"""For each pirate, in a simulation: nothing in the rules forces an end."""


def seats(state: State) -> int:
    """How many pirates play."""
    return len(state.pirates)


def scores(state: State) -> Sequence[int]:
    """By seat, the most parts of one treasure in the hold."""
    return tuple(map(most_parts, state.holds))


def ranks(state: State) -> list[tuple[int, ...]]:
    """Those who did not win share a place."""
    return [(seat in winners(state),) for seat in range(len(state.pirates))]


def progress(state: State) -> int:
    """The number of the turn, from 1."""
    return state.turns


def is_overlong(state: State) -> bool:
    """Whether a simulation should give this game up."""
    return state.turns > TURN_LIMIT * len(state.pirates)


def is_private(state: State) -> bool:
    """Whether the decision at hand shows a secret."""
    return state.step not in PUBLIC_STEPS


def is_forced(state: State) -> bool:
    """Two copies of a card give one move, but only sizes are public; so it is sizes that decide."""
    if state.step in ("take", "give", "jettison", "commit", "pick-card", "salvage", "pick-permanent"):
        return len(cards_on_offer(state)) == 1
    if state.step == "draw" or (state.step == "act" and not state.hands[state.turn]):
        return len(legal_moves(state)) == 1
    return False


def follows_on(state: State) -> bool:
    """A duel's claim is made on the screen where the card was committed."""
    return state.step == "claim"


def is_news(event: Event, seat: int) -> bool:
    """Whether the event tells this seat a secret."""
    if isinstance(event, Drew | Looked | HandSeen):
        return event.seat == seat
    if isinstance(event, TreasureMoved):
        return seat in (event.source, event.destination)
    if isinstance(event, CardMoved):
        return seat in (event.source, event.destination) and "discard" not in (event.source, event.destination)
    return isinstance(event, Dealt)


def undo_bar(event: Event) -> str | None:
    """Why the event cannot be taken back, if someone learned from it."""
    match event:
        case Drew() | TreasureMoved(cause="dig" | "duel" | "final" | "sunk"):
            return "draw"
        case Looked() | HandSeen() | TreasureMoved(source=int(), destination=int()):
            return "look"
        case CardMoved(source=int(), destination=int()):
            return "look"
        case CardMoved(destination="discard"):
            return "reveal"
        case Turned() | Completed() | DuelEnded(cards=(_, _)) | PermanentLaid() | SpecialPlayed():
            return "reveal"
    return None


def is_prize(event: Event, seat: int) -> bool:
    """Whether this seat wins a card in a duel, to be shown to them at once."""
    return isinstance(event, TreasureMoved) and event.cause in ("duel", "final") and event.destination == seat


def can_plan(state: State) -> bool:
    """Whether the pirate to act may lay their boarding cards along with this answer."""
    return state.step in ("flight", "rally") and bool(state.hands[state.seat])


def planned_move(state: State, cards: Sequence[str], since: Sequence[Event]) -> Move | None:
    """The next boarding card, then `ready`. A plan ends with its boarding, or when its pirate learns something."""
    seat = state.seat
    if state.step != "muster" or any(isinstance(e, BoardingEnded | TurnBegan) or is_news(e, seat) for e in since):
        return None
    left = cards[len(state.laid[seat]) :]
    move = Move("commit", left[0]) if left else BARE["ready"]
    return move if move in legal_moves(state) else None


def bot(level: str, should_stop: Callable[[], bool] = lambda: False) -> Callable[[View, Sequence[Event], Random], Move]:
    """The bot of a level."""
    from drapeau.bots import BOTS  # A game among humans never loads them.

    return partial(BOTS[level], should_stop=should_stop) if level == "hard" else BOTS[level]
