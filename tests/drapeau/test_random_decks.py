"""A deck that passes the check is played under the laws of the game, and any other is refused in good order."""

import json
from contextlib import suppress
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import drapeau
from drapeau import game
from drapeau.cards import SEATS
from drapeau.decks import DECK_NAMES, DeckError, builtin_tables, canonical, from_tables
from drapeau.decks.language import POWER_KEYS
from drapeau.moves import Verb
from drapeau.powers import Do, Fight, Per, Pick, Role, Stunt, Threat, What, When, Who
from drapeau.state import Step
from tests import laws
from tests.drapeau.checks import assert_cards_and_limits, collector, reshuffled
from tests.drapeau.random_decks import random_deck
from tests.drapeau.table import DECK
from tests.laws import sample_state

WORDS = [word for kind in (Do, Fight, Per, Pick, Role, Stunt, Threat, What, When, Who) for word in get_args(kind)]
SHIPPED = {name: builtin_tables(name) for name in DECK_NAMES}
scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=50) | st.just("\ud800")
junk = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner), max_leaves=4
)
powers = st.dictionaries(st.sampled_from(POWER_KEYS), st.sampled_from(WORDS) | st.integers(-2, 7) | scalars, max_size=4)


def play_under_the_laws(setup, seats, seed, most_moves):
    """Returns the last moment, and the steps that the game went through."""
    rng, steps = Random(seed), set()
    for moment in laws.random_game(game, seats, seed, setup, most_moves, collector):
        state = moment.state
        laws.assert_a_legal_move_until_the_end(game, state)
        assert_cards_and_limits(state)
        if state.step not in steps or rng.random() < 0.1:
            viewer = rng.choice([None, state.seat, rng.randrange(seats)])
            twin = reshuffled(state, viewer, rng)
            assert laws.known_to(game, viewer, twin, []) == laws.known_to(game, viewer, state, [])
            view = game.view(state, viewer or 0)
            imagined = sample_state(game, view, [game.redact(event, view.seat) for event in moment.events], rng)
            assert game.view(imagined, view.seat) == view
            assert_cards_and_limits(imagined)
        steps.add(state.step)
    assert laws.replay(drapeau, moment.start, moment.moves, setup) == (state, moment.events)
    laws.assert_the_table_acts_on_public_facts(game, moment.events, seats)
    return moment, steps


@settings(max_examples=30)
@given(st.randoms(use_true_random=False), st.sampled_from(SEATS), st.integers(0, 99))
def test_any_sound_deck_keeps_the_laws(rng, seats, seed):
    tables = canonical(random_deck(rng, seats))
    assert canonical(json.loads(json.dumps(tables))) == tables
    play_under_the_laws({"deck": tables}, seats, seed, 120)


@pytest.mark.sweep
def test_random_decks_are_played_to_the_end_through_every_step():
    steps, finished = set(), 0
    for seed in range(40):
        seats = SEATS[seed % len(SEATS)]
        end, seen = play_under_the_laws({"deck": random_deck(Random(seed), seats)}, seats, seed, 400)
        steps |= seen
        finished += bool(game.winners(end.state))
    assert steps == set(get_args(Step)) - {"busy"}
    assert finished >= 10


def assert_refused_or_read(tables):
    with suppress(DeckError):
        sound = canonical(tables)
        assert canonical(sound) == sound
        assert from_tables(sound) == from_tables(tables)


@pytest.mark.parametrize("name", ["basic", pytest.param("high-seas", marks=pytest.mark.sweep)])
@given(data=st.data())
def test_junk_anywhere_in_a_deck_is_refused_or_read_but_never_a_crash(name, data):
    def spoilt(value):
        if isinstance(value, list) and value:
            return [spoilt(value[0]), *value[1:]]
        if not isinstance(value, dict) or not data.draw(st.integers(0, 5)):
            return data.draw(junk)
        key = data.draw(st.sampled_from(list(value)))
        return value | {data.draw(st.sampled_from([key, key, key, "text", "name", "de"])): spoilt(value[key])}

    assert_refused_or_read(spoilt(SHIPPED[name]))


@settings(max_examples=200)
@given(
    st.sampled_from(["effect", "power", "fight"]),
    st.sampled_from(get_args(Do) + get_args(Stunt)),
    powers,
    st.booleans(),
)
def test_any_jumble_of_the_languages_words_is_refused_or_read(slot, verb, power, with_verb):
    card = {"name": "X", "value": 1, "copies": 1, slot: power | ({"do": verb} if with_verb else {})}
    assert_refused_or_read(DECK | {"specials" if slot == "effect" else "permanents": {"x": card}})


@settings(max_examples=200)
@given(
    st.lists(
        st.sampled_from([*get_args(get_args(Verb)[0]), "play", "at", "flip", "#1", "3", "block"]) | st.text(),
        max_size=5,
    )
)
def test_any_text_is_refused_or_is_a_move_that_writes_itself_back(words):
    with suppress(drapeau.NotationError):
        move = drapeau.parse(" ".join(words))
        assert str(drapeau.parse(str(move))) == str(move)
