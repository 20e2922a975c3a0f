"""Decks as tables: the built-in one, other spellings of a sound one, and each fault."""

import hashlib
import json
import pickle
import tomllib
from pathlib import Path
from random import Random

import pytest

import drapeau
from drapeau.decks import DeckError, builtin_deck, builtin_source, canonical, from_tables
from drapeau.decks.shorthand import NAMED_EFFECTS, trait_power

BUILTIN_DIGEST = "029eb2e535e6d4425028da63b6c03f0a55f3dcf433be900c96393bca302a3fd8"
RIVER = Path(__file__).with_name("river.toml").read_text(encoding="utf-8")


def river(*changes):
    """The fixture's tables, after replacing texts in its source."""
    text = RIVER
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return tomllib.loads(text)


def faults(tables):
    with pytest.raises(DeckError) as caught:
        canonical(tables)
    return [(fault.reason, fault.where, dict(fault.details)) for fault in caught.value.faults]


def test_the_builtin_deck_never_changes_since_records_rely_on_it():
    tables = tomllib.loads(builtin_source())
    assert hashlib.sha256(json.dumps(tables).encode()).hexdigest() == BUILTIN_DIGEST
    assert canonical(tables) == tables
    assert len(builtin_deck().adventure_cards()) == 72


def test_a_deck_is_read_with_its_kinds_traits_and_effects():
    deck = from_tables(river())
    assert deck.treasures_in_play == {2: 2, 3: 3, 4: 3}
    assert list(deck.treasures) == ["teapot", "bell", "amber"]
    assert deck.pirates["otter"].powers == (trait_power("defence", 3), trait_power("wins_ties", 1))
    horse, flood = deck.cards["tow-horse"], deck.cards["flood"]
    assert (horse.kind, horse.value, horse.copies) == ("permanent", 4, 4)
    assert horse.powers == (trait_power("support", 3), trait_power("draw", 2))
    assert (flood.kind, flood.effects) == ("special", (NAMED_EFFECTS["sink-treasure"],))
    assert deck.cards["bargee"].value == 0


def test_one_name_serves_both_languages():
    deck = from_tables(river())
    assert deck.treasures["amber"] == {"en": "Ambre", "fr": "Ambre"}
    assert deck.pirates["otter"].names == {"en": "La Loutre", "fr": "La Loutre"}
    assert deck.pirates["pike"].names == {"en": "Old Pike", "fr": "Old Pike"}


def test_names_lose_what_could_steer_a_terminal():
    deck = from_tables(river(("Old Pike", r" Old\n\u001b\u202ePike\u0007 e\u0301 ")))
    assert deck.pirates["pike"].names["en"] == "Old Pike é"


@pytest.mark.parametrize(
    "change",
    [
        ("[crew]", "[CREW]"),
        ("[treasures_in_play]", "[Treasures-In-Play]"),
        ("lock-keeper", "Lock_Keeper"),
        ("lock-keeper", '" lock keeper "'),
        ("defence", "Defense"),
        ("wins_ties = true", 'Wins-Ties = "Oui"'),
        ("no_flight = true", "no_flight = 1"),
        ("sink-treasure", "Sink_Treasure"),
        ("value = 12", 'value = " 12 "'),
        ("value = 12", "value = 12.0"),
        ("format = 1", 'format = "1"'),
        ("format = 1", ""),
        ("2 = 2\n3 = 3", '3 = "3"\n"02" = 2'),
        ('{ name = "Ambre" }', '"Ambre"'),
        ('fr = "La Loutre"', 'en = "", fr = "La Loutre", dig = 0, no_flight = false'),
    ],
)
def test_another_spelling_gives_the_same_tables(change):
    assert json.dumps(canonical(river(change))) == json.dumps(canonical(river()))


def test_canonical_tables_survive_a_record():
    tables = canonical(river(("flood", '"E\u0301cume"')))
    assert list(tables["specials"]) == ["écume", "market"]
    assert json.dumps(canonical(json.loads(json.dumps(tables)))) == json.dumps(tables)


def test_a_section_with_nothing_in_it_may_be_missing():
    tables = river(("copies = 6", "copies = 15"))
    del tables["permanents"], tables["specials"]
    assert canonical(tables) == canonical(tables | {"permanents": {}, "specials": {}})


