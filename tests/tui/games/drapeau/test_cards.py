import pytest

from drapeau.cards import EFFECTS, TRAITS
from drapeau.decks import builtin_deck, from_tables
from tests.drapeau.test_decks import river
from tui.games.drapeau.text import cards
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
def test_each_trait_and_effect_has_a_text_of_its_own(language):
    words = Words(language)
    texts = {words(f"drapeau-trait-{trait}", count=2) for trait in TRAITS}
    texts |= {words(f"drapeau-effect-{effect}") for effect in EFFECTS}
    assert len(texts) == len(TRAITS) + len(EFFECTS)


def test_a_new_cards_text_is_built_from_its_traits_or_effect():
    assert cards.pirate_text(EN, RIVER, "heron") == (
        "Combat 1. +2 when you board. 2 more cards when you draw from the Treasure pile."
    )
    assert cards.card_text(FR, RIVER, "tow-horse") == (
        "+3 quand vous ralliez un camp. 2 cartes de plus quand vous choisissez la pioche Aventure."
    )
    assert cards.card_text(EN, RIVER, "flood") == cards.card_text(EN, builtin_deck(), "storm")
    assert cards.card_text(EN, RIVER, "figurehead") == "No power."
    assert cards.pirate_text(EN, RIVER, "duck") == "Combat 0. No power."
    assert cards.card_kind(FR, RIVER, "bargee") == "Équipage"


def test_names_follow_the_language_and_the_character_set():
    assert cards.part_name(EN, RIVER, "teapot-2") == "Silver Teapot 2"
    assert cards.part_name(Words("fr", ascii_only=True), RIVER, "teapot-2") == "Theiere d'argent 2"
    assert cards.card_name(FR, RIVER, "lock-keeper") == "Éclusier"
    assert cards.pirate_name(EN, RIVER, "duck") == "[bold]Duck[/]"
