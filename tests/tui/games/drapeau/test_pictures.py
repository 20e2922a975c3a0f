"""Every card, pirate and treasure has a picture, a deck file's own included."""

import tomllib
from pathlib import Path
from random import Random

import pytest

from drapeau.decks import builtin_deck, from_tables
from tests.drapeau.random_decks import random_deck
from tests.drapeau.table import with_cards
from tui.drawing.canvas import Canvas
from tui.games.drapeau.board import art
from tui.games.drapeau.board.art import CARDS, PIRATES, TREASURES, card_subject, picture, pirate_subject
from tui.games.drapeau.board.treasures import draw_treasure, quarter

OLD_HIGH_SEAS = {
    "deck": tomllib.loads((Path(__file__).parents[3] / "fixtures/released/decks/high-seas.toml").read_text("utf-8"))
}
"""As players have exported and saved it."""


def sides(sizes):
    return [(each.width, each.height) for each in sizes]


@pytest.mark.parametrize("deck", [builtin_deck("basic"), builtin_deck("high-seas"), from_tables(OLD_HIGH_SEAS["deck"])])
def test_everything_in_a_built_in_deck_has_its_own_picture_in_both_sizes(deck):
    for sheet, ids in ((CARDS, deck.cards), (PIRATES, deck.pirates)):
        assert {each: sides(sheet[each]) for each in ids} == {each: [(12, 12), (8, 8)] for each in ids}
    assert all(sides(TREASURES[each]) == [(16, 16), (8, 8)] for each in deck.treasures)
    assert all(len(art.drawing(each)) == 8 for each in TREASURES)
    assert art.CARD_EMBLEMS.keys() == CARDS.keys()


def test_a_deck_files_card_names_a_picture_or_gets_the_plain_one_of_its_kind():
    setup = with_cards(
        specials="""
        rum = { effect = "see-holds", picture = "tavern" }
        typo = { effect = "see-holds", picture = "no-such-picture" }
        calm = { effect = { do = "stall", who = "a pirate" } }
        """,
        permanents="cellar = { power = { hold = 5 } }",
        crew='mirror = { fight = { do = "reverse" } }',
        pirates='me = { combat = 1, picture = "bonny" }',
    )
    deck = from_tables(setup["deck"])
    found = [card_subject(deck, card) for card in ("rum", "typo", "calm", "cellar", "mirror", "one")]
    assert found == ["tavern", "special", "special", "permanent", "crew", "crew"]
    assert {pirate_subject(deck, pirate) for pirate in deck.pirates} == {"bonny", "stranger"}


def test_any_deck_has_pictures():
    for seed in range(20):
        deck = from_tables(random_deck(Random(seed), 4))
        assert all(picture(card_subject(deck, card)) for card in deck.cards)
        assert all(picture(pirate_subject(deck, pirate)) for pirate in deck.pirates)


@pytest.mark.parametrize("treasure", TREASURES)
def test_no_two_quarters_of_a_treasure_are_alike(treasure):
    assert len({quarter(f"{treasure}-{part}", 16).rows for part in range(1, 5)}) == 4


@pytest.mark.parametrize("pictures", [True, False])
def test_a_part_fills_its_own_quarter_of_the_picture(pictures):
    def cells(held):
        canvas = Canvas(16, 8, pictures)
        draw_treasure(canvas.area, "gold", held)
        return {(x, y): cell for y in range(8) for x, cell in enumerate(zip(*canvas.row(y), strict=True))}

    empty = cells([])
    for part, corner in enumerate([(0, 0), (1, 0), (0, 1), (1, 1)], 1):
        assert {(x // 8, y // 4) for (x, y), cell in cells([part]).items() if cell != empty[x, y]} == {corner}
