import re
from random import Random
from textwrap import wrap

import pytest

from drapeau.decks import builtin_deck, builtin_tables, from_tables
from tests.drapeau.random_decks import random_deck
from tests.drapeau.table import with_cards
from tests.drapeau.test_decks import river
from tui.games.drapeau.text import cards
from tui.games.drapeau.text.cards import power_text
from tui.text.catalogue import LANGUAGES, Words

EN, FR = Words("en"), Words("fr")
RIVER = from_tables(river())


@pytest.mark.parametrize("language", LANGUAGES)
def test_builtin_texts_fit_the_table(language):
    words, deck = Words(language), builtin_deck()
    texts = [cards.card_text(words, deck, card) for card in deck.cards]
    texts += [cards.pirate_text(words, deck, pirate) for pirate in deck.pirates]
    assert max(map(len, texts)) <= 130


@pytest.mark.parametrize("language", LANGUAGES)
def test_high_seas_can_be_learnt_in_one_game(language):
    words, deck = Words(language), builtin_deck("high-seas")
    texts = [cards.card_text(words, deck, card) for card in deck.cards]
    texts += [cards.pirate_power(words, deck, each) for each in (*deck.pirates, *deck.shared)]
    assert [text for text in texts if sum(word not in ":;" for word in text.split()) > 12] == []
    assert [name for name in deck.cards if len(wrap(cards.short_effect(words, deck, name), 13)) > 2] == []
    assert len(deck.shared) <= 2
    assert len(deck.cards) <= 30
    assert {deck.abilities(pirate, ()).strength.support for pirate in deck.pirates} == {0}


def sampled_powers():
    """Each with whether it is a card's own in a fight."""
    rng, found = Random(1), set()
    for _ in range(120):
        deck = from_tables(random_deck(rng, 3))
        found |= {(power, False) for pirate in deck.pirates.values() for power in pirate.powers}
        for card in deck.cards.values():
            found |= {(power, False) for power in (*card.powers, *card.effects)} | {(each, True) for each in card.fight}
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_power_is_a_whole_sentence_that_no_other_power_has(language):
    words, said = Words(language), {}
    for power, when_turned in sampled_powers():
        text = power_text(words, power, when_turned)
        assert re.fullmatch(r"[^a-z ][^{}]*[^ ]\.", text), text
        assert "  " not in text
        assert said.setdefault(text, power) == power, text
    assert len(said) > 900


@pytest.mark.parametrize(
    ("section", "typed", "english", "french"),
    [
        (
            "specials",
            'effect = [{ do = "draw", what = "treasure" }, { do = "discard", what = "card" }]',
            "Draw a Treasure card. Then discard an Adventure card.",
            "Piochez une carte Trésor. Puis défaussez une carte Aventure.",
        ),
        (
            "specials",
            'effect = { do = "take", what = "treasure", from = "the Black Flag" }',
            "Take a random Treasure card from the Black Flag.",
            "Prenez une carte Trésor au hasard au Drapeau noir.",
        ),
        (
            "specials",
            'effect = [{ do = "look", what = "hand", of = "a pirate" }, { do = "duel", who = "a pirate" }]',
            "Look at a rival's hand. Then challenge that rival to a duel.",
            "Regardez la main d'un rival. Puis défiez ce rival en duel.",
        ),
        ("specials", 'effect = "none"', "No effect.", "Sans effet."),
        (
            "permanents",
            'power = { in = "boarding", as = "defender", add = -2, to = "enemy" }',
            "-2 to the enemy when you are boarded.",
            "-2 pour l'ennemi quand on vous aborde.",
        ),
        (
            "permanents",
            'power = { when = "you win", in = "boarding", do = "draw", what = "card" }\n'
            'fight = { as = "ally", add = 3 }',
            "When you win a boarding, draw an Adventure card. Worth 3 more when you join as an ally.",
            "Quand vous gagnez un abordage, piochez une carte Aventure. Vaut 3 de plus quand vous ralliez un camp.",
        ),
    ],
)
def test_a_card_reads_as_its_owner_would_write_it(section, typed, english, french):
    deck = from_tables(with_cards(**{section: f"[new]\n{typed}"})["deck"])
    assert [cards.card_text(words, deck, "new") for words in (EN, FR)] == [english, french]


def test_a_cards_own_text_serves_its_language_and_keeps_the_built_wording_at_hand():
    deck = from_tables(with_cards(specials='rum = { effect = "draw-three", text = { en = "Drink up!" } }')["deck"])
    assert cards.card_text(EN, deck, "rum") == "Drink up!"
    assert cards.card_text(EN, deck, "rum", exact=True) == "Drink up! (Exact rule: Draw 3 Adventure cards.)"
    assert cards.card_text(FR, deck, "rum", exact=True) == "Piochez 3 cartes Aventure."


def test_a_high_seas_card_gains_its_exact_rule_once_it_is_changed():
    tables = builtin_tables("high-seas")
    assert "Exact" not in cards.card_text(EN, from_tables(tables), "mercenary", exact=True)
    tables["crew"]["mercenary"]["fight"][0]["add"] = 7
    assert "Exact rule: Worth 7 more" in cards.card_text(EN, from_tables(tables), "mercenary", exact=True)


def test_a_new_cards_text_is_built_from_its_traits_or_effect():
    assert cards.pirate_text(EN, RIVER, "heron") == (
        "Attack 3, defence 1, 1 as an ally. 2 more cards when you choose to draw from the Treasure pile."
    )
    assert cards.card_text(FR, RIVER, "tow-horse") == (
        "+3 quand vous ralliez un camp. 2 cartes de plus quand vous choisissez la pioche Aventure."
    )
    assert cards.card_text(EN, RIVER, "flood") == cards.card_text(EN, builtin_deck(), "storm")
    assert cards.card_text(EN, RIVER, "figurehead") == "No power."
    assert cards.pirate_text(EN, RIVER, "duck") == "Attack 0, defence 0. No power."
    assert cards.card_kind(FR, RIVER, "bargee") == "Équipage"


def test_names_follow_the_language_and_the_character_set():
    assert cards.part_name(EN, RIVER, "teapot-2") == "Silver Teapot 2"
    assert cards.part_name(Words("fr", ascii_only=True), RIVER, "teapot-2") == "Theiere d'argent 2"
    assert cards.card_name(FR, RIVER, "lock-keeper") == "Éclusier"
    assert cards.pirate_name(EN, RIVER, "duck") == "[bold]Duck[/]"


def test_namesakes_are_told_apart():
    deck = from_tables(
        with_cards(specials='gale = { en = "Storm", effect = "none" }\nrain = { en = "storm", effect = "none" }')[
            "deck"
        ]
    )
    assert [cards.card_name(EN, deck, card) for card in ("gale", "rain")] == ["Storm no. 1", "storm no. 2"]
    assert [cards.card_name(FR, deck, card) for card in ("gale", "rain")] == ["gale", "rain"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_power_has_a_few_words(language):
    words, rng = Words(language), Random(2)
    for deck in (from_tables(random_deck(rng, 3)) for _ in range(40)):
        for name, card in deck.cards.items():
            assert bool(cards.short_effect(words, deck, name)) == bool(card.powers or card.effects or card.fight)
