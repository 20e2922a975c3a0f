"""Which ten cards a game has."""

from random import Random

import pytest

import oriflamme
from oriflamme.boxes import BOXES, CHOOSABLE, PILES, draw_mix
from oriflamme.cards import CARDS, CHARACTERS


def test_each_card_is_in_one_box_and_one_pile():
    assert sorted(card for box in BOXES.values() for card in box) == sorted(CHOOSABLE)
    assert sorted(card for _, pile in PILES for card in pile) == sorted(CHOOSABLE)
    assert [{card in CHARACTERS for card in pile} for _, pile in PILES] == [{False}] * 3 + [{True}] * 2


def test_a_mix_draws_from_each_pile_and_can_bring_any_card():
    mixes = [draw_mix(Random(seed)) for seed in range(40)]
    assert all([len(set(mix) & set(pile)) for _, pile in PILES] == [1, 1, 2, 2, 4] for mix in mixes)
    assert {card for mix in mixes for card in mix} == set(CHOOSABLE)


def test_the_base_box_is_dealt_as_if_there_were_no_other():
    plain = oriflamme.deal(3, Random(1))
    assert "cards" not in plain
    for setup in ({"box": "base"}, {"cards": sorted(CARDS)}):
        assert oriflamme.deal(3, Random(1), setup=setup) == plain


@pytest.mark.parametrize("box", ["ablaze", "alliance"])
def test_the_position_and_the_view_carry_the_ten_cards(box):
    state = oriflamme.load(oriflamme.deal(3, Random(1), setup={"box": box}))
    assert oriflamme.position(state)["cards"] == sorted(BOXES[box])
    assert oriflamme.public_view(state).cards == BOXES[box]
    assert not state.options.tie_counts_tops


@pytest.mark.parametrize(
    ("setup", "reason", "details"),
    [
        ({"box": "blaze"}, "no-such-box", {"where": "box", "box": "blaze"}),
        ({"cards": ["king", *CARDS[1:]]}, "no-such-card", {"where": "cards", "card": "king"}),
        ({"cards": ["spy", *CARDS[1:]]}, "chosen-twice", {"where": "cards", "card": "spy"}),
        ({"cards": ["twin", *CARDS[1:]]}, "twin-chosen", {"where": "cards"}),
        ({"cards": CARDS[1:]}, "ten-cards", {"where": "cards", "count": 9}),
    ],
)
def test_a_wrong_choice_of_cards_names_its_fault(setup, reason, details):
    with pytest.raises(oriflamme.PositionError) as refused:
        oriflamme.deal(3, Random(0), setup=setup)
    assert (refused.value.reason, refused.value.details) == (reason, details)
