"""The rules reference of both games, and searching it."""

import textwrap

import pytest

from drapeau.decks import builtin_deck
from oriflamme.cards import CARDS
from tests.drapeau.test_decks import river
from tui.games.drapeau.text import cards as drapeau_text
from tui.games.drapeau.text import reference as drapeau
from tui.games.oriflamme.text import cards as oriflamme_text
from tui.games.oriflamme.text import reference as oriflamme
from tui.table.reference import Page, Section, search
from tui.text.catalogue import LANGUAGES, Words

EN, FR = Words("en"), Words("fr")


def paragraphs(*pages):
    return [text for page in pages for section in page.sections for text in (section.title, *section.paragraphs)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", [oriflamme, drapeau])
def test_the_summary_fits_one_screen(game, language):
    summary = game.pages(Words(language), {})[0]
    assert sum(len(textwrap.wrap(text, 76, subsequent_indent="  ")) for text in paragraphs(summary)) <= 19


@pytest.mark.parametrize(("game", "rulings"), [(oriflamme, 7), (drapeau, 20)])
def test_both_languages_mark_the_same_rulings_in_the_same_places(game, rulings):
    english, french = (paragraphs(game.pages(words, {})[1]) for words in (EN, FR))
    marks = [text.count("[ruling]") for text in english]
    assert marks == [text.count("[arbitrage]") for text in french]
    assert sum(marks) == rulings + 1  # The first explains the mark.


@pytest.mark.parametrize(("words", "unofficial"), [(EN, "unofficial"), (FR, "non officielle")])
@pytest.mark.parametrize(("game", "credit"), [(oriflamme, "Axel Hesling (Studio H, 2019)"), (drapeau, "ybkam")])
def test_the_full_rules_open_with_the_credits(game, credit, words, unofficial):
    about = game.pages(words, {})[1].sections[0].paragraphs[0]
    assert credit in about
    assert unofficial in about


def test_every_card_has_the_text_that_the_table_shows():
    page = "\n".join(paragraphs(oriflamme.pages(FR, {})[2]))
    for card in CARDS:
        assert f"• {oriflamme_text.card_name(FR, card)} : {oriflamme_text.card_text(FR, card)}" in page
    lines, deck = paragraphs(drapeau.pages(FR, {})[2]), builtin_deck()
    for card in deck.cards:
        [line] = [line for line in lines if line.startswith(f"• {drapeau_text.card_name(FR, deck, card)} (")]
        assert line.endswith(drapeau_text.card_text(FR, deck, card))


def test_the_cards_follow_the_deck_in_play():
    lines = paragraphs(drapeau.pages(EN, {"deck": river(("3 = 3\n4 = 3", ""))})[2])
    assert {
        "This is a custom deck, with 24 Adventure cards.",
        "• [bold]Duck[/]: Attack 0, defence 0. No power.",
        "• Figurehead (value 9, 1 copy): No power.",
        "• 2 pirates: Silver Teapot and Abbey Bell.",
        "• Never in play: Ambre.",
        "• Value 4: 8 cards",
    } <= set(lines)
    assert not any("Blackbeard" in line for line in lines)


def test_only_the_house_rules_in_force_are_marked():
    assert not search(oriflamme.pages(EN, {}), "(in force")
    pages = oriflamme.pages(EN, {"options": {"decree_may_stack": True, "lord_counts_covered": False}})
    [rule] = [text for text in paragraphs(pages[1]) if "in force" in text]
    [card] = [text for text in paragraphs(pages[2]) if "House rule" in text]
    assert rule.startswith("• The Royal Decree may stack")
    assert card.startswith("• Royal Decree")


def test_search_ignores_case_and_accents_and_keeps_the_matching_paragraphs():
    island = Section("L'île", ("Elle est vide.", "On la fouille."))
    hold = Section("La cale", ("Quatre cartes.", "Le surplus va sur l'ÎLE."))
    pages = [Page("Règles", (island, hold))]
    assert search(pages, "Ile") == [island, Section("La cale", ("Le surplus va sur l'ÎLE.",))]
    assert search(pages, " FOUILLÉ  l’île") == [Section("L'île", ("On la fouille.",))]
    assert search(pages, "") == [island, hold]
    assert search(pages, ".*") == []
