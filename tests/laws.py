"""What must hold of any game that fits the protocol, checked along seeded random games."""

import json
from collections.abc import Iterator
from importlib import import_module
from random import Random

import msgspec

from tui.match.game import CHANCE


class Moment(msgspec.Struct):
    """A decision of a random game, or its end."""

    start: dict
    moves: list
    state: object
    events: list


def random_game(game, seats, seed, setup, most_moves=10_000, choose=Random.choice) -> Iterator[Moment]:
    """Every moment in turn. The lists grow as the game goes on; each state is a new one."""
    rng = Random(f"{seats}/{seed}")
    start = game.deal(seats, rng, first=rng.randrange(seats), setup=setup)
    moves, events = [], []
    state = game.load(start, setup=setup, log=events.append)
    while True:
        yield Moment(start, moves, state, events)
        actor = game.to_act(state)
        if actor is None or len(moves) == most_moves:
            return
        moves.append(rng.choice(game.chances(state)) if actor == CHANCE else choose(rng, game.legal_moves(state)))
        state = game.copy(state)
        game.apply(state, moves[-1], events.append)


def assert_a_legal_move_until_the_end(game, state):
    legal = game.legal_moves(state)
    assert bool(legal) == (game.to_act(state) is not None) == (not game.winners(state))
    assert len(set(map(str, legal))) == len(legal)
    assert set(game.chances(state)) == (set(legal) if game.to_act(state) == CHANCE else set())
    for move in legal:
        assert game.parse(str(move)) == move


def assert_play_changes_nothing_it_is_given(package, state):
    before = repr(msgspec.structs.astuple(state)[1:])  # The first field is the deck or the house rules.
    for move in package.legal_moves(state):
        after, _ = package.play(state, move)
        assert after != state
    assert repr(msgspec.structs.astuple(state)[1:]) == before


def replay(package, start, moves, setup):
    """The state and the events of a record, through JSON and the notation."""
    events = []
    state = package.load(json.loads(json.dumps(start)), setup=setup, log=events.append)
    for move in moves:
        state, told = package.play(state, package.parse(str(move)))
        events += told
    return state, events


def known_to(game, seat, state, events):
    """All that a seat, or with `None` the public, is shown, and all that the table's behaviour could tell it."""
    return {
        "view": game.public_view(state) if seat is None else game.view(state, seat),
        "events": [game.redact(event, seat) for event in events],
        "undo": [game.undo_bar(event) for event in events],
        "news": [[game.is_news(event, each) for each in range(game.seats(state))] for event in events],
        "curtain": (game.is_private(state), game.is_forced(state), game.follows_on(state), game.can_plan(state)),
        "course": (game.to_act(state), game.progress(state), game.winners(state)),
    }


def assert_the_table_acts_on_public_facts(game, events, seats):
    for event in events:
        public = game.redact(event, None)
        assert game.undo_bar(event) == game.undo_bar(public)
        for seat in range(seats):
            assert game.is_news(event, seat) == game.is_news(public, seat)


def sample_state(game, view, events, rng):
    """An invented state that fits all that a seat has seen."""
    return import_module(f"{game.NAME}.sampling").sample_state(view, events, rng)
