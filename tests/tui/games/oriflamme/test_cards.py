import pytest

from oriflamme.cards import ALL_CARDS, AMBUSH_PAYS, ELIMINATION_PAYS, HEIR_PAYS
from tui.drawing.text import wrap
from tui.games.oriflamme.text.cards import card_gist, card_name, card_text, short_effect
from tui.text.catalogue import LANGUAGES, Words


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("part", "limit"), [(card_name, 13), (card_text, 135), (card_gist, 45)])
def test_each_card_has_words_of_its_own_that_fit_the_table(language, part, limit):
    texts = {part(Words(language), card) for card in ALL_CARDS}
    assert len(texts) == len(ALL_CARDS)
    assert max(map(len, texts)) <= limit


@pytest.mark.parametrize(("language", "gain"), [("en", "gain"), ("fr", "gagnez")])
def test_the_gains_on_the_cards_are_those_of_the_rules(language, gain):
    killers = dict.fromkeys(("archer", "soldier", "assassination"), ELIMINATION_PAYS)
    for card, amount in {"heir": HEIR_PAYS, "ambush": AMBUSH_PAYS, **killers}.items():
        assert f"{gain} {amount}" in card_text(Words(language), card)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_short_effect_fits_two_rows_of_twelve_cells(language):
    effects = {short_effect(Words(language), card) for card in ALL_CARDS}
    assert len(effects) == len(ALL_CARDS)
    assert [effect for effect in effects if len(wrap(effect, 12)) > 2] == []
