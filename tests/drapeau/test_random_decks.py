"""Whatever deck passes the check can be played, and whatever does not is refused in good order."""

import tomllib
from random import Random

import pytest

from drapeau import game
from drapeau.cards import EFFECTS, PARTS, SEATS, STARTING_HAND, TRAITS, YES_OR_NO_TRAITS
from drapeau.decks import DeckError, builtin_source, canonical
from drapeau.decks.entries import RANGES
from drapeau.events import ignore

AWKWARD_IDS = ("at", "permanent", "treasure", "nothing", "1", "Épée", "o'hara", "Sea_Dog", "t0-5", "海")
JUNK = (None, True, -1, 0, 3, 10**30, 1.5, float("inf"), "", "3", "x" * 99, "\ud800", [], [[]], {}, {"en": {}})


def random_number(rng, key):
    allowed = RANGES[key]
    return rng.choice([allowed[0], allowed[1], allowed[-1], rng.choice(allowed)])


def random_traits(rng):
    traits = rng.sample(TRAITS, rng.choice([0, 1, 2, len(TRAITS)]))
    return {trait: trait in YES_OR_NO_TRAITS or random_number(rng, trait) for trait in traits}


def random_deck(rng, seats):
    """Often at the very edge of what can be dealt."""
    treasures = -(-seats // PARTS) + rng.choice([0, 0, 1, 5])
    tables = {
        "treasures_in_play": {str(seats): treasures},
        "treasures": {f"t{n}": "Treasure" for n in range(treasures)},
        "pirates": {f"p{n}": {"name": "Pirate", **random_traits(rng)} for n in range(seats + rng.randrange(2))},
    }
    sections = rng.sample(["crew", "permanents", "specials"], rng.randint(1, 3))
    ids = rng.sample(AWKWARD_IDS, rng.randint(1, len(AWKWARD_IDS)))
    copies = [1] * len(ids)
    for _ in range(seats * STARTING_HAND + rng.choice([0, 0, 1, 30]) - len(ids)):
        copies[rng.randrange(len(ids))] += 1
    for name, count in zip(ids, copies, strict=True):
        section = rng.choice(sections)
        extra = {"crew": {}, "permanents": random_traits(rng), "specials": {"effect": rng.choice(EFFECTS)}}[section]
        card = {"name": "Card", "value": random_number(rng, "value"), "copies": count, **extra}
        tables.setdefault(section, {})[name] = card
    return tables


@pytest.mark.parametrize("seats", SEATS)
def test_random_valid_decks_always_leave_a_legal_move(seats):
    finished = 0
    for seed in range(40):
        rng = Random(f"{seats}-{seed}")
        setup = {"deck": random_deck(rng, seats)}
        state = game.load(game.deal(seats, rng, setup=setup), setup=setup)
        for _ in range(400):
            if game.to_act(state) is None:
                assert len(game.winners(state)) == 1
                finished += 1
                break
            moves = game.legal_moves(state)
            assert moves, seed
            move = rng.choice(moves)
            assert game.parse(str(move)) == move
            game.apply(state, move, ignore)
            game.view(state, rng.randrange(seats))
    assert finished


def test_junk_anywhere_in_a_deck_is_refused_or_read_but_never_a_crash():
    rng, refused = Random(0), 0
    sound = tomllib.loads(builtin_source())

    def spoilt(table):
        key = rng.choice(list(table))
        if isinstance(table[key], dict) and rng.random() < 0.8:
            return table | {key: spoilt(table[key])}
        return table | {rng.choice([key, key, str(rng.choice(JUNK))]): rng.choice(JUNK)}

    for _ in range(600):
        try:
            tables = canonical(spoilt(sound))
        except DeckError:
            refused += 1
        else:
            assert canonical(tables) == tables
    assert 400 < refused < 600