@pytest.mark.parametrize(
    ("old", "new", "reason", "where", "details"),
    [
        ("format = 1", "format = 2\nfuture = 3", "format", "format", {"found": "2"}),
        ("[crew]", "[crews]", "unknown-section", "crews", {"nearest": "crew"}),
        ("[pirates]", "[pirate]", "unknown-section", "pirate", {"nearest": "pirates"}),
        ("[crew]", "[[crew]]", "not-a-table", "crew", {}),
        ('{ name = "[bold]Duck[/]" }', "3", "not-a-table", "pirates.duck", {}),
        ("2 = 2\n3 = 3\n4 = 3", "", "missing-section", "treasures_in_play", {}),
        ("value = 12", "valeur = 12", "unknown-key", "crew.lock-keeper", {"key": "valeur", "nearest": "value"}),
        ('fr = "La Loutre"', 'nom = "La Loutre"', "unknown-key", "pirates.otter", {"nearest": "name"}),
        ("value = 12", "value = 12, dig = 1", "misplaced-key", "crew.lock-keeper", {"key": "dig"}),
        ("defence = 3", "defence = 3, defense = 4", "key-twice", "pirates.otter", {"key": "defence"}),
        ("2 = 2", '2 = 2\n"02" = 2', "key-twice", "treasures_in_play", {"key": "2"}),
        (', effect = "sink-treasure"', "", "missing-key", "specials.flood", {"key": "effect"}),
        (", copies = 6", "", "missing-key", "crew.bargee", {"key": "copies"}),
        ("sink-treasure", "sink", "unknown-effect", "specials.flood.effect", {"nearest": "sink-treasure"}),
        ("value = 12", "value = 1.5", "not-a-number", "crew.lock-keeper.value", {"found": "1.5"}),
        ("value = 12", "value = nan", "not-a-number", "crew.lock-keeper.value", {"found": "nan"}),
        ("value = 12", "value = true", "not-a-number", "crew.lock-keeper.value", {"found": "true"}),
        ("value = 12", "value = 100", "out-of-range", "crew.lock-keeper.value", {"high": 99}),
        ("value = 12", "value = 0x" + "f" * 5000, "out-of-range", "crew.lock-keeper.value", {"found": "…"}),
        ("copies = 6", "copies = 0", "out-of-range", "crew.bargee.copies", {"low": 1}),
        ("dig = 2", "dig = -1", "out-of-range", "pirates.heron.dig", {"low": 0, "high": 9}),
        ("wins_ties = true", "wins_ties = 2", "not-yes-or-no", "pirates.otter.wins_ties", {"found": "2"}),
        ('"Old Pike"', '["Pike"]', "not-text", "pirates.pike.en", {}),
        ("Old Pike", r"\u0007 ", "no-name", "pirates.pike", {}),
        ("Old Pike", "x" * 41, "name-too-long", "pirates.pike.en", {"limit": 40}),
        ("flood", '"#1"', "bad-id", "specials.#1", {}),
        ("flood", '""', "bad-id", "specials.", {}),
        ("flood", "Bargee", "id-twice", "specials.Bargee", {"other": "crew.bargee"}),
        ("flood", "bell-4", "id-of-treasure-card", "specials.bell-4", {"treasure": "bell", "part": 4}),
        ("2 = 2", "7 = 2", "seats", "treasures_in_play.7", {"high": 6}),
        ("copies = 6", "copies = 1983", "too-many-cards", "copies", {"count": 2001}),
        ("copies = 6", "copies = 1", "too-few-cards", "treasures_in_play.4", {"needed": 20, "count": 19}),
        ("duck = ", "# ", "too-few-pirates", "treasures_in_play.4", {"count": 3}),
        ("4 = 3", "4 = 4", "too-few-treasures", "treasures_in_play.4", {"needed": 4, "count": 3}),
    ],
    ids=lambda value: str(value)[:24],
)
def test_one_slip_is_one_fault(old, new, reason, where, details):
    [found] = faults(river((old, new)))
    assert found[:2] == (reason, where)
    assert details.items() <= found[2].items()


def test_five_pirates_cannot_be_dealt_from_one_treasure():
    tables = tomllib.loads(builtin_source())
    tables["treasures_in_play"] = {"4": 1, "5": 1}
    assert faults(tables) == [("too-few-in-play", "treasures_in_play.5", {"seats": 5, "needed": 2})]


@pytest.mark.parametrize(("copies", "total"), [(2, 20), (1982, 2000)])
def test_a_deck_at_a_limit_is_accepted(copies, total):
    assert len(from_tables(river(("copies = 6", f"copies = {copies}"))).adventure_cards()) == total


def test_all_faults_come_at_once():
    tables = river(("dig =", "digg ="), ("value = 12", "value = -1"), ("swap-treasure", "swap"), ("4 = 3", "4 = 9"))
    assert [fault[0] for fault in faults(tables)] == [
        "unknown-key",
        "out-of-range",
        "unknown-effect",
        "too-few-treasures",
    ]


def test_checking_stops_past_the_limits():
    assert faults(river() | {"crew": dict.fromkeys(map(str, range(2001)))}) == [
        ("too-many-entries", "crew", {"limit": 2000})
    ]
    found = faults(river() | {"crew": dict.fromkeys(map(str, range(2000)))})
    assert (len(found), found[-1][0]) == (201, "too-many-faults")


@pytest.mark.parametrize(
    ("deck", "reason", "where"),
    [
        ("river.toml", "deck-not-a-table", "deck"),
        ({}, "deck-missing-section", "deck.treasures_in_play"),
        (river(("value = 12", "value = 100")), "deck-out-of-range", "deck.crew.lock-keeper.value"),
    ],
)
def test_a_records_bad_deck_is_a_position_error(deck, reason, where):
    with pytest.raises(drapeau.PositionError) as dealt:
        drapeau.deal(3, Random(0), setup={"deck": deck})
    with pytest.raises(drapeau.PositionError) as loaded:
        drapeau.load(drapeau.deal(3, Random(0)), setup={"deck": deck})
    for error in (dealt.value, loaded.value, pickle.loads(pickle.dumps(loaded.value))):
        assert (error.reason, error.details["where"]) == (reason, where)
